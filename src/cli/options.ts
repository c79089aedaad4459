import { type Command, InvalidArgumentError, Option } from "commander";
import type { PlannerMode } from "../agent/planner.ts";
import { choiceOf, degreesIn } from "../choice.ts";

export const PERSON = "a profile link, slug or member id";

export interface PlannerOptions {
  planner: PlannerMode;
}

export interface WriteOptions extends PlannerOptions {
  dryRun?: boolean;
  plan?: string;
  again?: boolean;
}

export function oneOf<const T extends string>(values: readonly T[]): (given: string) => T {
  return (given) => {
    const value = choiceOf(values, given);
    if (value === undefined) throw new InvalidArgumentError(`It must be one of: ${values.join(", ")}.`);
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

export function wholeNumber(min: number, max: number): (given: string) => number {
  return (given) => {
    if (/^\d+$/.test(given.trim()) && Number(given) >= min && Number(given) <= max) return Number(given);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function words(given: string): string {
  if (!given.trim() || given.length > 500) throw new InvalidArgumentError("It must have 1 to 500 characters.");
  return given.trim();
}

export function degrees(given: string): (1 | 2 | 3)[] {
  const found = degreesIn(given);
  if (!found) throw new InvalidArgumentError("It must be 1, 2 or 3, or several of them, such as 1,2.");
  return found;
}

export function withReadOptions(command: Command): Command {
  return withPlanner(command, "who reads the page: auto, model or recipe");
}

function withPlanner(command: Command, description: string): Command {
  return command.addOption(
    new Option("--planner <mode>", description).argParser(oneOf(["auto", "model", "recipe"])).default("auto"),
  );
}

export function withWriteOptions(command: Command): Command {
  return withPlanner(command, "who plans: auto, model or recipe")
    .option("--plan <file>", "use this plan, or a dry run's JSON, in place of a planner")
    .option("--dry-run", "run the read steps only, and print the plan and its hash")
    .option("--again", "allow the same thing to the same person within 24 hours");
}

export interface ExportOptions {
  output?: string;
  force?: boolean;
}

export function withExportOptions(command: Command): Command {
  return command
    .option("-o, --output <file>", "write this file in place of standard output")
    .option("--force", "replace the file if it exists");
}
