import { entriesOf } from "../operations/index.ts";
import { argumentsOf } from "../operations/params.ts";

// Hints are written once, for a terminal. An assistant has tools instead, so this translates them.

const OFFERED = entriesOf().flatMap(([, { command, tool, params }]) =>
  command && tool ? [{ command: command.name, tool: `linkedin_${tool.name}`, params }] : [],
);

/** What does the work of each command. Of two that start alike, the longer comes first. */
const TOOLS = [
  { command: "actions execute", tool: "linkedin_execute_action" },
  { command: "login", tool: "linkedin_sign_in" },
  { command: "actions prepare", tool: "its PREPARE tool" },
  { command: "search --type jobs", tool: "linkedin_search_jobs" },
  ...OFFERED,
].sort((a, b) => b.command.length - a.command.length);

const ARGUMENT_FOR: Record<string, string> = Object.fromEntries([
  ["--again", "again"],
  ...OFFERED.flatMap(({ params }) => argumentsOf(params)).map(([name, { usage }]) => [usage?.split(" ")[0], name]),
]);

/** A command that holds a lock is named with its process, and is no advice. */
const COMMAND_OR_FLAG = /(\b[Rr]un )?`linkedin ([^`]+)`(?! \(process)|(?<![\w-])--[a-z][a-z-]*/g;
const FOR_THE_USER = "Only the user can run a command, in their own terminal: ask them.";

/** The tool for a command line, given without `linkedin`, and the words that are left of that line. */
export function toolFor(line: string): { tool: string; rest: string } | undefined {
  const found = TOOLS.find(({ command }) => `${line} `.startsWith(`${command} `));
  return found && { tool: found.tool, rest: line.slice(found.command.length) };
}

/** Names tools and their arguments in place of commands and flags. What no tool does is left to the user. */
export function forAssistant(hint: string): string {
  let needsUser = false;
  const translate = (text: string): string =>
    text.replace(COMMAND_OR_FLAG, (whole, run: string | undefined, line: string | undefined) => {
      if (whole in ARGUMENT_FOR) return `\`${ARGUMENT_FOR[whole]}\``;
      const found = line && toolFor(line);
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
