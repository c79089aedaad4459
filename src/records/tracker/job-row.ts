import * as z from "zod";
import { jobUrl } from "../../linkedin/urls.ts";
import { JOB_STATUSES, STAGES, type Stage, type StatusWord, statusWord } from "./statuses.ts";

export const time = z.iso.datetime();
/** What the user dates themselves has only a day. */
export const moment = z.union([time, z.iso.date()]);

export const reminderSchema = z.object({
  date: z.iso.date(),
  time: z.iso.time({ precision: -1 }).optional(),
  text: z.string().optional(),
  doneAt: time.optional(),
});

const MAX_FIELD_NAME_LENGTH = 200;

export const hirerSchema = z.object({
  name: z.string(),
  url: z.string(),
  headline: z.string().optional(),
  degree: z.enum(["1st", "2nd", "3rd"]).optional(),
  isPoster: z.literal(true).optional(),
});

export const rowSchema = z.object({
  id: z.string(),
  /** Of a job that is not on the site. It is never opened. */
  link: z.string().optional(),
  title: z.string().optional(),
  company: z.string().optional(),
  location: z.string().optional(),
  /** These four are as the site last showed them. */
  pay: z.string().optional(),
  workType: z.string().optional(),
  easyApply: z.boolean().optional(),
  hiringTeam: z.array(hirerSchema).optional(),
  /** The user's own columns, by their titles. */
  fields: z.record(z.string(), z.string()).optional(),
  status: z.enum(JOB_STATUSES),
  /** Actions up to this time have had their effect on the status. */
  statusAt: time,
  /** When it first had each status. */
  reached: z.partialRecord(z.enum(JOB_STATUSES), time).optional(),
  /** Each stage that the user has set, the latest last. An entry without one takes the stage back. */
  stages: z.array(z.object({ stage: z.enum(STAGES).optional(), at: moment.optional() })).optional(),
  firstSeen: time,
  lastSeen: time,
  timesSeen: z.number(),
  views: z.number(),
  notes: z.array(z.object({ text: z.string(), at: moment.optional() })),
  reminders: z.array(reminderSchema).optional(),
  /** When the user stopped waiting for an answer to the application. */
  followUpDismissedAt: time.optional(),
  /** The messages and invitations that were prepared for it. */
  actionIds: z.array(z.string()).optional(),
  /** Kept, because postings vanish. */
  description: z.object({ text: z.string(), at: time }).optional(),
  /** What became of applying, where no action tells it. */
  application: z.object({ state: z.enum(["EXTERNAL", "ABANDONED"]), at: time, link: z.string().optional() }).optional(),
});

/** What an export holds of a row only so that an import can give it back. */
export const historySchema = rowSchema
  .pick({ statusAt: true, reached: true, actionIds: true, followUpDismissedAt: true, application: true })
  .extend({ describedAt: time, doneReminders: z.array(reminderSchema.extend({ number: z.number() })) })
  .partial();

export type History = z.infer<typeof historySchema>;
export type TrackedJob = z.infer<typeof rowSchema>;
export type Note = TrackedJob["notes"][number];
export type Reminder = NonNullable<TrackedJob["reminders"]>[number];
export type StageEntry = NonNullable<TrackedJob["stages"]>[number];

/** In format 1 a note was a text without a date. */
export const firstRowSchema = rowSchema.extend({ notes: z.array(z.string()) });

export function upgradeRow(row: z.infer<typeof firstRowSchema>): TrackedJob {
  return { ...row, reached: { [row.status]: row.statusAt }, notes: row.notes.map((text) => ({ text })) };
}

/** An object cannot hold the key `__proto__`. */
export function isFieldName(name: string): boolean {
  return name !== "" && name.length <= MAX_FIELD_NAME_LENGTH && name !== "__proto__";
}

/** The site's ids are digits. */
export function isOnSite(id: string): boolean {
  return /^\d+$/.test(id);
}

export function urlOf({ id, link }: Pick<TrackedJob, "id" | "link">): string | undefined {
  return isOnSite(id) ? jobUrl(id) : link;
}

/** A submitted application is at `applied` until the user says more. */
export function stageOf({ stages, status }: TrackedJob): Stage | undefined {
  return stages?.at(-1)?.stage ?? (status === "submitted" ? "applied" : undefined);
}

export function statusWordOf(job: TrackedJob): StatusWord {
  return statusWord({ status: job.status, stage: stageOf(job) });
}

export function nameOf({ id, title, company }: Pick<TrackedJob, "id" | "title" | "company">): string {
  return `${title ?? `Job ${id}`}${company ? ` at ${company}` : ""}`;
}
