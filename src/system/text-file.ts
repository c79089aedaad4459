import { isUtf8 } from "node:buffer";
import { closeSync, constants, openSync, readSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { addAbortSignal } from "node:stream";
import { AppError, reasonOf, systemCodeOf } from "../errors.ts";
import type { Advice } from "../text/advice.ts";

export const MEGABYTE = 1024 * 1024;

const READ_FAULTS: Record<string, string> = {
  ENOENT: "does not exist",
  EACCES: "may not be read",
};

export interface Decoding {
  /** A label of the WHATWG Encoding Standard, such as `windows-1250`. A BOM outranks it. */
  encoding?: string;
  /** What to do about a file that is refused. */
  hint?: Advice;
}

/** A shell leaves `~` as it is in quotes and after `=`, and those of Windows leave it everywhere. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, () => homedir());
}

/** Only a regular file is opened: a pipe or a terminal would keep the whole process waiting. */
export function readBytes(path: string, maxMegabytes = 1): Buffer {
  const refuse = (fault: string, hint = "Check the path and try again."): AppError =>
    new AppError("INVALID_INPUT", `${path} ${fault}.`, hint);
  try {
    const found = statSync(expandHome(path));
    if (found.isDirectory()) throw refuse("is a folder");
    if (!found.isFile())
      throw refuse("is a pipe or a device, not a file", "Save its content in a file, and give that.");
    const limit = maxMegabytes * MEGABYTE;
    const bytes = found.size > limit ? undefined : readAtMost(expandHome(path), limit + 1);
    if (!bytes || bytes.length > limit) throw tooLarge(path, maxMegabytes);
    return bytes;
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw refuse(READ_FAULTS[systemCodeOf(error) ?? ""] ?? `cannot be read (${reasonOf(error)})`);
  }
}

/** The file may have grown, or have been replaced by a pipe, since it was looked at. */
function readAtMost(path: string, limit: number): Buffer {
  const buffer = Buffer.alloc(limit);
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  let length = 0;
  try {
    for (let count = -1; count !== 0 && length < limit; length += count)
      count = readSync(file, buffer, length, limit - length, null);
  } finally {
    closeSync(file);
  }
  return buffer.subarray(0, length);
}

async function readStream(stream: AsyncIterable<Buffer>, label: string, maxMegabytes = 1): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > maxMegabytes * MEGABYTE) throw tooLarge(label, maxMegabytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The text of a file, or of standard input for `-`. */
export async function readText(
  path: string,
  signal: AbortSignal,
  maxMegabytes = 1,
  decoding?: Decoding,
): Promise<string> {
  if (path !== "-") return decodeText(readBytes(path, maxMegabytes), path, decoding);
  const label = "Standard input";
  return decodeText(await readStream(addAbortSignal(signal, process.stdin), label, maxMegabytes), label, decoding);
}

export function tooLarge(label: string, megabytes: number): AppError {
  return new AppError(
    "INVALID_INPUT",
    `${label} is too large: the limit is ${megabytes} MB.`,
    "Check that it is the right file.",
  );
}

/** The one place where a user's bytes become text. What the encoding does not allow comes out as U+FFFD. */
export function decodeLeniently(bytes: Uint8Array, encoding?: string): string {
  // Required here, so that a command which reads no file of the user's starts without it.
  const library = createRequire(import.meta.url)("@exodus/bytes/encoding.js");
  try {
    return (library as typeof import("@exodus/bytes/encoding.js")).legacyHookDecode(bytes, encoding);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new AppError(
      "INVALID_INPUT",
      `${JSON.stringify(encoding?.slice(0, 40))} is not the name of an encoding.`,
      "Give one such as windows-1252 (Western), windows-1250 (Central European), windows-1251 (Cyrillic) or shift_jis.",
    );
  }
}

/** UTF-8, UTF-16 with a BOM, or the encoding that is named. Legacy encodings cannot be told apart, so none is guessed. */
export function decodeText(
  bytes: Uint8Array,
  label: string,
  { encoding, hint = "Save it as plain text in UTF-8 and try again." }: Decoding = {},
): string {
  const text = decodeLeniently(bytes, encoding);
  // A sound file may itself hold U+FFFD, as the export of a job whose page had one does.
  const isGarbled = text.includes("\ufffd") && (encoding !== undefined || !isUtf8(bytes));
  if (!isGarbled && !text.includes("\0") && !text.startsWith("{\\rtf")) return text;
  const cause = encoding
    ? `is not text in the encoding ${encoding}`
    : "is not UTF-8, or UTF-16 with a BOM. It may be in a legacy encoding such as Windows-1252, or not plain text";
  throw new AppError("INVALID_INPUT", `${label} ${cause}.`, hint);
}
