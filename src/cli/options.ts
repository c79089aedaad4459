import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { AppError } from "../errors.ts";
import type { Param, Params } from "../operations/params.ts";
import { choiceOf, degreesIn } from "../text/choice.ts";
import type { Invocation } from "./invocation.ts";
import { badValue } from "./usage.ts";

function oneOf<const T extends string>(values: readonly T[]): (given: string) => T {
  return (given) => {
    const value = choiceOf(values, given);
    if (value === undefined) throw new InvalidArgumentError(`It must be one of: ${values.join(", ").toLowerCase()}.`);
    return value;
  };
}

/** Takes a list with commas, or the option several times. */
export function severalOf<const T extends string>(values: readonly T[]): (given: string, before?: T[]) => T[] {
  return (given, before = []) => [...new Set([...before, ...itemsIn(given, values).map(oneOf(values))])];
}

/** PowerShell passes `a,b` as `a b`, so a space parts items too, unless it is inside one, as in `full time`. */
function itemsIn(list: string, values: readonly string[]): string[] {
  const parts = list.trim().split(/\s*,\s*|\s+/);
  const items: string[] = [];
  while (parts.length > 0) {
    const isPair = choiceOf(values, parts.slice(0, 2).join(" ")) !== undefined;
    items.push(parts.splice(0, isPair ? 2 : 1).join(" "));
  }
  return items;
}

function wholeNumber(min: number, max: number): (given: string) => number {
  return (given) => {
    if (/^\d+$/.test(given.trim()) && Number(given) >= min && Number(given) <= max) return Number(given);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function words(given: string): string {
  if (!given.trim() || given.length > 500) throw new InvalidArgumentError("It must have 1 to 500 characters.");
  return given.trim();
}

function degrees(given: string): (1 | 2 | 3)[] {
  const found = degreesIn(given);
  if (!found) throw new InvalidArgumentError("It must be 1, 2 or 3, or several of them, such as 1,2.");
  return found;
}

type Parser = (given: string, before: unknown) => unknown;

function parserOf({
  type,
  values = [],
  range = [0, 0],
}: Param): ((given: string, before: never) => unknown) | undefined {
  const phrases = (given: string, before: string[] = []): string[] => [...before, words(given)];
  const parsers = {
    words,
    phrases,
    degrees,
    count: wholeNumber(...range),
    choice: oneOf(values),
    choices: severalOf(values),
  };
  return type && type !== "flag" ? parsers[type] : undefined;
}

function flagIn(usage: string): string | undefined {
  return /--[\w-]+/.exec(usage)?.[0];
}

/** Left to itself, the parser would put its own sentence before ours. */
function explained(command: Command, usage: string, parse: Parser): Parser {
  const place = flagIn(usage) ?? `<${usage.slice(1, -1)}>`;
  return (given, before) => {
    try {
      return parse(given, before);
    } catch (error) {
      throw error instanceof InvalidArgumentError ? badValue(command, place, given, error.message) : error;
    }
  };
}

/** Adds an operand or a flag, and gives the way to its value. */
function add(command: Command, usage: string, param: Param): () => unknown {
  const [help, parse] = [param.help ?? param.values?.join(", ").toLowerCase(), parserOf(param)];
  const parser = parse && explained(command, usage, parse as Parser);
  if (usage.startsWith("-")) {
    const option = new Option(usage, help).default(param.default);
    if (param.heading) option.helpGroup(param.heading);
    command.addOption(parser ? option.argParser(parser) : option);
    return () => command.getOptionValue(option.attributeName());
  }
  const [argument, at] = [new Argument(usage, help), command.registeredArguments.length];
  command.addArgument(parser && !argument.variadic ? argument.argParser(parser) : argument);
  return () =>
    argument.variadic && param.type !== "phrases" ? command.processedArgs[at].join(" ") : command.processedArgs[at];
}

const DOCUMENT = /\.(pdf|docx?|odt|pptx?|xlsx?|png|jpe?g|zip)$/i;

type Read<T> = (invocation: Invocation) => Promise<T>;

function addParam(command: Command, usage: string, param: Param): Read<unknown> {
  const { operand, fromFile, required } = param;
  const flag = flagIn(usage);
  const direct = add(command, usage, param);
  const asOperand = operand ? add(command, operand, { help: `as ${flag}` }) : undefined;
  const file =
    fromFile &&
    add(command, `${fromFile.flag} <file>`, { help: `read the ${fromFile.noun} from a file; - is standard input` });
  return async ({ readText }) => {
    const [value, path] = [asOperand?.() ?? direct(), file?.() as string | undefined];
    if (value !== (direct() ?? value))
      throw new AppError(
        "INVALID_INPUT",
        `Two ${operand?.slice(1, -1)}s are given, one with ${flag}.`,
        "Give only one.",
      );
    if (fromFile && (path === undefined ? required && value === undefined : value !== undefined)) {
      const problem = path === undefined ? "is missing" : "is given twice, as a text and as a file";
      throw new AppError(
        "INVALID_INPUT",
        `The ${fromFile.noun} ${problem}.`,
        `Give it either in quotes, or with ${fromFile.flag}.`,
      );
    }
    if (path === undefined) return value;
    const text = DOCUMENT.test(path) ? undefined : await readText(path);
    if (text !== undefined && !text.startsWith("%PDF-")) return text;
    throw new AppError(
      "INVALID_INPUT",
      `${path} is not plain text, and ${fromFile?.flag} is not an attachment: it reads the ${fromFile?.noun} itself from a file.`,
      "Save the text as plain text in UTF-8. To send a file, use --attach on `linkedin message` or `linkedin reply`.",
    );
  };
}

/** The parser lets only the last operand repeat. So `[job...] <status>` is given to it as one operand, and parted here. */
function addRepeatedAndLast(command: Command, { usage = "", ...last }: Param): [Read<unknown>, Read<unknown>] {
  const given = add(command, usage.replace(">", "...>"), { ...last, type: "phrases" }) as () => string[];
  const parse = explained(command, usage, (parserOf(last) ?? String) as Parser);
  return [async () => given().slice(0, -1), async () => parse(given().at(-1) ?? "", undefined)];
}

/** Makes `command` take `params`, and gives the way to read them once the command line is parsed. */
export function addParams(command: Command, params: Params): Read<Record<string, unknown>> {
  const operands = Object.values(params).filter(({ usage }) => usage && !usage.startsWith("-"));
  const [repeated, last] = operands.at(-2)?.usage?.includes("...") ? operands.slice(-2) : [];
  if (last) command.usage(["[options]", ...operands.map(({ usage }) => usage)].join(" "));
  let pair: Read<unknown>[] | undefined;
  const readers = Object.entries(params).flatMap(([name, param]) => {
    if (!param.usage) return [];
    const ofPair = last && [repeated, last].includes(param) && (pair ??= addRepeatedAndLast(command, last)).shift();
    return [[name, ofPair || addParam(command, param.usage, param)] as const];
  });
  return async (invocation) => {
    const input: Record<string, unknown> = {};
    for (const [name, read] of readers) input[name] = await read(invocation);
    return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined));
  };
}
