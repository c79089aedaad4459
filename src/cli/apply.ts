import { resultOf } from "../actions/result.ts";
import type { App } from "../app.ts";
import { AppError } from "../errors.ts";
import { type ApplyChoices, fillIntent, prepareApplication } from "../jobs/applying.ts";
import type { Answer } from "../linkedin/application.ts";
import { confirmAndRun } from "./confirmation.ts";
import type { Invocation } from "./invocation.ts";
import type { WriteOptions } from "./options.ts";
import { askQuestions } from "./questions.ts";
import type { Report } from "./report.ts";
import { attemptWrite } from "./write.ts";
import { refusalReport, writeReport } from "./write-report.ts";

export type ApplyOptions = WriteOptions & ApplyChoices;

export async function apply(invocation: Invocation, job: string, options: ApplyOptions): Promise<Report> {
  return applyWith(await invocation.openApp(), invocation, job, options);
}

/** Fills, and then submits, each on its own confirmation. New answers change what is filled, so that is confirmed anew. */
export async function applyWith(app: App, invocation: Invocation, job: string, options: ApplyOptions): Promise<Report> {
  const { terminal, json } = invocation;
  const typed: Answer[] = [];
  for (;;) {
    const intent = await fillIntent(app, job, options, typed);
    const last = await app.site.keepingPage(async () => {
      const first = await attemptWrite(app, invocation, intent, options, prepareApplication);
      if (first instanceof AppError || !first.nextId) return first;
      return confirmAndRun(app, terminal, resultOf(await app.book.find(first.nextId)));
    });
    if (last instanceof AppError) return refusalReport(last, intent, app);
    const answers = last.questions && !json ? await askQuestions(terminal, app.answers, last.questions) : undefined;
    if (!answers) return writeReport(last, app);
    typed.push(...answers);
  }
}
