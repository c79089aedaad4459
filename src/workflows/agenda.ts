import { isOpen } from "../actions/action.ts";
import { kindOf } from "../linkedin/tasks/index.ts";
import { expiredDrafts, stoppedAtQuestions } from "../records/expired-drafts.ts";
import { type FollowUp, listFollowUps } from "../records/people/followups.ts";
import type { Records } from "../records/records.ts";
import { stageOf, type TrackedJob } from "../records/tracker/job-row.ts";
import { type JobReminder, remindersOfAll } from "../records/tracker/reminders.ts";
import { STAGES, type Stage } from "../records/tracker/statuses.ts";
import { daysFromNow } from "../system/local-time.ts";

const FOLLOW_UP_DAYS = 7;
const UPCOMING_DAYS = 7;

/** The parts of `today` that need no page. Each list has what matters most at its start. */
export interface Agenda {
  /** Those that are due. */
  reminders: (JobReminder & { kind: "reminder" })[];
  upcoming: JobReminder[];
  /** How many of those two lists are for today and for tomorrow. */
  urgent: { reminders: number; upcoming: number };
  followUps: FollowUp[];
  /** Writes that are to be settled, confirmed or run, forms with open questions, and then drafts that have expired. */
  waiting: { actionId: string; status: string; kind: string; noun: string; subject: { name: string; url: string } }[];
  stages: Record<Stage, number>;
}

export async function readAgenda(records: Records, byId: Map<string, TrackedJob>): Promise<Agenda> {
  const { actions } = await records.book.read();
  const jobs = [...byId.values()];
  const [today, tomorrow, lastDay] = [daysFromNow(0), daysFromNow(1), daysFromNow(UPCOMING_DAYS)];
  const open = remindersOfAll(jobs);
  const countOn = (day: string): number => open.filter(({ date }) => date === day).length;
  const waiting = [
    ...actions.filter(({ status }) => status === "OUTCOME_UNKNOWN"),
    ...actions.filter(isOpen),
    ...stoppedAtQuestions(actions, byId),
    ...expiredDrafts(actions, byId),
  ];
  const stages = jobs.map(stageOf);
  const counts = STAGES.map((stage) => [stage, stages.filter((reached) => reached === stage).length]);
  return {
    reminders: open
      .filter(({ date }) => date <= today)
      .map((reminder) => ({ kind: "reminder" as const, ...reminder }))
      // Today's come first, so that a pile of old ones cannot push an interview off the screen.
      .sort((a, b) => b.date.localeCompare(a.date)),
    upcoming: open.filter(({ date }) => date > today && date <= lastDay),
    urgent: { reminders: countOn(today), upcoming: countOn(tomorrow) },
    followUps: (await listFollowUps(records, FOLLOW_UP_DAYS, jobs)).reverse(),
    waiting: waiting.map(({ id, status, intent: { verb }, subject: { name, url } }) => ({
      actionId: id,
      status: status === "FAILED" ? "NEEDS_INPUT" : status,
      kind: verb,
      noun: kindOf(verb).noun,
      subject: { name, url },
    })),
    stages: Object.fromEntries(counts),
  };
}
