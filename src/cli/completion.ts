import tab, { type Command as Completions } from "@bomb.sh/tab";
import type { Command } from "commander";
import type { Report } from "./report.ts";

// The library prints by itself. Its adapter for commander is not used, because that must load on every run.

export function script(shell: string): Report {
  tab.setup("linkedin", "linkedin", shell);
  return { json: {}, printed: true };
}

function describe(command: Command, path: string, entry: Completions): void {
  const help = command.createHelp();
  for (const { long, description, required } of help.visibleOptions(command)) {
    if (long && required) entry.option(long.slice(2), description, () => undefined);
    else if (long) entry.option(long.slice(2), description);
  }
  for (const child of help.visibleCommands(command)) {
    const name = `${path} ${child.name()}`.trim();
    describe(child, name, tab.command(name, child.description()));
  }
}

export function suggest(program: Command, typed: string[]): Report {
  describe(program, "", tab);
  tab.parse(typed);
  return { json: {}, printed: true };
}
