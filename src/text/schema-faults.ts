import type { z } from "zod";
import { counted } from "./phrases.ts";

const KINDS: Record<string, string> = {
  string: "a text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

function amount(bound: number | bigint, origin: string): string {
  if (origin === "string") return `${counted(Number(bound), "character")} long`;
  return origin === "array" ? `${counted(Number(bound), "item")} long` : String(bound);
}

/** For a parse's `error` option. Each text goes on from the name of the field, and a schema's own text comes first. */
export function plainFault(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is missing";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    case "too_small":
      return `must be at least ${amount(issue.minimum, issue.origin)}`;
    case "too_big":
      return `must be at most ${amount(issue.maximum, issue.origin)}`;
    case "unrecognized_keys":
      return `has no place for ${issue.keys.map((key) => JSON.stringify(key)).join(", ")}`;
    default:
      return Array.isArray(issue.options) ? `must be one of ${issue.options.join(", ")}` : "has the wrong form";
  }
}
