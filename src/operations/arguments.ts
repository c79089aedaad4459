import * as z from "zod";
import { AppError } from "../errors.ts";
import { choiceOf, degreesIn } from "../text/choice.ts";
import { plainFault } from "../text/schema-faults.ts";
import { argumentsOf, isRequired, type Param, type Params } from "./params.ts";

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

function valueSchema({ type, values = [], range: [min, max] = [0, 0] }: Param): z.ZodType {
  const words = z.string().trim().min(1).max(500);
  const choice = (): z.ZodType => z.preprocess((value) => choiceOf(values, String(value)) ?? value, z.enum(values));
  switch (type) {
    case undefined:
      return z.string();
    case "words":
      return words;
    case "phrases":
      return z.array(words);
    case "flag":
      return z.preprocess(decoded, z.boolean());
    case "count":
      return z.preprocess(decoded, z.int().min(min).max(max));
    case "choice":
      return choice();
    case "choices":
      return z.preprocess(itemsOf, z.array(choice()));
    case "degrees":
      return z.preprocess(
        (value) => (itemsOf(value).length === 0 ? [] : (degreesIn(itemsOf(value).join()) ?? value)),
        // A range, because Gemini refuses a whole list of tools for one `enum` of numbers.
        z.array(z.int().min(1).max(3)),
      );
  }
}

/** What a tool or the library takes. An argument that is not known is refused, never ignored. */
export function argumentsSchema(params: Params): z.ZodType<Record<string, unknown>> {
  const shape = argumentsOf(params).map(([name, param]) => {
    const [value, help] = [valueSchema(param), param.toolHelp ?? param.help];
    const field = isRequired(param)
      ? value
      : param.default === undefined
        ? value.optional()
        : value.default(param.default);
    return [name, help ? field.describe(help) : field];
  });
  return z.strictObject(Object.fromEntries(shape));
}

/** Some models fill in every argument, with `null` or "" for the optional ones that they mean to leave out. */
export function withoutBlanks(given: unknown, params: Params): unknown {
  if (typeof given !== "object" || given === null) return given;
  const isBlank = (value: unknown): boolean => value === null || (typeof value === "string" && !value.trim());
  const optional = argumentsOf(params).flatMap(([name, param]) => (isRequired(param) ? [] : [name]));
  return Object.fromEntries(
    Object.entries(given).filter(([name, value]) => !(isBlank(value) && optional.includes(name))),
  );
}

/** The arguments of a call, or an error that says what is wrong with each. */
export function checkedArguments(params: Params, given: unknown): Record<string, unknown> {
  const { data, error } = argumentsSchema(params).safeParse(given, { error: plainFault });
  if (!error) return data;
  const causes = error.issues.map(({ path: [name], message }) =>
    name === undefined ? `The call ${message}.` : `\`${String(name)}\` ${message}.`,
  );
  const names = argumentsOf(params).map(([name, param]) => (isRequired(param) ? `${name} (required)` : name));
  throw new AppError(
    "INVALID_INPUT",
    [...new Set(causes)].join(" "),
    `Correct the call. It takes ${names.join(", ") || "no arguments"}.`,
  );
}
