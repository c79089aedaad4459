import { isOpen, wrongState } from "../actions/action.ts";
import { resultOf, type WriteResult } from "../actions/result.ts";
import { parsePlanFile } from "../agent/plan.ts";
import type { PlannerMode } from "../agent/planner.ts";
import type { App } from "../app.ts";
import { AppError, toAppError } from "../errors.ts";
import type { Intent } from "../linkedin/tasks/index.ts";
import { resolveWrite } from "../operations/call.ts";
import type { Write } from "../operations/operation.ts";
import { askingOnTheWay } from "../records/applications/materials.ts";
import { prepareWrite } from "../workflows/prepare-write.ts";
import { confirmAndRun } from "./confirmation.ts";
import type { Invocation } from "./invocation.ts";
import { namePicker } from "./name-picker.ts";
import { type TerminalQuestioner, withQuestioner } from "./questions.ts";
import type { Report } from "./report.ts";
import { refusalReport, writeReport } from "./write-report.ts";

interface WriteFlags {
  planner: PlannerMode;
  dryRun?: boolean;
  plan?: string;
  again?: boolean;
  job?: string;
}

/** Runs any write as a command. It goes round again only for a form that has to be filled anew. */
export async function runWrite(write: Write, invocation: Invocation, given: WriteFlags): Promise<Report> {
  const { terminal, openApp } = invocation;
  const app = withQuestioner(await openApp(), invocation);
  const { input, intent: intentNow } = await resolveWrite(write, app, "command", given, namePicker(invocation));
  for (;;) {
    const intent = await intentNow();
    const answeredBefore = app.questioner?.answered;
    const result = await app.site.keepingPage(async () => {
      const first = await prepareAndConfirm(app, invocation, intent, input);
      if (first instanceof AppError || !first.nextId) return first;
      // A filled form has prepared its submission, which needs a confirmation of its own.
      return confirmAndRun(app, terminal, resultOf(await app.book.find(first.nextId)));
    });
    if (result instanceof AppError) return refusalReport(result, intent, app);
    if (!(await needsNewFilling(app.questioner, result, answeredBefore)))
      return writeReport(result, app, write.afterwards);
    terminal.write("Your answers are kept. The form has to be filled again, on a new approval.");
  }
}

/**
 * Prepares a write. If a human can be asked, it has them confirm it and runs it; otherwise the action stays stored.
 * An error in place of a result means that preparing failed, and no action was stored.
 */
async function prepareAndConfirm(
  app: App,
  invocation: Invocation,
  intent: Intent,
  flags: WriteFlags,
): Promise<WriteResult | AppError> {
  const { terminal, signal, readText, canAsk } = invocation;
  const { plan, job, planner: mode, again = false, dryRun = false } = flags;
  const steps = plan === undefined ? undefined : parsePlanFile(await readText(plan), plan);
  const request = { intent: askingOnTheWay(intent, app.questioner !== undefined), again, dryRun, mode, steps, job };
  const prepared = await prepareWrite(app, request).catch((error) => toAppError(error, signal));
  return prepared instanceof AppError || !canAsk() ? prepared : confirmAndRun(app, terminal, prepared);
}

/** Asks the questions at which a form stopped, and says whether new answers make it worth filling again. */
async function needsNewFilling(
  questioner: TerminalQuestioner | undefined,
  result: WriteResult,
  answeredBefore?: number,
): Promise<boolean> {
  if (!questioner) return false;
  if (result.questions && !questioner.hasStopped) await questioner.ask(result.subject, result.questions);
  if (questioner.failure) throw questioner.failure;
  const isUnfinished = result.questions !== undefined || (result.status === "EXPIRED" && result.intent.verb === "fill");
  return isUnfinished && !questioner.hasStopped && questioner.answered !== answeredBefore;
}

async function runIntent(app: App, invocation: Invocation, intent: Intent, flags: WriteFlags): Promise<Report> {
  const result = await app.site.keepingPage(() => prepareAndConfirm(app, invocation, intent, flags));
  return result instanceof AppError ? refusalReport(result, intent, app) : writeReport(result, app);
}

export async function prepareAgain(invocation: Invocation, id: string, flags: WriteFlags): Promise<Report> {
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
  const job = [...(await app.tracker.read()).jobs.values()].find(({ actionIds }) => actionIds?.includes(action.id));
  return runIntent(withQuestioner(app, invocation), invocation, action.intent, {
    again: action.again,
    job: job?.id,
    ...flags,
  });
}
