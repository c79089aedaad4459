import { DAY_MS } from "../../system/local-time.ts";
import type { TrackedJob } from "./job-row.ts";
import { moveJob } from "./statuses.ts";

/**
 * Notes that the site lists the job as applied to, at least `hoursOld` ago. It sets no stage, so one that the user has
 * set stays, and so does their passing over the job after they had applied.
 */
export function noteApplied(row: TrackedJob, hoursOld: number | undefined, now: string): void {
  const stages = (row.stages ?? []).flatMap(({ stage, at }) =>
    stage && at ? Date.parse(at.includes("T") ? at : `${at}T12:00`) : [],
  );
  const appliedBy = Math.min(Date.parse(now) - ((hoursOld ?? 0) * DAY_MS) / 24, ...stages);
  if (row.status === "rejected" && Date.parse(row.statusAt) > appliedBy) return;
  // The site's ages are rough, so they correct only a day that is plainly too late.
  const known = row.reached?.submitted;
  if (row.status !== "submitted") moveJob(row, "submitted", now);
  if (!known || Date.parse(known) - appliedBy > DAY_MS)
    row.reached = { ...row.reached, submitted: new Date(appliedBy).toISOString() };
}
