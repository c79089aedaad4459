import type { Layout } from "../display/layout.ts";
import { dayOf, spelledOut } from "../local-time.ts";
import type { JobImport } from "../records/job-import.ts";
import { JOB_STATUSES, MARKS, STAGES } from "../records/statuses.ts";
import type { Tracker } from "../records/tracker.ts";
import type { ListedJob } from "../records/tracking.ts";
import { visibleJson } from "../visible.ts";
import { counted, joined } from "../words.ts";
import { operation } from "./operation.ts";
import { companyFilter, exportFlags, job } from "./params.ts";

const EXAMPLE = "4000000001";
const FORMATS = ["csv", "json", "ics"] as const;
const MAX_REMARKS = 10;

const filters = {
  status: { type: "choice", usage: "--status <status>", values: JOB_STATUSES },
  stage: { type: "choice", usage: "--stage <stage>", values: STAGES },
  company: companyFilter,
  text: { type: "words", usage: "--text <text>", help: "only jobs whose title, company, place or notes hold this" },
} as const;
const on = { usage: "--on <when>", help: "the day that it happened, such as 2027-03-09 or yesterday" } as const;

const tracking = (): Promise<typeof import("../records/tracking.ts")> => import("../records/tracking.ts");
const titleOf = ({ id, title }: ListedJob): string => title ?? `Job ${id}`;

export async function idOf(tracker: Tracker, input: string): Promise<string> {
  return (await import("../records/job-refs.ts")).resolveJob(tracker, input);
}

export async function siteIdOf(tracker: Tracker, input: string, verb: "save" | "apply"): Promise<string> {
  return (await import("../records/job-refs.ts")).resolveSiteJob(tracker, input, verb);
}

async function pastDay(words: string | undefined): Promise<string | undefined> {
  return words === undefined ? undefined : (await import("../records/date-words.ts")).parseWhen(words, "past").date;
}

