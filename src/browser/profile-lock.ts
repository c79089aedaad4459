import { existsSync, rmSync, writeFileSync } from "node:fs";
import { AppError } from "../errors.ts";
import type { Config } from "../settings/config.ts";
import { writing } from "../store/folder.ts";
import { acquireLock } from "../store/lock.ts";
import type { Log } from "../system/log.ts";

/** Even a command that is set not to wait gives an idle browser the time to close. */
const MIN_WAIT_MS = 1000;

export interface ProfileLock {
  /** Whether another command is waiting for it. */
  isWanted(): boolean;
  release(): void;
}

/** Waits until no other command uses the browser profile. */
export async function lockProfile(options: {
  config: Config;
  purpose: string;
  log: Log;
  signal: AbortSignal;
}): Promise<ProfileLock> {
  const { config, purpose, log, signal } = options;
  // Beside the profile, because several homes may name the same one.
  const [folder, knock] = [`${config.profileDir}.lock`, `${config.profileDir}.wanted`];
  const release = await acquireLock(folder, {
    purpose,
    signal,
    waitMs: Math.max(config.settings.BROWSER_WAIT_MS, MIN_WAIT_MS),
    knock: () => writing(knock, () => writeFileSync(knock, "", { mode: 0o600 })),
    onWait: (holder) => log.warn(`Waiting for ${holder}, which is using the browser.`),
    busy: (holder) =>
      new AppError("BROWSER_BUSY", `The browser is in use by ${holder}.`, "Let it finish, or end it, and try again."),
  });
  rmSync(knock, { force: true });
  return { isWanted: () => existsSync(knock), release };
}
