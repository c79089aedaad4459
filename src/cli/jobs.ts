import { findSavedJobs, showJob } from "../jobs/finding.ts";
import { parseJob } from "../linkedin/pasted-links.ts";
import type { Invocation } from "./invocation.ts";
import type { PlannerOptions } from "./options.ts";
import type { Report } from "./report.ts";
import { jobTable } from "./search.ts";

const INDENT = 10;

export async function show(invocation: Invocation, link: string, { planner }: PlannerOptions): Promise<Report> {
  const id = parseJob(link);
  const app = await invocation.openApp();
  const job = await showJob(app, id, planner);
  const joined = (...parts: (string | false | undefined)[]): string | undefined =>
    parts.filter(Boolean).join(" · ") || undefined;
  const howToApply = { easy_apply: "Easy Apply", external: job.applyUrl ?? "on the company's site" };
  return {
    json: { job, contacts: job.contacts, usage: app.usage },
    text: (layout) =>
      [
        layout.fields(
          [
            ["Job", job.title],
            ["Company", joined(job.company, job.companyUrl)],
            ["Where", joined(job.location, job.workType, job.employmentType)],
            ["Posted", job.posted],
            [
              "Apply",
              joined(
                job.closed && "closed",
                job.applied && "you have applied",
                job.applyType && howToApply[job.applyType],
              ),
            ],
            ["Status", joined(job.localStatus, job.saved && "saved on the site")],
            ["Link", job.url],
            ["Not read", job.notRead?.join(", ")],
            [
              "Contacts",
              job.contacts.flatMap(({ name, position, url }) => layout.wrap(joined(name, position, url) ?? "", INDENT)),
            ],
          ],
          INDENT,
        ),
        layout.paragraphs(job.description ?? "The description did not load.").join("\n"),
      ].join("\n\n"),
  };
}

export async function saved(
  invocation: Invocation,
  options: PlannerOptions & { max: number; start: number },
): Promise<Report> {
  const app = await invocation.openApp();
  const found = await findSavedJobs(app, options, options.planner);
  const more = found.complete
    ? `There are more: add --start ${options.start + found.results.length}.`
    : "This list is partial: the site has more than could be read.";
  return {
    json: { ...found, usage: app.usage },
    text: (layout) => jobTable(found.results, layout, "There are no saved jobs here.", [found.hasMore && more]),
  };
}
