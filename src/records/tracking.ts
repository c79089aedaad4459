import { AppError } from "../errors.ts";
import { jobUrl } from "../linkedin/urls.ts";
import { passesFilter } from "../page/page-text.ts";
import { companyFilter } from "./company-names.ts";
import { type JobStatus, type Mark, moveJob } from "./statuses.ts";
import type { TrackedJob, Tracker } from "./tracker.ts";

const MAX_NOTE_LENGTH = 5000;

export interface ListedJob extends Omit<TrackedJob, "statusAt" | "application"> {
  url: string;
}

export interface JobFilter {
  status?: JobStatus;
  company?: string;
  /** Looked for in the title, the company, the location and the notes. */
  text?: string;
}

function listed(job: TrackedJob): ListedJob {
  const { id, title, company, location, status, firstSeen, lastSeen, timesSeen, views, notes } = job;
  return { id, url: jobUrl(id), title, company, location, status, firstSeen, lastSeen, timesSeen, views, notes };
}

/** The most recently seen first. */
export async function listJobs(tracker: Tracker, { status, company, text }: JobFilter): Promise<ListedJob[]> {
  const isAtCompany = companyFilter(company);
  return [...(await tracker.read()).jobs.values()]
    .filter(
      (job) =>
        (status ?? job.status) === job.status &&
        isAtCompany(job.company) &&
        passesFilter([job.title, job.company, job.location, ...job.notes], text),
    )
    .sort((a, b) => Number(a.lastSeen < b.lastSeen) - Number(a.lastSeen > b.lastSeen))
    .map(listed);
}

export function markJob(tracker: Tracker, id: string, mark: Mark, note: string | undefined): Promise<ListedJob> {
  if (note !== undefined && (!note.trim() || note.length > MAX_NOTE_LENGTH)) {
    throw new AppError("INVALID_INPUT", `A note must have 1 to ${MAX_NOTE_LENGTH} characters.`, "Change the note.");
  }
  return tracker.change(({ rowOf, now }) => {
    const row = rowOf({ id });
    if (!moveJob(row, mark, now)) {
      throw new AppError(
        "WRONG_STATE",
        `Job ${id} is ${row.status}, so it cannot become ${mark}.`,
        row.status === "submitted" ? "A submitted application is final." : "Mark it considering or rejected.",
      );
    }
    if (note !== undefined) row.notes.push(note);
    return listed(row);
  });
}
