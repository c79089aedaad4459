import { gunzipSync } from "node:zlib";

// Reading a request's or an answer's JSON, whose shape is never taken for granted.

const MAX_BYTES = 8_000_000;
const MAX_VALUES = 100_000;

/** Nothing, if it is cut off, too large or no JSON. */
export function parseBody(body: Buffer | string | undefined): unknown {
  if (!body || body.length > MAX_BYTES) return undefined;
  try {
    const isZipped = typeof body !== "string" && body[0] === 0x1f && body[1] === 0x8b;
    return JSON.parse((isZipped ? gunzipSync(body, { maxOutputLength: MAX_BYTES }) : body).toString());
  } catch {
    return undefined;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** The value at a path such as `message.body.text`. */
export function at(value: unknown, path: string): unknown {
  return path.split(".").reduce((now, key) => (isObject(now) ? now[key] : undefined), value);
}

export function listAt(value: unknown, path: string): unknown[] {
  const list = at(value, path);
  return Array.isArray(list) ? list : [];
}

export function strings(...values: unknown[]): string[] {
  return values.filter((value) => typeof value === "string");
}

/** Every key and value at any depth, the nearest first. Deep nesting cannot overflow the stack. */
export function entriesIn(value: unknown): [key: string, value: unknown][] {
  const found: [string, unknown][] = [["", value]];
  for (const [, member] of found) {
    if (found.length > MAX_VALUES) break;
    if (isObject(member)) for (const entry of Object.entries(member)) found.push(entry);
  }
  return found;
}

/** The texts and numbers under these keys, at any depth. */
export function valuesNamed(value: unknown, ...keys: string[]): string[] {
  return entriesIn(value).flatMap(([key, member]) =>
    keys.includes(key) && (typeof member === "string" || Number.isSafeInteger(member)) ? String(member) : [],
  );
}

export function allStrings(value: unknown): string[] {
  return entriesIn(value).flatMap(([, member]) => strings(member));
}

/** The arguments of a new-style request. */
export interface Payload {
  /** With each reference replaced by its value, and rich text by its plain text. */
  values: Record<string, unknown>;
  /** The values that came by reference, as what was typed does. */
  referred: unknown[];
}

export function payloadOf(body: unknown): Payload | undefined {
  const payload = at(body, "serverRequest.requestedArguments.payload");
  if (!isObject(payload)) return undefined;
  const states = new Map(listAt(body, "states").map((state) => [at(state, "key"), at(state, "value")]));
  const isReference = (value: unknown): boolean => typeof at(value, "key") === "string";
  const resolve = (value: unknown): unknown => {
    const held = isReference(value) ? states.get(at(value, "key")) : value;
    return at(held, "text") ?? held;
  };
  return {
    values: Object.fromEntries(Object.entries(payload).map(([name, value]) => [name, resolve(value)])),
    referred: entriesIn(payload).flatMap(([, value]) => (isReference(value) ? [resolve(value)] : [])),
  };
}
