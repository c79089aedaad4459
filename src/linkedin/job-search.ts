import { isPageFailure } from "../errors.ts";
import { JOB_FILTERS, type JobFilterValue } from "./job-filters.ts";
import { nextJobs, type ScrolledList, scrollJobList } from "./job-lists.ts";
import { type Filters, queryString } from "./paging.ts";
import type { JobRow } from "./readers/job-list.ts";
import type { Reading } from "./reading.ts";
import { ORIGIN, siteLink } from "./urls.ts";

/** Bounds a search whose rows are mostly hidden or seen before. */
const MAX_PAGES = 4;
/** No list has been seen to page by fewer, so a shorter one is the last. */
const SMALLEST_PAGE = 10;

export interface JobQuery {
  keywords: string;
  max: number;
  /** A place's name, or the site's numeric id of it. */
  location?: string;
  postedWithin?: JobFilterValue<"postedWithin">;
  workType?: JobFilterValue<"workType">[];
  employmentType?: JobFilterValue<"employmentType">[];
  easyApply?: boolean;
}

export interface JobSearch {
  /** Every row up to the last that was wanted, the unwanted ones too. */
  rows: JobRow[];
  filters: Filters;
  /** False if there may be more results, within `max`, than could be read. */
  complete: boolean;
}

interface Filter {
  name: string;
  facet: [key: string, value: string];
  /** How the new route, which drops the facet, can be told in the keywords. */
  words?: string;
}

function filtersOf({ location, postedWithin, workType, employmentType, easyApply }: JobQuery): Filter[] {
  const several = <Value extends string>(
    name: string,
    key: string,
    codes: Record<Value, string>,
    values: Value[] = [],
  ): Filter[] => (values.length === 0 ? [] : [{ name, facet: [key, values.map((value) => codes[value]).join()] }]);
  const isId = /^\d+$/.test(location ?? "");
  const place: Filter[] = location
    ? [{ name: "location", facet: [isId ? "geoId" : "location", location], words: isId ? undefined : location }]
    : [];
  return [
    ...place,
    ...several("postedWithin", "f_TPR", JOB_FILTERS.postedWithin, postedWithin && [postedWithin]),
    ...several("workType", "f_WT", JOB_FILTERS.workType, workType).map((filter) => ({
      ...filter,
      words: workType?.length === 1 ? workType[0] : undefined,
    })),
    ...several("employmentType", "f_JT", JOB_FILTERS.employmentType, employmentType),
    ...several("easyApply", "f_AL", { yes: "true" }, easyApply ? ["yes"] : []),
  ];
}

function carries(url: string, { facet: [key, value] }: Filter): boolean {
  const sorted = (list: string): string => list.toLowerCase().split(",").sort().join();
  return sorted(siteLink(url)?.searchParams.get(key) ?? "") === sorted(value);
}

/** Reads results until `query.max` of them are wanted. */
export async function searchJobs(
  reading: Reading,
  query: JobQuery,
  isWanted: (job: JobRow) => boolean,
): Promise<JobSearch> {
  const { viewer, log } = reading;
  const filters = filtersOf(query);
  const open = (keywords: string, start: number): Promise<void> => {
    const offset = start > 0 ? [["start", String(start)]] : [];
    return viewer.open(
      `${ORIGIN}/jobs/search/?${queryString([["keywords", keywords], ...filters.map(({ facet }) => facet), ...offset])}`,
    );
  };
  log.progress("Searching");
  await open(query.keywords, 0);
  await viewer.look();
  const lost = filters.flatMap((filter) => (carries(viewer.tab.url, filter) ? [] : (filter.words ?? [])));
  const readsKeywords = viewer.tab.url.startsWith(`${ORIGIN}/jobs/search-results`) && lost.length > 0;
  const keywords = readsKeywords ? [query.keywords, ...lost].join(" ") : query.keywords;
  if (readsKeywords) await open(keywords, 0);

  const rows = new Map<string, JobRow>();
  const wanted = (more: JobRow[] = []): JobRow[] =>
    [...rows.values(), ...more.filter(({ id }) => !rows.has(id))].filter(isWanted);
  const read = (): Promise<ScrolledList> =>
    scrollJobList(reading, "search", (jobs) => wanted(jobs).length >= query.max);
  let list = await read();
  let held = filters;
  let [start, mayHaveMore, isPartial] = [0, false, false];
  for (let number = 1; ; number++) {
    held = held.filter((filter) => carries(viewer.tab.url, filter));
    for (const job of list.jobs) rows.set(job.id, job);
    // The offset counts the rows that the page really had, since lists differ in length.
    start += list.slots.length;
    isPartial ||= list.isPartial;
    mayHaveMore = list.hasNext ?? (list.total === undefined ? list.slots.length >= SMALLEST_PAGE : list.total > start);
    // Rows that were never drawn would be skipped by going on.
    if (!mayHaveMore || isPartial || wanted().length >= query.max || number >= MAX_PAGES) break;
    log.progress(`Reading page ${number + 1}`);
    try {
      if (!list.next || !(await nextJobs(reading, "search"))) await open(keywords, start);
      list = await read();
    } catch (error) {
      if (!isPageFailure(error)) throw error;
      log.warn(`Page ${number + 1} of the results was not read. ${error.message}`);
      break;
    }
    if (list.jobs.length > 0 && list.jobs.every(({ id }) => rows.has(id))) break;
  }
  const all = [...rows.values()];
  const lastWanted = wanted()[query.max - 1];
  const names = (some: Filter[]): string[] => some.map(({ name }) => name);
  return {
    rows: lastWanted ? all.slice(0, all.indexOf(lastWanted) + 1) : all,
    filters: { applied: names(held), dropped: names(filters.filter((filter) => !held.includes(filter))) },
    complete: lastWanted !== undefined || !(mayHaveMore || isPartial),
  };
}
