import type { Platform } from "../platform.ts";

export interface ShellLine {
  shell: string;
  line: string;
}

/**
 * The line that sets a variable, for each shell that the user may have. Which one another terminal runs cannot be
 * known, and after a line for the wrong one a rehearsal would go to the real site. `value` holds no quotes or spaces.
 */
export function settingLines(name: string, value: string, platform: Pick<Platform, "name" | "env">): ShellLine[] {
  const posix = `export ${name}=${value}`;
  const powershell = { shell: "PowerShell", line: `$env:${name} = "${value}"` };
  if (platform.name !== "win32") return [{ shell: "bash, zsh or fish", line: posix }, powershell];
  const gitBash = platform.env.MSYSTEM ? [{ shell: "Git Bash", line: posix }] : [];
  return [...gitBash, powershell, { shell: "cmd", line: `set "${name}=${value}"` }];
}
