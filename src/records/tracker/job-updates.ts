import { AppError } from "../../errors.ts";
import { dayOf, spelledOut } from "../../system/local-time.ts";
import { flag, say, step } from "../../text/advice.ts";
import { type History, type StageEntry, stageOf, type TrackedJob, urlOf } from "./job-row.ts";
import { type OpenReminder, openReminders } from "./reminders.ts";
import { isStage, type Mark, moveJob, STAGES, type Stage, statusWord } from "./statuses.ts";
import type { Tracker } from "./tracker.ts";

const MAX_NOTE_LENGTH = 5000;

type Copied = "id" | "title" | "company" | "location" | "status" | "firstSeen" | "lastSeen" | "timesSeen" | "views";
type Kept = "pay" | "workType" | "easyApply" | "hiringTeam" | "fields";

export interface ListedJob extends Pick<TrackedJob, Copied | Kept> {
  /** Empty for a job that was added without a link. */
  url: string;
  notes: string[];
  stage?: Stage;
  /** The reminders that are not done, if there are any. */
  reminders?: OpenReminder[];
}

export interface ExportedJob extends ListedJob {
  stages?: StageEntry[];
  /** One for each note. */
  noteDates: (string | null)[];
  description?: string;
  history: History;
}

export function listed(job: TrackedJob): ListedJob {
  const { id, title, company, location, status, firstSeen, lastSeen, timesSeen, views } = job;
  const { pay, workType, easyApply, hiringTeam, fields } = job;
  const reminders = openReminders(job);
  return {
    id,
    url: urlOf(job) ?? "",
    title,
    company,
    location,
    status,
    firstSeen,
    lastSeen,
    timesSeen,
    views,
    notes: job.notes.map(({ text }) => text),
    stage: stageOf(job),
    reminders: reminders.length > 0 ? reminders : undefined,
    pay,
    workType,
    easyApply,
    hiringTeam,
    fields,
  };
}

export function exported(job: TrackedJob): ExportedJob {
  const noteDates = job.notes.map(({ at }) => at ?? null);
  const { statusAt, reached, actionIds, followUpDismissedAt, application, description } = job;
  const done = job.reminders?.flatMap((reminder, at) => (reminder.doneAt ? { number: at + 1, ...reminder } : []));
  const doneReminders = done?.length ? done : undefined;
  const history = {
    statusAt,
    reached,
    actionIds,
    followUpDismissedAt,
    application,
    describedAt: description?.at,
    doneReminders,
  };
  return { ...listed(job), stages: job.stages, noteDates, description: description?.text, history };
}

export function checkNote(text: string | undefined, noun = "note"): void {
  if (text === undefined || (text.trim() && text.length <= MAX_NOTE_LENGTH)) return;
  throw new AppError("INVALID_INPUT", `A ${noun} must have 1 to ${MAX_NOTE_LENGTH} characters.`, `Change the ${noun}.`);
}

/** What happened today keeps its time, and so its place among the day's events. */
export function momentOf(on: string | undefined, now: string): string {
  return on === undefined || on === dayOf(now) ? now : on;
}

/** The stages of the latest application: those since the last that was taken back, or since it was made. */
function latestStages({ stages = [] }: TrackedJob): StageEntry[] {
  const start = stages.findLastIndex(({ stage }) => !stage || stage === "applied");
  return stages.slice(Math.max(start, 0)).filter(({ stage }) => stage);
}

/** Refuses a day that would put the application's stages out of their order. */
function checkOrder(row: TrackedJob, earlier: StageEntry[], stage: Stage, on: string): void {
  const isDated = stage === "applied" || earlier.some((entry) => entry.stage === "applied");
  const submitted = isDated ? [] : [{ stage: "applied", at: row.reached?.submitted }];
  const later = [...submitted, ...earlier].find(({ at }) => at && dayOf(at) > on);
  if (!later?.at) return;
  throw new AppError(
    "INVALID_INPUT",
    `${spelledOut({ date: on })} is before job ${row.id} was marked ${later.stage}, on ${spelledOut({ date: dayOf(later.at) })}. Nothing was changed.`,
    [
      say`If you mean a day that is still to come, leave out ${flag("--on")} and use ${step("jobs remind", row.id, "<when>")}.`,
      say`If it was ${later.stage ?? ""} earlier, first correct that: ${step("jobs mark", row.id, later.stage ?? "", "--on", "<when>")}.`,
    ],
  );
}

/** With a day, a stage that the job has been through is corrected or filled in, and the job stays where it is. */
function setStage(row: TrackedJob, stage: Stage, now: string, on: string | undefined): void {
  if (on === undefined && stageOf(row) === stage) return;
  const stages = (row.stages ??= []);
  if (on === undefined) return void stages.push({ stage, at: now });
  const latest = latestStages(row);
  const isAnew = latest.some((entry) => entry.stage === stage && entry.at && dayOf(entry.at) < on);
  const isAfter = (entry: StageEntry): boolean =>
    STAGES.indexOf(entry.stage ?? stage) > STAGES.indexOf(stage) &&
    (entry.at ? dayOf(entry.at) >= on : !isAnew && on < dayOf(now));
  const next = latest.find(isAfter);
  const before = next ? latest.slice(0, latest.indexOf(next)) : latest;
  const same = before.at(-1)?.stage === stage ? before.pop() : undefined;
  checkOrder(row, before, stage, on);
  if (same) same.at = on;
  else if (next) stages.splice(stages.indexOf(next), 0, { stage, at: on });
  else stages.push({ stage, at: momentOf(on, now) });
}

/** A stage that the user set can be a slip, so a status takes it back. */
function setStatus(row: TrackedJob, mark: Mark, now: string, on: string | undefined): void {
  if (!moveJob(row, mark, now)) {
    throw new AppError(
      "WRONG_STATE",
      `Job ${row.id} is ${row.status}, so it cannot become ${statusWord({ status: mark })}. Nothing was changed.`,
      row.status === "submitted"
        ? "A submitted application is final. Mark it interviewing, offer, accepted, rejected or withdrawn."
        : "Mark it considering or passed.",
    );
  }
  if (on && on !== dayOf(now)) row.reached = { ...row.reached, [mark]: new Date(`${on}T12:00`).toISOString() };
  if (stageOf(row)) row.stages?.push({ at: now });
}

/** A job, and the day that is stored for what was just said of it. A stage from a sheet may have none. */
export interface DatedChange {
  job: ListedJob;
  date?: string;
  /** The stage that a status has taken back. */
  takenBack?: Stage;
}

/** Marks all of the jobs, or none. Before an application `rejected` means `passed`. `on` is a past day. */
export function markJobs(
  tracker: Tracker,
  ids: string[],
  mark: Mark | Stage | "passed",
  { note, on }: { note?: string; on?: string } = {},
): Promise<DatedChange[]> {
  checkNote(note);
  return tracker.change(({ rowOf, now }) =>
    [...new Set(ids)].map((id) => {
      const row = rowOf({ id });
      const stage = stageOf(row);
      let at: string | undefined;
      if (isStage(mark) && (mark !== "rejected" || stage)) {
        setStage(row, mark, now, on);
        at = (row.stages?.findLast(({ stage }) => stage === mark) ?? { at: row.reached?.submitted }).at;
      } else {
        const status = mark === "passed" ? "rejected" : mark;
        setStatus(row, status, now, on);
        at = row.reached?.[status];
      }
      if (note !== undefined) row.notes.push({ text: note, at: momentOf(on, now) });
      return { job: listed(row), date: at && dayOf(at), takenBack: stageOf(row) ? undefined : stage };
    }),
  );
}
