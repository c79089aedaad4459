import { trackerTable } from "../display/job-table.ts";
import type { DatedChange, ListedJob } from "../records/tracker/job-updates.ts";
import { SORT_KEYS, STAGES, STATUS_WORDS, statusWord } from "../records/tracker/statuses.ts";
import { spelledOut } from "../system/local-time.ts";
import { idOf } from "./job-ids.ts";
import { operation } from "./operation.ts";
import { companyFilter, exactJob, job } from "./params.ts";

const EXAMPLE = "4000000001";

export const filters = {
  status: { type: "choice", usage: "--status <status>", values: [...STATUS_WORDS, "submitted"] },
  stage: { type: "choice", usage: "--stage <stage>", values: STAGES },
  company: companyFilter,
  text: {
    type: "words",
    usage: "--text <text>",
    help: "only jobs whose title, company, place, notes, hiring team or own columns hold this",
    toolHelp: "Words to look for",
  },
} as const;
const on = { usage: "--on <when>", help: "the day that it happened, such as 2027-03-09 or yesterday" } as const;

const noteNumber = { type: "count", range: [1, 9999], toolHelp: "A note's number, from 1" } as const;

export const jobUpdates = (): Promise<typeof import("../records/tracker/job-updates.ts")> =>
  import("../records/tracker/job-updates.ts");
export const listing = (): Promise<typeof import("../records/tracker/job-list.ts")> =>
  import("../records/tracker/job-list.ts");
export const titleOf = ({ id, title }: ListedJob): string => title ?? `Job ${id}`;

const onDay = (date: string | undefined): string => (date ? ` on ${spelledOut({ date })}` : "");

/** A stage that is dated in the past may leave the job at a later one. */
function markedAs({ job, date, takenBack }: DatedChange, given: string): string {
  const word = statusWord(job);
  const mark = word === "passed" ? word : given;
  const marked = `${titleOf(job)} is marked ${mark}${onDay(date)}.`;
  if (!takenBack) return word === mark ? marked : `${marked} Its stage is ${word}.`;
  const instead = mark === "passed" ? " If you did apply, mark it withdrawn." : "";
  return `${marked} That takes back its stage, ${takenBack}, so it no longer counts as an application.${instead}`;
}

async function pastDay(words: string | undefined): Promise<string | undefined> {
  return words === undefined
    ? undefined
    : (await import("../records/tracker/date-words.ts")).parseWhen(words, "past").date;
}

