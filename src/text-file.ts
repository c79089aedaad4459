import { closeSync, openSync, readSync } from "node:fs";
import { homedir } from "node:os";
import { addAbortSignal } from "node:stream";
import { AppError, reasonOf, systemCodeOf } from "./errors.ts";

export const MEGABYTE = 1024 * 1024;

const READ_FAULTS: Record<string, string> = {
  ENOENT: "does not exist",
  EISDIR: "is a folder",
  EACCES: "may not be read",
};

/** A shell leaves `~` as it is in quotes and after `=`, and those of Windows leave it everywhere. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, () => homedir());
}

/** Reads at most one byte past the limit, so that a device or an endless pipe cannot fill the memory. */
export function readBytes(path: string, maxMegabytes = 1): Buffer {
  const buffer = Buffer.alloc(maxMegabytes * MEGABYTE + 1);
  let length = 0;
  try {
    const file = openSync(expandHome(path), "r");
    try {
      for (let count = -1; count !== 0 && length < buffer.length; length += count) {
        count = readSync(file, buffer, length, buffer.length - length, null);
      }
    } finally {
      closeSync(file);
    }
  } catch (error) {
    const fault = READ_FAULTS[systemCodeOf(error) ?? ""] ?? `cannot be read (${reasonOf(error)})`;
    throw new AppError("INVALID_INPUT", `${path} ${fault}.`, "Check the path and try again.");
  }
  if (length === buffer.length) throw tooLarge(path, maxMegabytes);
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
export async function readText(path: string, signal: AbortSignal, maxMegabytes = 1): Promise<string> {
  if (path !== "-") return decodeText(readBytes(path, maxMegabytes), path);
  const label = "Standard input";
  return decodeText(await readStream(addAbortSignal(signal, process.stdin), label, maxMegabytes), label);
}

export function tooLarge(label: string, megabytes: number): AppError {
  return new AppError(
    "INVALID_INPUT",
    `${label} is too large: the limit is ${megabytes} MB.`,
    "Check that it is the right file.",
  );
}

export function encodingOf(bytes: Buffer): "utf-8" | "utf-16le" | "utf-16be" {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (!bytes.includes(0)) return "utf-8";
  // Without a BOM, UTF-16 shows itself by the zero bytes of Latin letters, all on one side of their pair.
  const zerosAt = (side: number): number => bytes.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (bytes.length % 2 !== 0 || Math.abs(odd - even) * 4 < bytes.length || even === odd) return "utf-8";
  return odd > even ? "utf-16le" : "utf-16be";
}

/** UTF-8 or UTF-16, without the BOM. Legacy encodings cannot be told apart, so they are refused, not guessed. */
export function decodeText(bytes: Buffer, label: string): string {
  const refusal = new AppError(
    "INVALID_INPUT",
    `${label} is not UTF-8 or UTF-16 text. It may be in a legacy encoding such as Windows-1252, or not plain text.`,
    "Save it as plain text in UTF-8 and try again.",
  );
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw refusal;
  }
  if (text.includes("\0") || text.startsWith("{\\rtf")) throw refusal;
  return text;
}
