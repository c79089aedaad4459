import { fold } from "../../page/page-text.ts";
import { hoursAgo } from "../reading/dates.ts";
import { JOB_FILTERS } from "./filters.ts";
import type { JobCompany, JobQuery } from "./query.ts";
import type { JobRow } from "./row.ts";
import { splitPlace, workTypeOf } from "./terms.ts";

// The filters that the site has dropped or ignored, applied to what its rows say.

/** Whether a row passes. Nothing where it does not tell. */
type Test = (job: JobRow) => boolean | undefined;

/** The share of rows that may be out of order. The site puts promoted jobs and reposts where it likes. */
const STRAYS = 0.25;

export interface Sifted<Row> {
  /** Those that pass or do not tell. `notChecked` names the filters about which a row says nothing. */
  kept: (Row & { notChecked?: string[] })[];
  /** The filters about which at least one row tells. */
  appliedHere: string[];
}

/** A text's words without their accents, each between spaces, so that only whole words are found in it. */
function spacedWords(text: string): string {
  const plain = fold(text).normalize("NFD").replace(/\p{M}/gu, "");
  return ` ${plain.match(/[\p{L}\p{N}]+/gu)?.join(" ")} `;
}

/**
 * A place has many names: "Austin, TX" lies in the United States and does not say so. So a row is elsewhere only if
 * another row, written in the same form, does name the place.
 */
function placeTest(wanted: string, rows: JobRow[]): Test {
  const name = spacedWords(wanted.split(",")[0] ?? "");
  const placeOf = ({ location }: JobRow): string => splitPlace(location).place ?? "";
  const isThere = (job: JobRow): boolean => spacedWords(placeOf(job)).includes(name);
  const formOf = (job: JobRow): string | undefined =>
    placeOf(job).includes(",") ? (/, [A-Z]{2}$/.test(placeOf(job)) ? "state code" : "spelled out") : undefined;
  const forms = new Set(rows.filter(isThere).flatMap((job) => formOf(job) ?? []));
  return (job) => isThere(job) || (forms.has(formOf(job) ?? "") ? false : undefined);
}

/** The site's ids of a company can take in its subsidiaries, each with a name of its own. */
function companyTest({ ids = [], isNamed }: JobCompany, rows: JobRow[], isLenient: boolean): Test {
  const others = new Set(rows.flatMap(({ company }) => (company && !isNamed?.(company) ? fold(company) : [])));
  if (isLenient) return () => others.size <= ids.length - (isNamed ? 1 : 0);
  return ({ company }) => (company ? isNamed?.(company) : undefined);
}

/** An order leaves no row out, so all of them pass or fail together. */
function orderTest(rows: JobRow[], language: string, isLenient: boolean): Test {
  const ages = rows.flatMap(({ posted = "" }) => hoursAgo(posted, language) ?? []);
  const strays = ages.filter((age, at) => age < (ages[at - 1] ?? 0)).length;
  return () => (ages.length === 0 ? undefined : !isLenient || strays <= ages.length * STRAYS);
}

/** Rows without an age come last. */
export function newestFirst<Row extends JobRow>(rows: Row[], language: string): Row[] {
  const ageOf = ({ posted = "" }: Row): number => hoursAgo(posted, language) ?? Number.MAX_SAFE_INTEGER;
  return rows.toSorted((a, b) => ageOf(a) - ageOf(b));
}

/** The site rounds an age, and searches around a place. `isLenient` tests pass whatever it may rightly list for that. */
function testsOf(query: JobQuery, rows: JobRow[], language: string, isLenient = false): Record<string, Test> {
  const { location = "", distance, company, postedWithin, workType = [], sort } = query;
  const maxHours = Number(postedWithin && JOB_FILTERS.postedWithin.codes[postedWithin].slice(1)) / 3600;
  return {
    // A row does not tell how far away its place is.
    ...(!isLenient && !distance && !/^\d*$/.test(location) && { location: placeTest(location, rows) }),
    ...(company && { company: companyTest(company, rows, isLenient) }),
    ...(sort === "newest" && { sort: orderTest(rows, language, isLenient) }),
    workType(job) {
      const type = workTypeOf(job.workType);
      return type === undefined ? undefined : workType.some((wanted) => wanted === type);
    },
    postedWithin({ posted = "" }) {
      const hours = postedWithin && hoursAgo(posted, language);
      return hours === undefined ? undefined : hours < maxHours || (isLenient && hours === maxHours);
    },
    easyApply: ({ easyApply }) => easyApply,
  };
}

/** The names of the tests that some row fails. The site can keep a filter in its address, and ignore it. */
export function contradictedFilters(rows: JobRow[], query: JobQuery, language: string): string[] {
  return Object.entries(testsOf(query, rows, language, true)).flatMap(([name, test]) =>
    rows.some((job) => test(job) === false) ? name : [],
  );
}

export function sift<Row extends JobRow>(
  rows: Row[],
  query: JobQuery,
  dropped: string[],
  language: string,
): Sifted<Row> {
  const tests = testsOf(query, rows, language);
  const appliedHere = dropped.filter((name) => rows.some((job) => tests[name]?.(job) !== undefined));
  const kept = rows
    .filter((job) => appliedHere.every((name) => tests[name]?.(job) !== false))
    .map((job) => {
      const notChecked = appliedHere.filter((name) => tests[name]?.(job) === undefined);
      return notChecked.length > 0 ? { ...job, notChecked } : job;
    });
  return { kept, appliedHere };
}
