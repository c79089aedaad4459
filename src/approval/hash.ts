import { createHash, createHmac } from "node:crypto";

/** A write step under the page's own role and name, with all its arguments. */
export interface WriteStep {
  type: string;
  role: string;
  name: string;
  text?: string;
  key?: string;
  /** Where a control that is not yet in sight will appear. */
  place?: string;
}

/** Everything that an approval is of. */
export interface Approvable {
  account: string;
  intent: { verb: string; subject: string; text?: string; details?: unknown; premise?: Record<string, string> };
  writes: WriteStep[];
}

/** JSON with sorted keys and no absent values, so that equal data is equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, member: unknown) =>
    member && typeof member === "object" && !Array.isArray(member)
      ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1)))
      : member,
  );
}

export function hashOf(value: unknown): string {
  return createHash("sha256").update(canonicalJson(value)).digest("hex");
}

export function planHash({ account, intent, writes }: Approvable): string {
  const hashed = {
    account,
    intent: {
      verb: intent.verb,
      subject: intent.subject,
      text: intent.text,
      details: intent.details,
      premise: intent.premise,
    },
    writes: writes.map(({ type, role, name, text, key, place }) => ({ type, role, name, text, key, place })),
  };
  return hashOf(hashed);
}

/** A hash that cannot be made, or matched against guesses, without the key. */
export function keyedHash(key: string, value: unknown): string {
  return createHmac("sha256", key).update(canonicalJson(value)).digest("hex");
}
