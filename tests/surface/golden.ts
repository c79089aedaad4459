import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";

type Json = ReturnType<typeof JSON.parse>;

/**
 * Holds `now` to a golden file: every fact of the file must still be a fact. `FREEZE=1` then adds what is new to the
 * file, so a release can grow the surface and never shrink it.
 */
export function expectKept(name: string, now: Json, factsOf: (surface: Json) => string[]) {
  const path = join(import.meta.dirname, "golden", `${name}.json`);
  const isFirst = process.env.FREEZE && !existsSync(path);
  const frozen = factsOf(isFirst ? now : JSON.parse(readFileSync(path, "utf8")));
  const facts = new Set(factsOf(now));
  expect(frozen).not.toEqual([]);
  expect([...new Set(frozen)].filter((fact) => !facts.has(fact))).toEqual([]);
  if (process.env.FREEZE) writeFileSync(path, `${JSON.stringify(now, null, 2)}\n`);
}

/** Each field's path and type, such as `results[].name: string`. */
export function fieldsOf(value: Json, path = ""): string[] {
  if (Array.isArray(value)) return [`${path}: list`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (value === null || typeof value !== "object") return [`${path}: ${value === null ? "null" : typeof value}`];
  return Object.entries(value).flatMap(([key, member]) => fieldsOf(member, `${path}.${key}`));
}
