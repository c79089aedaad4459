import { partsOf } from "../../text/phrases.ts";
import { says } from "../vocabulary/index.ts";

// A job's work type and pay, in a row and on the job's page.

const WORK_TYPES = { remote: "remote", hybrid: "hybrid", "on-site": "onSite" } as const;
const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));
const MAX_PAY_LENGTH = 80;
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

export function mayBeAgeOrPay(label: string): boolean {
  return /\d/.test(label) && label.length <= MAX_PAY_LENGTH;
}
