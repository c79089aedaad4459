import { replaceable } from "../actions/mending/replace.ts";
import type { WriteRequest } from "../actions/prepare.ts";
import type { WriteResult } from "../actions/result.ts";
import { parsePlanFile } from "../agent/plan.ts";
import type { PlannerMode } from "../agent/planner.ts";
import type { App } from "../app.ts";
import { AppError, toAppError } from "../errors.ts";
import type { Intent } from "../linkedin/tasks/index.ts";
import { resolveWrite } from "../operations/call.ts";
import type { Write } from "../operations/operation.ts";
import { prepareAgain, withText } from "../workflows/prepare-again.ts";
import { prepareWrite } from "../workflows/prepare-write.ts";
import { confirmAndRun, isInteractive } from "./confirmation.ts";
import { Editing, editablePart } from "./editing.ts";
import type { Invocation } from "./invocation.ts";
import { namePicker } from "./name-picker.ts";
import type { Report } from "./report.ts";
import { refusalReport, writeReport } from "./write-report.ts";

interface WriteFlags {
  planner: PlannerMode;
  dryRun?: boolean;
  plan?: string;
  again?: boolean;
  job?: string;
}

type Prepare = (request: Omit<WriteRequest, "intent">) => Promise<WriteResult>;

/** Runs any write as a command. */
export async function runWrite(write: Write, invocation: Invocation, given: WriteFlags): Promise<Report> {
  const app = await invocation.openApp();
  const { input, intent } = await resolveWrite(write, app, "command", given, namePicker(invocation));
  return runIntent(app, invocation, intent, input, { afterwards: write.afterwards });
}

/** Prepares a write. If a human can be asked, it has them confirm it and runs it; otherwise the action stays stored. */
async function runIntent(
  app: App,
  { terminal, signal, readText, canAsk }: Invocation,
  intent: Intent,
  { plan, job, planner: mode, again = false, dryRun = false }: WriteFlags,
  {
    afterwards,
    prepare = (request) => prepareWrite(app, { ...request, intent, job }),
  }: { afterwards?: string; prepare?: Prepare } = {},
): Promise<Report> {
  const steps = plan === undefined ? undefined : parsePlanFile(await readText(plan), plan);
  // The confirmation will be asked for, and its code loads while the browser starts.
  if (canAsk() && !dryRun) void import("@inquirer/prompts");
  const result = await app.site.keepingPage(async () => {
    const prepared = await prepare({ again, dryRun, mode, steps }).catch((error) => toAppError(error, signal));
    return prepared instanceof AppError || !canAsk() ? prepared : confirmAndRun(app, terminal, prepared);
  });
  return result instanceof AppError ? refusalReport(result, intent, app) : writeReport(result, app, afterwards);
}

/** Prepares a stored action again, with another text if one is given. */
export async function runAgain(invocation: Invocation, id: string, flags: WriteFlags, text?: string): Promise<Report> {
  const app = await invocation.openApp();
  const old = await app.book.find(id);
  const intent = text === undefined || old.redacted ? undefined : withText(old.intent, text);
  const prepare: Prepare = (request) => prepareAgain(app, old, { ...request, intent });
  return runIntent(app, invocation, intent ?? old.intent, flags, { prepare });
}

/** Without a text, the user's editor is opened. */
export async function runEdit(invocation: Invocation, id: string, text: string | undefined): Promise<Report> {
  if (text !== undefined) return runAgain(invocation, id, { planner: "auto" }, text);
  const app = await invocation.openApp();
  const { action, actions } = await app.book.lookUp(id);
  replaceable(actions, action, action.intent);
  if (action.redacted || !editablePart(action.intent))
    throw new AppError("INVALID_INPUT", `Action ${action.id} has nothing to edit.`, "See `linkedin actions list`.");
  if (!isInteractive(app))
    throw new AppError(
      "INVALID_INPUT",
      "The new text is missing.",
      "Give it in quotes or with --file, or run this in a terminal, without --json.",
    );
  const { terminal } = invocation;
  const edited = async (): Promise<WriteResult> =>
    confirmAndRun(app, terminal, await new Editing(app, terminal).edit(action));
  return writeReport(await app.site.keepingPage(edited), app);
}
