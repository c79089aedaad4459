import type { Command } from "commander";
import type { App } from "../app.ts";
import type { Config } from "../config.ts";
import type { Report } from "./report.ts";
import type { Terminal } from "./terminal.ts";

/** One run of one command. */
export interface Invocation {
  terminal: Terminal;
  signal: AbortSignal;
  json: boolean;
  /** Reads the settings. */
  loadConfig: (environment?: NodeJS.ProcessEnv, cwd?: string | null) => Promise<Config>;
  /** The services, from the settings unless `config` is given. Actions whose process died are settled first. */
  openApp: (config?: Config) => Promise<App>;
}

/** Makes `command` run `handler`, which loads its own code, so that `--help` and other commands need not. */
export type Bind = <Options>(
  command: Command,
  example: string,
  handler: (invocation: Invocation, options: Options, ...operands: string[]) => Promise<Report>,
) => void;

/** What each group of commands is added with. */
export interface Commands {
  program: Command;
  bind: Bind;
  /** Adds a command that only holds others. */
  group: (name: string, description: string, example: string) => Command;
}

export function createInvocation(
  terminal: Terminal,
  signal: AbortSignal,
  flags: { purpose: string; json: boolean; verbose: boolean },
): Invocation {
  const loadConfig: Invocation["loadConfig"] = async (environment, cwd) => {
    const config = (await import("../config.ts")).loadConfig(environment, cwd);
    terminal.level = flags.verbose ? "debug" : config.settings.LOG_LEVEL;
    for (const note of config.notes) terminal.warn(note);
    return config;
  };
  return {
    terminal,
    signal,
    json: flags.json,
    loadConfig,
    async openApp(config) {
      const { createApp } = await import("../app.ts");
      const app = createApp({ config: config ?? (await loadConfig()), purpose: flags.purpose, log: terminal, signal });
      await app.book.read();
      return app;
    },
  };
}
