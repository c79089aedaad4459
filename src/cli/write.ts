import { isOpen, wrongState } from "../actions/action.ts";
import { pursueGoal } from "../actions/goal.ts";
import { resultOf, type WriteResult } from "../actions/result.ts";
import { parsePlanFile } from "../agent/plan.ts";
import type { PlannerMode } from "../agent/planner.ts";
import type { App } from "../app.ts";
import { AppError, toAppError } from "../errors.ts";
import type { Answer } from "../linkedin/application.ts";
import type { Intent } from "../linkedin/tasks/index.ts";
import { GOAL_VERBS } from "../operations/index.ts";
import type { Write } from "../operations/operation.ts";
import { servicesFor } from "../operations/services.ts";
import { prepareWrite } from "../records/applying.ts";
import { confirmAndRun } from "./confirmation.ts";
import type { Invocation } from "./invocation.ts";
import { askQuestions } from "./questions.ts";
import type { Report } from "./report.ts";
import { refusalReport, writeReport } from "./write-report.ts";

interface WriteFlags {
  planner: PlannerMode;
  dryRun?: boolean;
  plan?: string;
  again?: boolean;
  job?: string;
}

/** A write in each of its three ways: as a dry run, stored for later, or confirmed here and run. An error came before it was stored. */
async function attempt(
  app: App,
  invocation: Invocation,
  intent: Intent,
  flags: WriteFlags,
): Promise<WriteResult | AppError> {
  const { terminal, signal, readText, canAsk } = invocation;
  const { plan, job, planner: mode, again = false, dryRun = false } = flags;
  const steps = plan === undefined ? undefined : parsePlanFile(await readText(plan), plan);
  return app.site.keepingPage(async () => {
    const prepared = await prepareWrite(app, { intent, again, dryRun, mode, steps, job }).catch((error) =>
      toAppError(error, signal),
    );
    return prepared instanceof AppError || !canAsk() ? prepared : confirmAndRun(app, terminal, prepared);
  });
}

async function runIntent(app: App, invocation: Invocation, intent: Intent, flags: WriteFlags): Promise<Report> {
  const result = await attempt(app, invocation, intent, flags);
  return result instanceof AppError ? refusalReport(result, intent, app) : writeReport(result, app);
}

/**
 * Runs any write as a command. A form is filled and then submitted, each on its own confirmation. New answers change
 * what is filled, so that is confirmed anew.
 */
export async function runWrite(write: Write, invocation: Invocation, input: WriteFlags): Promise<Report> {
  const { terminal, json, openApp } = invocation;
  const app = await openApp();
  const typed: Answer[] = [];
  for (;;) {
    const intent = await write.run(servicesFor("prepare", app, "command"), input as never, typed);
    const last = await app.site.keepingPage(async () => {
      const first = await attempt(app, invocation, intent, input);
      if (first instanceof AppError || !first.nextId) return first;
      return confirmAndRun(app, terminal, resultOf(await app.book.find(first.nextId)));
    });
    if (last instanceof AppError) return refusalReport(last, intent, app);
    const answers = last.questions && !json ? await askQuestions(terminal, app.answers, last.questions) : undefined;
    if (!answers) return writeReport(last, app, write.afterwards);
    typed.push(...answers);
  }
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
  return runIntent(app, invocation, action.intent, { again: action.again, job: job?.id, ...flags });
}

export async function runGoal(invocation: Invocation, goal: string, flags: WriteFlags): Promise<Report> {
  const app = await invocation.openApp();
  const found = await pursueGoal(app, goal, GOAL_VERBS);
  if ("intent" in found) return runIntent(app, invocation, found.intent, flags);
  return {
    json: { ...found, usage: app.usage },
    text: (layout) =>
      [
        ...layout.paragraphs(found.answer),
        ...found.links.flatMap(({ url, text }) => [
          `- ${layout.wrap(text, 2).join("\n  ")}`,
          `  ${layout.colours.dim(url)}`,
        ]),
        layout.colours.dim("The answer is in the model's words. The links are from the pages. Nothing was sent."),
      ].join("\n"),
  };
}
