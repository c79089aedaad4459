import * as z from "zod";
import type { Model } from "../../model/types.ts";
import type { PageLine } from "./lines.ts";
import { askInPieces, OVERLAP } from "./pieces.ts";
import { between, type Found, follow, Pointer, passage } from "./pointers.ts";

// Reading a page that no reader knows. The model points at numbered lines, and the program takes their text.

/** A `line` is one line or a part of it; a `text` is a run of lines; a `shared` line can head several rows. */
export type Fields<Name extends string> = Record<Name, "line" | "text" | "shared">;
export type Values<Name extends string> = Partial<Record<Name, Found>>;

export interface Wanted<Name extends string> {
  description: string;
  fields: Fields<Name>;
}

const namesOf = <Name extends string>(fields: Fields<Name>): Name[] => Object.keys(fields) as Name[];

function formOf(fields: Fields<string>): string {
  const entries = Object.entries(fields).map(
    ([name, kind]) => `"${name}":${kind === "text" ? "[FIRST,LAST]" : "LINE"}`,
  );
  return `{${entries.join(",")}}`;
}

function schemaOf(fields: Fields<string>): z.ZodType<Record<string, Pointer>> {
  return z.object(Object.fromEntries(namesOf(fields).map((name) => [name, Pointer])));
}

/** A text that was cut by the end of one piece, with what the next piece added. */
function extended(lines: PageLine[], old: Found | undefined, fresh: Found | undefined): Found | undefined {
  if (!old || !fresh) return old ?? fresh;
  return fresh.last.number > old.last.number ? passage(lines, old.first, fresh.last) : old;
}

/** Some models put their answer under a key of its own, such as `profile`. */
function unwrapped(json: unknown): unknown {
  const [only, other] = Object.values(json ?? {});
  return only && other === undefined && typeof only === "object" && !Array.isArray(only) ? only : json;
}

export function textsOf<Name extends string>(values: Values<Name>): Partial<Record<Name, string>> {
  const entries = Object.entries<Found | undefined>(values).map(([name, found]) => [name, found?.text]);
  return Object.fromEntries(entries);
}

/**
 * The facts of one thing, each from the first piece that has it. Reading ends once those `needed` are there, which by
 * default are all. `cut` names the texts whose end was not reached.
 */
export async function extractFacts<Name extends string>(
  model: Model,
  lines: PageLine[],
  { description, fields, needed = namesOf(fields) }: Wanted<Name> & { needed?: NoInfer<Name>[] },
): Promise<{ values: Values<Name>; cut: Name[] }> {
  const values: Values<Name> = {};
  let open: Name[] = [];
  const isWhole = await askInPieces(model, lines, {
    wanted: description,
    form: formOf(fields),
    schema: z.preprocess(unwrapped, schemaOf(fields)),
    take(reply, shown) {
      for (const name of namesOf(fields)) {
        const found = follow(reply[name], shown, lines, fields[name] === "text");
        values[name] = open.includes(name) ? extended(lines, values[name], found) : (values[name] ?? found);
      }
      const end = shown.slice(-OVERLAP);
      open = namesOf(fields).filter((name) => fields[name] === "text" && end.some((it) => it === values[name]?.last));
      if (open.length === 0 && needed.every((name) => values[name])) return "enough";
      // A text's heading and first line tell the model what it is that goes on.
      const starts = open.map((name) => values[name]?.first.number ?? 0);
      return lines.filter(({ number }) => starts.includes(number) || starts.includes(number + 1));
    },
  });
  return { values, cut: isWhole ? [] : open };
}

export interface Rows<Name extends string> {
  rows: Values<Name>[];
  /** Whether the model answered about all of the lines, and every row that it named is on the page. */
  isWhole: boolean;
  /** The lines that belong to no row. */
  left: PageLine[];
}

/** The rows of a list. The first field starts a row, and a fact that stands in another row is dropped. */
export async function extractRows<Name extends string>(
  model: Model,
  lines: PageLine[],
  { description, fields }: Wanted<Name>,
): Promise<Rows<Name>> {
  const [lead, ...others] = namesOf(fields) as [Name, ...Name[]];
  const rows = new Map<number, Values<Name>>();
  const foundIn = (row: Values<Name> = {}): Found[] => namesOf(fields).flatMap((name) => row[name] ?? []);
  let isSound = true;
  const isWhole = await askInPieces(model, lines, {
    wanted: description,
    form: `{"results":[${formOf(fields)}]}`,
    schema: z.object({ results: z.array(schemaOf({ ...fields, url: "line" })).nullable() }),
    take({ results }, shown) {
      // Only the last row of the piece before can have been cut, so the rows before it stay as they are.
      const settled = Math.max(0, ...rows.keys());
      let previous = 0;
      for (const result of results ?? []) {
        const at = (name: Name, among: PageLine[]): Found | undefined =>
          follow(result[name], among, lines, fields[name] === "text");
        // Namesakes differ only in their links, so a link that the model adds unasked must be the line's own.
        const { url } = result;
        const fitting = shown.filter(({ link }) => typeof url !== "string" || !url || (link && url.includes(link)));
        const later = fitting.filter(({ number }) => number > previous);
        const start = at(lead, later) ?? at(lead, fitting);
        if (!start && result[lead]) isSound = false;
        if (!start || start.first.number < settled) continue;
        previous = start.first.number;
        const own = shown.filter(({ number }) => number >= previous);
        const row: Values<Name> = rows.get(previous) ?? {};
        for (const name of [lead, ...others]) {
          const found =
            name === lead ? start : (at(name, own) ?? (fields[name] === "shared" ? at(name, shown) : undefined));
          row[name] = fields[name] === "text" ? extended(lines, row[name], found) : (row[name] ?? found);
        }
        rows.set(previous, row);
      }
      return foundIn(rows.get(Math.max(0, ...rows.keys()))).map(({ first }) => first);
    },
  });
  const starts = [...rows.keys()].sort((a, b) => a - b);
  const kept = starts.flatMap((start, at) => {
    const row: Values<Name> = rows.get(start) ?? {};
    const strays = namesOf(fields).filter((name) => (row[name]?.last.number ?? 0) >= (starts[at + 1] ?? Infinity));
    for (const name of strays) delete row[name];
    isSound &&= strays.length === 0;
    return row[lead] ? [row] : [];
  });
  const used = new Set(kept.flatMap(foundIn).flatMap(({ first, last }) => between(lines, first, last)));
  return { rows: kept, isWhole: isWhole && isSound, left: lines.filter((line) => !used.has(line)) };
}
