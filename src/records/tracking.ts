import { AppError } from "../errors.ts";
import { dayOf } from "../local-time.ts";
import { passesFilter } from "../page/page-text.ts";
import { companyFilter } from "./company-names.ts";
import { type StageEntry, stageOf, type TrackedJob, urlOf } from "./job-row.ts";
import { type OpenReminder, openReminders } from "./reminders.ts";
import { isStage, type JobStatus, type Mark, moveJob, type Stage } from "./statuses.ts";
import type { Tracker } from "./tracker.ts";

const MAX_NOTE_LENGTH = 5000;

type Copied = "id" | "title" | "company" | "location" | "status" | "firstSeen" | "lastSeen" | "timesSeen" | "views";

export interface ListedJob extends Pick<TrackedJob, Copied> {
  /** Empty for a job that was added without a link. */
  url: string;
  notes: string[];
  stage?: Stage;
  /** Those that are not done, if there are any. */
  reminders?: OpenReminder[];
}

export interface ExportedJob extends ListedJob {
  stages?: StageEntry[];
  /** One for each note. */
  noteDates: (string | null)[];
  description?: string;
}

export interface JobFilter {
  status?: JobStatus;
  stage?: Stage;
  company?: string;
  /** Looked for in the title, the company, the location and the notes. */
  text?: string;
}

export function listed(job: TrackedJob): ListedJob {
  const { id, title, company, location, status, firstSeen, lastSeen, timesSeen, views } = job;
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
  };
}

export function exported(job: TrackedJob): ExportedJob {
  const noteDates = job.notes.map(({ at }) => at ?? null);
  return { ...listed(job), stages: job.stages, noteDates, description: job.description?.text };
}

/** The most recently seen first. */
export async function filterJobs(tracker: Tracker, { status, stage, company, text }: JobFilter): Promise<TrackedJob[]> {
  const isAtCompany = companyFilter(company);
  return [...(await tracker.read()).jobs.values()]
    .filter(
      (job) =>
        (status ?? job.status) === job.status &&
        (!stage || stage === stageOf(job)) &&
        isAtCompany(job.company) &&
        (!text || passesFilter([job.title, job.company, job.location, ...job.notes.map((note) => note.text)], text)),
    )
    .sort((a, b) => Number(a.lastSeen < b.lastSeen) - Number(a.lastSeen > b.lastSeen));
}

export async function listJobs(tracker: Tracker, filter: JobFilter): Promise<ListedJob[]> {
  return (await filterJobs(tracker, filter)).map(listed);
}

export function checkNote(text: string | undefined, noun = "note"): void {
  if (text === undefined || (text.trim() && text.length <= MAX_NOTE_LENGTH)) return;
  throw new AppError("INVALID_INPUT", `A ${noun} must have 1 to ${MAX_NOTE_LENGTH} characters.`, `Change the ${noun}.`);
}

/** What happened today keeps its time, and so its place among the day's events. */
function momentOf(on: string | undefined, now: string): string {
  return on === undefined || on === dayOf(now) ? now : on;
}

/** Saying the same stage again with a day corrects its day. */
function setStage(row: TrackedJob, stage: Stage, now: string, on: string | undefined): void {
  const last = row.stages?.at(-1);
  if (last?.stage === stage) last.at = on ?? last.at;
  else if (stageOf(row) !== stage || on) (row.stages ??= []).push({ stage, at: momentOf(on, now) });
}

/** A stage that the user set can be a slip, so a status takes it back. */
function setStatus(row: TrackedJob, mark: Mark, now: string): void {
  if (!moveJob(row, mark, now)) {
    throw new AppError(
      "WRONG_STATE",
      `Job ${row.id} is ${row.status}, so it cannot become ${mark}.`,
      row.status === "submitted"
        ? "A submitted application is final. Mark it interviewing, offer, rejected or withdrawn."
        : "Mark it considering or rejected.",
    );
  }
  if (stageOf(row)) row.stages?.push({ at: now });
}

/** `rejected` is the user's own word until they have applied, and the employer's from then on. `on` is a past day. */
export function markJob(
  tracker: Tracker,
  id: string,
  mark: Mark | Stage,
  { note, on }: { note?: string; on?: string } = {},
): Promise<ListedJob> {
  checkNote(note);
  return tracker.change(({ rowOf, now }) => {
    const row = rowOf({ id });
    if (mark === "rejected" && !stageOf(row)) setStatus(row, mark, now);
    else if (isStage(mark)) setStage(row, mark, now, on);
    else setStatus(row, mark, now);
    if (note !== undefined) row.notes.push({ text: note, at: momentOf(on, now) });
    return listed(row);
  });
}

export function noteJob(tracker: Tracker, id: string, text: string, on?: string): Promise<ListedJob> {
  checkNote(text);
  return tracker.change(({ rowOf, now }) => {
    const row = rowOf({ id });
    row.notes.push({ text, at: momentOf(on, now) });
    return listed(row);
  });
}
