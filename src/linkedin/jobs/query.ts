import { queryString } from "../reading/paging.ts";
import { ORIGIN, siteLink } from "../urls.ts";
import { type ChoiceFilter, JOB_FILTERS, type JobFilterName, type JobFilterValue } from "./filters.ts";

// A search for jobs as an address, in the site's classic search and in its newer one.

const NEW_SEARCH_URL = `${ORIGIN}/jobs/search-results/`;
const NEW_SEARCH_FACETS = ["geoId", "f_TPR", "f_AL"];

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
  easyApply?: boolean;
}

export interface Filter {
  name: string;
  facet: [key: string, value: string];
  /** The newer search has no such facet. It may take the filter in its own, or else as words among the keywords. */
  own?: [group: string, codes: string];
  words?: string;
}

export function filtersOf(query: JobQuery): Filter[] {
  const { location = "", easyApply } = query;
  const choices = Object.entries<ChoiceFilter>(JOB_FILTERS).map(
    ([name, { key, codes, newer, worksAsWords }]): Filter => {
      const values = [query[name as JobFilterName] ?? []].flat();
      const newerCodes = values.map((value) => newer?.codes[value]);
      return {
        name,
        facet: [key, values.map((value) => codes[value]).join()],
        // With one of its values missing, the filter would hide jobs that were asked for.
        own: newer && newerCodes.every(Boolean) ? [newer.group, newerCodes.join()] : undefined,
        words: worksAsWords && values.length === 1 ? values[0] : undefined,
      };
    },
  );
  const isId = /^\d+$/.test(location);
  const filters: Filter[] = [
    { name: "location", facet: [isId ? "geoId" : "location", location], words: isId ? undefined : location },
    ...choices,
    { name: "easyApply", facet: ["f_AL", easyApply ? "true" : ""] },
  ];
  return filters.filter(({ facet: [, value] }) => value !== "");
}

export function isNewSearch(url: string): boolean {
  return url.startsWith(NEW_SEARCH_URL.slice(0, -1));
}

export function classicSearchUrl(keywords: string, filters: Filter[]): string {
  return `${ORIGIN}/jobs/search/?${queryString([["keywords", keywords], ...filters.map(({ facet }) => facet)])}`;
}

/** It holds no facet that the newer search ignores, since one that stayed in the address would count as applied. */
export function newSearchUrl(keywords: string, filters: Filter[], asWords: Filter[]): string {
  const own = filters.flatMap((filter) => filter.own?.join(":") ?? []).join("$");
  return `${NEW_SEARCH_URL}?${queryString([
    ["keywords", [keywords, ...asWords.flatMap(({ words }) => words ?? [])].join(" ")],
    ...filters.map(({ facet }) => facet).filter(([key]) => NEW_SEARCH_FACETS.includes(key)),
    ...(own ? [["f_SAL", own]] : []),
  ])}`;
}

/** Whether the address at which the site has ended up still holds the filter. */
export function carries(url: string, { facet: [key, value], own }: Filter): boolean {
  const sorted = (list: string | null | undefined): string => (list ?? "").toLowerCase().split(",").sort().join();
  const query = siteLink(url)?.searchParams;
  const groups = isNewSearch(url) ? (query?.get("f_SAL")?.split("$") ?? []).map((group) => group.split(":")) : [];
  return (
    sorted(query?.get(key)) === sorted(value) ||
    groups.some(([group, codes]) => group === own?.[0] && sorted(codes) === sorted(own?.[1]))
  );
}
