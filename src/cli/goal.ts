import { createInterface } from "node:readline";
import type { PlannerMode } from "../agent/planner.ts";
import { WarmBrowser } from "../browser/warm-browser.ts";
import { Layout } from "../display/layout.ts";
import { AppError, toAppError } from "../errors.ts";
import { dropResults, type Memory, newMemory } from "../goals/goal.ts";
import { checkModel, pursueGoal } from "../goals/pursue.ts";
import { type GoalResult, gravestOf, writeFields } from "../goals/summary.ts";
import type { Invocation } from "./invocation.ts";
import { printReport, type Report } from "./report.ts";
import { hasTerminal } from "./terminal.ts";
import { runWrite } from "./write.ts";

/** An idle browser gives way to any other command at once, so this only bounds the memory that it holds. */
const IDLE_MS = 10 * 60_000;
const MAX_STEP_LENGTH = 200;

export interface GoalFlags {
  planner: PlannerMode;
  dryRun?: boolean;
  allowConversations?: boolean;
}

async function textOf(result: GoalResult<Report>, layout: Layout, dryRun: boolean): Promise<string> {
  const { answer, links, notDone, changes, writes, only, error } = result;
  const { dim, bold } = layout.colours;
  const list = (title: string, items: string[]): string[] =>
    items.length > 0 ? [[bold(title), ...items.map((item) => `- ${layout.sentence(item, 2)}`)].join("\n")] : [];
  const linked = links.flatMap(({ url, text }) =>
    text ? [`- ${layout.sentence(text, 2)}`, `  ${dim(layout.sentence(url))}`] : `- ${layout.sentence(url)}`,
  );
  const outcomes = await Promise.all(writes.map(async ({ outcome }) => (await outcome.text?.(layout)) ?? []));
  const byHand = only?.outcome.error === error ? await only?.outcome.afterError?.(layout) : undefined;
  const note = [answer && "The answer is in the model's words.", writes.length === 0 && "Nothing was sent."].filter(
    Boolean,
  );
  return [
    ...(answer ? [[...layout.paragraphs(answer), ...linked].join("\n")] : []),
    ...outcomes.flat(),
    ...list(dryRun ? "Would be changed in your tracker" : "Changed in your tracker", changes),
    ...list("Not done", notDone),
    byHand,
    dim(note.join(" ")),
  ]
    .filter(Boolean)
    .join("\n\n");
}

async function pursue(
  invocation: Invocation,
  goal: string,
  flags: GoalFlags,
  browser: WarmBrowser,
  memory: Memory = newMemory(),
): Promise<Report> {
  const { terminal, signal, canAsk, json } = invocation;
  const { planner: mode, dryRun = false, allowConversations = false } = flags;
  const app = await invocation.openApp(undefined, { browser, signal, storesNothing: dryRun });
  const layout = new Layout(process.stderr);
  const question = "May the model see your conversations and invitations' notes this time?";
  const start = memory.messages.length;
  let wasAllowed = false;
  const result = await pursueGoal<Report>(
    {
      app,
      mode,
      dryRun,
      async write(write, input) {
        // A write keeps its page open while the human decides, in a browser of its own.
        await browser.close();
        const report = runWrite(write, { ...invocation, openApp: async () => app }, { ...input, ...flags });
        return report.catch((error) => ({ json: {}, error: toAppError(error, signal) }));
      },
      allowsConversations: async () =>
        allowConversations || (wasAllowed = canAsk() && !json && (await terminal.askYesNo(question))),
      onStep(line) {
        const short = line.length > MAX_STEP_LENGTH ? `${line.slice(0, MAX_STEP_LENGTH).toWellFormed()}…` : line;
        const text = line.startsWith(" ") ? `  ${layout.sentence(short.trim(), 2)}` : `→ ${layout.sentence(short, 2)}`;
        if (terminal.level === "info" || terminal.isVerbose) terminal.write(layout.colours.dim(text));
      },
    },
    goal,
    memory,
  );
  if (wasAllowed) dropResults(memory, start);
  const { writes, only, error, ...told } = result;
  return {
    json: { ...(only && writeFields(only)), ...told, actions: writes.map(writeFields), usage: { ...app.usage } },
    text: (out) => textOf(result, out, dryRun),
    error,
    pending: writes.some(({ outcome }) => outcome.pending),
    isWrite: writes.some(({ outcome }) => outcome.isWrite),
  };
}

export async function runGoal(invocation: Invocation, goal: string, flags: GoalFlags): Promise<Report> {
  const browser = new WarmBrowser(IDLE_MS);
  try {
    return await pursue(invocation, goal, flags, browser);
  } finally {
    await browser.close();
  }
}

/** The user's goals, until they leave. Without a terminal, each line of standard input is one. */
async function* goalsOf({ terminal, signal }: Invocation): AsyncGenerator<string> {
  if (!hasTerminal()) return yield* createInterface({ input: process.stdin, signal });
  terminal.write("Say what you want. Ctrl-C stops a goal, and `exit` ends the chat.");
  for (;;) {
    const goal = await terminal.ask("You:").catch((error: unknown) => {
      if (error instanceof AppError && error.code === "INTERRUPTED") return "exit";
      throw error;
    });
    yield goal;
  }
}

/** Runs `work` with a signal that Ctrl-C aborts, in place of the whole command's. */
async function catchingCtrlC<T>(outer: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const [stop, usual] = [new AbortController(), process.listeners("SIGINT")];
  const abort = (): void => stop.abort();
  process.on("SIGINT", abort);
  for (const listener of usual) process.off("SIGINT", listener);
  try {
    return await work(AbortSignal.any([outer, stop.signal]));
  } finally {
    for (const listener of usual) process.on("SIGINT", listener);
    process.off("SIGINT", abort);
  }
}

export async function runChat(invocation: Invocation, flags: GoalFlags): Promise<Report> {
  const { terminal, json } = invocation;
  checkModel(await invocation.openApp());
  const [browser, memory, turns] = [new WarmBrowser(IDLE_MS), newMemory(), [] as (Report & { goal: string })[]];
  try {
    for await (const goal of goalsOf(invocation)) {
      if (/^\s*(exit|quit)\s*$/i.test(goal) || invocation.signal.aborted) break;
      if (!goal.trim()) continue;
      const report = await catchingCtrlC(invocation.signal, (signal) =>
        pursue({ ...invocation, signal }, goal, flags, browser, memory).catch(
          (error): Report => ({ json: {}, error: toAppError(error, signal) }),
        ),
      );
      turns.push({ ...report, goal });
      if (!json) await printReport(report, false, terminal);
      else if (hasTerminal()) terminal.write((await report.text?.(new Layout(process.stderr))) ?? "");
    }
  } finally {
    await browser.close();
  }
  const told = { turns: turns.map(({ goal, json: fields, error }) => ({ goal, ok: !error, ...fields, error })) };
  // A person has seen how each goal ended. A script has only the exit status.
  if (hasTerminal()) return { json: told };
  return {
    json: told,
    error: gravestOf(turns.map(({ error }) => error)),
    pending: turns.some(({ pending }) => pending),
  };
}
