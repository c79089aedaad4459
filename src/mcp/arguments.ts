import { z } from "zod";
import { choiceOf, degreesIn } from "../choice.ts";

// Some clients send every optional argument as text, so "5", "true" and "[1,2]" are taken for what they spell.

function decoded(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function itemsOf(value: unknown): string[] {
  return [decoded(value)]
    .flat()
    .flatMap((item) => String(item).split(","))
    .filter((item) => item.trim());
}

/** Some models fill in every argument, with `null` or "" for the optional ones that they mean to leave out. */
export function withoutBlanks(given: unknown, shape: z.ZodRawShape): unknown {
  if (typeof given !== "object" || given === null) return given;
  const isBlank = (value: unknown): boolean => value === null || (typeof value === "string" && !value.trim());
  const isOptional = (name: string): boolean =>
    shape[name] instanceof z.ZodOptional || shape[name] instanceof z.ZodDefault;
  return Object.fromEntries(Object.entries(given).filter(([name, value]) => !(isBlank(value) && isOptional(name))));
}

export const words = z.string().trim().min(1).max(500);
export const actionId = z.string().describe("The id that a PREPARE tool gave");
export const person = z.string().describe("A profile link. A name is refused");
export const job = z.string().describe("A job's link or id");
export const flag = z.preprocess(decoded, z.boolean());

export function count(min: number, max: number): z.ZodType<number> {
  return z.preprocess(decoded, z.int().min(min).max(max));
}

export function oneOf<const T extends string>(values: readonly T[]): z.ZodType<T> {
  return z.preprocess((value) => choiceOf(values, String(value)) ?? value, z.enum(values));
}

export function severalOf<const T extends string>(values: readonly T[]): z.ZodType<T[]> {
  return z.preprocess(itemsOf, z.array(oneOf(values)));
}

export const degrees = z.preprocess(
  (value) => (itemsOf(value).length === 0 ? [] : (degreesIn(itemsOf(value).join()) ?? value)),
  // A range, because Gemini refuses a whole list of tools for one `enum` of numbers.
  z.array(z.int().min(1).max(3) as z.ZodType<1 | 2 | 3>),
);
