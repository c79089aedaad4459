import { type Line, textOf } from "../../page/page-text.ts";
import { type Control, closest, isControl } from "../../page/snapshot.ts";
import { isHeading, liesAside } from "./regions.ts";

const NUMBER = String.raw`\d{1,3}(?:[.,\s]\d{3})*|\d+`;
const RESULTS = String.raw`\D{0,20}(${NUMBER})\+?\s*(?:r[eé]sult\p{L}*|Ergebnisse?|[条个]结果)`;
/** "1,204 results" in any language. With words before the number, as in "About 4,200 results", the noun must be known. */
const STATED = new RegExp(String.raw`^(?:(${NUMBER})\+? \p{L}+|${RESULTS})$`, "iu");
const OF_RESULTS = new RegExp(`^${RESULTS}$`, "iu");
/** "Saved · 13" and "All (12)". */
const ON_TAB = new RegExp(String.raw`^\D+(?:· ?(${NUMBER})|[(（](${NUMBER})\+?[)）])$`, "u");

/** The first whole number in a text, whatever marks its thousands. */
export function numberIn(text: string): number | undefined {
  const digits = /\d+(?:[.,\s]\d{3})*/.exec(text)?.[0].replace(/\D/g, "");
  return digits === undefined ? undefined : Number(digits);
}

function countBy(pattern: RegExp, text: string): number | undefined {
  return numberIn(pattern.exec(text)?.slice(1).find(Boolean) ?? "");
}

/** A count that says that it is one of results. */
export function countOfResults(lines: Line[]): number | undefined {
  return lines.map(({ text }) => countBy(OF_RESULTS, text)).find((count) => count !== undefined);
}

export function isOpenTab({ field, attrs }: Control): boolean {
  const marks = ["aria-current", "aria-selected", "aria-pressed"];
  return field?.checked ?? marks.some((mark) => (attrs?.[mark] ?? "false") !== "false");
}

/** How many rows a list has on all its pages, by what stands above it. `shown` tells which tab is open where no mark does. */
export function announcedCount(above: { lines: Line[]; controls: Control[] }, shown: number): number | undefined {
  const lines = above.lines.filter(({ node }) => !liesAside(node) && !closest(node, isControl));
  const stated = lines.map(({ text }) => countBy(STATED, text)).find((count) => count !== undefined);
  if (stated !== undefined) return stated;
  const tabs = above.controls.filter((tab) => !liesAside(tab) && ON_TAB.test(textOf(tab)));
  const titles = lines
    .filter(({ node, text }) => closest(node, isHeading) ?? /^\p{L}+ · \d+$/u.test(text))
    .map(({ text }) => text);
  const open = tabs.filter(isOpenTab);
  const counts = (open.length > 0 ? open.map((tab) => textOf(tab)) : [...titles, ...tabs.map((tab) => textOf(tab))])
    .map((text) => countBy(ON_TAB, text))
    .filter((count) => count !== undefined);
  // A list that has failed to load shows no rows, and so must not pass for the tab that has none.
  return shown > 0 && counts.includes(shown) ? shown : counts[0];
}
