#!/usr/bin/env node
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
import { exitStatusOf, printJson, printText, type Report } from "./report.ts";
import { Terminal } from "./terminal.ts";

/** After this, a command that has not wound down is cut off; its marker keeps the store true. */
const SHUTDOWN_MS = 15_000;

const interruption = new AbortController();
const terminal = new Terminal(interruption.signal);
const argv = process.argv.slice(2);
let json = argv.slice(0, argv.includes("--") ? argv.indexOf("--") : undefined).includes("--json");
let report: Report | undefined;

// A signal only asks the work to stop, so that it can store what is true and close the browser.
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(name, () => {
    interruption.abort();
    setTimeout(() => process.exit(report ? exitStatusOf(report) : 5), SHUTDOWN_MS).unref();
  });
}
// A closed terminal or pipe must not end a write half-way.
for (const stream of [process.stdin, process.stdout, process.stderr]) stream.on("error", () => undefined);

const withExample = (command: Command, example: string): Command =>
  command.addHelpText("after", `\nExample:\n  ${example.replaceAll("\n", "\n  ")}`);

const bind: Bind = (command, example, handler) => {
  withExample(command, example).action(async () => {
    const options = command.optsWithGlobals();
    json = options.json === true;
    const purpose = command.parent?.parent ? `${command.parent.name()} ${command.name()}` : command.name();
    const invocation = createInvocation(terminal, interruption.signal, {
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

function usageError({ code, message }: CommanderError): AppError {
  const cause =
    code === "commander.help"
      ? "A command is missing."
      : message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase());
  const advice = {
    "commander.excessArguments": " Put quotes around a text with spaces.",
    "commander.unknownOption": " A text that starts with a dash goes after `--`.",
  }[code];
  return new AppError(
    "INVALID_INPUT",
    cause.replace(/\s*\n/g, " "),
    `Add --help to see how the command is used.${advice ?? ""}`,
  );
}

try {
  await program.parseAsync(argv, { from: "user" });
} catch (error) {
  if (!(error instanceof CommanderError)) report = { json: {}, error: toAppError(error, interruption.signal) };
  else if (error.exitCode !== 0) report = { json: {}, error: usageError(error) };
}
if (report && !report.printed) {
  process.exitCode = exitStatusOf(report);
  if (json) printJson(report, terminal);
  else await printText(report, terminal);
}
