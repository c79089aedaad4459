import { entriesOf } from "../operations/index.ts";
import { argumentsOf } from "../operations/params.ts";

// Hints are written once, for a terminal. An assistant has tools instead, so this translates them.

const OFFERED = entriesOf().flatMap(([, { command, tool, params, effect }]) => {
  const reads = effect === "read" || effect === "lookup";
  return command && tool ? [{ command: command.name, tool: `linkedin_${tool.name}`, params, reads }] : [];
});

const ANY_KIND = "linkedin_execute_action";

/** What does the work of each command. Of two that start alike, the longer comes first. */
const TOOLS: { command: string; tool: string; reads?: boolean }[] = [
  { command: "actions execute", tool: ANY_KIND },
  { command: "login", tool: "linkedin_sign_in" },
  { command: "actions prepare", tool: "its PREPARE tool" },
  { command: "search --type jobs", tool: "linkedin_search_jobs", reads: true },
  ...OFFERED,
].sort((a, b) => b.command.length - a.command.length);

const ARGUMENT_FOR: Record<string, string> = Object.fromEntries([
  ["--again", "again"],
  ...OFFERED.flatMap(({ params }) => argumentsOf(params)).map(([name, { usage }]) => [usage?.split(" ")[0], name]),
]);

/** A command that holds a lock is named with its process, and is no advice. */
const COMMAND_OR_FLAG = /(\b[Rr]un )?`linkedin ([^`]+)`(?! \(process)|(?<![\w-])--[a-z][a-z-]*/g;
const TOOL_NAME = /linkedin_\w+/g;
const FOR_THE_USER = "Only the user can run a command, in their own terminal: ask them.";

/** The tool for a command line, given without `linkedin`, and the words that are left of that line. */
export function toolFor(line: string, readOnly = false): { tool: string; rest: string } | undefined {
  const found = TOOLS.find(({ command }) => `${line} `.startsWith(`${command} `));
  if (!found || (readOnly && !found.reads)) return undefined;
  return { tool: found.tool, rest: line.slice(found.command.length) };
}

/** Names tools and their arguments in place of commands and flags. What no offered tool does is left to the user. */
export function forAssistant(hint: string, readOnly = false): string {
  let needsUser = false;
  const translate = (text: string): string =>
    text.replace(COMMAND_OR_FLAG, (whole, run: string | undefined, line: string | undefined) => {
      if (whole in ARGUMENT_FOR) return `\`${ARGUMENT_FOR[whole]}\``;
      const found = line && toolFor(line, readOnly);
      if (!found) {
        needsUser = true;
        return whole;
      }
      const operands = translate(found.rest.replace(/"?<[^>]*>"?/g, "").trim());
      const call = run?.replace("Run", "Call").replace("run", "call") ?? "";
      return `${call}${found.tool}${operands && ` (${operands})`}`;
    });
  const translated = translate(hint.replace("`linkedin login` in a terminal", "`linkedin login`"))
    .replace("Run the command again", "Call the tool again")
    .replace("run the command again", "call the tool again");
  return needsUser ? `${translated} ${FOR_THE_USER}` : translated;
}

/** Advice must not name a tool that is not offered. Under `--compact` one stands in, and otherwise the sentence goes. */
export function onlyOffered(advice: string, offered: string[]): string {
  const isOffered = (name: string): boolean => offered.includes(name);
  return advice
    .replace(TOOL_NAME, (name) => (isOffered(name) ? name : ANY_KIND))
    .split(/(?<=\.\s)/)
    .filter((sentence) => sentence.match(TOOL_NAME)?.every(isOffered) ?? true)
    .join("")
    .trim();
}
