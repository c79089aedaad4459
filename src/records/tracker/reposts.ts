import { splitPlace } from "../../linkedin/jobs/terms.ts";
import { fold } from "../../page/page-text.ts";
import { sameCompanyAs } from "./company-names.ts";
import { stageOf, type TrackedJob } from "./job-row.ts";
import type { Stage } from "./statuses.ts";

export type Repost = Pick<TrackedJob, "id" | "status"> & { stage?: Stage };

/** The job that was seen before this one under another id, with the same title, company and place. */
export function repostOf(job: TrackedJob, jobs: Iterable<TrackedJob>): Repost | undefined {
  if (!job.title || !job.company) return undefined;
  const [title, isSameCompany] = [fold(job.title), sameCompanyAs(job.company)];
  // A row has the work type after its place, and a job's own page has not.
  const placeOf = ({ location }: TrackedJob): string => fold(splitPlace(location).place ?? "");
  const earlier = [...jobs].filter(
    (other) =>
      other.firstSeen < job.firstSeen &&
      fold(other.title ?? "") === title &&
      isSameCompany(other.company) &&
      placeOf(other) === placeOf(job),
  );
  const original = earlier.find(({ status }) => status === "submitted") ?? earlier[0];
  return original && { id: original.id, status: original.status, stage: stageOf(original) };
}
