import { type Platform, THIS_PLATFORM } from "../system/platform.ts";

// MCP hosts pass few variables on, and on Linux a window or the user's browser cannot be opened without these.
const DESKTOP_NAMES = [
  "DISPLAY",
  "WAYLAND_DISPLAY",
  "XAUTHORITY",
  "XDG_RUNTIME_DIR",
  "XDG_SESSION_TYPE",
  "XDG_CURRENT_DESKTOP",
  "XDG_DATA_DIRS",
  "DBUS_SESSION_BUS_ADDRESS",
  "WSL_DISTRO_NAME",
  "WSL_INTEROP",
];

type Variables = Record<string, string>;

const hasDesktopVariables = ({ name }: Platform): boolean => name !== "win32" && name !== "darwin";

function among(env: NodeJS.ProcessEnv, names: string[]): Variables {
  return Object.fromEntries(names.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));
}

/** What a host's entry must carry over from this shell, for the server to reach the same desktop. */
export function desktopOfShell(platform: Platform = THIS_PLATFORM): Variables {
  return among(platform.env, [...(hasDesktopVariables(platform) ? DESKTOP_NAMES : []), "BROWSER"]);
}

/**
 * The desktop's variables as the user's systemd has them, where the server's own lead nowhere: a bundle has none, and
 * those of an entry go stale, since many desktops name the file of XAUTHORITY anew at each login.
 */
export function missingDesktop(platform: Platform = THIS_PLATFORM): Variables {
  const { DISPLAY, WAYLAND_DISPLAY, XAUTHORITY, XDG_RUNTIME_DIR = `/run/user/${process.getuid?.()}` } = platform.env;
  const isUsable = (DISPLAY || WAYLAND_DISPLAY) && (!XAUTHORITY || platform.isFile(XAUTHORITY));
  if (isUsable || !hasDesktopVariables(platform)) return {};
  const query = [`XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR}`, "systemctl", "--user", "show-environment"];
  const lines = platform.run("/usr/bin/env", query)?.split("\n") ?? [];
  return among(Object.fromEntries(lines.map((line) => line.split(/=(.*)/, 2))), DESKTOP_NAMES);
}
