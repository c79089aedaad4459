export type Degree = "1st" | "2nd" | "3rd";

const DEGREES: Record<string, Degree> = { 1: "1st", 2: "2nd", 3: "3rd" };
const SUFFIX = String.raw`(?:st|nd|rd|er|ère|ème|ste|de|e|:[ae]|-й|η|\.?[º°ª]|\.|\s?度|次|촌)`;
/** Alone or after a bullet, in any language that writes the digit. */
const BADGE = new RegExp(
  String.raw`(?:^([123])${SUFFIX}|[·•]\s*([123])${SUFFIX}?)\+?(?:\s*degree(?: connection)?(?:\s*[123]${SUFFIX}\+?)?)?(?=\s*(?:[·•]|$))`,
);

export function degreeIn(text: string): Degree | undefined {
  const [, alone, afterBullet] = BADGE.exec(text) ?? [];
  return DEGREES[alone ?? afterBullet ?? ""];
}

export function withoutDegree(text: string): string {
  return text.slice(0, BADGE.exec(text)?.index).trim();
}

/** A line between the name and the headline: the degree, pronouns, or a lone separator. */
export function isBadgeLine(text: string): boolean {
  return /^(\(?\p{L}{2,6}\s?\/\s?(him|her|them|they|hers|his|ihn|ihm|ihr|lui|elle|ella|ele|dela|dele)(\s?\/\s?\p{L}{2,6})?\)?)?\s*[·•]?$/iu.test(
    withoutDegree(text),
  );
}
