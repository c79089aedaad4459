import fc from "fast-check";
import { expect, test } from "vitest";
import { addressesIn } from "../../src/browser/visited-pages.ts";

const HEADER = Buffer.from("SNSS\x03\0\0\0", "latin1");

function record(type: number, address: string) {
  const bytes = Buffer.concat([Buffer.alloc(19), Buffer.from(address), Buffer.from("title")]);
  bytes.writeUInt16LE(bytes.length - 2);
  bytes.writeUInt8(type, 2);
  bytes.writeUInt32LE(Buffer.byteLength(address), 15);
  return bytes;
}

test("a journal that is cut off anywhere gives whole addresses only, and only those of navigations", () => {
  const addresses = ["https://site.test/login?to=feed", "https://site.test/feed/"];
  const journal = Buffer.concat([HEADER, record(9, "https://other.test/"), ...addresses.map((url) => record(6, url))]);
  expect(addressesIn(journal)).toEqual(addresses);
  for (let end = 0; end < journal.length; end++) {
    const found = addressesIn(journal.subarray(0, end));
    expect(found).toEqual(addresses.slice(0, found.length));
  }
});

test("a journal in an unknown form gives no address", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 300 }), (bytes) => {
      expect(addressesIn(Buffer.concat([HEADER, bytes]))).toEqual([]);
    }),
    { seed: 1 },
  );
});
