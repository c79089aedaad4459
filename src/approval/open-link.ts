import { writeLinkFile } from "../browser/link-file.ts";
import type { Config } from "../settings/config.ts";
import { type Platform, THIS_PLATFORM } from "../system/platform.ts";

const SNAP_LAUNCHERS = "/var/lib/snapd/desktop/applications";
/** Time enough for a browser to start on a slow computer, and to read the file. */
const BROWSER_START_MS = 120_000;

/** Over SSH, or with no desktop, a browser would open where nobody sits, or take the terminal over. */
export function hasOwnBrowser({ name, env }: Pick<Platform, "name" | "env"> = THIS_PLATFORM): boolean {
  if (env.SSH_CONNECTION || env.BROWSER === "none") return false;
  return name === "darwin" || name === "win32" || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY || env.WSL_DISTRO_NAME);
}

/** A snap can read neither a hidden folder, such as the default home, nor the system's temporary one. */
export function linkFolder(stateDir: string, platform: Platform = THIS_PLATFORM): string {
  const hasSnapBrowser = platform.textsIn(SNAP_LAUNCHERS).some((launcher) => launcher.includes("text/html"));
  // The state folder is the better place, since users keep their assistants out of it.
  return hasSnapBrowser ? platform.home() : stateDir;
}

/** Shows a page's file in the user's own browser, and says whether that could be tried. */
export async function openFile(path: string): Promise<boolean> {
  if (!hasOwnBrowser()) return false;
  try {
    await (await import("open")).default(path);
    return true;
  } catch {
    return false;
  }
}

/** Shows a link in the user's own browser, and says whether that could be tried. */
export async function openLink(url: string, { stateDir }: Pick<Config, "stateDir">): Promise<boolean> {
  if (!hasOwnBrowser()) return false;
  try {
    const file = writeLinkFile(url, linkFolder(stateDir));
    setTimeout(() => file.remove(), BROWSER_START_MS).unref();
    return await openFile(file.path);
  } catch {
    return false;
  }
}
