import type { Layout } from "../display/layout.ts";
import { parseJob } from "../linkedin/pasted-links.ts";
import { jobFilterValues } from "../linkedin/reads/job-filters.ts";
import type { FoundJob } from "../records/finding.ts";
import { JOB_STATUSES, MARKS } from "../records/statuses.ts";
import type { Hidden } from "../records/tracker.ts";
import { visibleJson } from "../visible.ts";
import { joined } from "../words.ts";
import { type Operation, operation, write } from "./operation.ts";
import { companyFilter, exportFlags, job, maxResults, planner } from "./params.ts";
import { searchNotes, searchParams } from "./reading.ts";

const EXAMPLE = "4000000001";
const heading = "For jobs:";

const filters = {
  status: { type: "choice", usage: "--status <status>", values: JOB_STATUSES },
  company: companyFilter,
  text: { type: "words", usage: "--text <text>", help: "only jobs whose title, company, place or notes hold this" },
} as const;

function jobTable(jobs: FoundJob[], layout: Layout, empty: string, notes: (string | false)[]): string {
  const rows = jobs.map(({ id, title, company, location, isNew, localStatus }) => [
    id,
    title,
    company,
    location,
    isNew && localStatus === "discovered" ? "new" : localStatus,
  ]);
  return layout.list([{ whole: "Id" }, "Title", "Company", "Location", "Status"], rows, empty, notes);
}

const hidingParams = {
  companies: { type: "phrases", usage: "--company <name>", help: "a company's whole name" },
  titleWords: { type: "phrases", usage: "--title <words>", help: "whole words of a title" },
} as const;

function hiding(
  name: "hide" | "unhide",
  summary: string,
): Operation<typeof hidingParams, { hidden: Hidden }, { hidden: Hidden }, "local"> {
  return {
    effect: "local",
    command: { name: `jobs ${name}`, summary, example: "--company Quillstone --title senior" },
    params: hidingParams,
    async run({ tracker }, { companies = [], titleWords = [] }) {
      const { setHidden } = await import("../records/hiding.ts");
      return { hidden: await setHidden(tracker, { companies, titleWords }, name === "hide") };
    },
    text: ({ hidden }, layout) =>
      layout.fields(
        [
          ["Hidden companies", hidden.companies.join("; ") || "none"],
          ["Hidden title words", hidden.titleWords.join("; ") || "none"],
        ],
        20,
      ),
  };
}

