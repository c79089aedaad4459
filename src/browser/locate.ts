import { execFile } from "node:child_process";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { join, posix, win32 } from "node:path";
import { promisify } from "node:util";
import { AppError } from "../errors.ts";
import type { Settings } from "../settings/config.ts";
import { type Platform, THIS_PLATFORM } from "../system/platform.ts";
import { expandHome } from "../system/text-file.ts";
import { say, step } from "../text/advice.ts";
import { loadChromium } from "./chromium.ts";
import { controlForbidden, isControlForbidden } from "./policy.ts";

const BROWSERS = [
  {
    channels: ["chrome"],
    commands: ["google-chrome-stable", "google-chrome"],
    mac: "Google Chrome",
    windows: "Google/Chrome/Application/chrome.exe",
  },
  {
    channels: ["msedge", "edge"],
    commands: ["microsoft-edge-stable", "microsoft-edge"],
    mac: "Microsoft Edge",
    windows: "Microsoft/Edge/Application/msedge.exe",
  },
  {
    channels: ["chromium"],
    commands: ["chromium", "chromium-browser"],
    mac: "Chromium",
    windows: "Chromium/Application/chrome.exe",
  },
];

export const INSTALL_HINT =
  "Install Chrome, Edge or Chromium (Debian: `sudo apt-get install chromium`), run `npx playwright install chromium`, or set BROWSER_PATH.";

const MAX_SCRIPT_BYTES = 20_000;

function placesOf(browser: (typeof BROWSERS)[number], platform: Platform): string[] {
  const { name, env } = platform;
  if (name === "win32") {
    // Some MCP hosts pass on only a few variables, so the usual folders are tried as well.
    const drive = env.SYSTEMDRIVE ?? "C:";
    const named = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]];
    const usual = [`${platform.home()}/AppData/Local`, `${drive}/Program Files`, `${drive}/Program Files (x86)`];
    return [...named, ...usual].flatMap((folder) => (folder ? [win32.join(folder, browser.windows)] : []));
  }
  const folders = [...(env.PATH ?? "").split(":"), "/usr/bin", "/snap/bin"].filter(Boolean);
  const app = `Applications/${browser.mac}.app/Contents/MacOS/${browser.mac}`;
  return [
    ...browser.commands.flatMap((command) => folders.map((folder) => posix.join(folder, command))),
    ...(name === "darwin" ? ["/", platform.home()].map((folder) => posix.join(folder, app)) : []),
  ];
}

/** Whether the program is a snap, or the short script by which Ubuntu starts one. */
export function isSnap(executable: string): boolean {
  if (executable.startsWith("/snap/")) return true;
  if (!THIS_PLATFORM.isFile(executable)) return false;
  if (realpathSync(executable).endsWith("/snap")) return true;
  return statSync(executable).size < MAX_SCRIPT_BYTES && readFileSync(executable, "utf8").includes("/snap/bin/");
}

/** The path of the browser to use: the one that the settings name, or the first found. */
export function locateBrowser(
  settings: Pick<Settings, "BROWSER_PATH" | "BROWSER_CHANNEL">,
  platform: Platform = THIS_PLATFORM,
): string {
  const channel = settings.BROWSER_CHANNEL;
  const path = settings.BROWSER_PATH && expandHome(settings.BROWSER_PATH);
  if (path) {
    if (platform.isFile(path)) return path;
    throw new AppError("BROWSER_UNAVAILABLE", `BROWSER_PATH names ${path}, which is not a file.`, INSTALL_HINT);
  }
  const installed = BROWSERS.filter((browser) => !channel || browser.channels.includes(channel))
    .flatMap((browser) => placesOf(browser, platform))
    .filter((place) => platform.isFile(place));
  // A snap comes last, because it may not write to a hidden folder such as the default home.
  const unconfined = installed.find((place) => !isSnap(place));
  if (unconfined) return unconfined;
  if (!channel || channel === "chromium") {
    const own = loadChromium().executablePath();
    if (platform.isFile(own)) return own;
  }
  if (installed[0]) return installed[0];
  const wanted = channel ? `BROWSER_CHANNEL asks for ${channel}, which was not` : "No Chrome, Edge or Chromium was";
  throw new AppError("BROWSER_UNAVAILABLE", `${wanted} found.`, INSTALL_HINT);
}

/** None on Windows, where asking opens a window instead of answering. */
export async function versionOf(executable: string, platform: Platform = THIS_PLATFORM): Promise<string | undefined> {
  if (platform.name === "win32") return undefined;
  const answer = await promisify(execFile)(executable, ["--version"], { timeout: 10_000 }).catch(() => undefined);
  return answer?.stdout.match(/\d+(\.\d+){3}/)?.[0];
}

export function snapCannotWrite(executable: string, profileDir: string): AppError {
  return new AppError(
    "BROWSER_UNAVAILABLE",
    `${executable} is a snap, which may not write to ${profileDir}.`,
    "Set LINKEDIN_PROFILE_DIR to ~/snap/chromium/common/linkedin-profile, or install Chrome or Edge.",
  );
}

/** Refuses a browser that cannot be controlled, cannot use this profile, or would harm it. */
export async function refuseUnfit(
  executable: string,
  profileDir: string,
  platform: Platform = THIS_PLATFORM,
): Promise<void> {
  if (profileDir.startsWith(`${platform.home()}/.`) && isSnap(executable))
    throw snapCannotWrite(executable, profileDir);
  if (isControlForbidden(executable, platform)) throw controlForbidden(executable);
  await refuseDowngrade(executable, profileDir, platform);
}

/** An older browser opens a newer one's profile without complaint, and loses its session. */
async function refuseDowngrade(executable: string, profileDir: string, platform: Platform): Promise<void> {
  const marker = join(profileDir, "Last Version");
  if (!platform.isFile(marker)) return;
  const last = readFileSync(marker, "utf8").trim();
  const own = await versionOf(executable, platform);
  if (own && Number.parseInt(last, 10) > Number.parseInt(own, 10)) {
    throw new AppError(
      "BROWSER_UNAVAILABLE",
      `The browser profile was last used by version ${last}, which is newer than ${executable} (${own}). Opening it could lose your session.`,
      say`Update the browser or set BROWSER_PATH to the newer one; or run ${step("logout")} and sign in again.`,
    );
  }
}
