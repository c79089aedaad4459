import { randomBytes } from "node:crypto";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { AppError } from "../errors.ts";
import { makePrivateFolder, writing } from "./folder.ts";
import { isAlive, OWN_IDENTITY } from "./process-identity.ts";

export interface LockOptions {
  /** The command that takes the lock, in a word or two, for others to name. */
  purpose: string;
  waitMs: number;
  busy(holder: string): AppError;
  onWait?(holder: string): void;
  /** Runs each time that the lock is found taken. */
  knock?(): void;
  signal?: AbortSignal;
}

/**
 * A lock between processes. Each contender puts a claim in the folder and then looks: it holds the lock only if its
 * claim is the one live claim, and otherwise withdraws and tries again. A dead process's claim is removed by its
 * unique name, so two waiters cannot both take over. Lock libraries go by a time-out instead, which keeps a dead
 * holder's lock for seconds and takes a suspended one's away. Returns the function that releases it.
 */
export async function acquireLock(folder: string, options: LockOptions): Promise<() => void> {
  makePrivateFolder(folder);
  const own = `${OWN_IDENTITY}.${randomBytes(4).toString("hex")}.${options.purpose.replace(/\W+/g, "_")}`;
  const withdraw = (): void => writing(folder, () => rmSync(join(folder, own), { force: true }));
  const deadline = performance.now() + options.waitMs;
  for (let round = 0; ; round++) {
    let rival = liveRival(folder, own);
    if (!rival) {
      writing(folder, () => writeFileSync(join(folder, own), "", { mode: 0o600 }));
      rival = liveRival(folder, own);
      if (!rival) return withdraw;
      withdraw();
    }
    if (performance.now() >= deadline) throw options.busy(describe(rival));
    options.knock?.();
    if (round === 5) options.onWait?.(describe(rival));
    await sleep(2 + Math.random() * Math.min(100, 10 * (round + 1)), undefined, { signal: options.signal });
  }
}

function liveRival(folder: string, own: string): string | undefined {
  return writing(folder, () =>
    readdirSync(folder).find((claim) => {
      if (claim === own) return false;
      if (isAlive(claim.split(".")[0] ?? "")) return true;
      rmSync(join(folder, claim), { force: true, recursive: true });
      return false;
    }),
  );
}

function describe(claim: string): string {
  return `\`linkedin ${claim.split(".")[2]?.replaceAll("_", " ")}\` (process ${Number.parseInt(claim, 10)})`;
}
