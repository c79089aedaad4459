import { AppError, reasonOf } from "../../errors.ts";
import { MEGABYTE, readBytes, tooLarge } from "../../system/text-file.ts";
import { notImported } from "./csv-rows.ts";
import { EXPORT_HINT } from "./export-columns.ts";

const MAX_CSV_MEGABYTES = 50;
const MAX_ZIP_MEGABYTES = 200;
const MAX_ENTRIES = 20_000;

export interface Export {
  bytes: Buffer;
  /** What to call it in messages. */
  label: string;
  isWorkbook?: true;
}

/** `path` is Connections.csv, the ZIP that holds it, or a workbook that it was saved as. */
export async function openExport(path: string): Promise<Export> {
  const bytes = readBytes(path, MAX_ZIP_MEGABYTES);
  if (!["PK\x03\x04", "PK\x05\x06"].includes(bytes.toString("latin1", 0, 4))) {
    if (bytes.length > MAX_CSV_MEGABYTES * MEGABYTE) throw tooLarge(path, MAX_CSV_MEGABYTES);
    return { bytes, label: path };
  }
  try {
    return await unpack(bytes, path);
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw notImported(
      `${path} cannot be unpacked (${reasonOf(error)})`,
      "Download it again, or unpack it yourself and give Connections.csv.",
    );
  }
}

/** Only that one file is unpacked, and only into memory. */
async function unpack(archive: Buffer, path: string): Promise<Export> {
  const { Uint8ArrayReader, ZipReader } = await import("@zip.js/zip.js");
  const refuse = (cause: string, hint = EXPORT_HINT): AppError => notImported(`${path} ${cause}`, hint);
  const view = new Uint8Array(archive.buffer, archive.byteOffset, archive.length);
  const reader = new ZipReader(new Uint8ArrayReader(view), { useWebWorkers: false, checkSignature: true });
  const found = [];
  let count = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    if (++count > MAX_ENTRIES) throw refuse(`holds over ${MAX_ENTRIES} files`);
    if (entry.filename === "xl/workbook.xml") return { bytes: archive, label: path, isWorkbook: true };
    if (/^(xl\/workbook|content\.xml$|Index\/Document)/.test(entry.filename))
      throw refuse("is a workbook, but not .xlsx", "Save it as .xlsx or CSV, and give that file.");
    if (!entry.directory && /(^|[\\/])connections\.csv$/i.test(entry.filename)) found.push(entry);
  }
  const [entry, rival] = found;
  if (!entry)
    throw refuse("holds no Connections.csv", "Ask LinkedIn for the larger archive, which includes your connections.");
  if (rival) throw refuse("holds more than one Connections.csv", "Unpack it, and give the one that you mean.");

  const label = `Connections.csv in ${path}`;
  const limit = MAX_CSV_MEGABYTES * MEGABYTE;
  if (entry.uncompressedSize > limit) throw tooLarge(label, MAX_CSV_MEGABYTES);
  const chunks: Uint8Array[] = [];
  let length = 0;
  // The size that an archive states need not be true.
  const write = (chunk: Uint8Array): void => {
    length += chunk.length;
    if (length > limit) throw tooLarge(label, MAX_CSV_MEGABYTES);
    chunks.push(chunk);
  };
  await entry.getData(new WritableStream({ write }));
  return { bytes: Buffer.concat(chunks), label };
}
