import type { Line } from "../../page/page-text.ts";
import { closest } from "../../page/snapshot.ts";
import { startsWithMark, withoutMarks } from "../../text/phrases.ts";
import type { Need, Take } from "../reading/reader.ts";
import { says } from "../vocabulary/index.ts";

export type Degree = "1st" | "2nd" | "3rd";

export const DEGREE_TERMS = ["firstDegree", "secondDegree", "thirdDegree"] as const;
const DEGREES: Record<string, Degree> = { 1: "1st", 2: "2nd", 3: "3rd" };
/** A post's age can look like an ordinal, as in "2d" and "3mo". */
const AGE_UNIT = String.raw`(?:[smhdwyjtu]|min|mo|yr|wk)(?!\p{L})`;
/** Any language's ending of an ordinal, as in "2nd", "2n", "1-as", "2:a", "3.º", "2." and "2 度". */
const SUFFIX = String.raw`(?:(?!${AGE_UNIT})[-:'’]?\p{Ll}{1,4}\.?|\.?[º°ª]|\.|\s?度|次|촌)`;
/** Alone or after a bullet, in any language that writes the digit. After a bullet a word may follow: "• 2nd level". */
const BADGE = new RegExp(
  String.raw`(?:^([123])${SUFFIX}|[·•]\s*([123])(?:${SUFFIX}(?:\+? (?!degree)\p{Ll}+)?)?)\+?(?:\s*degree(?: connection)?(?:\s*[123]${SUFFIX}\+?)?)?(?=\s*(?:[·•]|$))`,
  "u",
);

export function degreeIn(text: string): Degree | undefined {
  const [, alone, afterBullet] = BADGE.exec(text) ?? [];
  return DEGREES[alone ?? afterBullet ?? ""];
}

function spelledDegree(text: string): Degree | undefined {
  return DEGREES[DEGREE_TERMS.findIndex((term) => says(term, withoutMarks(text))) + 1];
}

/** Pronouns stand beside a name too, and can be any words. The degree has a mark before it, or a twin for screen readers. */
export function mayBeDegree({ text, node }: Line): boolean {
  return startsWithMark(text) || closest(node, ({ copy }) => copy === "seen") !== undefined;
}

/** For a line beside a name, where one digit tells the degree in any words. */
export function degreeOfBadge(badge: Line): Degree | undefined {
  const { text } = badge;
  const digit = /^\D*(\d)[^\d%]*$/.exec(text.normalize("NFKC"))?.[1] ?? "";
  return degreeIn(text) ?? (mayBeDegree(badge) ? (DEGREES[digit] ?? spelledDegree(text)) : undefined);
}

/** The badges that may spell a degree in words which are not known. A learned label stands for any number, so none has one. */
export function unknownBadges(badges: Line[]): string[] {
  if (badges.some(degreeOfBadge)) return [];
  return badges
    .filter((badge) => mayBeDegree(badge) && !isBadgeLine(badge.text) && !/\d/.test(badge.text))
    .map(({ text }) => withoutMarks(text));
}

/** The degree among the badges beside a name. Where it may be in unknown words, the miss is recorded. */
export function takeDegree(badges: Line[], take: Take, need: Need = "likely"): Degree | undefined {
  const among = unknownBadges(badges);
  if (among.length > 0) take.miss({ terms: [...DEGREE_TERMS], need, kind: "line", among });
  for (const badge of badges) if (mayBeDegree(badge) || isBadgeLine(badge.text)) take.skip(badge, "badge");
  return badges.map(degreeOfBadge).find(Boolean);
}

export function withoutDegree(text: string): string {
  return text.slice(0, BADGE.exec(text)?.index).trim();
}

/** A line between the name and the headline: the degree, pronouns, or a lone separator. */
export function isBadgeLine(text: string): boolean {
  // A degree can also have the form "• Level 2", or words that have been learned.
  if (/^[·•]\D{0,16}[123]\D{0,16}$/.test(text) || spelledDegree(text)) return true;
  return /^(\(?\p{L}{2,6}\s?\/\s?(him|her|them|they|hers|his|ihn|ihm|ihr|lui|elle|ella|ele|dela|dele)(\s?\/\s?\p{L}{2,6})?\)?)?\s*[·•]?$/iu.test(
    withoutDegree(text),
  );
}
