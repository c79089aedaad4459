import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writing } from "../store/folder.ts";

export interface Pacer {
  /** Is asked before each load, and throws to prevent it. Each visit sets its own. */
  admit?: () => Promise<void>;
  /** Waits until the next page may load. */
  wait(): Promise<void>;
  noteLoad(): void;
}

/** Spaces page loads, across commands too: the time of the last one is a file's, kept under the browser's lock. */
export function createPacer(stateDir: string, intervalMs: number, signal: AbortSignal): Pacer {
  const path = join(stateDir, "last-page-load");
  return {
    async wait() {
      await this.admit?.();
      const last = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      // Never longer than one interval, whatever the clock has done since.
      const remaining = Math.min(intervalMs, last + intervalMs - Date.now());
      if (remaining > 0) await sleep(remaining, undefined, { signal });
    },
    noteLoad() {
      writing(path, () => writeFileSync(path, "\n", { mode: 0o600 }));
    },
  };
}
