import { jobTable } from "../display/job-table.ts";
import type { Layout } from "../display/layout.ts";
import { AppError } from "../errors.ts";
import { jobFilterValues } from "../linkedin/jobs/filters.ts";
import type { Hidden } from "../records/tracker/tracker.ts";
import type { FoundJob } from "../workflows/find-jobs.ts";
import { idOf, siteIdOf } from "./job-ids.ts";
import { type Operation, operation, write } from "./operation.ts";
import { job, maxResults, planner } from "./params.ts";
import { keywordsOf, moreResults, searchNotes, searchParams } from "./reading.ts";

const EXAMPLE = "4000000001";
const { start } = searchParams;
const heading = "For jobs:";

const ownListParams = { planner, maxResults: { ...maxResults, default: 25 }, start: { ...start, default: 0 } } as const;

function ownListText(
  { results, hasMore, complete }: { results: FoundJob[]; hasMore: boolean; complete: boolean },
  layout: Layout,
  skipped: number,
  empty: string,
): string {
  const more = complete
    ? moreResults(skipped + results.length, "see them on the site")
    : "This list is partial: the site has more than could be read.";
  return jobTable(results, layout, empty, [hasMore && more]);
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
      const { setHidden } = await import("../records/tracker/hiding.ts");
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
    tool: {
      name: `${name}_jobs`,
      description:
        name === "hide"
          ? "Hides companies and title words from job searches, on this computer only. With no argument, it lists what is hidden."
          : "Shows hidden companies and title words in job searches again.",
      annotations: { idempotentHint: true },
      output: ({ object, string }) => ({ hidden: object({ companies: string.array(), titleWords: string.array() }) }),
    },
  };
}

