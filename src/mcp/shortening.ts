import { randomBytes } from "node:crypto";
import { AppError } from "../errors.ts";

/** Hosts cut a result that is much longer, or move it to a file that the assistant may be unable to read. */
export const MAX_RESULT_CHARACTERS = 40_000;
/** An object with more members than this is a table by name, and is cut like a list. */
const MAX_FIELDS = 50;
const KEPT_MINUTES = 30;

type Fields = Record<string, unknown>;

/** The end of one text or list, which a result had no room for. */
interface Cut {
  field: string;
  rest: unknown;
  left: string;
}

const sizeOf = (value: unknown): number => JSON.stringify(value).length;

/** How many of the first items fit in `room` characters of JSON. Never none, so that paging always gets on. */
export function countThatFits(items: unknown[], room: number): number {
  let used = 1;
  const over = items.findIndex((item) => (used += sizeOf(item) + 1) > room);
  return over < 0 ? items.length : Math.max(over, 1);
}

function fitText(text: string, room: number, field: string, cuts: Cut[]): string {
  let [used, end] = [2, 0];
  for (const character of text) {
    used += sizeOf(character) - 2;
    if (used > room && end > 0) break;
    end += character.length;
  }
  if (end < text.length) cuts.push({ field, rest: text.slice(end), left: `${text.length - end} characters` });
  return text.slice(0, end);
}

function fitList(list: unknown[], room: number, field: string, cuts: Cut[]): unknown[] {
  const count = countThatFits(list, room);
  if (count < list.length) cuts.push({ field, rest: list.slice(count), left: `${list.length - count} items` });
  return list.slice(0, count).map((item, at) => fit(item, room - 2, `${field}[${at}]`, cuts));
}

/** Short members stay whole, and the long ones share what is left, so that none crowds out another. */
function fitFields(fields: Fields, room: number, path: string, cuts: Cut[]): Fields {
  const entries = Object.entries(fields);
  const count = entries.length > MAX_FIELDS ? countThatFits(entries, room) : entries.length;
  if (count < entries.length)
    cuts.push({ field: path, rest: Object.fromEntries(entries.slice(count)), left: `${entries.length - count} items` });
  const kept = entries.slice(0, count);
  let free = room - sizeOf(kept.map(([name]) => name)) - count;
  for (const [at, entry] of kept.toSorted(([, a], [, b]) => sizeOf(a) - sizeOf(b)).entries()) {
    entry[1] = fit(entry[1], free / (count - at), path ? `${path}.${entry[0]}` : entry[0], cuts);
    free -= sizeOf(entry[1]);
  }
  return Object.fromEntries(kept);
}

function fit(value: unknown, room: number, field: string, cuts: Cut[]): unknown {
  if (sizeOf(value) <= room) return value;
  if (typeof value === "string") return fitText(value, room, field, cuts);
  if (Array.isArray(value)) return fitList(value, room, field, cuts);
  return typeof value === "object" && value ? fitFields(value as Fields, room, field, cuts) : value;
}

/** What did not fit in results. It is kept because a call cannot always be repeated: a new job is new only once. */
export class Remainders {
  private readonly byCursor = new Map<string, unknown>();

  /** `result` is plain JSON. If it is too long, `shortened` names each field that was cut, and the cursor of its rest. */
  shorten(result: Fields): Fields {
    if (sizeOf(result) <= MAX_RESULT_CHARACTERS) return result;
    // The notes need room too, and how many there are is known only afterwards.
    for (let room = MAX_RESULT_CHARACTERS * 0.95; room > MAX_RESULT_CHARACTERS / 10; room *= 0.8) {
      const found: Cut[] = [];
      const { ok, ...fitted } = fitFields(result, room, "", found);
      const cuts = found.map((cut) => ({ ...cut, cursor: randomBytes(6).toString("hex") }));
      const shortened = {
        note: "These fields are cut off. Call linkedin_get_more with a `cursor` for what follows.",
        fields: cuts.map(({ field, left, cursor }) => ({ field, left, cursor })),
      };
      const short = { ok, shortened, ...fitted };
      if (sizeOf(short) > MAX_RESULT_CHARACTERS) continue;
      for (const { cursor, rest } of cuts) this.keep(cursor, rest);
      return short;
    }
    // No part of it is long enough to be cut, so it is given as one text.
    return this.shorten({ ok: result.ok, asJson: JSON.stringify(result) });
  }

  restAt(cursor: string): unknown {
    if (this.byCursor.has(cursor)) return this.byCursor.get(cursor);
    throw new AppError(
      "NOT_FOUND",
      `That is no cursor of this server's last ${KEPT_MINUTES} minutes.`,
      "Give a `cursor` from a result's `shortened`, or make the first call again.",
    );
  }

  private keep(cursor: string, rest: unknown): void {
    this.byCursor.set(cursor, rest);
    setTimeout(() => this.byCursor.delete(cursor), KEPT_MINUTES * 60_000).unref();
  }
}
