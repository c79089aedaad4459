import { closeSync, type Dirent, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { join } from "node:path";

const MAX_SEARCHED_BYTES = 200_000_000;

/** What a folder holds. One that is missing or closed holds nothing that could be reached. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The regular files under a folder. Links are not followed. */
export function filesIn(folder: string): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : entry.isFile() ? [path] : [];
  });
}

/**
 * A file of any kind, to be searched: as UTF-8, and as the UTF-16 that a browser's databases hold at any offset. Nothing
 * if it cannot be read.
 */
export function textsOfFile(path: string): string[] | undefined {
  try {
    if (statSync(path).size > MAX_SEARCHED_BYTES) return undefined;
    const bytes = readFileSync(path);
    const wide = bytes.includes(0) ? [bytes, bytes.subarray(1)] : [];
    return [bytes.toString(), ...wide.map((part) => part.toString("utf16le"))];
  } catch {
    return undefined;
  }
}

const chunk = Buffer.allocUnsafe(256 * 1024);

/** Compares a piece at a time, since reading a large file whole for each look keeps the garbage collector busy. */
export function fileHolds(path: string, bytes: Buffer): boolean {
  const file = openSync(path, "r");
  try {
    for (let at = 0; ; ) {
      const length = readSync(file, chunk);
      if (length === 0) return at === bytes.length;
      if (!chunk.subarray(0, length).equals(bytes.subarray(at, at + length))) return false;
      at += length;
    }
  } finally {
    closeSync(file);
  }
}
