import type { Action } from "../actions/action.ts";
import { checkAction } from "../actions/check.ts";
import { cancelAction, resolveAction } from "../actions/decide.ts";
import { executeAction } from "../actions/execute.ts";
import { actionJson } from "../actions/result.ts";
import { AppError } from "../errors.ts";
import type { Invocation } from "./invocation.ts";
import { preview } from "./preview.ts";
import type { Report } from "./report.ts";
import { requireTerminal } from "./terminal.ts";
import { writeReport } from "./write-report.ts";

function actionReport(action: Action): Report {
  const { id, intent, createdAt, error } = action;
  const json = actionJson(action);
  return {
    json,
    text: (layout) =>
      [
        layout.fields(
          [
            ["Action", `${id}, ${intent.verb}`],
            ["Status", action.status],
            ["Evidence", action.evidence],
            ["Reason", error && `${error.message} ${error.hint}`],
            ["Prepared", createdAt],
            ["Expires", json.expiresAt],
          ],
          9,
        ),
        preview(action, layout, "all"),
      ].join("\n"),
  };
}

function statusReport(action: Action): Report {
  return { ...actionReport(action), text: () => `Action ${action.id} is ${action.status}.` };
}

export async function show({ openApp }: Invocation, id: string): Promise<Report> {
  return actionReport(await (await openApp()).book.find(id));
}

export async function execute({ openApp }: Invocation, id: string): Promise<Report> {
  const app = await openApp();
  return writeReport(await executeAction(app, id), app);
}

export async function check({ openApp }: Invocation, id: string): Promise<Report> {
  const app = await openApp();
  const action = await app.book.find(id);
  return action.status === "OUTCOME_UNKNOWN" ? writeReport(await checkAction(app, action), app) : statusReport(action);
}

export async function cancel({ openApp }: Invocation, id: string): Promise<Report> {
  return statusReport(await cancelAction((await openApp()).book, id));
}

export async function resolve({ openApp }: Invocation, id: string, outcome: "completed" | "failed"): Promise<Report> {
  requireTerminal("`linkedin actions resolve`");
  return statusReport(await resolveAction((await openApp()).book, id, outcome));
}

export async function audit({ openApp }: Invocation, id: string | undefined): Promise<Report> {
  const { book } = await openApp();
  const { entries, notStored, lines, firstBadLine, path } = await book.audit(
    id === undefined ? undefined : (await book.find(id)).id,
  );
  const columns = ["Line", "Time", "Action", "Event"].map((title) => ({ title, whole: title !== "Event" }));
  const rows = [...entries, ...notStored.map((entry) => ({ ...entry, code: "never stored" }))]
    .sort((a, b) => a.seq - b.seq)
    .map(({ seq, at, actionId, event, code }) => [String(seq), at, actionId, code ? `${event} (${code})` : event]);
  const error =
    firstBadLine === undefined
      ? undefined
      : new AppError(
          "STORE_DAMAGED",
          `The audit chain breaks at line ${firstBadLine} of ${path}: that line is altered or missing.`,
          "Trust the lines before it. Restore the file from a backup if you have one.",
        );
  return {
    json: { entries, notStored, chain: { valid: !error, lines, firstBadLine } },
    text: (layout) =>
      [
        ...(rows.length > 0 ? [layout.table(columns, rows)] : []),
        ...(error ? [] : [`${layout.colours.green("✓")} The chain of ${lines} lines verifies.`]),
      ].join("\n"),
    error,
  };
}
