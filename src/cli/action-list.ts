import { type Action, STATUSES } from "../actions/action.ts";
import { actionSummary } from "../actions/result.ts";
import { AppError } from "../errors.ts";
import type { Invocation } from "./invocation.ts";
import type { Layout } from "./layout.ts";
import type { Report } from "./report.ts";

function shortTime(time: string): string {
  return `${time.slice(0, 10)} ${time.slice(11, 16)}`;
}

export function actionTable(actions: Action[], layout: Layout): string {
  const columns = [
    ...["Id", "Status", "Kind", "Prepared (UTC)"].map((title) => ({ title, whole: true })),
    { title: "For" },
  ];
  return layout.table(
    columns,
    actions.map(({ id, status, intent, createdAt, subject }) => [
      id,
      status,
      intent.verb,
      shortTime(createdAt),
      subject.name,
    ]),
  );
}

export async function list({ openApp }: Invocation, status: string | undefined): Promise<Report> {
  const wanted = status?.trim().toUpperCase().replace(/[- ]/g, "_");
  if (wanted !== undefined && !STATUSES.some((known) => known === wanted)) {
    throw new AppError(
      "INVALID_INPUT",
      `There is no status ${JSON.stringify(status)}.`,
      `Use one of: ${STATUSES.join(", ")}.`,
    );
  }
  const { actions: all } = await (await openApp()).book.read();
  const actions = all.filter((action) => wanted === undefined || action.status === wanted).reverse();
  return {
    json: { actions: actions.map(actionSummary) },
    text: (layout) => (actions.length > 0 ? actionTable(actions, layout) : "There are no actions."),
  };
}
