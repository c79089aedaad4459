import { addAbortSignal } from "node:stream";
import { isOpen, wrongState } from "../actions/action.ts";
import { prepareAction, reviewAction } from "../actions/prepare.ts";
import { parsePlanFile } from "../agent/plan.ts";
import type { App } from "../app.ts";
import { AppError, toAppError } from "../errors.ts";
import { type Intent, parseIntent, TASK_KINDS, type Verb } from "../linkedin/tasks/index.ts";
import { decodeText, readBytes, readStream } from "../text-file.ts";
import { confirmAndRun } from "./confirmation.ts";
import type { Invocation } from "./invocation.ts";
import type { WriteOptions } from "./options.ts";
import { printText, type Report } from "./report.ts";
import { hasTerminal, requireTerminal } from "./terminal.ts";
import { byHand, writeReport } from "./write-report.ts";

async function readText(path: string, signal: AbortSignal): Promise<string> {
  if (path !== "-") return decodeText(readBytes(path), path);
  return decodeText(await readStream(addAbortSignal(signal, process.stdin), "Standard input"), "Standard input");
}

/** Any write whose subject, and text if it has one, the command line gives. */
export async function write(
  invocation: Invocation,
  given: { verb: Verb; subject: string; text?: string; file?: string },
  options: WriteOptions,
): Promise<Report> {
  const { verb, subject, text, file } = given;
  const wanted = TASK_KINDS[verb].text;
  if (wanted && !wanted.optional && (text === undefined) === (file === undefined)) {
    const problem = file === undefined ? "is missing" : "is given twice, as a text and as a file";
    throw new AppError("INVALID_INPUT", `The ${wanted.noun} ${problem}.`, "Give it either in quotes, or with --file.");
  }
  const intent = parseIntent(verb, subject, file === undefined ? text : await readText(file, invocation.signal));
  // Standard input that has been read to its end cannot answer a prompt.
  return runWrite(await invocation.openApp(), invocation, intent, {
    ...options,
    ask: file !== "-" && options.plan !== "-",
  });
}

export async function prepareAgain(invocation: Invocation, id: string, options: WriteOptions): Promise<Report> {
  const app = await invocation.openApp();
  const action = await app.book.find(id);
  if (!isOpen(action) && !["EXPIRED", "CANCELLED", "FAILED"].includes(action.status))
    throw wrongState(action, "is not prepared again");
  return runWrite(app, invocation, action.intent, { again: action.again, ...options, ask: options.plan !== "-" });
}

/** A write in each of its three ways: as a dry run, stored for later, or confirmed here and run. */
export async function runWrite(
  app: App,
  { terminal, signal }: Invocation,
  intent: Intent,
  options: WriteOptions & { ask: boolean },
): Promise<Report> {
  const { plan, planner: mode, again = false, dryRun = false } = options;
  const steps = plan === undefined ? undefined : parsePlanFile(await readText(plan, signal), plan);
  const prepared = await prepareAction(app, { intent, again, dryRun, mode, steps }).catch((error) =>
    toAppError(error, signal),
  );
  if (prepared instanceof AppError) {
    const isRefusal =
      [1, 6, 7].includes(prepared.exitStatus) && !["DUPLICATE", "BLOCKED_BY_UNKNOWN"].includes(prepared.code);
    const back = isRefusal ? byHand(intent) : { json: {} };
    return { ...back, json: { ...back.json, usage: app.usage }, error: prepared };
  }
  return writeReport(options.ask && hasTerminal() ? await confirmAndRun(app, terminal, prepared) : prepared, app);
}

export async function confirm(invocation: Invocation, id: string | undefined, later: boolean): Promise<Report> {
  requireTerminal("`linkedin confirm`");
  if (id === undefined && invocation.json) {
    throw new AppError(
      "INVALID_INPUT",
      "With --json, `confirm` needs an action's id.",
      "See the ids with `linkedin actions list`.",
    );
  }
  const app = await invocation.openApp();
  const confirmOne = async (actionId: string): Promise<Report> =>
    writeReport(await confirmAndRun(app, invocation.terminal, await reviewAction(app, actionId), later), app);
  if (id !== undefined) return confirmOne(id);

  const queue = (await app.book.read()).actions.filter(({ status }) => status === "PENDING");
  const errors: AppError[] = [];
  for (const [at, action] of queue.entries()) {
    invocation.terminal.write(`${at > 0 ? "\n" : ""}Action ${at + 1} of ${queue.length}: ${action.id}`);
    const report = await confirmOne(action.id);
    // An unknown outcome, a stop from the site, a limit or an interruption ends the walk; a no or a refusal does not.
    if (report.error && report.error.exitStatus > 4) return report;
    await printText(report, invocation.terminal);
    if (report.error) errors.push(report.error);
  }
  const worst = errors.find(({ code }) => code !== "DECLINED") ?? errors[0];
  if (!worst) return { json: {}, text: queue.length === 0 ? () => "Nothing waits for a confirmation." : undefined };
  return {
    json: {},
    error: new AppError(
      worst.code,
      `${errors.length} of ${queue.length} did not go ahead.`,
      "See `linkedin actions list`.",
    ),
  };
}
