import { reviewAction } from "../actions/prepare.ts";
import type { WriteResult } from "../actions/result.ts";
import { AppError } from "../errors.ts";
import { confirmAndRun } from "./confirmation.ts";
import type { Invocation } from "./invocation.ts";
import { printReport, type Report } from "./report.ts";
import { requireTerminal } from "./terminal.ts";
import { writeReport } from "./write-report.ts";

export async function confirm(invocation: Invocation, id: string | undefined, later: boolean): Promise<Report> {
  const { terminal, json, openApp } = invocation;
  requireTerminal("`linkedin confirm`");
  if (id === undefined && json) {
    throw new AppError(
      "INVALID_INPUT",
      "With --json, `confirm` needs an action's id.",
      "See the ids with `linkedin actions list`.",
    );
  }
  const app = await openApp();
  const confirmOne = (actionId: string): Promise<WriteResult> =>
    app.site.keepingPage(async () => confirmAndRun(app, terminal, await reviewAction(app, actionId), later));
  if (id !== undefined) return writeReport(await confirmOne(id), app);

  const queue = (await app.book.read()).actions.filter(({ status }) => status === "PENDING").map((action) => action.id);
  const errors: AppError[] = [];
  for (const [at, actionId] of queue.entries()) {
    terminal.write(`${at > 0 ? "\n" : ""}Action ${at + 1} of ${queue.length}: ${actionId}`);
    const result = await confirmOne(actionId);
    const report = writeReport(result, app);
    // An unknown outcome, a stop from the site, a limit or an interruption ends the walk; a no or a refusal does not.
    if (report.error && report.error.exitStatus > 4) return report;
    await printReport(report, false, terminal);
    if (report.error) errors.push(report.error);
    if (result.nextId) queue.splice(at + 1, 0, result.nextId);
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
