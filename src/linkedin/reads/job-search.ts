import { isPageFailure } from "../../errors.ts";
import { type JobRow, type ListedJob, withoutKey } from "../readers/job-list.ts";
import { nextJobs, type ScrolledList, scrollJobList } from "./job-lists.ts";
import {
  carries,
  classicSearchUrl,
  type Filter,
  filtersOf,
  isNewSearch,
  type JobQuery,
  newSearchUrl,
} from "./job-query.ts";
import type { Filters } from "./paging.ts";
import type { Reading } from "./reading.ts";

/** Bounds a search whose rows are mostly hidden or seen before. */
const MAX_PAGES = 4;
/** No list has been seen to page by fewer, so a shorter one is the last. */
const SMALLEST_PAGE = 10;

export type { JobQuery };

export interface JobSearch {
  /** Every row up to the last that was wanted, the unwanted ones too. */
  rows: JobRow[];
  filters: Filters;
  /** False if there may be more results, within `max`, than could be read. */
  complete: boolean;
}

/** Opens the first page of results, and gives the address that the later pages are asked for at. */
async function openSearch({ viewer }: Reading, keywords: string, filters: Filter[]): Promise<string> {
  const lostAt = async (url: string): Promise<Filter[]> => {
    await viewer.open(url);
    const { url: reached } = await viewer.look();
    return isNewSearch(reached) ? filters.filter((filter) => !carries(reached, filter)) : [];
  };
  const classic = classicSearchUrl(keywords, filters);
  if ((await lostAt(classic)).length === 0) return classic;
  const inOwnTerms = newSearchUrl(
    keywords,
    filters,
    filters.filter(({ own }) => !own),
  );
  const lost = await lostAt(inOwnTerms);
  if (!lost.some(({ own, words }) => own && words)) return inOwnTerms;
  const inWords = newSearchUrl(keywords, filters, lost);
  await viewer.open(inWords);
  return inWords;
}

/** Reads results until `query.max` of them are wanted. */
export async function searchJobs(
  reading: Reading,
  query: JobQuery,
  isWanted: (job: JobRow) => boolean,
): Promise<JobSearch> {
  const { viewer, log } = reading;
  const filters = filtersOf(query);
  log.progress("Searching");
  const address = await openSearch(reading, query.keywords, filters);

  const rows = new Map<string, ListedJob>();
  const wanted = (more: ListedJob[] = []): ListedJob[] =>
    [...rows.values(), ...more.filter(({ key }) => !rows.has(key))].filter(isWanted);
  const read = (): Promise<ScrolledList> =>
    scrollJobList(reading, "search", (jobs) => wanted(jobs).length >= query.max);
  let list = await read();
  let held = filters;
  let [start, mayHaveMore, isPartial] = [0, false, false];
  for (let number = 1; ; number++) {
    held = held.filter((filter) => carries(viewer.tab.url, filter));
    for (const job of list.jobs) rows.set(job.key, job);
    // The offset counts the rows that the page really had, since lists differ in length.
    start += list.slots.length;
    isPartial ||= list.isPartial;
    mayHaveMore = list.hasNext ?? (list.total === undefined ? list.slots.length >= SMALLEST_PAGE : list.total > start);
    // Rows that were never drawn would be skipped by going on.
    if (!mayHaveMore || isPartial || wanted().length >= query.max || number >= MAX_PAGES) break;
    log.progress(`Reading page ${number + 1}`);
    try {
      if (!list.next || !(await nextJobs(reading, "search"))) await viewer.open(`${address}&start=${start}`);
      list = await read();
    } catch (error) {
      if (!isPageFailure(error)) throw error;
      log.warn(`Page ${number + 1} of the results was not read. ${error.message}`);
      break;
    }
    if (list.jobs.length > 0 && list.jobs.every(({ key }) => rows.has(key))) break;
  }
  const all = [...rows.values()];
  const lastWanted = wanted()[query.max - 1];
  const names = (some: Filter[]): string[] => some.map(({ name }) => name);
  return {
    rows: (lastWanted ? all.slice(0, all.indexOf(lastWanted) + 1) : all).map(withoutKey),
    filters: { applied: names(held), dropped: names(filters.filter((filter) => !held.includes(filter))) },
    complete: lastWanted !== undefined || !(mayHaveMore || isPartial),
  };
}
