import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** The operating system, as a parameter, so that the code for each one can be tested on any other. */
export interface Platform {
  name: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  home(): string;
  isFile(path: string): boolean;
  /** The text of each file in a folder. None if they cannot be read. */
  textsIn(folder: string): string[];
  rename(from: string, to: string): void;
  /** What one of the system's own programs prints. Nothing if it fails. */
  run(program: string, args: string[]): string | undefined;
}

export const THIS_PLATFORM: Platform = {
  name: process.platform,
  env: process.env,
  home: homedir,
  isFile(path) {
    try {
      return statSync(path).isFile();
    } catch {
      return false;
    }
  },
  textsIn(folder) {
    try {
      return readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
    } catch {
      return [];
    }
  },
  rename: renameSync,
  run(program, args) {
    try {
      return execFileSync(program, args, {
        encoding: "utf8",
        // So that dates come in one form.
        env: { ...process.env, LC_ALL: "C", TZ: "UTC" },
        stdio: ["ignore", "pipe", "ignore"],
        timeout: 10_000,
        windowsHide: true,
      });
    } catch {
      return undefined;
    }
  },
};

/** The full path of a program that comes with Windows. Some MCP hosts pass on few variables, so PATH is not relied on. */
export function windowsProgram(name: string, { env }: Platform): string {
  return `${env.SYSTEMROOT ?? "C:\\Windows"}\\System32\\${name}`;
}
