import { Command, CommanderError } from "commander";
import { toAppError } from "../errors.ts";
import { GROUPS } from "../operations/index.ts";
import { packageVersion } from "../system/package-file.ts";
import { SECTIONS } from "./commands/index.ts";
import { createInvocation } from "./invocation.ts";
import { addParams } from "./options.ts";
import { exitStatusOf, printReport, type Report } from "./report.ts";
import { Terminal } from "./terminal.ts";
import { explainMisuse } from "./usage.ts";

function withExample(command: Command, lines: string, prefix = "linkedin"): Command {
  const examples = lines.split("\n").map((line) => `  ${prefix} ${line}`.trimEnd());
  return command.addHelpText("after", `\nExample:\n${examples.join("\n")}`);
}

/** Adds the command called `name`, and before it the group that holds it, if that is not there yet. */
function addCommand(program: Command, name: string, summary: string): Command {
  const [first = "", second] = name.split(" ");
  if (!second) return program.command(first, { hidden: !summary }).description(summary);
  const [about = "", example = name] = GROUPS[first] ?? [];
  const group = program.commands.find((command) => command.name() === first);
  return (group ?? withExample(program.command(first).description(about), example))
    .command(second)
    .description(summary);
}

/** Runs one command line and gives its exit status. `onOutcome` gets that status early, before anything is printed. */
export async function runCommand(
  argv: string[],
  signal: AbortSignal,
  onOutcome?: (status: number) => void,
): Promise<number> {
  const terminal = new Terminal(signal);
  let json = argv.slice(0, argv.includes("--") ? argv.indexOf("--") : undefined).includes("--json");
  let report: Report | undefined;

  const program = new Command("linkedin")
    .description("Work your own LinkedIn account from a terminal. Nothing is sent until you confirm that exact plan.")
    .version(packageVersion(), "-V, --version", "show the version")
    .helpOption("-h, --help", "show how this command is used")
    .option("--json", "print one JSON object on standard output")
    .option("--verbose", "show each snapshot, plan and step")
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: () => undefined });
  withExample(program, 'demo\nconnect ana-ribeiro --note "We met at the rail meetup."');
  for (const [heading, commands] of Object.entries(SECTIONS)) {
    program.commandsGroup(`${heading}:`);
    for (const entry of commands) {
      const command = addCommand(program, entry.name, entry.summary);
      const readInput = addParams(command, entry.params);
      withExample(command, entry.example ?? "", `linkedin ${entry.name}`).action(async () => {
        const globals = program.opts();
        json = globals.json === true;
        const invocation = createInvocation(terminal, signal, {
          purpose: entry.name,
          json,
          verbose: globals.verbose === true,
        });
        report = await entry.run(invocation, await readInput(invocation), program);
      });
    }
  }
  for (const group of [program, ...program.commands.filter(({ commands }) => commands.length > 0)])
    group.helpCommand("help [command]", "show how a command is used");
  explainMisuse(program);

  try {
    if (argv.length === 0) {
      const { firstSteps } = await import("./commands/account.ts");
      report = await firstSteps(createInvocation(terminal, signal, { purpose: "", json, verbose: false }));
    }
    if (!report) await program.parseAsync(argv, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) report = { json: {}, error: toAppError(error, signal) };
  }
  if (report && !report.printed) onOutcome?.(exitStatusOf(report));
  await terminal.approvalServer?.leave(report?.error);
  if (!report || report.printed) return 0;
  return printReport(report, json, terminal);
}
