import { type Filters, filterNames } from "../reading/paging.ts";
import { readList } from "../reading/read-list.ts";
import type { ReadContext } from "../reading/read-page.ts";
import { JOB_LISTS, SMALLEST_PAGE } from "./list.ts";
import {
  carries,
  classicSearchUrl,
  type Filter,
  filtersOf,
  isNewSearch,
  type JobQuery,
  newSearchUrl,
  sharesFacet,
} from "./query.ts";
import { type JobRow, type ListedJob, rowOf, withEasyApply } from "./row.ts";
import { openForIds } from "./row-ids.ts";
import { contradictedFilters, newestFirst, type Sifted, sift } from "./sifting.ts";

/** Bounds a search whose rows are mostly hidden or seen before. */
const MAX_PAGES = 4;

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
  const withoutFacet = filters.filter((filter) => !filter.own && !sharesFacet(filter, filters));
  const inOwnTerms = newSearchUrl(keywords, filters, withoutFacet);
  const lost = await lostAt(inOwnTerms);
  if (query.pages === 1 || !lost.some((filter) => filter.words && !withoutFacet.includes(filter))) return inOwnTerms;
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

  const isCarried = (filter: Filter): boolean => carries(viewer.tab.url, filter);
  let carried = filters.filter(isCarried);
  let hasEnough = false;
  const sifted = (jobs: ListedJob[]): Sifted<ListedJob> & { held: Filter[]; wanted: ListedJob[] } => {
    const all = withEasyApply(jobs);
    const contradicted = contradictedFilters(all, query, language);
    const uncontradicted = carried.filter(({ name }) => !contradicted.includes(name));
    // A distance from any other place is not the one that was asked for.
    const hasPlace = !query.location || uncontradicted.some(({ name }) => name === "location");
    const held = uncontradicted.filter(({ name }) => hasPlace || name !== "distance");
    const found = sift(all, query, filterNames(filters, held).dropped, language);
    return { ...found, held, wanted: found.kept.filter(isWanted) };
  };
  const { rows, hasMore, complete } = await readList(context, JOB_LISTS.search, {
    maxPages: pages,
    addressOf: (_page, offset) => `${address}&start=${offset}`,
    isEnough(jobs) {
      const { wanted, held, appliedHere } = sifted(jobs);
      // Rows further down the page may yet tell about a filter, and a row may turn out unwanted once it has an id.
      const isCertain = held.length + appliedHere.length === filters.length && wanted.every(({ id }) => id);
      return hasEnough || (isCertain && wanted.length >= end);
    },
    async onPage(jobs, earlier) {
      carried = carried.filter(isCarried);
      const wantedWith = (shown: ListedJob[]): ListedJob[] => sifted([...earlier, ...shown]).wanted;
      const opened = await openForIds(context, jobs, (shown, at) =>
        wantedWith(shown)
          .slice(start, end)
          .some(({ key }) => key === shown[at]?.key),
      );
      hasEnough = wantedWith(opened).length >= end;
      return opened;
    },
  });

  const { kept, wanted, held, appliedHere } = sifted(rows);
  const keys = rows.map(({ key }) => key);
  const placeAfter = (count: number): number => keys.indexOf(wanted[count - 1]?.key ?? "") + 1 || keys.length;
  const covered = keys.slice(start > 0 ? placeAfter(start) : 0, placeAfter(end));
  const shown = kept.filter(({ key }) => covered.includes(key));
  return {
    rows: (appliedHere.includes("sort") ? newestFirst(shown, language) : shown).map(rowOf),
    filters: { ...filterNames(filters, held), ...(appliedHere.length > 0 && { appliedHere }) },
    filteredOut: covered.length - shown.length,
    hasMore: hasMore || wanted.length > end,
    complete,
    isNewSearch: isNewSearch(viewer.tab.url),
  };
}
