import { isPageFailure } from "../../errors.ts";
import { type Filters, filterNames } from "../reading/paging.ts";
import type { ReadContext } from "../reading/read-page.ts";
import { type JobRow, type ListedJob, withoutKey } from "./list.ts";
import {
  carries,
  classicSearchUrl,
  type Filter,
  filtersOf,
  isNewSearch,
  type JobQuery,
  newSearchUrl,
} from "./query.ts";
import { nextJobs, type ScrolledList, scrollJobList } from "./read-lists.ts";
import { type Sifted, sift } from "./sifting.ts";
import { withEasyApply } from "./terms.ts";

/** Bounds a search whose rows are mostly hidden or seen before. */
const MAX_PAGES = 4;
/** No list has been seen to page by fewer, so a shorter one is the last. */
const SMALLEST_PAGE = 10;

export type { JobQuery };

export interface JobSearch {
  /** Every row from the start up to the last that was wanted, the unwanted ones too. */
  rows: Sifted<JobRow>["kept"];
  /** `appliedHere` are those of the dropped ones that were applied to what the rows say. */
  filters: Filters & { appliedHere?: string[] };
  /** How many rows those left out. */
  filteredOut: number;
  /** Whether the site has, or may have, more results after these. */
  hasMore: boolean;
  isNewSearch: boolean;
  /** False if there may be more results, within `max`, than could be read. */
  complete: boolean;
}

/** Opens the first page of results, and gives the address that the later pages are asked for at. */
async function openSearch({ viewer }: ReadContext, query: JobQuery, filters: Filter[]): Promise<string> {
  const { keywords, hasNewSearch } = query;
  const lostAt = async (url: string): Promise<Filter[]> => {
    await viewer.open(url);
    const { url: reached } = await viewer.look();
    return isNewSearch(reached) ? filters.filter((filter) => !carries(reached, filter)) : [];
  };
  const classic = classicSearchUrl(keywords, filters);
  if (!(hasNewSearch && filters.length > 0) && (await lostAt(classic)).length === 0) return classic;
  const withoutFacet = filters.filter(({ own }) => !own);
  const inOwnTerms = newSearchUrl(keywords, filters, withoutFacet);
  const lost = await lostAt(inOwnTerms);
  if (query.pages === 1 || !lost.some(({ own, words }) => own && words)) return inOwnTerms;
  const inWords = newSearchUrl(keywords, filters, lost);
  await viewer.open(inWords);
  return inWords;
}

/** Reads results until `query.max` of them are wanted, after the `query.start` that are skipped. */
export async function searchJobs(
  context: ReadContext,
  query: JobQuery,
  isWanted: (job: JobRow) => boolean,
): Promise<JobSearch> {
  const { viewer, log } = context;
  const { start = 0, pages = MAX_PAGES + Math.ceil(start / SMALLEST_PAGE) } = query;
  const [filters, end] = [filtersOf(query), start + query.max];
  log.progress("Searching");
  const address = await openSearch(context, query, filters);
  const { language } = await viewer.look();

  const rows = new Map<string, ListedJob>();
  let held = filters;
  const heldNow = (): Filter[] => held.filter((filter) => carries(viewer.tab.url, filter));
  const sifted = (more: ListedJob[] = [], kept = heldNow()): Sifted<ListedJob> & { wanted: ListedJob[] } => {
    const all = withEasyApply([...rows.values(), ...more.filter(({ key }) => !rows.has(key))]);
    const found = sift(all, query, filterNames(filters, kept).dropped, language);
    return { ...found, wanted: found.kept.filter(isWanted) };
  };
  const isEnough = (jobs: ListedJob[]): boolean => {
    const { wanted, appliedHere } = sifted(jobs);
    // Rows further down the page may yet tell about a filter that the first ones do not.
    return wanted.length >= end && appliedHere.length === filters.length - heldNow().length;
  };
  const needsId = (jobs: ListedJob[], at: number): boolean =>
    sifted(jobs)
      .wanted.slice(start, end)
      .some(({ key }) => key === jobs[at]?.key);
  const read = (): Promise<ScrolledList> => scrollJobList(context, "search", isEnough, needsId);

  let list = await read();
  let [offset, mayHaveMore, isPartial] = [0, false, false];
  for (let number = 1; ; number++) {
    held = heldNow();
    for (const job of list.jobs) rows.set(job.key, job);
    // The offset counts the rows that the page really had, since lists differ in length.
    offset += list.slots.length;
    isPartial ||= list.isPartial;
    mayHaveMore = list.hasNext ?? (list.total === undefined ? list.slots.length >= SMALLEST_PAGE : list.total > offset);
    // Rows that were never drawn would be skipped by going on.
    if (!mayHaveMore || isPartial || sifted().wanted.length >= end || number >= pages) break;
    log.progress(`Reading page ${number + 1}`);
    try {
      if (!list.next || !(await nextJobs(context, "search"))) await viewer.open(`${address}&start=${offset}`);
      list = await read();
    } catch (error) {
      if (!isPageFailure(error)) throw error;
      log.warn(`Page ${number + 1} of the results was not read. ${error.message}`);
      break;
    }
    if (list.jobs.length > 0 && list.jobs.every(({ key }) => rows.has(key))) break;
  }

  const { kept, wanted, appliedHere } = sifted([], held);
  const keys = [...rows.keys()];
  const placeAfter = (count: number): number => keys.indexOf(wanted[count - 1]?.key ?? "") + 1 || keys.length;
  const covered = keys.slice(start > 0 ? placeAfter(start) : 0, placeAfter(end));
  const shown = kept.filter(({ key }) => covered.includes(key));
  return {
    rows: shown.map(withoutKey),
    filters: { ...filterNames(filters, held), ...(appliedHere.length > 0 && { appliedHere }) },
    filteredOut: covered.length - shown.length,
    hasMore: wanted.length > end || mayHaveMore || isPartial,
    complete: wanted.length >= end || !(mayHaveMore || isPartial),
    isNewSearch: isNewSearch(viewer.tab.url),
  };
}
