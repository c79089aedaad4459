import { extractRows, textsOf } from "../../agent/extraction/index.ts";
import { isPageFailure } from "../../errors.ts";
import type { Model } from "../../model/types.ts";
import { gather } from "../../page/gather.ts";
import type { ListControl, Snapshot } from "../../page/snapshot.ts";
import { linesForModel, personAt, profilePath } from "../reading/page-lines.ts";
import { clickNext, type Filters, filterNames, queryString } from "../reading/paging.ts";
import { type ReadContext, readPage } from "../reading/read-page.ts";
import { ORIGIN, siteLink } from "../urls.ts";
import { degreeIn } from "./degree.ts";
import { type PersonResult, type ResultsPage, readPeopleResults } from "./results.ts";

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

interface ReadResults extends ResultsPage {
  /** Whether rows may be missing. Left out until the page has been read to its end. */
  isPartial?: boolean;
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

async function resultsByModel(model: Model, page: Snapshot): Promise<ReadResults | undefined> {
  const found = await extractRows(model, linesForModel(page, profilePath), {
    description: "the people that this search found, without their mutual connections and without suggestions",
    fields: { name: "line", headline: "line", location: "line", degree: "line" },
  });
  const results = found.rows.flatMap((row) => {
    const [person, { headline, location, degree }] = [personAt(row.name), textsOf(row)];
    return person ? [{ ...person, headline, location, degree: degreeIn(degree ?? "") }] : [];
  });
  const known = readPeopleResults(page);
  if (results.length === 0 && known?.results.length !== 0) return undefined;
  const isPartial = !known || !found.isWhole || results.length < known.results.length;
  return { ...known, results, hasNext: known?.hasNext ?? false, isPartial };
}

export function peopleRows(page: Snapshot): { keys: string[]; next?: ListControl } | undefined {
  const found = readPeopleResults(page);
  return found && { keys: found.results.map(({ url }) => url), next: found.next };
}

async function wholePage({ viewer }: ReadContext, first: ResultsPage): Promise<ReadResults> {
  const { rows, ending, page } = await gather<PersonResult>(viewer, {
    read(seen) {
      const results = readPeopleResults(seen)?.results;
      return results && { rows: results };
    },
    key: ({ url }) => url,
  });
  const last = readPeopleResults(page);
  return { ...(last ? { ...last, results: rows } : first), isPartial: ending !== "end" };
}

export async function searchPeople(context: ReadContext, query: PeopleQuery): Promise<PeopleSearch> {
  const { viewer, log } = context;
  const filters = filtersOf(query);
  const people = new Map<string, PersonResult>();
  let held = filters;
  let [hasNext, isPartial, pagesByClick] = [true, false, false];
  let limit: string | undefined;
  let [total, anonymous] = [0, 0];
  for (let number = 1; hasNext && !limit && people.size < query.max && number <= MAX_PAGES; number++) {
    log.progress(number === 1 ? "Searching" : `Reading page ${number}`);
    let page: ReadResults;
    try {
      if (!pagesByClick) await viewer.open(searchUrl(query.keywords, filters, number));
      else if (!(await clickNext(viewer, peopleRows))) break;
      page = await readPage<ReadResults>(context, "The search results", {
        structural: readPeopleResults,
        byModel: resultsByModel,
      });
      // What looks like the last page may still be drawing its rows and its pager.
      const seemsLast = !page.hasNext && page.results.length > 0 && people.size + page.results.length < query.max;
      if (seemsLast && page.isPartial === undefined) page = await wholePage(context, page);
    } catch (error) {
      if (number === 1 || !isPageFailure(error)) throw error;
      log.warn(`Page ${number} of the results was not read. ${error.message}`);
      break;
    }
    held = held.filter((filter) => carries(viewer.tab.url, filter));
    const fresh = page.results.filter(({ url }) => !people.has(url));
    // The site has ignored the page number, and shows the same people again.
    if (page.results.length > 0 && fresh.length === 0) pagesByClick = true;
    for (const person of fresh) people.set(person.url, person);
    ({ hasNext, limit } = page);
    isPartial ||= page.isPartial ?? false;
    [total, anonymous] = [page.total ?? total, anonymous + (page.anonymous ?? 0)];
  }
  return {
    results: [...people.values()].slice(0, query.max),
    filters: filterNames(filters, held),
    complete: people.size >= query.max || !(hasNext || isPartial || limit || total > people.size + anonymous),
    limit,
  };
}
