import tab, { type Command as Completions } from "@bomb.sh/tab";
import type { Command } from "commander";
import type { Report } from "../report.ts";

// The library prints by itself. Its adapter for commander is not used, because that must load on every run.

/** The library's script needs the bash-completion package, which many systems lack, and never falls back on file names. */
const BASH_ADDITIONS = `declare -F _get_comp_words_by_ref >/dev/null || _get_comp_words_by_ref() {
  words=("\${COMP_WORDS[@]}") cword=$COMP_CWORD cur=\${COMP_WORDS[COMP_CWORD]} prev=\${COMP_WORDS[COMP_CWORD-1]}
}
complete -o default -F __linkedin_complete linkedin
`;
/** No suggestions, and no directive: the shell then offers files. */
const FILES = ":0\n";

export function script(shell: string): Report {
  tab.setup("linkedin", "linkedin", shell);
  if (shell === "bash") process.stdout.write(BASH_ADDITIONS);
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

function wantsFile(program: Command, typed: string[]): boolean {
  const before = typed.slice(0, -1);
  const command = before.reduce((at, word) => at.commands.find((child) => child.name() === word) ?? at, program);
  const option = command.options.find(({ long }) => long === before.at(-1));
  if (option?.required) return option.flags.endsWith("<file>");
  return !typed.at(-1)?.startsWith("-") && command.registeredArguments.some((argument) => argument.name() === "file");
}

export function suggest(program: Command, typed: string[]): Report {
  if (wantsFile(program, typed)) return { json: {}, file: () => FILES };
  describe(program, "", tab);
  tab.parse(typed);
  return { json: {}, printed: true };
}
