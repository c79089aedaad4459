import { keyOfAdded, resolveJob, webLinkOf } from "../records/tracker/job-refs.ts";
import { nameOf, statusWordOf, type TrackedJob } from "../records/tracker/job-row.ts";
import type { StatusWord } from "../records/tracker/statuses.ts";
import type { Tracker } from "../records/tracker/tracker.ts";
import { Refusal } from "./reply.ts";

// A model may add to the tracker, and move a job forward. It may change nothing that is there.

type Input = Partial<Record<"url" | "status" | "text" | "note" | "when" | "title" | "company", string>>;

const APPLYING = ["applied", "interviewing", "offer"];
/** The marks that may follow where a job stands. */
const FORWARD: Partial<Record<StatusWord, string[]>> = {
  discovered: ["considering", ...APPLYING],
  viewed: ["considering", ...APPLYING],
  considering: APPLYING,
  saved: APPLYING,
  failed: APPLYING,
  applied: ["interviewing", "offer", "rejected"],
  interviewing: ["offer", "rejected"],
  offer: ["accepted"],
};

async function trackedJob(tracker: Tracker, url: string | undefined): Promise<TrackedJob | undefined> {
  // A link that is neither the site's nor a tracked job's is a new one.
  const id = url && (await resolveJob(tracker, url).catch(() => undefined));
  return id ? (await tracker.read()).jobs.get(id) : undefined;
}

const CHANGES: Record<string, (job: string, input: Input) => string> = {
  note_job: (job, { text }) => `Noted for ${job}: ${text}`,
  remind_job: (job, { when, text }) => `Set a reminder for ${job}, ${when}: ${text}`,
  add_job: (job) => `Added ${job} to the tracker`,
  mark_job: (job, { status, note }) => `Marked ${job} as ${status}${note ? `, and noted: ${note}` : ""}`,
};

/** Throws if the change would overwrite or go back. Gives what words it, once it is made. */
export async function checkChange(tracker: Tracker, tool: string, input: Input): Promise<(out: object) => string> {
  const job = await trackedJob(tracker, input.url);
  if (tool === "add_job") {
    const key = keyOfAdded({ link: webLinkOf(input.url ?? ""), ...input });
    const twin = job ?? [...(await tracker.read()).jobs.values()].find((other) => keyOfAdded(other) === key);
    if (twin) throw new Refusal(`The tracker has that job already, as ${twin.id}.`);
  }
  const now = job ? statusWordOf(job) : "discovered";
  const next = FORWARD[now] ?? [];
  if (tool === "mark_job" && !next.includes(input.status ?? ""))
    throw new Refusal(
      `That job is ${now}, and you may only move a job forward${next.length > 0 ? `: to ${next.join(", ")}` : ""}.`,
    );
  return (out) => CHANGES[tool]?.(nameOf((out as { job: TrackedJob }).job), input) ?? tool;
}
