import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { App } from "../app.ts";
import type { Surroundings } from "../linkedin/session/site.ts";
import type { Home } from "../records/records.ts";
import type { Config } from "../settings/config.ts";
import { hasTerminal, type Terminal } from "./terminal.ts";

/** One run of one command. */
export interface Invocation {
  terminal: Terminal;
  signal: AbortSignal;
  json: boolean;
  /** The text of a file, or of standard input for `-`. */
  readText: (path: string) => Promise<string>;
  /** Whether a human can be asked. Standard input that has been read to its end cannot answer a prompt. */
  canAsk: () => boolean;
  /** Reads the settings. */
  loadConfig: (environment?: NodeJS.ProcessEnv, cwd?: string | null) => Promise<Config>;
  /** The services, from the settings unless `config` is given. Actions whose process died are settled first. */
  openApp: (config?: Config, changes?: Partial<Surroundings>) => Promise<App>;
  /** As `openApp`, with only what is kept on this computer. */
  openHome: () => Promise<Home>;
}

export function createInvocation(
  terminal: Terminal,
  signal: AbortSignal,
  flags: { purpose: string; json: boolean; verbose: boolean },
): Invocation {
  const loadConfig: Invocation["loadConfig"] = async (environment, cwd) => {
    const config = (await import("../settings/config.ts")).loadConfig(environment, cwd);
    terminal.level = flags.verbose ? "debug" : config.settings.LOG_LEVEL;
    for (const note of config.notes) terminal.warn(note);
    return config;
  };
  let hasReadInput = false;
  const canAsk = (): boolean => !hasReadInput && hasTerminal();
  return {
    terminal,
    signal,
    json: flags.json,
    async readText(path) {
      hasReadInput ||= path === "-";
      return (await import("../system/text-file.ts")).readText(path, signal);
    },
    canAsk,
    loadConfig,
    async openHome() {
      const { homeOf } = await import("../records/records.ts");
      const home = homeOf({ config: await loadConfig(), purpose: flags.purpose, log: terminal, signal });
      await home.book.read();
      return home;
    },
    async openApp(config, changes) {
      const { createApp } = await import("../app.ts");
      const app = createApp({
        config: config ?? (await loadConfig()),
        purpose: flags.purpose,
        log: terminal,
        signal,
        ...changes,
      });
      const words = (): Promise<typeof import("./new-words.ts")> => import("./new-words.ts");
      app.human = {
        can: (what) => canAsk() && (what === "confirm" || !flags.json),
        pick: async (meaning, labels) => (await words()).pickLabel(terminal, meaning, labels),
        confirm: async (learned) => (await words()).confirmWords(app, terminal, learned),
      };
      await app.book.read();
      return app;
    },
  };
}

/** Runs `work` with a state folder and a browser profile that are thrown away afterwards. */
export async function withScratchState<T>(config: Config, work: (scratch: Config) => Promise<T>): Promise<T> {
  const stateDir = mkdtempSync(join(tmpdir(), "linkedin-"));
  try {
    return await work({ ...config, stateDir, profileDir: join(stateDir, "browser-profile") });
  } finally {
    rmSync(stateDir, { recursive: true, force: true, maxRetries: 3 });
  }
}
