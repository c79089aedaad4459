import { type Action, isOpen } from "../../actions/action.ts";
import { sentAt } from "../../actions/limits.ts";
import { jobIdOf } from "../../linkedin/urls.ts";
import { dayOf } from "../../system/local-time.ts";
import { isApplying, stateOf } from "../applications/application-state.ts";
import { isOnSite, type TrackedJob } from "./job-row.ts";
import type { JobStatus } from "./statuses.ts";

export interface TimelineEntry {
  /** A time, or a day. Left out where it is not known, as for an imported note. */
  at?: string;
  /** Such as `seen`, `saved`, a stage, `note`, `message` or `invitation`. */
  event: string;
  text?: string;
  /** Of a note: what `jobs note` edits or removes it by. */
  number?: number;
  to?: { name: string; url: string };
  actionId?: string;
  /** Of a write. Only `sent` means that it went. */
  outcome?: "sent" | "waiting" | "unknown" | "not sent";
}

/** The statuses that are worth a line. `rejected` is also a stage, where it is the employer's word. */
const STATUS_EVENTS: Partial<Record<JobStatus, string>> = {
  viewed: "viewed",
  considering: "considering",
  saved: "saved",
  rejected: "passed over",
};

const WRITE_EVENTS: Record<string, string> = { connect: "invitation", save: "saved", unsave: "unsaved" };

function outcomeOf(action: Action): TimelineEntry["outcome"] {
  if (action.status === "COMPLETED") return "sent";
  if (isOpen(action)) return "waiting";
  return action.status === "OUTCOME_UNKNOWN" || action.status === "EXECUTING" ? "unknown" : "not sent";
}

function entryOf(action: Action, event = WRITE_EVENTS[action.intent.verb] ?? action.intent.verb): TimelineEntry {
  return { at: new Date(sentAt(action)).toISOString(), event, actionId: action.id, outcome: outcomeOf(action) };
}

/** What was done to the job on the site: saving it, and the application. */
function siteEntries({ id, reached }: TrackedJob, actions: Action[]): TimelineEntry[] {
  const own = actions.filter(({ subject }) => subject.url.includes(id) && jobIdOf(subject.url) === id);
  const saves = own.filter((action) => !isApplying(action) && action.status === "COMPLETED");
  const applying = own.filter(isApplying);
  const sent = applying.find((action) => action.status === "COMPLETED" && stateOf(action) === "SUBMITTED");
  const unsure = applying.filter((action) => stateOf(action) === "SUBMISSION_UNCERTAIN");
  const found = reached?.submitted && {
    at: reached.submitted,
    event: "applied",
    text: "by this day, as the site shows",
  };
  return [
    ...saves.map((action) => entryOf(action)),
    ...unsure.map((action) => entryOf(action, "application")),
    ...(sent ? [entryOf(sent, "applied")] : found ? [found] : []),
  ];
}

/** All that has happened with a job, the oldest first. What has no date comes last. */
export function timelineOf(job: TrackedJob, actions: Action[]): TimelineEntry[] {
  const stages = (job.stages ?? []).map(({ stage, at }) => ({ at, event: stage ?? "stage taken back" }));
  const isDatedByUser = stages.some(({ event }) => event === "applied");
  const onSite = siteEntries(job, actions).filter(
    ({ event, actionId }) => actionId || !(isDatedByUser && event === "applied"),
  );
  const statuses = Object.entries(job.reached ?? {}).flatMap(([status, at]) => {
    const event = STATUS_EVENTS[status as JobStatus];
    return event && !onSite.some((entry) => entry.event === event) ? [{ at, event }] : [];
  });
  const writes = actions
    .filter(({ id }) => job.actionIds?.includes(id))
    // A version that was never sent gives way to the one that replaced it.
    .filter((action) => !(action.nextId && job.actionIds?.includes(action.nextId) && outcomeOf(action) === "not sent"))
    .map((action) => {
      const { name, url } = action.subject;
      return { ...entryOf(action), text: action.intent.text, to: { name, url } };
    });
  const entries: TimelineEntry[] = [
    { at: job.firstSeen, event: isOnSite(job.id) && job.timesSeen > 0 ? "seen" : "added" },
    ...statuses,
    ...onSite,
    ...stages,
    ...writes,
    ...job.notes.map(({ text, at }, place) => ({ at, event: "note", text, number: place + 1 })),
    ...(job.reminders ?? []).flatMap(({ doneAt, text }) => (doneAt ? [{ at: doneAt, event: "done", text }] : [])),
  ];
  // What has only a day comes after that day's times.
  const orderOf = ({ at }: TimelineEntry): string => (at ? `${dayOf(at)} ${at.includes("T") ? at : "9"}` : "9");
  return entries.sort((a, b) => Number(orderOf(a) > orderOf(b)) - Number(orderOf(a) < orderOf(b)));
}
