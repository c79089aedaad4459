import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { AppError, reasonOf } from "../errors.ts";

/** Runs a change to the file system, and turns its failure into an error that names the place. */
export function writing<T>(path: string, change: () => T): T {
  try {
    return change();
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
export function replaceFile(path: string, text: string): void {
  const draft = `${path}.tmp`;
  writing(path, () => {
    try {
      writeFileSync(draft, text, { mode: 0o600, flush: true });
      renameSync(draft, path);
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    }
    flushFolder(dirname(path));
  });
}

/** A rename survives a power cut only once its folder is flushed. Windows cannot open a folder for that. */
function flushFolder(path: string): void {
  if (process.platform === "win32") return;
  const folder = openSync(path, "r");
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}