export const JOBS = {
  searchJobs: operation({
    effect: "read",
    command: { name: "search --type jobs", summary: "search for jobs" },
    params: {
      ...searchParams,
      postedWithin: {
        type: "choice",
        usage: "--posted-within <period>",
        values: jobFilterValues("postedWithin"),
        heading,
      },
      workType: { type: "choices", usage: "--work-type <list>", values: jobFilterValues("workType"), heading },
      employmentType: {
        type: "choices",
        usage: "--employment-type <list>",
        values: jobFilterValues("employmentType"),
        heading,
      },
      easyApply: { type: "flag", usage: "--easy-apply", help: "only jobs with Easy Apply", heading },
      onlyNew: { type: "flag", usage: "--only-new", help: "leave out the jobs that you have seen before", heading },
    },
    run: async (services, { maxResults: max = services.settings.DEFAULT_MAX_RESULTS, planner, ...query }) =>
      (await import("../records/finding.ts")).findJobs(services, { ...query, max }, planner),
    text: (found, layout) =>
      jobTable(found.results, layout, "No jobs were found.", [
        ...searchNotes(found),
        found.results.some(({ id }) => !id) && "The site gave some rows no id. Find those jobs in your own browser.",
        found.hidden > 0 && `${found.hidden} hidden; see \`linkedin jobs hide\`.`,
        found.seenBefore > 0 && `${found.seenBefore} left out as seen before.`,
      ]),
    tool: {
      name: "search_jobs",
      description:
        "Searches for jobs, and notes them in the local tracker. `filters.dropped` names the filters that the site did not apply.",
      output: ({ searchedJob, filters, flag, number }) => ({
        results: searchedJob.array(),
        filters,
        complete: flag,
        hidden: number,
        seenBefore: number,
      }),
    },
  }),

  getJob: operation({
    effect: "read",
    command: { name: "jobs show", summary: "read a job's page", example: EXAMPLE },
    params: { url: job, planner },
    async run(services, { url, planner }) {
      const job = await (await import("../records/finding.ts")).showJob(services, parseJob(url), planner);
      return { job, contacts: job.contacts };
    },
    text({ job, contacts }, layout) {
      const how =
        job.applyType && { easy_apply: "Easy Apply", external: job.applyUrl ?? "on the company's site" }[job.applyType];
      const facts = layout.fields(
        [
          ["Job", job.title],
          ["Company", joined(job.company, job.companyUrl) || undefined],
          ["Where", joined(job.location, job.workType, job.employmentType) || undefined],
          ["Posted", job.posted],
          ["Apply", joined(job.closed && "closed", job.applied && "you have applied", how) || undefined],
          ["Status", joined(job.localStatus, job.saved && "saved on the site")],
          ["Link", job.url],
          ["Not read", job.notRead?.join(", ")],
          ["Contacts", contacts.flatMap(({ name, position, url }) => layout.wrap(joined(name, position, url), 10))],
        ],
        10,
      );
      return `${facts}\n\n${layout.paragraphs(job.description ?? "The description did not load.").join("\n")}`;
    },
    tool: {
      name: "get_job",
      description: "Reads a job's page: its description, whether it is closed, and how one applies.",
      output: ({ foundJob }) => ({ job: foundJob }),
      result: ({ job }) => ({ job }),
    },
  }),

  getSavedJobs: operation({
    effect: "read",
    command: { name: "jobs saved", summary: "read the jobs that you have saved on the site", example: "--start 10" },
    params: {
      planner,
      maxResults: { ...maxResults, default: 25 },
      start: { type: "count", usage: "--start <n>", help: "how many to skip, 75 at most", range: [0, 75], default: 0 },
    },
    run: async (services, { maxResults: max, start, planner }) =>
      (await import("../records/finding.ts")).findSavedJobs(services, { max, start }, planner),
    text({ results, hasMore, complete }, layout, { start }) {
      const more = complete
        ? `There are more: add --start ${start + results.length}.`
        : "This list is partial: the site has more than could be read.";
      return jobTable(results, layout, "There are no saved jobs here.", [hasMore && more]);
    },
    tool: {
      name: "get_saved_jobs",
      description:
        "Reads the jobs that the user has saved on the site. With `hasMore`, call it again with a higher `start`.",
      output: ({ foundJob, flag }) => ({ results: foundJob.array(), hasMore: flag, complete: flag }),
    },
  }),

  prepareSaveJob: write({
    command: { name: "jobs save", summary: "save a job on the site", example: EXAMPLE },
    params: { url: job, unsave: { type: "flag" } },
    run: (services, { url, unsave }) => services.intent(unsave ? "unsave" : "save", url),
    tool: {
      name: "prepare_save_job",
      description: "Prepares saving a job on the site, or unsaving it, for the user to confirm.",
    },
    executeTools: { save: "save_job" },
    goal: "a job's link",
  }),

  prepareUnsaveJob: write({
    command: { name: "jobs unsave", summary: "unsave a job on the site", example: EXAMPLE },
    params: { url: job },
    executeTools: { unsave: "unsave_job" },
    goal: "a job's link",
  }),

  prepareApplication: write({
    command: {
      name: "jobs apply",
      summary: "apply by Easy Apply: confirm the filling, see the whole form, confirm the submit",
      example: `${EXAMPLE} --cv cv.pdf`,
    },
    params: {
      url: job,
      cv: {
        usage: "--cv <file>",
        help: "upload this CV: a PDF, DOC or DOCX file of at most 5 MB, or less if the form says so",
        toolHelp: "The path of a CV to upload, if the user has named one",
      },
      cvName: { type: "words", usage: "--cv-name <name>", help: "use the CV that the site has under this name" },
      coverLetter: {
        usage: "--cover-letter <file>",
        help: "upload this file where the form asks for a cover letter",
        toolHelp: "The path of a cover letter to upload, if the user has named one",
      },
      follow: { type: "flag", usage: "--follow", help: "follow the company" },
    },
    run: async (services, { url, ...choices }, typed) =>
      (await import("../records/applying.ts")).fillIntent(services, url, choices, typed),
    tool: {
      name: "prepare_application",
      description:
        "Prepares the next of an Easy Apply application's two actions, for the user to confirm: filling the form from their stored answers, and then submitting it.",
    },
    executeTools: { fill: "fill_application", submit: "submit_application" },
  }),

  listTrackedJobs: operation({
    effect: "lookup",
    command: { name: "jobs list", summary: "list the jobs in your own tracker", example: "--status considering" },
    params: { ...filters, text: { ...filters.text, operand: "[text]" } },
    run: async ({ tracker }, filter) => ({
      jobs: await (await import("../records/tracking.ts")).listJobs(tracker, filter),
    }),
    text: ({ jobs }, layout) =>
      layout.list(
        [{ whole: "Id" }, { whole: "Status" }, "Title", "Company", "Last note"],
        jobs.map((row) => [row.id, row.status, row.title, row.company, row.notes.at(-1)?.replaceAll("\n", " ")]),
        "No tracked job matches. Jobs get here from `linkedin search --type jobs`.",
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
      summary: "set a job's status in your tracker",
      example: `${EXAMPLE} considering --note "Ask Dev about the team."`,
    },
    params: {
      url: job,
      status: { type: "choice", usage: "<status>", values: MARKS },
      note: { usage: "--note <text>", help: "add a note" },
    },
    run: async ({ tracker }, { url, status, note }) => ({
      job: await (await import("../records/tracking.ts")).markJob(tracker, parseJob(url), status, note),
    }),
    text: ({ job }, layout) => layout.sentence(`${job.title ?? `Job ${job.id}`} is marked ${job.status}.`),
    tool: {
      name: "mark_job",
      description: "Sets a job's status in the local tracker, with a note if there is one. The site is not told.",
      annotations: { destructiveHint: true },
      output: ({ trackedJob }) => ({ job: trackedJob }),
    },
  }),

  hideJobs: hiding("hide", "hide companies and title words from searches; alone, list them"),
  unhideJobs: hiding("unhide", "show them again"),

  exportJobs: operation({
    effect: "lookup",
    command: { name: "jobs export", summary: "write the tracker as CSV or JSON", example: "--output jobs.csv" },
    params: {
      ...filters,
      ...exportFlags,
      format: {
        type: "choice",
        usage: "--format <format>",
        help: "csv or json; csv by default, but for a file called .json",
        values: ["csv", "json"],
      },
    },
    async run({ tracker }, { output = "", format = /\.json$/i.test(output) ? "json" : "csv", ...filter }) {
      const jobs = await (await import("../records/tracking.ts")).listJobs(tracker, filter);
      const { jobsToCsv } = await import("../records/jobs-csv.ts");
      return { jobs, file: format === "csv" ? jobsToCsv(jobs) : `${visibleJson(jobs)}\n` };
    },
    text: ({ jobs }) => `${jobs.length} jobs`,
  }),
};
