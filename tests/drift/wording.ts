/** Other words for the practice site's English phrases. `{name}` and `{other}` stand for any text, and `{n}` for a number. */
export interface Wording {
  /** What the page then gives as its language. */
  language: string;
  phrases: [english: string, changed: string][];
}

/** One column of a table whose rows are phrases, English first. An empty cell leaves the phrase as it is. */
export function wordingFrom(table: string, column: number, language: string): Wording {
  const rows = table
    .trim()
    .split("\n")
    .map((row) => row.split("|"));
  return { language, phrases: rows.flatMap((row) => (row[0] && row[column] ? [[row[0], row[column]]] : [])) };
}

const PLACEHOLDER = /\{(name|other|n)\}/g;
/** A dot between two letters is part of a word in some languages. */
const SEPARATOR = /(?<!\p{L})·|·(?!\p{L})/u;

function patternOf(phrase: string) {
  const escaped = phrase.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
  const source = escaped.replace(PLACEHOLDER, (_, key) => `(?<${key}>${key === "n" ? "\\d[\\d.,/]*" : ".+"})`);
  return new RegExp(`^${source}$`, "i");
}

/** A function that replaces a whole phrase, or the phrases in "A · B" and "A (B)". Other text comes back as it is. */
export function replacer(phrases: Wording["phrases"]) {
  const ownLength = (phrase: string) => phrase.replace(PLACEHOLDER, "").length;
  const rules = phrases
    .toSorted(([one], [other]) => ownLength(other) - ownLength(one))
    .map(([from, to]) => ({ pattern: patternOf(from), to }));

  return function replace(text: string): string {
    const core = text.trim();
    if (core !== text) return text.replace(core, () => replace(core));
    if (SEPARATOR.test(text)) return text.split(SEPARATOR).map(replace).join("·");
    for (const { pattern, to } of rules) {
      const match = pattern.exec(text);
      if (match) return to.replace(PLACEHOLDER, (_, key) => replace(match.groups?.[key] ?? ""));
    }
    return text.replace(/(?<= \()[^()]+(?=\)$)|^.+(?=\*$)/, replace);
  };
}

export const intoWording = (wording?: Wording) => replacer(wording?.phrases ?? []);

export const intoEnglish = (wording?: Wording) =>
  replacer(wording?.phrases.map(([english, changed]) => [changed, english]) ?? []);
