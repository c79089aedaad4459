import type { Action } from "../../actions/action.ts";
import { sentAt } from "../../actions/limits.ts";
import { decidingActions } from "../applications/application-state.ts";
import { stageOf, type TrackedJob } from "./job-row.ts";

export interface SilentApplication {
  job: TrackedJob;
  /** The action that sent it, if this program did. */
  action?: Action;
  /** A time, or a day. A sheet may give neither. */
  appliedAt?: string;
}

/** The jobs that stand at `applied` and were not dismissed, whoever sent the application. */
export function silentApplications(jobs: TrackedJob[], actions: Action[]): SilentApplication[] {
  const deciding = decidingActions(actions);
  return jobs.flatMap((job) => {
    if (stageOf(job) !== "applied") return [];
    const last = deciding.get(job.id);
    const action = job.status === "submitted" && last?.status === "COMPLETED" ? last : undefined;
    const marked = job.stages?.at(-1);
    const sent = action ? new Date(sentAt(action)).toISOString() : job.reached?.submitted;
    const appliedAt = (marked?.stage ? marked.at : undefined) ?? sent;
    // Dismissing an application does not dismiss a later one for the same job.
    const isDismissed = [action?.answeredAt, job.followUpDismissedAt].some((at) => at && at >= (appliedAt ?? ""));
    return isDismissed ? [] : [{ job, action, appliedAt }];
  });
}
