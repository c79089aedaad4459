import { setHidden } from "../jobs/hiding.ts";
import type { Mark } from "../jobs/status.ts";
import type { Hidden } from "../jobs/tracker.ts";
import { type JobFilter, listJobs, markJob } from "../jobs/tracking.ts";
import { parseJob } from "../linkedin/pasted-links.ts";
import { visibleJson } from "../visible.ts";
import { exportReport } from "./export-file.ts";
import type { Invocation } from "./invocation.ts";
import type { ExportOptions } from "./options.ts";
import { type Report, saying } from "./report.ts";

export async function list({ openApp }: Invocation, filter: JobFilter): Promise<Report> {
  const jobs = await listJobs((await openApp()).tracker, filter);
  const columns = [
    { title: "Id", whole: true },
    { title: "Status", whole: true },
    { title: "Title" },
    { title: "Company" },
    { title: "Last note" },
  ];
  return {
    json: { jobs },
    text: (layout) =>
      layout.list(
        columns,
        jobs.map(({ id, status, title, company, notes }) => [
          id,
          status,
          title,
          company,
          notes.at(-1)?.replaceAll("\n", " "),
        ]),
        "No tracked job matches. Jobs get here from `linkedin search --type jobs`.",
      ),
  };
}

export async function mark(
  { openApp }: Invocation,
  link: string,
  status: Mark,
  note: string | undefined,
): Promise<Report> {
  const id = parseJob(link);
  const job = await markJob((await openApp()).tracker, id, status, note);
  return saying({ job }, `${job.title ?? `Job ${id}`} is marked ${job.status}.`);
}

export async function hide({ openApp }: Invocation, some: Hidden, isHiding: boolean): Promise<Report> {
  const hidden = await setHidden((await openApp()).tracker, some, isHiding);
  return {
    json: { hidden },
    text: (layout) =>
      layout.fields(
        [
          ["Hidden companies", hidden.companies.join("; ") || "none"],
          ["Hidden title words", hidden.titleWords.join("; ") || "none"],
        ],
        20,
      ),
  };
}

export async function exportJobs(
  { openApp }: Invocation,
  options: JobFilter & ExportOptions & { format?: "csv" | "json" },
): Promise<Report> {
  const jobs = await listJobs((await openApp()).tracker, options);
  const { jobsToCsv } = await import("../jobs/csv.ts");
  const format = options.format ?? (/\.json$/i.test(options.output ?? "") ? "json" : "csv");
  const file = (): string => (format === "csv" ? jobsToCsv(jobs) : `${visibleJson(jobs)}\n`);
  return exportReport({ json: { jobs }, file }, `${jobs.length} jobs`, options);
}
