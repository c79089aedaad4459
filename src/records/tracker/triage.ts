import { AppError } from "../../errors.ts";
import { isHidden, setHidden } from "./hiding.ts";
import { statusWordOf, type TrackedJob } from "./job-row.ts";
import { moveJob } from "./statuses.ts";
import type { Rows, Tracker } from "./tracker.ts";

/** Takes a decision back. */
export type Undo = () => Promise<unknown>;

/** To have read a job's page is not to have decided. */
function isUndecided(job: TrackedJob): boolean {
  return ["discovered", "viewed"].includes(statusWordOf(job));
}

/** The latest search's jobs come first, in the order in which it listed them. */
export function undecidedJobs({ jobs, hidden }: Rows): TrackedJob[] {
  return [...jobs.values()]
    .filter((job) => isUndecided(job) && !isHidden(job, hidden))
    .sort((a, b) => Date.parse(b.firstSeen) - Date.parse(a.firstSeen));
}

function changedElsewhere(id: string): AppError {
  return new AppError("WRONG_STATE", `Another command has changed job ${id}, so it was left as it is.`, "Skip it.");
}

/** Neither the decision nor its undoing overwrites what another command has done to the job meanwhile. */
export async function decide(tracker: Tracker, id: string, mark: "considering" | "rejected"): Promise<Undo> {
  const { before, at } = await tracker.change(({ jobs, now }) => {
    const row = jobs.get(id);
    if (!row || !isUndecided(row)) throw changedElsewhere(id);
    const { status, statusAt, reached } = row;
    moveJob(row, mark, now);
    return { before: { status, statusAt, reached }, at: now };
  });
  return () =>
    tracker.change(({ jobs }) => {
      const row = jobs.get(id);
      if (row?.statusAt !== at) throw changedElsewhere(id);
      Object.assign(row, before);
    });
}

export async function hideCompany(tracker: Tracker, company: string): Promise<Undo> {
  const some = { companies: [company], titleWords: [] };
  await setHidden(tracker, some, true);
  return () => setHidden(tracker, some, false);
}
