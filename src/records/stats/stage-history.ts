import { sentAt } from "../../actions/limits.ts";
import { dayOf } from "../../system/local-time.ts";
import { decidingActions, stateOf } from "../applications/application-state.ts";
import type { Records } from "../records.ts";
import { stageOf, type TrackedJob } from "../tracker/job-row.ts";
import { STAGES, type Stage } from "../tracker/statuses.ts";

/** A stage that a job has been in, and the local day on which it got there, if that is known. */
export interface StageDay {
  stage: Stage;
  day?: string;
}

export interface JobHistory {
  job: TrackedJob;
  /** Starts with `applied`, and is empty for a job that was not applied to. */
  stages: StageDay[];
}

/** A day that is still to come is a sheet's typing error. */
export function knownDay(at: string | undefined, today: string): string | undefined {
  const day = at && dayOf(at);
  return day && day <= today ? day : undefined;
}

/** `sentOn` is the day of a submission from here. The day on which the site was seen to show one is only a bound. */
function stagesOf(job: TrackedJob, sentOn: string | undefined, today: string): StageDay[] {
  if (!stageOf(job)) return [];
  let kept: StageDay[] = [];
  for (const { stage, at } of job.stages ?? []) {
    const day = knownDay(at, today);
    // A step back on the same day mends a slip.
    const isSlip = (earlier: StageDay): boolean =>
      !stage || (day !== undefined && earlier.day === day && STAGES.indexOf(earlier.stage) > STAGES.indexOf(stage));
    kept = kept.slice(0, kept.findLastIndex((earlier) => !isSlip(earlier)) + 1);
    if (stage) kept.push({ stage, day });
  }
  const markedOn = kept[0]?.stage === "applied" ? kept.shift()?.day : undefined;
  return [{ stage: "applied", day: markedOn && sentOn && sentOn < markedOn ? sentOn : (markedOn ?? sentOn) }, ...kept];
}

/** Every job of the tracker, with the stages that it has been through. */
export async function readHistories({ book, tracker }: Records, today: string): Promise<JobHistory[]> {
  const deciding = decidingActions((await book.read()).actions);
  return [...(await tracker.read()).jobs.values()].map((job) => {
    const action = deciding.get(job.id);
    const isSent = action?.status === "COMPLETED" && stateOf(action) === "SUBMITTED";
    return { job, stages: stagesOf(job, isSent ? dayOf(new Date(sentAt(action))) : undefined, today) };
  });
}
