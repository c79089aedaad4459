import { AsyncLocalStorage } from "node:async_hooks";
import { escapeForPattern, fold } from "../../page/page-text.ts";
import type { Term } from "./meanings.ts";

export const NAME = "{name}";

/** A label that was learned on this computer. */
export interface Word {
  term: Term;
  label: string;
  /** The language of the page that showed it. */
  language: string;
  source: "model" | "user" | "import";
}

/** The learned words that count during one visit to the site. */
export interface Lexicon {
  words: Word[];
}

// Readers are pure functions of a page, and one process can serve several homes, so the words follow the call.
const current = new AsyncLocalStorage<Lexicon>();
const patterns = new WeakMap<object, RegExp>();

export function withLexicon<T>(lexicon: Lexicon, work: () => T): T {
  return current.run(lexicon, work);
}

/** Outside a visit it is empty, and only the shipped words count. */
export function currentLexicon(): Lexicon {
  return current.getStore() ?? { words: [] };
}

/** A learned label is literal. Only `{name}` stands for something, and a number for any other, as in "2 days ago". */
export function patternOf(word: Pick<Word, "label">): RegExp {
  const known = patterns.get(word);
  if (known) return known;
  const [first, ...rest] = fold(word.label)
    .split(NAME)
    .map((part) => escapeForPattern(part).replace(/\d+/g, "\\d+"));
  const pattern = new RegExp(`^${first}${rest.map((part, at) => `${at ? ".+" : "(?<name>.+)"}${part}`).join("")}$`);
  patterns.set(word, pattern);
  return pattern;
}

export function isSameWord(a: Pick<Word, "term" | "label">, b: Pick<Word, "term" | "label">): boolean {
  return a.term === b.term && fold(a.label) === fold(b.label);
}
