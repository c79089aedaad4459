import { type Line, textOf } from "../../page/page-text.ts";
import { blockAround, closest, find } from "../../page/snapshot.ts";
import { partsOf } from "../../text/phrases.ts";
import { hoursAgo } from "../reading/dates.ts";
import { says } from "../vocabulary/index.ts";

/** What a row of jobs says besides the title, the company and the place. Each is in the page's words. */
export interface JobTerms {
  workType?: string;
  posted?: string;
  pay?: string;
  /** False only where other rows of the list have the label, and this one has not. */
  easyApply?: boolean;
  /** The facts that the row may give in words which are not known. */
  notRead?: string[];
}

const WORK_TYPES = { remote: "remote", hybrid: "hybrid", "on-site": "onSite" } as const;
const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));
export const MAX_PAY_LENGTH = 80;
const WITH_BRACKET = /^(.*?)\s*[(（]([^()]+)[)）]$/;

/** The value of `--work-type` that a page's word stands for. */
export function workTypeOf(word: string | undefined): string | undefined {
  return Object.entries(WORK_TYPES).find(([, term]) => says(term, word ?? ""))?.[0];
}

/** The words in brackets at the end of a row's place. */
export function bracketOf(location: string | undefined): string | undefined {
  return WITH_BRACKET.exec(location ?? "")?.[2];
}

/** A row's place ends in its work type, as in "Lisbon, Portugal (Hybrid)". */
export function splitPlace(location: string | undefined): { place?: string; workType?: string } {
  const [, place, word = location] = WITH_BRACKET.exec(location ?? "") ?? [];
  return workTypeOf(word) || says("workType", word ?? "") ? { place, workType: word } : { place: location };
}

/** Pay has no label. It is known by its currency, as in "$120/hr - $230/hr" or "60K EUR/yr". */
export function payIn(texts: string[]): string | undefined {
  const hasCode = (text: string): boolean =>
    [...text.matchAll(/\b([A-Z]{3})\s?\d|\d[KkM]?\s?([A-Z]{3})\b/g)].some(([, before, after]) =>
      CURRENCIES.has(before ?? after ?? ""),
    );
  // An offer such as "Try Premium for $0" starts with words of its own.
  const startsWithSum = (text: string): boolean => /^(\S+\s+){0,2}\S*[\p{Sc}\d]/u.test(text);
  const isSum = (text: string): boolean => startsWithSum(text) && (/\p{Sc}/u.test(text) || hasCode(text));
  const parts = texts.flatMap(partsOf).filter((text) => text.length <= MAX_PAY_LENGTH);
  return parts.find(isSum) ?? parts.find((text) => says("pay", text));
}

/** An age can be followed or preceded by a longer form of it for screen readers. */
function ageIn({ node, text }: Line, language: string): string | undefined {
  const time = closest(node, ({ tag }) => tag === "time");
  const own = time?.children.filter((child) => typeof child === "string").join("");
  const seen = find(blockAround(node) ?? node, ({ copy }) => copy === "seen");
  const isAge = (part: string): boolean => hoursAgo(part, language) !== undefined || says("age", part);
  const parts = [own?.trim() ?? "", seen ? textOf(seen) : "", text].flatMap(partsOf);
  // "Applied 2 days ago" is not the job's age.
  if (parts.some((part) => isAge(part) && says("applied", part))) return undefined;
  return parts.find(isAge) ?? (time && textOf(time));
}

/** `lines` are those below the place, so that no title or company's name is taken for one of these. */
export function readTerms(location: string | undefined, lines: Line[], language: string): JobTerms {
  const parts = lines.flatMap(({ text }) => partsOf(text));
  const isEasy = ({ node }: Line): boolean => says("easyApply", textOf(node));
  const workType = splitPlace(location).workType ?? parts.find(workTypeOf);
  return {
    workType,
    posted: lines.map((line) => ageIn(line, language)).find(Boolean),
    pay: payIn(parts),
    easyApply: parts.some((part) => says("easyApply", part)) || lines.some(isEasy) || undefined,
    notRead: !workType && bracketOf(location) ? ["workType"] : undefined,
  };
}

/** A row without the label has no Easy Apply only if the list is seen to use that label. */
export function withEasyApply<Row extends JobTerms>(rows: Row[]): Row[] {
  if (!rows.some(({ easyApply }) => easyApply)) return rows;
  return rows.map((row) => ({ ...row, easyApply: row.easyApply ?? false }));
}