/** What the user keeps of each job on this computer. None of it loads a page. */
export const TRACKER = {
  listTrackedJobs: operation({
    effect: "lookup",
    command: {
      name: "jobs list",
      summary: "list the jobs in your own tracker",
      example: "--status interviewing\n--status considering --sort pay",
    },
    params: {
      ...filters,
      text: { ...filters.text, operand: "[text]" },
      sort: {
        type: "words",
        usage: "--sort <column>",
        help: `${SORT_KEYS.join(", ")}, or one of your own columns`,
        toolHelp: "Such as pay, applied or company",
      },
      reverse: { type: "flag", usage: "--reverse", help: "sort the other way round", commandOnly: true },
    },
    run: async ({ tracker }, query) => ({ jobs: await (await listing()).listJobs(tracker, query) }),
    text: ({ jobs }, layout, { sort }) => trackerTable(jobs, layout, sort),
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
      summary: "say where one job stands, or several",
      example: `${EXAMPLE} considering --note "Ask Dev about the team."\n${EXAMPLE} applied --on yesterday\n${EXAMPLE} 4000000002 passed`,
    },
    params: {
      url: job,
      moreUrls: { type: "phrases", usage: "[job...]", toolHelp: "More jobs", byName: "job" },
      status: { type: "choice", usage: "<status>", values: ["viewed", "considering", "passed", ...STAGES] },
      note: { usage: "--note <text>", help: "add a note" },
      on,
    },
    async run({ tracker }, { url, moreUrls = [], status, note, on }) {
      const ids: string[] = [];
      for (const given of [url, ...moreUrls]) ids.push(await idOf(tracker, given));
      const marked = await (await jobUpdates()).markJobs(tracker, ids, status, { note, on: await pastDay(on) });
      return { ...(marked[0] as DatedChange), marked };
    },
    json: ({ job, date, takenBack, marked }) => ({
      job,
      date,
      takenBack,
      jobs: marked.length > 1 ? marked.map((one) => one.job) : undefined,
    }),
    text: ({ marked }, layout, { status }) => marked.map((one) => layout.sentence(markedAs(one, status))).join("\n"),
    tool: {
      name: "mark_job",
      description:
        "Sets a job's status or `stage` in the local tracker. `passed` is the user's no, stored as status `rejected`; the stage `rejected` is the employer's.",
      annotations: { destructiveHint: true },
      output: ({ trackedJob, text }) => ({ job: trackedJob, date: text }),
    },
  }),

  noteJob: operation({
    effect: "local",
    command: {
      name: "jobs note",
      summary: "add a dated note to a job, or edit or remove one",
      example: `${EXAMPLE} "Spoke to the recruiter."\n${EXAMPLE} --edit 1 "Spoke to Dev."\n${EXAMPLE} --remove 1`,
    },
    params: {
      url: job,
      text: { usage: "[text...]", help: "the note" },
      on,
      edit: {
        ...noteNumber,
        usage: "--edit <number>",
        help: "give this note the text or the day; `jobs show` has the numbers",
      },
      remove: { ...noteNumber, usage: "--remove <number>", help: "remove this note" },
    },
    async run({ tracker }, { url, text, on, ...numbers }) {
      const { changeNote } = await import("../records/tracker/notes.ts");
      return changeNote(tracker, await idOf(tracker, url), {
        text: text || undefined,
        on: await pastDay(on),
        ...numbers,
      });
    },
    text({ job, date, number, was }, layout, { remove }) {
      if (was === undefined) return layout.sentence(`Noted for ${titleOf(job)}${onDay(date)}, as note ${number}.`);
      const outcome = `Note ${number} of ${titleOf(job)}${date ? `, of ${spelledOut({ date })},` : ""} is ${remove ? "removed" : "edited"}. It was:`;
      return [layout.sentence(outcome), ...layout.quote(was)].join("\n");
    },
    tool: {
      name: "note_job",
      description: "Adds a dated note to a tracked job, or edits or removes one.",
      annotations: { destructiveHint: true },
      output: ({ trackedJob, text }) => ({ job: trackedJob, date: text }),
    },
  }),

  addJob: operation({
    effect: "local",
    command: {
      name: "jobs add",
      summary: "track a job from anywhere; its link is never opened",
      example:
        "https://jobs.example.com/42 --title Analyst --company Acme\nx1cfe09388 --description-file posting.txt\nx1cfe09388 --field Priority=high",
    },
    params: {
      url: { usage: "[link]", help: "the posting's link, or the id of a tracked job to correct" },
      title: { type: "words", usage: "--title <title>", help: "the job's title" },
      company: { type: "words", usage: "--company <name>", help: "the company's name" },
      location: { type: "words", usage: "--location <place>", help: "where it is" },
      description: {
        usage: "--description <text>",
        help: "the posting's text",
        fromFile: { flag: "--description-file", noun: "description" },
      },
      fields: {
        type: "phrases",
        usage: "--field <title=value>",
        help: "set one of your own columns; with no value, empty it",
        toolHelp: "Title=value",
      },
    },
    run: async ({ tracker }, { url, ...facts }) =>
      (await import("../records/tracker/own-jobs.ts")).addJob(tracker, url, facts),
    text: ({ job, added, sameLink }, layout) =>
      layout.sentence(
        `${titleOf(job)} ${added ? "is now" : "was already"} in your tracker, as ${job.id}${added ? "" : ", and now has what you gave"}.${sameLink.length > 0 ? ` The same link is also that of ${sameLink.join(", ")}.` : ""}`,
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
