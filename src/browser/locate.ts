import { execFile } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import type { Settings } from "../config.ts";
import { AppError } from "../errors.ts";
import { loadChromium } from "./chromium.ts";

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

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function placesOf(browser: (typeof BROWSERS)[number]): string[] {
  const { PATH = "", LOCALAPPDATA, PROGRAMFILES, "PROGRAMFILES(X86)": programsX86 } = process.env;
  const folders = [...PATH.split(delimiter), "/usr/bin"].filter(Boolean);
  return [
    ...browser.commands.flatMap((command) => folders.map((folder) => join(folder, command))),
    `/Applications/${browser.mac}.app/Contents/MacOS/${browser.mac}`,
    ...[LOCALAPPDATA, PROGRAMFILES, programsX86].flatMap((folder) => (folder ? [join(folder, browser.windows)] : [])),
  ];
}

/** The path of the browser to use: the one that the settings name, or the first found. */
export function locateBrowser(settings: Pick<Settings, "BROWSER_PATH" | "BROWSER_CHANNEL">): string {
  const { BROWSER_PATH: path, BROWSER_CHANNEL: channel } = settings;
  if (path) {
    if (isFile(path)) return path;
    throw new AppError("BROWSER_UNAVAILABLE", `BROWSER_PATH names ${path}, which is not a file.`, INSTALL_HINT);
  }
  const installed = BROWSERS.filter((browser) => !channel || browser.channels.includes(channel))
    .flatMap(placesOf)
    .find(isFile);
  if (installed) return installed;
  if (!channel || channel === "chromium") {
    const own = loadChromium().executablePath();
    if (isFile(own)) return own;
  }
  const wanted = channel ? `BROWSER_CHANNEL asks for ${channel}, which was not` : "No Chrome, Edge or Chromium was";
  throw new AppError("BROWSER_UNAVAILABLE", `${wanted} found.`, INSTALL_HINT);
}

/** None on Windows, where asking opens a window instead of answering. */
export async function versionOf(executable: string): Promise<string | undefined> {
  if (process.platform === "win32") return undefined;
  const answer = await promisify(execFile)(executable, ["--version"], { timeout: 10_000 }).catch(() => undefined);
  return answer?.stdout.match(/\d+(\.\d+){3}/)?.[0];
}

/** An older browser opens a newer one's profile without complaint, and loses its session. */
export async function refuseDowngrade(executable: string, profileDir: string): Promise<void> {
  const marker = join(profileDir, "Last Version");
  if (!isFile(marker)) return;
  const last = readFileSync(marker, "utf8").trim();
  const own = await versionOf(executable);
  if (own && Number.parseInt(last, 10) > Number.parseInt(own, 10)) {
    throw new AppError(
      "BROWSER_UNAVAILABLE",
      `The browser profile was last used by version ${last}, which is newer than ${executable} (${own}). Opening it could lose your session.`,
      "Update the browser or set BROWSER_PATH to the newer one; or run `linkedin logout` and sign in again.",
    );
  }
}
