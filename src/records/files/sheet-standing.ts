import { fold } from "../../page/page-text.ts";
import type { Reminder, StageEntry } from "../tracker/job-row.ts";
import { type JobStatus, STAGES } from "../tracker/statuses.ts";
import { standingOf } from "./sheet-columns.ts";
import type { Cells } from "./sheet-jobs.ts";

// Where a row's job stands, and what is still to be done about it.

const YES = /^(y|yes|true|1|x|✓|✔️?|✅)$/iu;
const NO = /^(n|no|false|0)$/i;

export function readStanding(
  { text, date, keep }: Cells,
  isOnSite: boolean,
): { status?: JobStatus; stages: StageEntry[] } {
  let status: JobStatus | undefined;
  const said = new Set<string>();
  for (const field of ["stage", "status", "outcome"] as const) {
    const cell = text(field);
    if (cell === undefined) continue;
    const { stage, mark } = standingOf(cell) ?? {};
    if (stage) said.add(stage);
    status ??= mark;
    if (!stage && !mark) keep(field, "is no stage that is known");
    else if (mark && mark !== status) keep(field, `disagrees with ${status}`);
    // "Phone screen" says more than its stage does.
    else if (fold(cell) !== (stage ?? mark)) keep(field);
  }
  const stages: StageEntry[] = STAGES.filter((stage) => said.has(stage)).map((stage) => ({ stage }));
  const tick = text("appliedOn") ?? "";
  const applied = YES.test(tick) || NO.test(tick) ? undefined : date("appliedOn");
  if (NO.test(tick)) keep("appliedOn", stages[0] && `disagrees with ${stages[0].stage}`);
  else if (applied || YES.test(tick)) {
    if (status && stages.length === 0) keep("appliedOn", `disagrees with ${status}`);
    else if (!said.has("applied")) stages.unshift({ stage: "applied" });
  }
  // A column that is only called Date dates the application where the row says nothing later.
  const plain = !tick && stages.length === 1 && said.has("applied") ? date("date") : undefined;
  if (!plain || plain.time) keep("date");
  if (applied?.time) keep("appliedOn");
  if (stages[0]?.stage === "applied") stages[0].at = (applied ?? plain)?.date;
  keep("savedOn");
  if (text("savedOn") && stages.length === 0) status ??= isOnSite ? "saved" : "considering";
  return { status, stages };
}

/** A past interview or deadline is history. A past follow-up is still due, unless the job is over. */
export function readReminders({ text, date, keep }: Cells, stages: StageEntry[], today: string): Reminder[] {
  const stage = stages.at(-1)?.stage;
  const isOver = stage === "rejected" || stage === "withdrawn";
  const kinds = [
    ["followUpOn", text("nextStep") ?? "Follow up", ""],
    ["interviewOn", "Interview", today],
    ["deadline", "Deadline", today],
  ] as const;
  const reminders = kinds.flatMap(([field, label, from]) => {
    const when = date(field);
    if (when && !isOver && when.date >= from && !(field === "deadline" && stage)) return [{ ...when, text: label }];
    if (when) keep(field);
    return [];
  });
  if (reminders[0]?.text !== text("nextStep")) keep("nextStep");
  return reminders;
}
