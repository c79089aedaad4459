import { type Command, InvalidArgumentError, Option } from "commander";
import type { PlannerMode } from "../agent/planner.ts";

export interface PlannerOptions {
  planner: PlannerMode;
}

export interface WriteOptions extends PlannerOptions {
  dryRun?: boolean;
  plan?: string;
  again?: boolean;
}

/** Takes a value in any letter case, and with `-`, `_` or a space. */
export function oneOf<const T extends string>(values: readonly T[]): (given: string) => T {
  const plain = (value: string): string => value.trim().toLowerCase().replace(/[-_ ]/g, "");
  return (given) => {
    const value = values.find((candidate) => plain(candidate) === plain(given));
    if (value === undefined) throw new InvalidArgumentError(`It must be one of: ${values.join(", ")}.`);
    return value;
  };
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
  const parts = given
    .trim()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (parts.length === 0 || !parts.every((part) => /^(1(st)?|2(nd)?|3(rd)?\+?)$/i.test(part))) {
    throw new InvalidArgumentError("It must be 1, 2 or 3, or several of them, such as 1,2.");
  }
  return ([1, 2, 3] as const).filter((degree) => parts.some((part) => part.startsWith(String(degree))));
}

export function withPlanner(command: Command, description: string): Command {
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