function drawImport(result: JobImport, layout: Layout): string {
  const { added, updated, unchanged, skipped, problems, columns, notedColumns, sheetsNotRead, dryRun } = result;
  const some = (lines: string[]): string[] =>
    lines.length > MAX_REMARKS
      ? [...lines.slice(0, MAX_REMARKS), `And ${lines.length - MAX_REMARKS} more: see --json.`]
      : lines;
  return [
    `${dryRun ? "Nothing was imported. It would be: " : ""}${added} added, ${updated} updated, ${unchanged} unchanged, ${skipped.length} skipped.`,
    `Read: ${Object.values(columns).join(", ")}.`,
    notedColumns.length > 0 && `Kept as notes: ${notedColumns.join(", ")}.`,
    sheetsNotRead.length > 0 && `Sheets that were not read: ${sheetsNotRead.join(", ")}. Name one with --sheet.`,
    ...some(skipped.map(({ line, reason }) => `Line ${line} was skipped: ${reason}.`)),
    ...some(problems.map(({ line, reason }) => `Line ${line}: ${reason}.`)),
  ]
    .flatMap((line) => (line ? layout.wrap(line) : []))
    .join("\n");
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
        values: [...MARKS, ...STAGES.filter((stage) => stage !== "rejected")],
      },
      note: { usage: "--note <text>", help: "add a note" },
      on,
    },
    run: async ({ tracker }, { url, status, note, on }) => ({
      job: await (await tracking()).markJob(tracker, await idOf(tracker, url), status, { note, on: await pastDay(on) }),
    }),
    text: ({ job }, layout) => layout.sentence(`${titleOf(job)} is marked ${job.stage ?? job.status}.`),
    tool: {
      name: "mark_job",
      description:
        "Sets a job's status or its `stage` in the local tracker, with a note if there is one. `rejected` is the user's own word before an application, and the employer's after it. The site is not told.",
      annotations: { destructiveHint: true },
      output: ({ trackedJob }) => ({ job: trackedJob }),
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
    run: async ({ tracker }, { url, text, on }) => ({
      job: await (await tracking()).noteJob(tracker, await idOf(tracker, url), text, await pastDay(on)),
    }),
    text: ({ job }, layout) => layout.sentence(`Noted for ${titleOf(job)}.`),
    tool: {
      name: "note_job",
      description: "Adds a dated note to a job in the local tracker, in any state.",
      output: ({ trackedJob }) => ({ job: trackedJob }),
    },
  }),

  remindJob: operation({
    effect: "local",
    command: {
      name: "jobs remind",
      summary: "set a reminder, which `today` shows once it is due",
      example: `${EXAMPLE} "in 2 weeks" "Ask for news"\n${EXAMPLE} "friday 3pm" Interview`,
    },
    params: {
      url: job,
      when: { usage: "<when>", help: "a date such as 2027-03-09, or words such as today, friday 3pm or in 2 weeks" },
      text: { usage: "[text]", help: "what to do then" },
    },
    async run({ tracker }, { url, when, text }) {
      const [{ checkNote, listed }, { addReminder }] = await Promise.all([
        tracking(),
        import("../records/reminders.ts"),
      ]);
      checkNote(text, "reminder");
      const due = (await import("../records/date-words.ts")).parseWhen(when, "future");
      const id = await idOf(tracker, url);
      return tracker.change(({ rowOf }) => ({
        reminder: addReminder(rowOf({ id }), { ...due, text }),
        job: listed(rowOf({ id })),
      }));
    },
    text: ({ job, reminder }, layout) =>
      layout.sentence(
        `A reminder for ${titleOf(job)} is set for ${spelledOut(reminder)}${reminder.date < dayOf(new Date()) ? ", which has passed" : ""}.`,
      ),
    tool: {
      name: "remind_job",
      description: "Sets a reminder for a job in the local tracker. Words that could mean two days are refused.",
      output: ({ trackedJob, reminder }) => ({ job: trackedJob, reminder }),
    },
  }),

  listReminders: operation({
    effect: "lookup",
    command: { name: "jobs reminders", summary: "list the reminders that are not done" },
    params: {},
    async run({ tracker }) {
      const { remindersOfAll } = await import("../records/reminders.ts");
      return { reminders: remindersOfAll([...(await tracker.read()).jobs.values()]) };
    },
    text: ({ reminders }, layout) =>
      layout.list(
        [{ whole: "Job" }, { whole: "No." }, { whole: "When" }, "What", "For"],
        reminders.map((row) => [
          row.jobId,
          String(row.number),
          spelledOut(row),
          row.text?.replaceAll("\n", " "),
          joined(row.company, row.title),
        ]),
        "There are no reminders. Set one with `linkedin jobs remind`.",
      ),
    tool: {
      name: "list_reminders",
      description: "Lists the reminders that are not done, the earliest first.",
      longList: "reminders",
      output: ({ reminder }) => ({ reminders: reminder.array() }),
    },
  }),

  finishReminder: operation({
    effect: "local",
    command: { name: "jobs done", summary: "tick off a job's reminders that are due", example: EXAMPLE },
    params: {
      url: job,
      number: { type: "count", usage: "[number]", help: "only this reminder, due or not", range: [1, 9999] },
    },
    async run({ tracker }, { url, number }) {
      const [{ listed }, { finishReminders }] = await Promise.all([tracking(), import("../records/reminders.ts")]);
      const id = await idOf(tracker, url);
      return tracker.change(({ rowOf, now }) => ({
        done: finishReminders(rowOf({ id }), number, now),
        job: listed(rowOf({ id })),
      }));
    },
    text: ({ done }, layout) =>
      done.map((one) => layout.sentence(`Done: ${joined(spelledOut(one), one.text)}`)).join("\n"),
    tool: {
      name: "finish_reminder",
      description: "Ticks off a job's reminders that are due, or the one with `number`.",
      output: ({ trackedJob, reminder }) => ({ job: trackedJob, done: reminder.array() }),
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
      (await import("../records/own-jobs.ts")).addJob(tracker, url, { title, company, location }),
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
    params: { url: job },
    run: async (services, { url }) => ({
      removed: await (await import("../records/own-jobs.ts")).removeJob(services, await idOf(services.tracker, url)),
    }),
    text: ({ removed }, layout) => layout.sentence(`${titleOf(removed)} is erased from your tracker.`),
    tool: {
      name: "remove_job",
      description: "Erases a job from the local tracker, with its notes and reminders. It cannot be undone.",
      annotations: { destructiveHint: true },
      output: ({ trackedJob }) => ({ removed: trackedJob }),
    },
  }),

  importJobs: operation({
    effect: "local",
    command: {
      name: "jobs import",
      summary: "add the jobs of your spreadsheet, or of an export",
      example: "applications.xlsx --dry-run",
    },
    params: {
      file: {
        usage: "<file>",
        help: "a CSV or .xlsx file, or the export's JSON",
        toolHelp: "The path of the file that the user has named",
      },
      dateOrder: {
        type: "choice",
        usage: "--date-order <order>",
        help: "dmy or mdy, where a date such as 03/04/2027 could be either",
        values: ["dmy", "mdy"],
      },
      sheet: { usage: "--sheet <name>", help: "a workbook's sheet; by default the first that lists jobs" },
      dryRun: { type: "flag", usage: "--dry-run", help: "say what would be imported, and change nothing" },
    },
    run: async ({ tracker }, { file, ...options }) =>
      (await import("../records/job-import.ts")).importJobs(tracker, file, options),
    text: drawImport,
    tool: {
      name: "import_jobs",
      description:
        "Adds the jobs of a spreadsheet (CSV or .xlsx) or of an export to the local tracker. It replaces nothing.",
      output: ({ number, list, string }) => {
        const remarks = list({ line: number, reason: string });
        return { added: number, updated: number, unchanged: number, skipped: remarks, problems: remarks };
      },
    },
  }),

  exportJobs: operation({
    effect: "lookup",
    command: {
      name: "jobs export",
      summary: "write the tracker as CSV or JSON, or its reminders for a calendar",
      example: "--output jobs.csv\n--output reminders.ics",
    },
    params: {
      ...filters,
      ...exportFlags,
      format: {
        type: "choice",
        usage: "--format <format>",
        help: "csv, json or ics; by default what the file's name says, or csv",
        values: FORMATS,
      },
    },
    async run({ tracker }, { output = "", format: given, ...filter }) {
      const format = given ?? FORMATS.find((ending) => output.toLowerCase().endsWith(`.${ending}`)) ?? "csv";
      const { filterJobs, exported } = await tracking();
      const jobs = (await filterJobs(tracker, filter)).map(exported);
      if (format === "json") return { jobs, format, file: `${visibleJson(jobs)}\n` };
      if (format === "ics")
        return { jobs, format, file: (await import("../records/calendar.ts")).remindersToIcs(jobs) };
      return { jobs, format, file: (await import("../records/jobs-csv.ts")).jobsToCsv(jobs) };
    },
    text: ({ jobs, format }) =>
      format === "ics"
        ? counted(jobs.flatMap(({ reminders = [] }) => reminders).length, "reminder")
        : counted(jobs.length, "job"),
    tool: {
      name: "export_jobs",
      description:
        "Gives the local tracker as the text of a CSV or JSON file, or its reminders as that of an iCalendar file.",
      output: ({ string }) => ({ format: string, content: string }),
      result: ({ format, file }) => ({ format, content: file }),
    },
  }),
};
