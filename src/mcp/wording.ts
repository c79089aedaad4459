import { EXECUTE_TOOLS, entriesOf } from "../operations/index.ts";
import { actionId, argumentsOf, type Params } from "../operations/params.ts";
import { type Advice, inTerminalWords, type NextStep, type Sentence, sentencesOf } from "../text/advice.ts";

// Advice in an assistant's words: tools and their arguments, in place of commands and flags.

interface CommandsTool {
  name: string;
  params: Params;
  onlyReads: boolean;
}

/** Which tools the server offers. */
export interface Offer {
  readOnly?: boolean;
  compact?: boolean;
}

const FOR_THE_USER = "Only the user can run a command, in their own terminal: ask them.";

/** The tool that does the work of each command. */
const TOOLS = new Map<string, CommandsTool>([
  ["login", { name: "linkedin_sign_in", params: {}, onlyReads: false }],
  ["actions execute", { name: "linkedin_execute_action", params: { actionId }, onlyReads: false }],
  ["actions check", { name: "linkedin_check_action", params: { actionId }, onlyReads: false }],
  ["actions prepare", { name: "its PREPARE tool", params: {}, onlyReads: false }],
  ...entriesOf().flatMap(([, { command, tool, params, effect }]): [string, CommandsTool][] => {
    const onlyReads = effect === "read" || effect === "lookup";
    return command && tool ? [[command.name, { name: `linkedin_${tool.name}`, params, onlyReads }]] : [];
  }),
]);

/** The name of the argument that a command spells as `spelling`. */
function argumentFor(spelling: string, params: Params): string | undefined {
  return argumentsOf(params).find(([name, { usage = `--${name}` }]) => usage.split(" ")[0] === spelling)?.[0];
}

/** A step's operands and flags, by their names in the tool. Blanks are left for the assistant to fill. */
function argumentsFor({ arguments: given }: NextStep, params: Params): Record<string, string | boolean> {
  const operands = argumentsOf(params).filter(([, { usage }]) => usage && !usage.startsWith("-"));
  const named = given.map((word): [string | undefined, string | boolean] =>
    word.startsWith("--") ? [argumentFor(word, params), true] : [operands.shift()?.[0], word],
  );
  return Object.fromEntries(named.filter(([name, value]) => name && !String(value).includes("<")));
}

export function toolFor(operation: string): string | undefined {
  return TOOLS.get(operation)?.name;
}

/** Nothing, if no tool that is offered can do it. */
function inToolWords(part: Sentence["parts"][number], { readOnly, compact }: Offer): string | undefined {
  if (typeof part === "string") return part;
  if ("flag" in part) {
    const name = [...TOOLS.values()].map(({ params }) => argumentFor(part.flag, params)).find(Boolean);
    return name && `\`${name}\``;
  }
  const tool = TOOLS.get(part.operation);
  if (!tool || (readOnly && !tool.onlyReads)) return undefined;
  const given = argumentsFor(part, tool.params);
  const ofKind: string | undefined = compact ? undefined : Reflect.get(EXECUTE_TOOLS, part.verb ?? "");
  const name = ofKind ? `linkedin_${ofKind}` : tool.name;
  return Object.keys(given).length > 0 ? `${name} ${JSON.stringify(given)}` : name;
}

/** What no offered tool does is left to the user. */
export function forAssistant(advice: Advice, offer: Offer = {}): string {
  const sentences = sentencesOf(advice);
  const worded = sentences.map(({ parts }) =>
    parts.map((part) => inToolWords(part, offer) ?? inTerminalWords(part)).join(""),
  );
  const needsUser = sentences.some(({ parts }) => parts.some((part) => inToolWords(part, offer) === undefined));
  return [...worded, ...(needsUser ? [FOR_THE_USER] : [])].join(" ");
}
