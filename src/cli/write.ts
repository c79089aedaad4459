import { addAbortSignal } from "node:stream";
import { isOpen, wrongState } from "../actions/action.ts";
import { prepareAction, type WriteRequest } from "../actions/prepare.ts";
import type { WriteResult } from "../actions/result.ts";
import { parsePlanFile } from "../agent/plan.ts";
import type { App } from "../app.ts";
import { AppError, toAppError } from "../errors.ts";
import { isApplying } from "../jobs/application-state.ts";
import { prepareApplication } from "../jobs/applying.ts";
import { type Intent, parseIntent, TASK_KINDS, type Verb } from "../linkedin/tasks/index.ts";
import { decodeText, readBytes, readStream } from "../text-file.ts";
import { confirmAndRun } from "./confirmation.ts";
import type { Invocation } from "./invocation.ts";
import type { WriteOptions } from "./options.ts";
import { type Report } from "./report.ts";
import { hasTerminal } from "./terminal.ts";
import { refusalReport, writeReport } from "./write-report.ts";

export async function readText(path: string, signal: AbortSignal, maxMegabytes = 1): Promise<string> {
  if (path !== "-") return decodeText(readBytes(path, maxMegabytes), path);
  return decodeText(
    await readStream(addAbortSignal(signal, process.stdin), "Standard input", maxMegabytes),
    "Standard input",
  );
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
  return runWrite(await invocation.openApp(), invocation, intent, { ...options, textFile: file });
}

export async function prepareAgain(invocation: Invocation, id: string, options: WriteOptions): Promise<Report> {
  const app = await invocation.openApp();
  const action = await app.book.find(id);
  if (action.redacted)
    throw new AppError(
      "WRONG_STATE",
      `A person was erased from action ${action.id}, so it is not prepared again.`,
      "Run its command anew.",
    );
  if (!isOpen(action) && !["EXPIRED", "CANCELLED", "FAILED"].includes(action.status))
    throw wrongState(action, "is not prepared again");
  const prepare = isApplying(action) ? prepareApplication : prepareAction;
  return runWrite(app, invocation, action.intent, { again: action.again, ...options }, prepare);
}

type Prepare = (app: App, request: WriteRequest) => Promise<WriteResult>;
type RunOptions = WriteOptions & { textFile?: string };

/** A write in each of its three ways: as a dry run, stored for later, or confirmed here and run. An error came before it was stored. */
export async function attemptWrite(
  app: App,
  { terminal, signal }: Invocation,
  intent: Intent,
  options: RunOptions,
  prepare: Prepare = prepareAction,
): Promise<WriteResult | AppError> {
  const { plan, planner: mode, again = false, dryRun = false } = options;
  const steps = plan === undefined ? undefined : parsePlanFile(await readText(plan, signal), plan);
  return app.site.keepingPage(async () => {
    const prepared = await prepare(app, { intent, again, dryRun, mode, steps }).catch((error) =>
      toAppError(error, signal),
    );
    // Standard input that has been read to its end cannot answer a prompt.
    const canAsk = plan !== "-" && options.textFile !== "-" && hasTerminal();
    return prepared instanceof AppError || !canAsk ? prepared : confirmAndRun(app, terminal, prepared);
  });
}

export async function runWrite(
  app: App,
  invocation: Invocation,
  intent: Intent,
  options: RunOptions,
  prepare?: Prepare,
): Promise<Report> {
  const result = await attemptWrite(app, invocation, intent, options, prepare);
  return result instanceof AppError ? refusalReport(result, intent, app) : writeReport(result, app);
}
