import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

// Chromium keeps a journal of its tabs, to restore them after a crash, and adds to it a few seconds after each page
// load. After an 8-byte header, each record is a 16-bit size, a type, and the rest of that size.
const HEADER = Buffer.from("SNSS");
const HEADER_BYTES = 8;
const NAVIGATION = 6;
/** Within a navigation's record, from its type. */
const OFFSET = { length: 13, address: 17 };

/** The addresses that the tabs have shown. A record that is cut off or unknown is passed over. */
export function addressesIn(journal: Buffer): string[] {
  if (!journal.subarray(0, HEADER.length).equals(HEADER)) return [];
  const addresses: string[] = [];
  for (let at = HEADER_BYTES; at + 2 <= journal.length; at += 2 + journal.readUInt16LE(at)) {
    const record = journal.subarray(at + 2, at + 2 + journal.readUInt16LE(at));
    if (record[0] !== NAVIGATION || record.length < OFFSET.address) continue;
    const end = OFFSET.address + record.readUInt32LE(OFFSET.length);
    const address = record.toString("utf8", OFFSET.address, end);
    if (end <= record.length && URL.canParse(address)) addresses.push(address);
  }
  return addresses;
}

/**
 * Gives a way to ask which pages the browser that is about to start has shown, with no connection to it. Only
 * addresses are read. There are none while Windows locks the journal, or if the browser encrypts it.
 */
export function watchVisitedPages(profileDir: string): () => string[] {
  const folder = join(profileDir, "Default", "Sessions");
  const journals = (): string[] => orNone(() => readdirSync(folder)).filter((name) => name.startsWith("Session_"));
  const earlier = new Set(journals());
  return () =>
    journals()
      .filter((name) => !earlier.has(name))
      .flatMap((name) => orNone(() => addressesIn(readFileSync(join(folder, name)))));
}

function orNone(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}
