import { type Filters, filterNames, queryString } from "../reading/paging.ts";
import { readList } from "../reading/read-list.ts";
import type { ReadContext } from "../reading/read-page.ts";
import { ORIGIN, siteLink } from "../urls.ts";
import { type PersonResult, peopleResults } from "./results.ts";

/** Enough for 25 results among rows that cannot be shown. */
const MAX_PAGES = 5;
const NETWORK_CODES = { 1: "F", 2: "S", 3: "O" } as const;

export interface PeopleQuery {
  keywords?: string;
  max: number;
  /** The site's numeric id, or a name. */
  location?: string;
  /** The site's numeric ids of it, or a name. */
  company?: string | string[];
  /** The member id of the person with whom the account shares them. */
  mutualWith?: string;
  degrees?: (1 | 2 | 3)[];
}

export interface PeopleSearch {
  results: PersonResult[];
  filters: Filters;
  /** False if there may be more results, within `max`, than could be read. */
  complete: boolean;
  /** The site's notice that the account has used up its searches, if it shows one. */
  limit?: string;
}

interface Filter {
  name: string;
  /** None where the site has no way to take it. */
  facet?: [key: string, value: string];
  words?: string;
}

function filtersOf({ location, company, degrees, mutualWith }: PeopleQuery): Filter[] {
  // The site silently ignores a name in these facets, so a name goes into the keywords instead.
  const byId = (name: string, key: string, value: string | string[] | undefined): Filter[] => {
    if (value === undefined) return [];
    const isName = typeof value === "string" && !/^\d+$/.test(value);
    return [isName ? { name, words: value } : { name, facet: [key, JSON.stringify([value].flat())] }];
  };
  const network = JSON.stringify(degrees?.map((degree) => NETWORK_CODES[degree]));
  const byDegree: Filter[] = degrees ? [{ name: "degree", facet: ["network", network] }] : [];
  return [
    ...byId("location", "geoUrn", location),
    ...byId("company", "currentCompany", company),
    ...byId("mutualWith", "connectionOf", mutualWith ? [mutualWith] : undefined),
    ...byDegree,
  ];
}

function searchUrl(keywords: string | undefined, filters: Filter[], page: number): string {
  const allWords = [keywords, ...filters.map(({ words }) => words)].filter(Boolean).join(" ");
  const query = [
    ...(allWords ? [["keywords", allWords]] : []),
    ...filters.flatMap(({ facet }) => (facet ? [facet] : [])),
    ...(page > 1 ? [["page", String(page)]] : []),
  ];
  return `${ORIGIN}/search/results/people/?${queryString(query)}`;
}

function carries(url: string, { facet }: Filter): boolean {
  const values = (list: string | null | undefined): string => (list?.match(/\w+/g) ?? []).sort().join();
  return facet !== undefined && values(siteLink(url)?.searchParams.get(facet[0])) === values(facet[1]);
}

export async function searchPeople(context: ReadContext, query: PeopleQuery): Promise<PeopleSearch> {
  const { viewer, log } = context;
  const filters = filtersOf(query);
  let held = filters;
  log.progress("Searching");
  await viewer.open(searchUrl(query.keywords, filters, 1));
  const { rows, complete, last } = await readList(context, peopleResults, {
    isEnough: (people) => people.length >= query.max,
    maxPages: MAX_PAGES,
    addressOf: (page) => searchUrl(query.keywords, filters, page),
    isLast: ({ extra }) => extra.limit !== undefined,
    async onPage(people) {
      held = held.filter((filter) => carries(viewer.tab.url, filter));
      return people;
    },
  });
  const limit = last?.extra.limit;
  return {
    results: rows.slice(0, query.max),
    filters: filterNames(filters, held),
    complete: complete && (!limit || rows.length >= query.max),
    limit,
  };
}
