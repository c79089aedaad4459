import { AppError } from "../../errors.ts";
import { dayOf, spelledOut, type When } from "../../system/local-time.ts";
import { say, step } from "../../text/advice.ts";
import type { Reminder, TrackedJob } from "./job-row.ts";

export interface OpenReminder extends When {
  /** Counts the job's reminders from 1, in the order in which they were set. It never changes. */
  number: number;
  text?: string;
}

function byDueTime(a: When, b: When): number {
  return `${a.date} ${a.time ?? ""}`.localeCompare(`${b.date} ${b.time ?? ""}`);
}

/** The earliest first. */
export function openReminders({ reminders = [] }: Pick<TrackedJob, "reminders">): OpenReminder[] {
  return reminders
    .flatMap(({ date, time, text, doneAt }, at) => (doneAt ? [] : [{ number: at + 1, date, time, text }]))
    .sort(byDueTime);
}

export function isSameReminder(a: Reminder, b: Reminder): boolean {
  return byDueTime(a, b) === 0 && a.text === b.text;
}

/** Setting the same one twice leaves one. */
export function addReminder(job: TrackedJob, reminder: Reminder): OpenReminder {
  job.reminders ??= [];
  const twin = job.reminders.findIndex((other) => !other.doneAt && isSameReminder(other, reminder));
  return { number: twin >= 0 ? twin + 1 : job.reminders.push(reminder), ...reminder };
}

function noSuchReminder(job: TrackedJob, number: number | undefined): AppError {
  const open = openReminders(job);
  if (open.length === 0)
    return new AppError("NOT_FOUND", `Job ${job.id} has no open reminder.`, say`Set one with ${step("jobs remind")}.`);
  const cause = number === undefined ? "no reminder that is due" : `no open reminder ${number}`;
  const choices = open.map((reminder) => `${reminder.number} (${spelledOut(reminder)})`).join(", ");
  return new AppError("INVALID_INPUT", `Job ${job.id} has ${cause}.`, `Give the number of one: ${choices}.`);
}

/** It keeps its number, and so its event in a calendar. It keeps its text unless another is given. */
export function moveReminder(job: TrackedJob, number: number, to: Reminder): { reminder: OpenReminder; was: When } {
  const stored = job.reminders?.[number - 1];
  if (!stored || stored.doneAt) throw noSuchReminder(job, number);
  const was = { date: stored.date, time: stored.time };
  Object.assign(stored, { date: to.date, time: to.time, text: to.text ?? stored.text });
  return { reminder: { number, ...stored }, was };
}

/** Ticks off the reminder with `number`. Without one: those that are due, or else the job's only one. */
export function finishReminders(job: TrackedJob, number: number | undefined, now: string): OpenReminder[] {
  const open = openReminders(job);
  const due = open.filter(({ date }) => date <= dayOf(now));
  const unnamed = due.length > 0 || open.length > 1 ? due : open;
  const done = number === undefined ? unnamed : open.filter((reminder) => reminder.number === number);
  if (done.length === 0) throw noSuchReminder(job, number);
  for (const reminder of done) Object.assign(job.reminders?.[reminder.number - 1] ?? {}, { doneAt: now });
  return done;
}

export interface JobReminder extends OpenReminder, Pick<TrackedJob, "title" | "company"> {
  jobId: string;
}

/** The open reminders of all jobs, the earliest first. */
export function remindersOfAll(jobs: TrackedJob[]): JobReminder[] {
  return jobs
    .flatMap((job) =>
      openReminders(job).map((one) => ({ jobId: job.id, title: job.title, company: job.company, ...one })),
    )
    .sort(byDueTime);
}
