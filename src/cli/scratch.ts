import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Config } from "../config.ts";

/** Runs `work` with a state folder and a browser profile that are thrown away afterwards. */
export async function withScratchState<T>(config: Config, work: (scratch: Config) => Promise<T>): Promise<T> {
  const stateDir = mkdtempSync(join(tmpdir(), "linkedin-"));
  try {
    return await work({ ...config, stateDir, profileDir: join(stateDir, "browser-profile") });
  } finally {
    rmSync(stateDir, { recursive: true, force: true, maxRetries: 3 });
  }
}
