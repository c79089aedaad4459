import { closeSync, fsyncSync, mkdirSync, openSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { AppError, reasonOf, systemCodeOf } from "../errors.ts";
import { type Platform, THIS_PLATFORM } from "../system/platform.ts";

const HELD_FILE_WAIT_MS = 3000;
const HELD_FILE_CODES = ["EPERM", "EACCES", "EBUSY"];

/** Windows refuses a file for as long as a virus scanner, an indexer or another command has it open. */
export function retryingIfHeld<T>(use: () => T, platform: Platform = THIS_PLATFORM): T {
  const deadline = performance.now() + HELD_FILE_WAIT_MS;
  for (let pause = 5; ; pause = Math.min(pause * 2, 200)) {
    try {
      return use();
    } catch (error) {
      const isHeld = platform.name === "win32" && HELD_FILE_CODES.includes(systemCodeOf(error) ?? "");
      if (!isHeld || performance.now() >= deadline) throw error;
      // The callers are synchronous, so this sleeps the thread.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

/** Runs a change to the file system, and turns its failure into an error that names the place. */
export function writing<T>(path: string, change: () => T, platform: Platform = THIS_PLATFORM): T {
  try {
    return retryingIfHeld(change, platform);
  } catch (error) {
    throw new AppError(
      "STORE_UNWRITABLE",
      `${path} cannot be written: ${reasonOf(error)}`,
      "Free some disk space, or correct the folder's permissions, and try again.",
    );
  }
}

export function makePrivateFolder(path: string): void {
  writing(path, () => mkdirSync(path, { recursive: true, mode: 0o700 }));
}

/**
 * Replaces a file at once and durably. The caller holds its lock. write-file-atomic is not used: it ignores a short
 * write, so on a full disk it would put half a file in place.
 */
export function replaceFile(path: string, content: string | Buffer, platform: Platform = THIS_PLATFORM): void {
  const draft = `${path}.tmp`;
  try {
    writing(path, () => writeFileSync(draft, content, { mode: 0o600, flush: true }), platform);
    writing(path, () => platform.rename(draft, path), platform);
  } catch (error) {
    writing(path, () => rmSync(draft, { force: true }), platform);
    throw error;
  }
  // Windows cannot open a folder to flush it.
  if (platform.name !== "win32") writing(path, () => flushFolder(dirname(path)), platform);
}

/** A rename survives a power cut only once its folder is flushed. */
function flushFolder(path: string): void {
  const folder = openSync(path, "r");
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}
