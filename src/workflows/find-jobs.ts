import type { PlannerMode } from "../agent/planner.ts";
import { readAppliedJobs } from "../linkedin/jobs/read-applied.ts";
import { type Job, readJob } from "../linkedin/jobs/read-job.ts";
import { readSavedJobs, type SavedJobs } from "../linkedin/jobs/read-saved.ts";
import type { JobRow } from "../linkedin/jobs/row.ts";
import { type JobQuery, type JobSearch, searchJobs } from "../linkedin/jobs/search-jobs.ts";
import type { ReadContext } from "../linkedin/reading/read-page.ts";
import { type Contact, contactsAt } from "../records/people/contacts.ts";
import type { Records, RecordsWithSite } from "../records/records.ts";
import { namesCompany, sameCompanyAs } from "../records/tracker/company-names.ts";
import { isHidden } from "../records/tracker/hiding.ts";
import { stageOf, statusWordOf, type TrackedJob } from "../records/tracker/job-row.ts";
import { keepTerms, type Terms } from "../records/tracker/postings.ts";
import { type Repost, repostOf } from "../records/tracker/reposts.ts";
import { noteApplied } from "../records/tracker/site-applications.ts";
import { type JobStatus, moveJob, type Stage } from "../records/tracker/statuses.ts";
import type { Rows, Sighting } from "../records/tracker/tracker.ts";
import { remember, resolverOf } from "./site-ids.ts";

// Reading jobs from the site, and noting in the tracker what was seen.

export interface TrackerFacts {
  /** Whether the tracker had never heard of it. */
  isNew: boolean;
  localStatus: JobStatus;
  stage?: Stage;
  /** The job that was seen earlier under another id, with the same title, company and place. */
  repostOf?: Repost;
}

/** A row without an id has none of these, because the tracker knows jobs by their ids. */
export type FoundJob = JobRow &
  Partial<TrackerFacts> & {
    /** How many of the imported contacts work at its company. Left out where none have been imported. */
    contactCount?: number;
    notChecked?: string[];
    /** It comes only with the list of jobs applied to. */
    siteStatus?: string;
  };

export interface FoundJobs extends Omit<JobSearch, "rows" | "isNewSearch"> {
  results: FoundJob[];
  /** The company that a name or a link was taken for. */
  company?: { name?: string; url: string };
  /** How many were left out as hidden, as passed over, and as seen before. */
  hidden: number;
  passed: number;
  seenBefore: number;
}

function noteSeen<T extends Sighting & Terms>(rows: Rows, job: T, then?: (row: TrackedJob) => void): T & TrackerFacts {
  const isNew = !rows.jobs.has(job.id);
  const row = Object.assign(rows.rowOf(job), { lastSeen: rows.now });
  row.timesSeen++;
  keepTerms(row, job);
  then?.(row);
  return { ...job, isNew, localStatus: row.status, stage: stageOf(row), repostOf: repostOf(row, rows.jobs.values()) };
}

export function noteRow(rows: Rows, job: JobRow, then?: (row: TrackedJob) => void): FoundJob {
  return job.id ? noteSeen(rows, { ...job, id: job.id }, then) : { ...job, notRead: ["id", ...(job.notRead ?? [])] };
}

export async function withContactCounts<Row extends FoundJob>({ contacts }: Records, jobs: Row[]): Promise<Row[]> {
  // The site's list of connections gives no companies, so a count of those alone would always be 0.
  const known = (await contacts.list()).filter(({ company }) => company);
  const counts = new Map(
    [...new Set(jobs.map(({ company }) => company))].map((name) => [name, contactsAt(known, name).length]),
  );
  return jobs.map((job) => (known.length > 0 && job.company ? { ...job, contactCount: counts.get(job.company) } : job));
}

/** Notes which search the site gives the account, so that a saved search can go there with one page load. */
export async function noteSearchKind({ links }: Records, hasNewSearch: boolean): Promise<void> {
  if (((await links.read()).hasNewSearch ?? false) !== hasNewSearch)
    await links.update((data) => Object.assign(data, { hasNewSearch }));
}

