import { closeSync, openSync, readSync } from "node:fs";
import type { z } from "zod";
import { frozen, isSameJson } from "./json-values.ts";

const CHUNK_BYTES = 256 * 1024;

/** A document as it stood at one time. It never changes, so every reader may share it. */
export interface Revision<T> {
  data: T;
  /** The file's content. */
  bytes: Buffer;
}

/** Compares content: a file's size, times and inode can all stay the same when another process replaces it. */
export function fileHolds(path: string, bytes: Buffer): boolean {
  const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, bytes.length + 1));
  const file = openSync(path, "r");
  try {
    for (let at = 0; ; ) {
      const count = readSync(file, chunk);
      if (count === 0) return at === bytes.length;
      if (!chunk.subarray(0, count).equals(bytes.subarray(at, at + count))) return false;
      at += count;
    }
  } finally {
    closeSync(file);
  }
}

/** The JSON of each stored record, so that a change to one of thousands encodes only that one. */
const encoded = new WeakMap<object, Buffer>();

/** A list's item, with the comma that goes before it. */
function encodeItem(item: unknown): Buffer {
  const isRecord = typeof item === "object" && item !== null;
  const bytes = (isRecord && encoded.get(item)) || Buffer.from(`,${JSON.stringify(item)}`);
  if (isRecord) encoded.set(item, bytes);
  return bytes;
}

/** The same as `JSON.stringify(data)` and a newline. */
function encode(data: object): Buffer {
  const parts = Object.entries(data).flatMap(([key, value], at) => {
    const start = `${at === 0 ? "{" : ","}${JSON.stringify(key)}:`;
    if (!Array.isArray(value)) return Buffer.from(start + JSON.stringify(value));
    const items = value.map((item, place) => (place === 0 ? encodeItem(item).subarray(1) : encodeItem(item)));
    return [Buffer.from(`${start}[`), ...items, Buffer.from("]")];
  });
  return Buffer.concat([...parts, Buffer.from("}\n")]);
}

/**
 * The revision that follows `before` once it has become `changed`. It shares the records that stayed the same. The rest
 * goes through JSON and the schema, so it is what another process would read, and holds no object of the caller's.
 */
export function revise<T extends object>(before: T, changed: T, schema: z.ZodType<T>): Revision<T> {
  const listOf = (data: object, key: string): unknown[] => (data as Record<string, unknown[] | undefined>)[key] ?? [];
  const news = { ...changed } as Record<string, unknown>;
  const places = new Map<string, number[]>();
  for (const [key, list] of Object.entries(changed)) {
    if (!Array.isArray(list)) continue;
    const stored = listOf(before, key);
    const differing = [...list.keys()].filter((at) => at >= stored.length || !isSameJson(list[at], stored[at]));
    places.set(key, differing);
    news[key] = differing.map((at) => list[at]);
  }
  const data = schema.parse(JSON.parse(JSON.stringify(news)));
  for (const [key, differing] of places) {
    if (!(key in data)) continue;
    const [list, checked] = [listOf(before, key).slice(0, listOf(changed, key).length), listOf(data, key)];
    for (const [index, at] of differing.entries()) list[at] = checked[index];
    Object.assign(data, { [key]: list });
  }
  return { data: frozen(data), bytes: encode(data) };
}
