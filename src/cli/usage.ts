import type { Command, CommanderError } from "commander";
import { AppError } from "../errors.ts";

// What is wrong with a command line, in the words of the one who typed it.

function nameOf(command: Command): string {
  return command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();
}

function quoted(given: string): string {
  return JSON.stringify(given.length > 60 ? `${given.slice(0, 60)}…` : given);
}

function misuse(command: Command, cause: string, advice?: string): AppError {
  const help = `See \`${nameOf(command)} --help\`.`;
  return new AppError("INVALID_INPUT", cause, advice ? `${advice} ${help}` : help);
}

/** `place` is a flag or an operand, and `rule` says what it takes. */
export function badValue(command: Command, place: string, given: string, rule: string): AppError {
  return misuse(command, `${place} cannot be ${quoted(given)}. ${rule}`);
}

function usageError(command: Command, { code, message }: CommanderError): AppError {
  const name = `\`${nameOf(command)}\``;
  // The parser gives the word at fault, and the nearest known one, only inside its message.
  const word = /'(.*)'/s.exec(message)?.[1] ?? "";
  const meant = /\n\((Did you mean .*\?)\)$/.exec(message)?.[1];
  const guess = meant ? ` ${meant}` : "";
  const { args, registeredArguments: operands } = command;
  switch (code) {
    case "commander.unknownCommand":
      return misuse(command, `${name} has no command ${quoted(word)}.${guess}`);
    case "commander.unknownOption": {
      const advice = 'A text that starts with a dash goes after `"--"`, quotes and all.';
      return misuse(
        command,
        `${name} has no flag ${quoted(word)}.${guess}`,
        operands.length > 0 && !meant ? advice : "",
      );
    }
    case "commander.missingArgument": {
      const about = operands.find((operand) => operand.name() === word)?.description;
      return misuse(command, `${name} needs <${word}>${about ? `: ${about}` : ""}.`);
    }
    case "commander.optionMissingArgument": {
      const { long = word, description } = command.options.find(({ flags }) => flags === word) ?? {};
      return misuse(command, `${long} needs a value${description ? `: ${description}` : ""}.`);
    }
    case "commander.excessArguments": {
      const advice = operands.length > 0 ? "Put quotes around a text with spaces." : "Leave it out.";
      return misuse(command, `${name} has no place for ${quoted(args.slice(operands.length).join(" "))}.`, advice);
    }
    case "commander.help":
      return misuse(command, args[1] ? `${name} has no command ${quoted(args[1])}.` : "A command is missing.");
    default:
      return misuse(command, `${name} cannot be used in that way.`);
  }
}

/** Makes `command`, and those under it, throw for a wrong command line. After help, the parser's own error ends the run. */
export function explainMisuse(command: Command): void {
  command.exitOverride((error) => {
    throw error.exitCode === 0 ? error : usageError(command, error);
  });
  for (const under of command.commands) explainMisuse(under);
}
