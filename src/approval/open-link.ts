import { type Platform, THIS_PLATFORM } from "../platform.ts";

/** Over SSH, or with no desktop, a browser would open where nobody sits, or take the terminal over. */
export function hasOwnBrowser({ name, env }: Pick<Platform, "name" | "env"> = THIS_PLATFORM): boolean {
  if (env.SSH_CONNECTION || env.BROWSER === "none") return false;
  return name === "darwin" || name === "win32" || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY || env.WSL_DISTRO_NAME);
}

/** Hands a link to the user's own browser, and says whether that could be tried. */
export async function openLink(url: string): Promise<boolean> {
  if (!hasOwnBrowser()) return false;
  const { default: open } = await import("open");
  return open(url).then(
    () => true,
    () => false,
  );
}
