import type { App } from "../app.ts";
import { AppError } from "../errors.ts";
import { type FoundJob, findJobs } from "../jobs/finding.ts";
import type { JobQuery } from "../linkedin/reads/job-search.ts";
import type { Filters } from "../linkedin/reads/paging.ts";
import { searchPeople } from "../linkedin/reads/people-search.ts";
import type { Invocation } from "./invocation.ts";
import type { Layout } from "./layout.ts";
import type { PlannerOptions } from "./options.ts";
import type { Report } from "./report.ts";

export interface SearchOptions extends PlannerOptions, Partial<JobQuery> {
  type: "people" | "jobs";
  company?: string;
  degree?: (1 | 2 | 3)[];
  onlyNew?: boolean;
}

const ONLY_FOR = {
  people: ["company", "degree"],
  jobs: ["postedWithin", "workType", "employmentType", "easyApply", "onlyNew"],
} as const;

function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export async function search(invocation: Invocation, keywords: string, options: SearchOptions): Promise<Report> {
  if (!keywords.trim() || keywords.length > 500) {
    throw new AppError(
      "INVALID_INPUT",
      "The keywords must have 1 to 500 characters.",
      'Try: linkedin search "data engineer"',
    );
  }
  const other = options.type === "people" ? "jobs" : "people";
  const misplaced = ONLY_FOR[other].find((name) => options[name] !== undefined);
  if (misplaced) {
    throw new AppError(
      "INVALID_INPUT",
      `${flagOf(misplaced)} is a filter for ${other}, and this search is for ${options.type}.`,
      `Leave it out, or use --type ${other}.`,
    );
  }
  return searchWith(await invocation.openApp(), keywords.trim().toWellFormed(), options);
}

function searchNotes({
  filters,
  complete,
  limit,
}: {
  filters: Filters;
  complete: boolean;
  limit?: string;
}): (string | false)[] {
  const flags = (names: string[]): string => names.map(flagOf).join(", ");
  return [
    filters.applied.length > 0 && `Filtered by ${flags(filters.applied)}.`,
    filters.dropped.length > 0 &&
      `Not filtered by ${flags(filters.dropped)}: the site dropped it, or took it only as keywords.`,
    limit !== undefined &&
      `LinkedIn shows only a few results until its limit on searches is renewed. It says: ${limit}`,
    !complete && "There may be more results than could be read.",
  ];
}

export function jobTable(jobs: FoundJob[], layout: Layout, empty: string, notes: (string | false)[]): string {
  const columns = [
    { title: "Id", whole: true },
    { title: "Title" },
    { title: "Company" },
    { title: "Location" },
    { title: "Status" },
  ];
  const rows = jobs.map((job) => [
    job.id,
    job.title,
    job.company,
    job.location,
    job.isNew && job.localStatus === "discovered" ? "new" : job.localStatus,
  ]);
  return layout.list(columns, rows, empty, notes);
}

export async function searchWith(app: App, keywords: string, options: SearchOptions): Promise<Report> {
  const query = { ...options, keywords, max: options.max ?? app.settings.DEFAULT_MAX_RESULTS };
  if (options.type === "jobs") {
    const found = await findJobs(app, query, options.planner);
    const notes = [
      ...searchNotes(found),
      found.results.some(({ id }) => !id) && "The site gave some rows no id. Find those jobs in your own browser.",
      found.hidden > 0 && `${found.hidden} hidden; see \`linkedin jobs hide\`.`,
      found.seenBefore > 0 && `${found.seenBefore} left out as seen before.`,
    ];
    return {
      json: { ...found, usage: app.usage },
      text: (layout) => jobTable(found.results, layout, "No jobs were found.", notes),
    };
  }
  const found = await app.read(options.planner, (reading) =>
    searchPeople(reading, { ...query, degrees: options.degree }),
  );
  const columns = [
    { title: "Name" },
    { title: "Deg.", whole: true },
    { title: "Headline" },
    { title: "Location" },
    { title: "Link", whole: true },
  ];
  const rows = found.results.map((person) => [
    person.name,
    person.degree,
    person.headline,
    person.location,
    person.url,
  ]);
  return {
    json: { ...found, usage: app.usage },
    text: (layout) =>
      layout.list(columns, rows, found.limit ? "The site shows no results." : "Nobody was found.", searchNotes(found)),
  };
}
