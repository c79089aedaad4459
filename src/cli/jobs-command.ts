import { Argument, type Command } from "commander";
import { JOB_STATUSES, MARKS, type Mark } from "../jobs/status.ts";
import type { JobFilter } from "../jobs/tracking.ts";
import type { ApplyOptions } from "./apply.ts";
import type { Commands } from "./invocation.ts";
import {
  type ExportOptions,
  oneOf,
  type PlannerOptions,
  type WriteOptions,
  wholeNumber,
  withExportOptions,
  withReadOptions,
  withWriteOptions,
  words,
} from "./options.ts";

/** `linkedin jobs`. */
export function addJobCommands({ program, bind, group }: Commands): void {
  const load = (): Promise<typeof import("./jobs.ts")> => import("./jobs.ts");
  const loadTracker = (): Promise<typeof import("./tracker.ts")> => import("./tracker.ts");
  program.commandsGroup("Run a job search:");
  const jobs = group(
    "jobs",
    "read, save, track and apply to jobs",
    "linkedin search engineer --type jobs\nlinkedin jobs list",
  );
  const withJob = (name: string, description: string): Command =>
    jobs.command(name).description(description).argument("<job>", "a job's id or link");
  const withFilters = (command: Command): Command =>
    command
      .option("--status <status>", JOB_STATUSES.join(", "), oneOf(JOB_STATUSES))
      .option("--company <name>", "only companies whose name holds this", words)
      .option("--text <text>", "only jobs whose title, company, place or notes hold this", words);

  bind<PlannerOptions>(
    withReadOptions(withJob("show", "read a job's page")),
    "linkedin jobs show 4000000001",
    async (invocation, options, job) => (await load()).show(invocation, job, options),
  );
  bind<PlannerOptions & { max: number; start: number }>(
    withReadOptions(jobs.command("saved"))
      .description("read the jobs that you have saved on the site")
      .option("--max <n>", "how many, 25 at most", wholeNumber(1, 25), 25)
      .option("--start <n>", "how many to skip, 75 at most", wholeNumber(0, 75), 0),
    "linkedin jobs saved --start 10",
    async (invocation, options) => (await load()).saved(invocation, options),
  );
  for (const verb of ["save", "unsave"] as const) {
    bind<WriteOptions>(
      withWriteOptions(withJob(verb, `${verb} a job on the site`)),
      `linkedin jobs ${verb} 4000000001`,
      async (invocation, options, subject) =>
        (await import("./write.ts")).write(invocation, { verb, subject }, options),
    );
  }
  bind<ApplyOptions>(
    withWriteOptions(
      withJob("apply", "apply by Easy Apply: confirm the filling, see the whole form, confirm the submit")
        .option("--cv <file>", "upload this CV: a PDF, DOC or DOCX file of at most 5 MB, or less if the form says so")
        .option("--cv-name <name>", "use the CV that the site has under this name", words)
        .option("--cover-letter <file>", "upload this file where the form asks for a cover letter")
        .option("--follow", "follow the company"),
    ),
    "linkedin jobs apply 4000000001 --cv cv.pdf",
    async (invocation, options, job) => (await import("./apply.ts")).apply(invocation, job, options),
  );
  bind<JobFilter>(
    withFilters(jobs.command("list").description("list the jobs in your own tracker").argument("[text]", "as --text")),
    "linkedin jobs list --status considering",
    async (invocation, filter, text) =>
      (await loadTracker()).list(invocation, { ...filter, text: text ?? filter.text }),
  );
  bind<{ note?: string }>(
    withJob("mark", "set a job's status in your tracker")
      .addArgument(new Argument("<status>", MARKS.join(", ")).argParser(oneOf(MARKS)))
      .option("--note <text>", "add a note"),
    'linkedin jobs mark 4000000001 considering --note "Ask Dev about the team."',
    async (invocation, { note }, job, status) => (await loadTracker()).mark(invocation, job, status as Mark, note),
  );
  const more = (given: string, before: string[] = []): string[] => [...before, words(given)];
  for (const [name, description] of [
    ["hide", "hide companies and title words from searches; alone, list them"],
    ["unhide", "show them again"],
  ] as const) {
    bind<{ company?: string[]; title?: string[] }>(
      jobs
        .command(name)
        .description(description)
        .option("--company <name>", "a company's whole name", more)
        .option("--title <words>", "whole words of a title", more),
      `linkedin jobs ${name} --company Quillstone --title senior`,
      async (invocation, { company = [], title = [] }) =>
        (await loadTracker()).hide(invocation, { companies: company, titleWords: title }, name === "hide"),
    );
  }
  bind<JobFilter & ExportOptions & { format?: "csv" | "json" }>(
    withExportOptions(withFilters(jobs.command("export")))
      .description("write the tracker as CSV or JSON")
      .option("--format <format>", "csv or json; csv by default, but for a file called .json", oneOf(["csv", "json"])),
    "linkedin jobs export --output jobs.csv",
    async (invocation, options) => (await loadTracker()).exportJobs(invocation, options),
  );
}
