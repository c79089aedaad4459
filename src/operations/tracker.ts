import type { ListedJob } from "../records/tracker/job-updates.ts";
import { JOB_STATUSES, STAGES } from "../records/tracker/statuses.ts";
import { spelledOut } from "../system/local-time.ts";
import { idOf } from "./job-ids.ts";
import { operation } from "./operation.ts";
import { companyFilter, exactJob, job } from "./params.ts";

const EXAMPLE = "4000000001";

export const filters = {
  status: { type: "choice", usage: "--status <status>", values: JOB_STATUSES },
  stage: { type: "choice", usage: "--stage <stage>", values: STAGES },
  company: companyFilter,
  text: { type: "words", usage: "--text <text>", help: "only jobs whose title, company, place or notes hold this" },
} as const;
const on = { usage: "--on <when>", help: "the day that it happened, such as 2027-03-09 or yesterday" } as const;

export const tracking = (): Promise<typeof import("../records/tracker/job-updates.ts")> =>
  import("../records/tracker/job-updates.ts");
export const titleOf = ({ id, title }: ListedJob): string => title ?? `Job ${id}`;

const onDay = (date: string | undefined): string => (date ? ` on ${spelledOut({ date })}` : "");

async function pastDay(words: string | undefined): Promise<string | undefined> {
  return words === undefined
    ? undefined
    : (await import("../records/tracker/date-words.ts")).parseWhen(words, "past").date;
}

/** What the user keeps of each job on this computer. None of it loads a page. */
export const TRACKER = {
  listTrackedJobs: operation({
    effect: "lookup",
    command: { name: "jobs list", summary: "list the jobs in your own tracker", example: "--stage interviewing" },
    params: { ...filters, text: { ...filters.text, operand: "[text]" } },
    run: async ({ tracker }, filter) => ({ jobs: await (await tracking()).listJobs(tracker, filter) }),
    text: ({ jobs }, layout) =>
      layout.list(
        [{ whole: "Id" }, { whole: "Status" }, "Title", "Company", "Last note"],
        jobs.map(({ id, stage, status, title, company, notes }) => [
          id,
          stage === "applied" && status === "submitted" ? status : (stage ?? status),
          title,
          company,
          notes.at(-1)?.replaceAll("\n", " "),
        ]),
        "No tracked job matches. Jobs get here from `linkedin search --type jobs`, `jobs add` and `jobs import`.",
      ),
    tool: {
      name: "list_tracked_jobs",
      description: "Lists the jobs in the local tracker, the most recently seen first.",
      longList: "jobs",
      output: ({ trackedJob }) => ({ jobs: trackedJob.array() }),
    },
  }),

  markJob: operation({
    effect: "local",
    command: {
      name: "jobs mark",
      summary: "set a job's status, or its stage once you have applied",
      example: `${EXAMPLE} considering --note "Ask Dev about the team."\n${EXAMPLE} applied --on yesterday`,
    },
    params: {
      url: job,
      status: {
        type: "choice",
        usage: "<status>",
        values: ["viewed", "considering", "passed", ...STAGES],
      },
      note: { usage: "--note <text>", help: "add a note" },
      on,
    },
    run: async ({ tracker }, { url, status, note, on }) =>
      (await tracking()).markJob(tracker, await idOf(tracker, url), status, { note, on: await pastDay(on) }),
    text: ({ job, date }, layout, { status }) =>
      layout.sentence(
        `${titleOf(job)} is marked ${status}${onDay(date)}.${(job.stage ?? status) === status ? "" : ` Its stage is ${job.stage}.`}`,
      ),
    tool: {
      name: "mark_job",
      description:
        "Sets a job's status or its `stage` in the local tracker, with a note if there is one. `rejected` is the user's own word before an application, and the employer's after it. The site is not told.",
      annotations: { destructiveHint: true },
      output: ({ trackedJob, text }) => ({ job: trackedJob, date: text }),
    },
  }),

  noteJob: operation({
    effect: "local",
    command: {
      name: "jobs note",
      summary: "add a dated note to a job",
      example: `${EXAMPLE} "Spoke to the recruiter."`,
    },
    params: { url: job, text: { usage: "<text...>", help: "the note" }, on },
    run: async ({ tracker }, { url, text, on }) =>
      (await tracking()).noteJob(tracker, await idOf(tracker, url), text, await pastDay(on)),
    text: ({ job, date }, layout) => layout.sentence(`Noted for ${titleOf(job)}${onDay(date)}.`),
    tool: {
      name: "note_job",
      description: "Adds a dated note to a job in the local tracker, in any state.",
      output: ({ trackedJob, text }) => ({ job: trackedJob, date: text }),
    },
  }),

  addJob: operation({
    effect: "local",
    command: {
      name: "jobs add",
      summary: "track a job from anywhere; its link is never opened",
      example: "https://jobs.example.com/42 --title Analyst --company Acme",
    },
    params: {
      url: { usage: "[link]", help: "the posting's link, or the id of a tracked job to correct" },
      title: { type: "words", usage: "--title <title>", help: "the job's title" },
      company: { type: "words", usage: "--company <name>", help: "the company's name" },
      location: { type: "words", usage: "--location <place>", help: "where it is" },
    },
    run: async ({ tracker }, { url, title, company, location }) =>
      (await import("../records/tracker/own-jobs.ts")).addJob(tracker, url, { title, company, location }),
    text: ({ job, added, sameLink }, layout) =>
      layout.sentence(
        `${titleOf(job)} ${added ? "is now" : "was already"} in your tracker, as ${job.id}.${sameLink.length > 0 ? ` The same link is also that of ${sameLink.join(", ")}.` : ""}`,
      ),
    tool: {
      name: "add_job",
      description:
        "Adds a job from anywhere to the local tracker. Its link is never opened. Every job tool takes its `id`.",
      output: ({ trackedJob, flag }) => ({ job: trackedJob, added: flag }),
    },
  }),

  removeJob: operation({
    effect: "local",
    command: { name: "jobs remove", summary: "erase a job from your tracker, with its notes", example: EXAMPLE },
    params: { url: exactJob },
    run: async (services, { url }) => ({
      removed: await (await import("../records/tracker/own-jobs.ts")).removeJob(
        services,
        await idOf(services.tracker, url),
      ),
    }),
    text: ({ removed }, layout) => layout.sentence(`${titleOf(removed)} is erased from your tracker.`),
    tool: {
      name: "remove_job",
      description: "Erases a job from the local tracker, with its notes and reminders. It cannot be undone.",
      annotations: { destructiveHint: true },
      output: ({ trackedJob }) => ({ removed: trackedJob }),
    },
  }),
};