/** As the user gives it: the company is a name, a link or an id. */
export type AskedQuery = Omit<JobQuery, "company"> & { company?: string };

/** Refuses a bad company before any page is loaded, and gives the search. It finds the company's ids first. */
export async function jobSearcher(
  records: Records,
  { company: given, ...query }: AskedQuery,
  isWanted: (job: JobRow) => boolean,
): Promise<(context: ReadContext) => Promise<JobSearch & Pick<FoundJobs, "company">>> {
  const resolve = await resolverOf(records, "companies", given);
  return async (context) => {
    const { ids, url, name = ids ? undefined : given } = await resolve(context);
    const isNamed =
      name === undefined ? undefined : (other: string) => sameCompanyAs(name)(other) || namesCompany(other, name);
    const search = await searchJobs(
      context,
      { ...query, company: given ? { ids, name, isNamed } : undefined },
      isWanted,
    );
    return { ...search, company: ids && url ? { name, url } : undefined };
  };
}

export async function findJobs(
  services: RecordsWithSite,
  query: AskedQuery & { onlyNew?: boolean },
  mode: PlannerMode,
): Promise<FoundJobs> {
  const { jobs, hidden } = await services.tracker.read();
  const isPassed = ({ id = "" }: JobRow): boolean => {
    const row = jobs.get(id);
    return row !== undefined && statusWordOf(row) === "passed";
  };
  const isWanted = (job: JobRow): boolean =>
    !isHidden(job, hidden) && !isPassed(job) && !(query.onlyNew && job.id && jobs.has(job.id));
  const { rows, isNewSearch, ...search } = await services.read(mode, await jobSearcher(services, query, isWanted));
  await noteSearchKind(services, isNewSearch);
  const shown = rows.filter((job) => !isHidden(job, hidden));
  const seen = await services.tracker.change((open) => shown.map((job) => noteRow(open, job)));
  const results = await withContactCounts(services, seen.filter(isWanted));
  const passed = seen.filter(isPassed).length;
  const seenBefore = seen.length - passed - results.length;
  return { results, ...search, hidden: rows.length - shown.length, passed, seenBefore };
}

export async function showJob(
  services: RecordsWithSite,
  id: string,
  mode: PlannerMode,
): Promise<Job & TrackerFacts & { contacts: Contact[] }> {
  const known = await services.contacts.list();
  const job = await services.read(mode, (context) => readJob(context, id));
  await remember(services.links, "companies", { name: job.company, url: job.companyUrl });
  return services.tracker.change((rows) =>
    noteSeen(rows, { ...job, contacts: contactsAt(known, job.company) }, (row) => {
      row.views++;
      if (job.description) row.description = { text: job.description, at: rows.now };
      if (job.applied) moveJob(row, "submitted", rows.now);
      else if (row.status === "discovered") moveJob(row, "viewed", rows.now);
    }),
  );
}

/** A job that is still saved on the site keeps the status that the user has given it since. */
function noteSaved(row: TrackedJob, now: string): void {
  const isDecided = row.status === "rejected" || (row.status === "considering" && row.reached?.saved);
  if (!isDecided) moveJob(row, "saved", now);
}

export async function findSavedJobs(
  services: RecordsWithSite,
  range: { max: number; start: number },
  mode: PlannerMode,
): Promise<SavedJobs & { results: FoundJob[] }> {
  const saved = await services.read(mode, (context) => readSavedJobs(context, range));
  const results = await services.tracker.change((rows) =>
    saved.results.map((job) => noteRow(rows, job, (row) => noteSaved(row, rows.now))),
  );
  return { ...saved, results: await withContactCounts(services, results) };
}

export async function findAppliedJobs(
  services: RecordsWithSite,
  range: { max: number; start: number },
  mode: PlannerMode,
): Promise<SavedJobs & { results: FoundJob[] }> {
  const applied = await services.read(mode, (context) => readAppliedJobs(context, range));
  const results = await services.tracker.change((rows) =>
    applied.results.map(({ hoursOld, ...job }) => noteRow(rows, job, (row) => noteApplied(row, hoursOld, rows.now))),
  );
  return { ...applied, results: await withContactCounts(services, results) };
}
