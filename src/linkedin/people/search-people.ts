import { type Filters, filterNames, queryString } from "../reading/paging.ts";
import { readList } from "../reading/read-list.ts";
import type { ReadContext } from "../reading/read-page.ts";
import { ORIGIN, siteLink } from "../urls.ts";
import { type PersonResult, peopleResults } from "./results.ts";

/** These allow for rows that cannot be shown. Five pages are enough for 25 results. */
const MAX_PAGES = 5;
const SHOWN_ON_PAGE = 7;
const NETWORK_CODES = { 1: "F", 2: "S", 3: "O" } as const;

export interface PeopleQuery {
  keywords?: string;
  max: number;
  /** How many results to skip. */
  start?: number;
  /** Words of the current job's title. */
  title?: string;
  /** Each of these is the site's numeric ids of it, or a name that has none. */
  location?: string | string[];
  company?: string | string[];
  pastCompany?: string | string[];
  school?: string | string[];
  /** The member id of the person with whom the account shares them. */
  mutualWith?: string;
  degrees?: (1 | 2 | 3)[];
}

export interface PeopleSearch {
  results: PersonResult[];
  filters: Filters;
  /** Whether the site has, or may have, more results after these. */
  hasMore: boolean;
  /** False if there may be more results, within `max`, than could be read. */
  complete: boolean;
  /** The site's notice that the account has used up its searches, if it shows one. */
  limit?: string;
}

interface Filter {
  name: string;
  /** The site takes it by one of these, and by none where there are only `words`. */
  facets: [key: string, value: string][];
  words?: string;
}

function filtersOf({ title, location, company, pastCompany, school, degrees, mutualWith }: PeopleQuery): Filter[] {
  // The site silently ignores a name in these facets, so a name goes into the keywords instead.
  const byId = (name: string, key: string, value: string | string[] | undefined): Filter[] => {
    if (value === undefined) return [];
    return [
      typeof value === "string" ? { name, facets: [], words: value } : { name, facets: [[key, JSON.stringify(value)]] },
    ];
  };
  // The new layout takes the first, and the classic one the second.
  const byTitle = (value: string): Filter => ({
    name: "title",
    facets: ["title", "titleFreeText"].map((key) => [key, value]),
  });
  return [
    ...(title ? [byTitle(title)] : []),
    ...byId("location", "geoUrn", location),
    ...byId("company", "currentCompany", company),
    ...byId("pastCompany", "pastCompany", pastCompany),
    ...byId("school", "schoolFilter", school),
    ...byId("mutualWith", "connectionOf", mutualWith ? [mutualWith] : undefined),
    ...byId(
      "degree",
      "network",
      degrees?.map((degree) => NETWORK_CODES[degree]),
    ),
  ];
}

function searchUrl(keywords: string | undefined, filters: Filter[], page: number): string {
  const allWords = [keywords, ...filters.map(({ words }) => words)].filter(Boolean).join(" ");
  const query = [
    ...(allWords ? [["keywords", allWords]] : []),
    ...filters.flatMap(({ facets }) => facets),
    ...(page > 1 ? [["page", String(page)]] : []),
  ];
  return `${ORIGIN}/search/results/people/?${queryString(query)}`;
}

function carries(url: string, { facets }: Filter): boolean {
  const values = (list: string | null | undefined): string | undefined =>
    list
      ?.toLowerCase()
      .match(/[^\s",[\]]+/g)
      ?.sort()
      .join();
  return facets.some(([key, value]) => (values(siteLink(url)?.searchParams.get(key)) ?? "") === values(value));
}

export async function searchPeople(context: ReadContext, query: PeopleQuery): Promise<PeopleSearch> {
  const { viewer, log } = context;
  const filters = filtersOf(query);
  const { start = 0 } = query;
  const end = start + query.max;
  let held = filters;
  log.progress("Searching");
  await viewer.open(searchUrl(query.keywords, filters, 1));
  const { rows, hasMore, complete, last } = await readList(context, peopleResults, {
    isEnough: (people) => people.length >= end,
    // Hidden members take places on a page and are no results, so the page on which `start` falls cannot be told.
    maxPages: MAX_PAGES + Math.ceil(start / SHOWN_ON_PAGE),
    addressOf: (page) => searchUrl(query.keywords, filters, page),
    isLast: ({ extra }) => extra.limit !== undefined,
    async onPage(people) {
      held = held.filter((filter) => carries(viewer.tab.url, filter));
      return people;
    },
  });
  const limit = last?.extra.limit;
  return {
    results: rows.slice(start, end),
    filters: filterNames(filters, held),
    hasMore: hasMore || rows.length > end,
    complete: complete && (!limit || rows.length >= end),
    limit,
  };
}
