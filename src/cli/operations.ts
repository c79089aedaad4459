import { Layout } from "../display/layout.ts";
import { AppError } from "../errors.ts";
import type { ThreadSearch } from "../linkedin/messaging/read-thread.ts";
import { callOperation } from "../operations/call.ts";
import { OPERATIONS } from "../operations/index.ts";
import type { Operation } from "../operations/operation.ts";
import type { Params } from "../operations/params.ts";
import type { Invocation } from "./invocation.ts";
import { namePicker } from "./name-picker.ts";
import type { Report } from "./report.ts";
import { hasTerminal } from "./terminal.ts";

type Given = Record<string, unknown>;

/** With the headings and the prompt, this many rows fill a screen of 24 lines. */
const TODAY_ROWS = 13;

/** Runs any operation as a command. */
export async function runOperation(entry: { effect: string }, invocation: Invocation, input: Given): Promise<Report> {
  const operation = entry as Operation;
  const app = operation.effect === "read" ? await invocation.openApp() : undefined;
  const home = app ?? (await invocation.openHome());
  const out = await callOperation(operation, home, "command", input, namePicker(invocation));
  const { error, file, ...json }: Given & { error?: AppError; file?: string } = {
    ...((await operation.json?.(out)) ?? out),
  };
  const text = async (layout: Layout): Promise<string> => (await operation.text?.(out, layout, input as never)) ?? "";
  if (file === undefined)
    return { json: "planner" in operation.params ? { ...json, usage: app?.usage } : json, text, error };
  return (await import("./export-file.ts")).exportReport({ json, file: () => file }, await text(new Layout({})), input);
}

/** One command stands for two operations, and --type says which. */
export async function runSearch(invocation: Invocation, { type, ...input }: Given): Promise<Report> {
  const { searchPeople, searchJobs } = OPERATIONS;
  const [meant, other, otherType] =
    type === "jobs" ? [searchJobs, searchPeople, "people"] : [searchPeople, searchJobs, "jobs"];
  const misplaced = Object.entries(other.params as Params).find(([name]) => name in input && !(name in meant.params));
  if (!misplaced) return runOperation(meant, invocation, input);
  throw new AppError(
    "INVALID_INPUT",
    `${misplaced[1].usage?.split(" ")[0]} is a filter for ${otherType}, and this search is for ${String(type)}.`,
    `Leave it out, or use --type ${otherType}.`,
  );
}

export function runFollowUps(invocation: Invocation, input: Given): Promise<Report> {
  return runOperation(OPERATIONS["actionId" in input ? "dismissFollowUp" : "listFollowUps"], invocation, input);
}

export function runToday(invocation: Invocation, input: Given): Promise<Report> {
  return runOperation(OPERATIONS.getToday, invocation, { rows: invocation.json ? undefined : TODAY_ROWS, ...input });
}

/** Where a person has several conversations, a human is asked which one is meant. */
export async function runThread(invocation: Invocation, input: Given): Promise<Report> {
  const { terminal, json } = invocation;
  const report = await runOperation(OPERATIONS.getThread, invocation, input);
  const { threads = [], complete }: Partial<ThreadSearch> = report.json;
  if (complete === false && threads.length > 0 && !json)
    terminal.warn("Not every conversation was opened, so there may be another with them.");
  if (threads.length > 1 && hasTerminal() && !json) {
    const chosen = await terminal.pick("Which one?", threads, "None of these", ({ participants, time, url }) =>
      [participants.map(({ name }) => name).join(", "), time, url].filter(Boolean).join(" · "),
    );
    if (chosen) return runOperation(OPERATIONS.getThread, invocation, { ...input, url: chosen.url });
  }
  return report.error
    ? { ...report, text: undefined, afterError: threads.length > 0 ? report.text : undefined }
    : report;
}
