import { type FileEntry, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import type { AppError } from "../../../errors.ts";

const MAX_ENTRIES = 20_000;

/** The files of a ZIP, by their paths in lower case. */
export type Archive = Map<string, FileEntry>;

export async function openArchive(bytes: Buffer): Promise<Archive> {
  const view = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  const reader = new ZipReader(new Uint8ArrayReader(view), { useWebWorkers: false, checkSignature: true });
  const archive: Archive = new Map();
  let count = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    if (++count > MAX_ENTRIES) throw new Error(`it holds over ${MAX_ENTRIES} files`);
    if (!entry.directory) archive.set(entry.filename.replaceAll("\\", "/").toLowerCase(), entry);
  }
  return archive;
}

/** Unpacks one file, into memory only. */
export async function unpack(entry: FileEntry, maxBytes: number, tooLarge: AppError): Promise<Buffer> {
  if (entry.uncompressedSize > maxBytes) throw tooLarge;
  const chunks: Uint8Array[] = [];
  let length = 0;
  // The size that an archive states need not be true.
  const write = (chunk: Uint8Array): void => {
    length += chunk.length;
    if (length > maxBytes) throw tooLarge;
    chunks.push(chunk);
  };
  await entry.getData(new WritableStream({ write }));
  return Buffer.concat(chunks);
}
