import { jobDescription } from "../../linkedin/jobs/description.ts";
import type { Job } from "../../linkedin/jobs/read-job.ts";
import { valueOn } from "../../linkedin/reading/reader.ts";
import { jobIdOf } from "../../linkedin/urls.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import type { TrackedJob } from "./job-row.ts";
import type { Tracker } from "./tracker.ts";

// A job may be saved or applied to straight from a search, and its description is wanted most after that.

export interface Posting {
  id: string;
  text: string;
}

/** Nothing unless `page` is that of the job at `url`, and has drawn its description. */
export function postingOn(page: Snapshot, url: string): Posting | undefined {
  const id = jobIdOf(url);
  const text = id && id === jobIdOf(page.url) ? valueOn(jobDescription, page) : undefined;
  return id && text ? { id, text } : undefined;
}

/** What a list's row or a job's page says of its terms. */
export type Terms = Pick<Job, "pay" | "workType" | "applyType" | "hiringTeam"> & { easyApply?: boolean };

/** What this sighting does not show stays as it was last seen. */
export function keepTerms(row: TrackedJob, { pay, workType, easyApply, applyType, hiringTeam }: Terms): void {
  row.pay = pay ?? row.pay;
  row.workType = workType ?? row.workType;
  row.easyApply = applyType ? applyType === "easy_apply" : (easyApply ?? row.easyApply);
  row.hiringTeam = hiringTeam ?? row.hiringTeam;
}

/** A description that `jobs show` has kept stays, since only that command waits for the whole text. */
export async function keepPosting(tracker: Tracker, posting: Posting | undefined): Promise<void> {
  if (!posting) return;
  await tracker.change(({ jobs, now }) => {
    const row = jobs.get(posting.id);
    if (row) row.description ??= { text: posting.text, at: now };
  });
}
