import { fstatSync, writeFileSync } from "node:fs";
import { AppError, reasonOf } from "../errors.ts";

/** Writes all of `text` to standard output, or gives the error that stopped it. */
export async function writeOutput(text: string): Promise<unknown> {
  const { stdout } = process;
  try {
    // To a file, Node's stream takes a short write for a whole one.
    if (stdout.fd !== undefined && fstatSync(stdout.fd).isFile()) return writeFileSync(stdout.fd, text);
    return await new Promise((resolve) => stdout.write(text, resolve));
  } catch (error) {
    return error;
  }
}

export function cutOff(place: string, failure: unknown): AppError {
  return new AppError(
    "STORE_UNWRITABLE",
    `${place} could not be written whole: ${reasonOf(failure)}`,
    "Do not rely on what was written. Check that there is space for it, and that its reader stays to the end.",
  );
}
