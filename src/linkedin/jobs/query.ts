import { queryString } from "../reading/paging.ts";
import { ORIGIN, siteLink } from "../urls.ts";
import { type ChoiceFilter, JOB_FILTERS, type JobFilterName, type JobFilterValue } from "./filters.ts";

// A search for jobs as an address, in the site's classic search and in its newer one.

const NEW_SEARCH_URL = `${ORIGIN}/jobs/search-results/`;
const NEW_SEARCH_FACETS = ["geoId", "f_TPR", "f_AL", "f_C"];

export interface JobQuery {
  keywords: string;
  max: number;
  /** How many results to skip. */
  start?: number;
  /** The most pages to read, if fewer than the usual. */
  pages?: number;
  /** Set where the account is known to get the newer search, which saves the load that would show it. */
  hasNewSearch?: boolean;
  /** A place's name, or the site's numeric id of it. */
  location?: string;
  postedWithin?: JobFilterValue<"postedWithin">;
  workType?: JobFilterValue<"workType">[];
  employmentType?: JobFilterValue<"employmentType">[];
  level?: JobFilterValue<"level">[];
  sort?: JobFilterValue<"sort">;
  /** In miles around the place. */
  distance?: number;
  company?: JobCompany;
  easyApply?: boolean;
}

/** It has the site's ids, or a name, or both. */
export interface JobCompany {
  ids?: string[];
  name?: string;
  /** Whether a row's company has that name. */
  isNamed?: (company: string) => boolean;
}

export interface Filter {
  name: string;
  /** The value is empty where the site can take the filter only as words. */
  facet: [key: string, value: string];
  usual?: string;
  /** The newer search has no such facet. It may take the filter in its own, or else as words among the keywords. */
  own?: [group: string, codes: string];
  words?: string;
}

export function filtersOf(query: JobQuery): Filter[] {
  const { location = "", distance, company, easyApply } = query;
  const choices = Object.entries<ChoiceFilter>(JOB_FILTERS).map(
    ([name, { key, codes, newer, worksAsWords, usual }]): Filter => {
      const values = [query[name as JobFilterName] ?? []].flat();
      const newerCodes = values.map((value) => newer?.codes[value]);
      return {
        name,
        facet: [key, values.map((value) => codes[value]).join()],
        usual,
        // With one of its values missing, the filter would hide jobs that were asked for.
        own: newer && newerCodes.every(Boolean) ? [newer.group, newerCodes.join()] : undefined,
        words: worksAsWords && values.length === 1 ? values[0] : undefined,
      };
    },
  );
  const isId = /^\d+$/.test(location);
  const filters: Filter[] = [
    { name: "location", facet: [isId ? "geoId" : "location", location], words: isId ? undefined : location },
    { name: "distance", facet: ["distance", String(distance ?? "")] },
    { name: "company", facet: ["f_C", company?.ids?.join() ?? ""], words: company?.name },
    ...choices,
    { name: "easyApply", facet: ["f_AL", easyApply ? "true" : ""] },
  ];
  return filters.filter(({ facet: [, value], words }) => value || words);
}

export function isNewSearch(url: string): boolean {
  return url.startsWith(NEW_SEARCH_URL.slice(0, -1));
}

function keywordsWith(keywords: string, asWords: Filter[]): string[] {
  return ["keywords", [keywords, ...asWords.map(({ words }) => words)].filter(Boolean).join(" ")];
}

export function classicSearchUrl(keywords: string, filters: Filter[]): string {
  const asWords = filters.filter(({ facet: [, value] }) => !value);
  const facets = filters.map(({ facet }) => facet).filter(([, value]) => value);
  return `${ORIGIN}/jobs/search/?${queryString([keywordsWith(keywords, asWords), ...facets])}`;
}

/** Whether the newer search takes the filter by the classic facet. It takes a distance only around a place's id. */
export function sharesFacet({ facet: [key, value] }: Filter, filters: Filter[]): boolean {
  if (key === "distance") return filters.some(({ facet: [other] }) => other === "geoId");
  return value !== "" && NEW_SEARCH_FACETS.includes(key);
}

/** It holds no facet that the newer search ignores, since one that stayed in the address would count as applied. */
export function newSearchUrl(keywords: string, filters: Filter[], asWords: Filter[]): string {
  const own = filters.flatMap((filter) => filter.own?.join(":") ?? []).join("$");
  return `${NEW_SEARCH_URL}?${queryString([
    keywordsWith(keywords, asWords),
    ...filters.filter((filter) => sharesFacet(filter, filters)).map(({ facet }) => facet),
    ...(own ? [["f_SAL", own]] : []),
  ])}`;
}

/** Whether the address at which the site has ended up still holds the filter. */
export function carries(url: string, { facet: [key, value], own, usual }: Filter): boolean {
  if (value === "") return false;
  const sorted = (list: string | null | undefined): string => (list ?? "").toLowerCase().split(",").sort().join();
  const query = siteLink(url)?.searchParams;
  const groups = isNewSearch(url) ? (query?.get("f_SAL")?.split("$") ?? []).map((group) => group.split(":")) : [];
  return (
    sorted(query?.get(key) ?? usual) === sorted(value) ||
    groups.some(([group, codes]) => group === own?.[0] && sorted(codes) === sorted(own?.[1]))
  );
}
