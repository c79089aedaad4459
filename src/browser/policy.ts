import { AppError } from "../errors.ts";
import { type Platform, windowsProgram } from "../system/platform.ts";

const POLICY = "RemoteDebuggingAllowed";

/** Where each browser's administrator keeps its policies. */
const POLICY_PLACES = [
  {
    program: /google-chrome(-stable)?$|\/Google Chrome$|\\Google\\Chrome\\/i,
    linux: "/etc/opt/chrome",
    mac: "com.google.Chrome",
    windows: "Google\\Chrome",
  },
  {
    program: /microsoft-edge(-stable)?$|\/Microsoft Edge$|msedge\.exe$/i,
    linux: "/etc/opt/edge",
    mac: "com.microsoft.Edge",
    windows: "Microsoft\\Edge",
  },
  {
    program: /\/chromium$|\\Chromium\\/i,
    linux: "/etc/chromium",
    mac: "org.chromium.Chromium",
    windows: "Chromium",
  },
];

/** Asked before a start, because a browser under this policy starts and then never answers. */
export function isControlForbidden(executable: string, platform: Platform): boolean {
  const places = POLICY_PLACES.find(({ program }) => program.test(executable));
  if (!places) return false;
  if (platform.name === "win32") {
    const ask = (hive: string): string | undefined =>
      platform.run(windowsProgram("reg.exe", platform), [
        "query",
        `${hive}\\SOFTWARE\\Policies\\${places.windows}`,
        "/v",
        POLICY,
      ]);
    return /REG_DWORD\s+0x0\b/.test(ask("HKLM") ?? ask("HKCU") ?? "");
  }
  if (platform.name === "darwin") {
    const list = `/Library/Managed Preferences/${places.mac}.plist`;
    return platform.isFile(list) && platform.run("/usr/bin/defaults", ["read", list, POLICY])?.trim() === "0";
  }
  const isOff = new RegExp(`^(?!\\s*//).*"${POLICY}"\\s*:\\s*false`, "m");
  return platform.textsIn(`${places.linux}/policies/managed`).some((text) => isOff.test(text));
}

export function controlForbidden(executable: string): AppError {
  return new AppError(
    "BROWSER_UNAVAILABLE",
    `A policy on this computer (${POLICY}) forbids programs to control ${executable}.`,
    "Ask its administrator, or use a computer of your own.",
  );
}
