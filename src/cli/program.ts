import { Command, CommanderError } from "commander";
import { AppError, toAppError } from "../errors.ts";
import { packageVersion } from "../package-file.ts";
import { addAccountCommands } from "./account-command.ts";
import { addActionCommands } from "./actions-command.ts";
import { addAgentCommands } from "./agent-command.ts";
import { addApplicationCommands } from "./application-command.ts";
import { type Bind, type Commands, createInvocation } from "./invocation.ts";
import { addJobCommands } from "./jobs-command.ts";
import { addPeopleCommands } from "./people-command.ts";
import { exitStatusOf, printReport, type Report } from "./report.ts";
import { Terminal } from "./terminal.ts";

const withExample = (command: Command, example: string): Command =>
  command.addHelpText("after", `\nExample:\n  ${example.replaceAll("\n", "\n  ")}`);

function usageError({ code, message }: CommanderError): AppError {
  const cause =
    code === "commander.help"
      ? "A command is missing."
      : message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase());
  const advice = {
    "commander.excessArguments": " Put quotes around a text with spaces.",
    "commander.unknownOption": ' A text that starts with a dash goes after `"--"`, quotes and all.',
  }[code];
  return new AppError(
    "INVALID_INPUT",
    cause.replace(/\s*\n/g, " "),
    `Add --help to see how the command is used.${advice ?? ""}`,
  );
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

  const bind: Bind = (command, example, handler) => {
    withExample(command, example).action(async () => {
      const options = command.optsWithGlobals();
      json = options.json === true;
      const purpose = command.parent?.parent ? `${command.parent.name()} ${command.name()}` : command.name();
      const invocation = createInvocation(terminal, signal, {
        purpose,
        json,
        verbose: options.verbose === true,
      });
      report = await handler(invocation, options as Parameters<typeof handler>[1], ...command.processedArgs);
    });
  };

  const program = new Command("linkedin")
    .description("Work your own LinkedIn account from a terminal. Nothing is sent until you confirm that exact plan.")
    .version(packageVersion())
    .option("--json", "print one JSON object on standard output")
    .option("--verbose", "show each snapshot, plan and step")
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  withExample(program, 'linkedin demo\nlinkedin connect ana-ribeiro --note "We met at the rail meetup."');
  const commands: Commands = {
    program,
    bind,
    group: (name, description, example) => withExample(program.command(name).description(description), example),
  };
  addAgentCommands(commands);
  addPeopleCommands(commands);
  addJobCommands(commands);
  addApplicationCommands(commands);
  addActionCommands(commands);
  addAccountCommands(commands);
  program.helpCommand("help [command]", "show how a command is used");

  try {
    if (argv.length === 0) {
      const { firstSteps } = await import("./first-steps.ts");
      report = await firstSteps(createInvocation(terminal, signal, { purpose: "", json, verbose: false }));
    }
    if (!report) await program.parseAsync(argv, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) report = { json: {}, error: toAppError(error, signal) };
    else if (error.exitCode !== 0) report = { json: {}, error: usageError(error) };
  }
  if (!report || report.printed) return 0;
  onOutcome?.(exitStatusOf(report));
  return printReport(report, json, terminal);
}
