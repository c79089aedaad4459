import type { PlannerMode } from "../agent/planner.ts";
import { AppError } from "../errors.ts";
import { contactsAt } from "../records/people/contacts.ts";
import type { Records, RecordsWithSite } from "../records/records.ts";
import { isOnSite } from "../records/tracker/job-row.ts";
import { type ListedJob, listed } from "../records/tracker/job-updates.ts";
import { type TimelineEntry, timelineOf } from "../records/tracker/timeline.ts";
import { say, step } from "../text/advice.ts";
import { showJob } from "./find-jobs.ts";

type Read = Awaited<ReturnType<typeof showJob>>;
type OfBoth = "id" | "url" | "isNew" | "localStatus" | "contacts";

/** A job's page, if it was read, and all that the tracker holds of it. */
export interface JobRecord
  extends Partial<Omit<Read, OfBoth>>,
    Pick<Read, OfBoth>,
    Pick<ListedJob, "status" | "stage" | "notes" | "reminders" | "easyApply" | "fields"> {
  timeline: TimelineEntry[];
  /** Set where no page was loaded. */
  offline?: true;
  /** Set where the description is the kept one: when it was read. */
  descriptionKeptAt?: string;
}

async function keptRecord({ book, tracker, contacts }: Records, id: string): Promise<JobRecord | undefined> {
  const row = (await tracker.read()).jobs.get(id);
  if (!row) return undefined;
  const { firstSeen: _first, lastSeen: _last, timesSeen: _times, views: _views, ...facts } = listed(row);
  return {
    ...facts,
    applyType: row.easyApply ? "easy_apply" : undefined,
    applyUrl: row.application?.link,
    description: row.description?.text,
    descriptionKeptAt: row.description?.at,
    isNew: false,
    localStatus: row.status,
    contacts: contactsAt(await contacts.list(), row.company),
    timeline: timelineOf(row, (await book.read()).actions),
  };
}

/** A job from elsewhere is always shown from the tracker, since its link is never opened. */
export async function findRecord(
  services: RecordsWithSite,
  id: string,
  { offline, planner }: { offline?: boolean; planner: PlannerMode },
): Promise<JobRecord> {
  const explain = async (error: unknown): Promise<never> => {
    if (!(error instanceof AppError) || error.code === "INTERRUPTED" || !(await keptRecord(services, id))) throw error;
    const hint = [error.advice, say`${step("jobs show", id, "--offline")} shows what your tracker has kept.`];
    throw new AppError(error.code, error.message, hint);
  };
  const read = offline || !isOnSite(id) ? undefined : await showJob(services, id, planner).catch(explain);
  const kept = await keptRecord(services, id);
  if (!kept)
    throw new AppError("NOT_FOUND", `Job ${id} is not in your tracker.`, say`Read it with ${step("jobs show", id)}.`);
  if (!read) return { ...kept, offline: true };
  const { status, stage, notes, reminders, fields, timeline, description, descriptionKeptAt } = kept;
  return {
    ...read,
    ...(read.description === undefined && { description, descriptionKeptAt }),
    status,
    stage,
    notes,
    reminders,
    fields,
    timeline,
  };
}