export const JOBS = {
  searchJobs: operation({
    effect: "read",
    command: {
      name: "jobs search",
      summary: "search for jobs, as `search --type jobs` does",
      example: "engineer --work-type remote --posted-within week",
    },
    params: {
      ...searchParams,
      keywords: {
        type: "words",
        usage: "[keywords...]",
        help: "what to search for; not needed with --company",
        toolHelp: "",
      },
      company: {
        type: "words",
        usage: "--company <company>",
        help: "the employer: its name, its link or its numeric id",
        toolHelp: "A name or a link",
      },
      distance: {
        type: "count",
        usage: "--distance <miles>",
        help: "how far around --location, 100 at most",
        toolHelp: "Miles",
        range: [0, 100],
        heading,
      },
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
      level: { type: "choices", usage: "--level <list>", values: jobFilterValues("level"), heading },
      sort: { type: "choice", usage: "--sort <order>", values: jobFilterValues("sort"), heading },
      easyApply: { type: "flag", usage: "--easy-apply", help: "only jobs with Easy Apply", heading },
      onlyNew: { type: "flag", usage: "--only-new", help: "leave out the jobs that you have seen before", heading },
    },
    async run(services, { maxResults: max = services.settings.DEFAULT_MAX_RESULTS, planner, ...query }) {
      const { findJobs } = await import("../workflows/find-jobs.ts");
      const keywords = query.keywords || !query.company ? keywordsOf(query.keywords ?? "") : "";
      return findJobs(services, { ...query, keywords, max }, planner);
    },
    text: (found, layout, { start: skipped = 0, onlyNew }) =>
      jobTable(found.results, layout, "No jobs were found.", [
        found.company !== undefined && `The company is ${found.company.url}`,
        ...searchNotes(found),
        found.filters.appliedHere?.includes("sort") === true &&
          found.hasMore &&
          "Only these rows were put in order, so there may be newer jobs: add --posted-within.",
        found.results.some(({ id }) => !id) && "The site gave some rows no id. Find those jobs in your own browser.",
        found.hidden > 0 && `${found.hidden} hidden; see \`linkedin jobs hide\`.`,
        found.passed > 0 && `${found.passed} left out as passed; see \`linkedin jobs list --status passed\`.`,
        found.seenBefore > 0 && `${found.seenBefore} left out as seen before.`,
        found.hasMore &&
          found.complete &&
          (onlyNew
            ? "There are more: run it again."
            : moreResults(skipped + found.results.length, "narrow the search")),
      ]),
    tool: {
      name: "search_jobs",
      description:
        "Searches for jobs, and notes them in the local tracker. `filters.dropped` names the filters that the site did not apply, and `filters.appliedHere` those of them that were applied to what the rows say. With `hasMore`, call it again with a higher `start`.",
      output: ({ searchedJob, filters, flag, number }) => ({
        results: searchedJob.array(),
        filters,
        complete: flag,
        hasMore: flag,
        hidden: number,
        passed: number,
        seenBefore: number,
      }),
    },
  }),

  getJob: operation({
    effect: "read",
    command: {
      name: "jobs show",
      summary: "read a job's page, and show its timeline",
      example: `${EXAMPLE}\n${EXAMPLE} --offline`,
    },
    params: {
      url: job,
      offline: { type: "flag", usage: "--offline", help: "load no page, and show what the tracker has kept" },
      planner,
    },
    async run(services, { url, ...options }) {
      const { findRecord } = await import("../workflows/job-record.ts");
      const job = await findRecord(services, await idOf(services.tracker, url), options);
      return { job, contacts: job.contacts };
    },
    text: async ({ job }, layout) => (await import("../display/job-record.ts")).drawJob(job, layout),
    tool: {
      name: "get_job",
      description:
        "Reads a job's page: its description, its pay and `hiringTeam`, whether it is closed, and how one applies. With it come the tracker's stage, reminders and `timeline`.",
      output: ({ foundJob }) => ({ job: foundJob }),
      result: ({ job }) => ({ job }),
    },
  }),

  getSavedJobs: operation({
    effect: "read",
    command: { name: "jobs saved", summary: "read the jobs that you have saved on the site", example: "--start 10" },
    params: { ...ownListParams, applied: { type: "flag" } },
    async run(services, { maxResults: max, start, planner, applied }) {
      const { findAppliedJobs, findSavedJobs } = await import("../workflows/find-jobs.ts");
      return (applied ? findAppliedJobs : findSavedJobs)(services, { max, start }, planner);
    },
    text: (found, layout, { start }) => ownListText(found, layout, start, "There are no saved jobs here."),
    tool: {
      name: "get_saved_jobs",
      description:
        "Reads the jobs that the user has saved on the site, or with `applied` has applied to. With `hasMore`, call it again with a higher `start`.",
      output: ({ foundJob, flag }) => ({ results: foundJob.array(), hasMore: flag, complete: flag }),
    },
  }),

  getAppliedJobs: operation({
    effect: "read",
    command: {
      name: "jobs applied",
      summary: "read the jobs that you have applied to on the site, and track them",
      example: "--start 25",
    },
    params: ownListParams,
    run: async (services, { maxResults: max, start, planner }) =>
      (await import("../workflows/find-jobs.ts")).findAppliedJobs(services, { max, start }, planner),
    text: (found, layout, { start }) => ownListText(found, layout, start, "The site lists no applications here."),
  }),

  prepareSaveJob: write({
    command: { name: "jobs save", summary: "save a job on the site", example: EXAMPLE },
    params: { url: job, unsave: { type: "flag" } },
    run: async ({ intent, tracker }, { url, unsave }) =>
      intent(unsave ? "unsave" : "save", await siteIdOf(tracker, url, "save")),
    tool: {
      name: "prepare_save_job",
      description: "Prepares saving a job on the site, or unsaving it, for the user to confirm.",
    },
    executeTools: { save: "save_job" },
  }),

  prepareUnsaveJob: write({
    command: { name: "jobs unsave", summary: "unsave a job on the site", example: EXAMPLE },
    params: { url: job },
    run: async ({ intent, tracker }, { url }) => intent("unsave", await siteIdOf(tracker, url, "save")),
    executeTools: { unsave: "unsave_job" },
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
    run: async (services, { url, ...choices }) =>
      (await import("../records/applications/materials.ts")).fillIntent(
        services,
        await siteIdOf(services.tracker, url, "apply"),
        choices,
      ),
    tool: {
      name: "prepare_application",
      description:
        "Prepares the next of an Easy Apply application's two actions, for the user to confirm: filling the form from their stored answers, and then submitting it.",
    },
    executeTools: { fill: "fill_application", submit: "submit_application" },
  }),

  setDefaultCv: operation({
    effect: "local",
    command: {
      name: "jobs cv",
      summary: "set the CV that applications use by default; alone, show it",
      example: "cv.pdf\n--cv-name My-CV.pdf",
    },
    params: {
      cv: {
        usage: "[file]",
        help: "a file to upload",
        toolHelp: "The path of a CV to upload, which the user has named",
      },
      cvName: { type: "words", usage: "--cv-name <name>", help: "the name of a CV that the site has" },
      clear: { type: "flag", usage: "--clear", help: "have no default, and leave the choice to the site" },
    },
    async run({ answers, caller }, { clear, ...choices }) {
      const cv = (await import("../records/applications/materials.ts")).cvOf(choices);
      if (cv && clear)
        throw new AppError("INVALID_INPUT", "A CV is given, and the default is to be cleared.", "Give only one.");
      const viaMcp = caller === "tool" || undefined;
      if (cv || clear)
        await answers.setDefaultCv(cv && ("path" in cv ? { path: cv.path, viaMcp } : { name: cv.name, viaMcp }));
      return { defaultCv: await answers.defaultCv() };
    },
    text({ defaultCv: cv }, layout) {
      if (!cv) return layout.sentence("There is no default CV, so the site's own choice stands.");
      const which =
        "path" in cv ? `${cv.path}, which is uploaded for each application` : `${cv.name}, stored on the site`;
      return layout.sentence(`The default CV is ${which}.${cv.viaMcp ? " An assistant set it." : ""}`);
    },
    tool: {
      name: "set_default_cv",
      description:
        "Sets the CV that applications use when none is named. With no argument, it shows it. Previews show that you set it.",
      annotations: { destructiveHint: true, idempotentHint: true },
      output: ({ object, text }) => ({ defaultCv: object({ path: text, name: text }).optional() }),
    },
  }),

  hideJobs: hiding("hide", "hide companies and title words from searches; alone, list them"),
  unhideJobs: hiding("unhide", "show them again"),
};
