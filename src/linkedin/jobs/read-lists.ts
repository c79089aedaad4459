import { extractRows, textsOf } from "../../agent/extraction/index.ts";
import { isPageFailure } from "../../errors.ts";
import type { Model } from "../../model/types.ts";
import { gather } from "../../page/gather.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import { linesForModel } from "../reading/page-lines.ts";
import { clickNext } from "../reading/paging.ts";
import { type ReadContext } from "../reading/read-page.ts";
import { readPage } from "../reading/structure-or-model.ts";
import { jobIdOf, jobUrl, ORIGIN, SAVED_JOBS_URL } from "../urls.ts";
import { type JobList, type JobListKind, type JobRow, type ListedJob, readJobList, withoutKey } from "./list.ts";
import { openForIds } from "./row-ids.ts";
import { withEasyApply } from "./terms.ts";

const MAX_SAVED_PAGES = 10;
/** A search has been seen to show a few rows first, and to replace them with a full page of others a second later. */
const PROVISIONAL_MS = 1500;
const FULL_PAGE = 25;

export interface ScrolledList extends JobList {
  /** Some of its rows could not be read, or had not come. */
  isPartial: boolean;
}

async function listByModel(model: Model, page: Snapshot): Promise<JobList | undefined> {
  const pathOf = (href: string): string | undefined => {
    const id = jobIdOf(href);
    return id && jobUrl(id).slice(ORIGIN.length);
  };
  const { rows } = await extractRows(model, linesForModel(page, pathOf), {
    description: "the jobs in this page's list, without suggestions",
    fields: { title: "line", company: "line", location: "line" },
  });
  const jobs = rows.flatMap((row) => {
    // The id is that of the title's own link, so one job's title cannot come with another's id.
    const [id, { title, company, location }] = [jobIdOf(row.title?.first.link), textsOf(row)];
    return title && id ? [{ key: id, id, url: jobUrl(id), title, company, location }] : [];
  });
  return jobs.length > 0 ? { jobs, slots: jobs.map(({ id }) => id) } : undefined;
}

/** Reads the open list, scrolling it until `isEnough` or its end. Rows are drawn, and emptied again, as it scrolls. */
export async function scrollJobList(
  context: ReadContext,
  kind: JobListKind,
  isEnough: (jobs: ListedJob[]) => boolean,
  needsId = (jobs: ListedJob[], at: number): boolean => !isEnough(jobs.slice(0, at)),
): Promise<ScrolledList> {
  const { viewer, mode } = context;
  const structural = (page: Snapshot): JobList | undefined => readJobList(page, kind);
  const first = await readPage(context, "The list of jobs", { structural, byModel: listByModel });
  let list = mode === "model" ? undefined : structural(await viewer.look());
  if (!list) return { ...first, isPartial: true };
  const { slots: early } = list;
  if (kind === "search" && early.length > 0 && early.length < FULL_PAGE)
    await viewer.until((page) => structural(page)?.slots.find((id) => !early.includes(id)), PROVISIONAL_MS);
  const drawn = new Map<string, ListedJob>();
  const jobsIn = (slots: string[]): ListedJob[] => slots.flatMap((id) => drawn.get(id) ?? []);
  const { rows: slots, ending } = await gather(viewer, {
    read(page) {
      const now = structural(page);
      list = now ?? list;
      for (const job of now?.jobs ?? []) drawn.set(job.key, job);
      return now && { rows: now.slots, anchor: now.anchor };
    },
    key: (id) => id,
    isEnough: (ids) => list?.slots.length === 0 || isEnough(jobsIn(ids)),
  });
  const jobs = await openForIds(context, jobsIn(slots), needsId);
  return { ...list, jobs, slots, isPartial: jobs.length < slots.length || !["end", "enough"].includes(ending) };
}

export function nextJobs(context: ReadContext, kind: JobListKind): Promise<boolean> {
  return clickNext(context.viewer, (page) => {
    const list = readJobList(page, kind);
    return list && { keys: list.slots, next: list.next };
  });
}

export interface SavedJobs {
  results: JobRow[];
  /** Whether the site has more saved jobs after these. */
  hasMore: boolean;
  /** False if some that were asked for could not be read. */
  complete: boolean;
}

/** Pages by the list's own Next, because the new route loses an offset in the address. */
export async function readSavedJobs(
  context: ReadContext,
  { max, start }: { max: number; start: number },
): Promise<SavedJobs> {
  const { viewer, log } = context;
  const wanted = start + max;
  const jobs = new Map<string, JobRow>();
  log.progress("Reading your saved jobs");
  await viewer.open(SAVED_JOBS_URL);
  let list = await scrollJobList(context, "saved", () => false);
  let { isPartial } = list;
  for (let pages = 1; ; pages++) {
    for (const job of list.jobs) jobs.set(job.key, withoutKey(job));
    if (jobs.size >= wanted || !list.next || pages >= MAX_SAVED_PAGES) break;
    try {
      if (!(await nextJobs(context, "saved"))) break;
      list = await scrollJobList(context, "saved", () => false);
      isPartial ||= list.isPartial;
    } catch (error) {
      if (!isPageFailure(error)) throw error;
      log.warn(`Page ${pages + 1} of your saved jobs was not read. ${error.message}`);
      break;
    }
  }
  const hasMore = jobs.size > wanted || isPartial || (list.hasNext ?? false) || (list.total ?? 0) > jobs.size;
  const results = withEasyApply([...jobs.values()]).slice(start, wanted);
  return { results, hasMore, complete: jobs.size >= wanted || !hasMore };
}
