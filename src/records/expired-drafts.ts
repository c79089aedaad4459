import type { Action } from "../actions/action.ts";
import { jobIdOf } from "../linkedin/urls.ts";
import { DAY_MS } from "../system/local-time.ts";
import { decidingActions, isApplying, stateOf } from "./applications/application-state.ts";
import { statusWordOf, type TrackedJob } from "./tracker/job-row.ts";

/** A draft that nobody has come back to for this long is no longer wanted. */
const LISTED_DAYS = 14;

/** The same for two actions that would do the same, under any link of their subject. */
function keysOf({ intent: { verb, text = "" }, subject }: Action): string[] {
  // A person is invited only once, with whichever note.
  const write = verb === "connect" ? [verb] : [verb === "reply" ? "message" : verb, text];
  const links = subject.aliases.length > 2 && verb === "reply" ? [] : subject.aliases;
  return [subject.url, ...links].map((link) => JSON.stringify([link, ...write]));
}

/** An action is marked as expired only when the records are next read, so its own deadline dates it. */
function isRecent({ expiresAt }: Action): boolean {
  return Date.parse(expiresAt) > Date.now() - LISTED_DAYS * DAY_MS;
}

function isUnderWay(job: TrackedJob | undefined): boolean {
  return job !== undefined && ["preparing", "ready_to_submit"].includes(statusWordOf(job));
}

/** The applications that lately stopped at a form's questions, and that the user has not given up. */
export function stoppedAtQuestions(actions: Action[], jobs: Map<string, TrackedJob>): Action[] {
  return [...decidingActions(actions)].flatMap(([id, action]) =>
    stateOf(action) === "NEEDS_USER_INPUT" && !action.redacted && isRecent(action) && isUnderWay(jobs.get(id))
      ? action
      : [],
  );
}

/** The drafts that expired lately and still need the user, the latest first. */
export function expiredDrafts(actions: Action[], jobs: Map<string, TrackedJob>): Action[] {
  const latest = new Map(actions.flatMap((action) => keysOf(action).map((key) => [key, action] as const)));
  const deciding = decidingActions(actions);
  const isStillWanted = (action: Action): boolean => {
    if (!isApplying(action)) return keysOf(action).every((key) => latest.get(key) === action);
    const id = jobIdOf(action.subject.url) ?? "";
    return deciding.get(id) === action && isUnderWay(jobs.get(id));
  };
  return actions
    .filter((action) => action.status === "EXPIRED" && !action.nextId && !action.dismissed && !action.redacted)
    .filter((action) => isRecent(action) && isStillWanted(action))
    .reverse();
}
