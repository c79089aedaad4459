import type { Action } from "../actions/action.ts";
import { jobIdOf } from "../linkedin/urls.ts";
import { DAY_MS } from "../system/local-time.ts";
import { decidingActions, isApplying } from "./applications/application-state.ts";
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

/** The drafts that expired lately and still need the user, the latest first. */
export function expiredDrafts(actions: Action[], jobs: Map<string, TrackedJob>): Action[] {
  const since = Date.now() - LISTED_DAYS * DAY_MS;
  // An action is marked as expired only when the records are next read, so its own deadline dates it.
  const isRecent = ({ expiresAt }: Action): boolean => Date.parse(expiresAt) > since;
  const latest = new Map(actions.flatMap((action) => keysOf(action).map((key) => [key, action] as const)));
  const deciding = decidingActions(actions);
  const isStillWanted = (action: Action): boolean => {
    if (!isApplying(action)) return keysOf(action).every((key) => latest.get(key) === action);
    const id = jobIdOf(action.subject.url) ?? "";
    const job = jobs.get(id);
    return (
      deciding.get(id) === action && job !== undefined && ["preparing", "ready_to_submit"].includes(statusWordOf(job))
    );
  };
  return actions
    .filter((action) => action.status === "EXPIRED" && !action.nextId && !action.dismissed && !action.redacted)
    .filter((action) => isRecent(action) && isStillWanted(action))
    .reverse();
}
