import type { PageNode } from "../../page/snapshot.ts";
import * as attributes from "../attributes.ts";
import { degreeIn } from "../people/degree.ts";
import { SECTIONS } from "../profile/sections.ts";
import { en } from "../vocabulary/en.ts";
import { says, type Term } from "../vocabulary/index.ts";
import { isPlaceholder } from "../vocabulary/placeholders.ts";
import { mapWords, wordsIn } from "./stand-ins.ts";

// The words that readers go by. Each is found by trial: a word is needed only if the text means less without it.

const TERMS = Object.keys(en).filter((key) => key !== "language" && key !== "and") as Term[];
const MAX_PHRASE_LENGTH = 400;
const BLANK = "zq";

/** What readers know by its form, beside the vocabulary. */
const FORMS = [
  /\| LinkedIn$/,
  /^\D{0,20}\d[\d.,\s]*\+?\s*(results?|r[eé]sultats?|resultados?|Ergebnisse?|[条个]结果)$/i,
  /^page \d+$/i,
  /(verified( job)?|with verification|promoted)\)?$/i,
  /\.(pdf|docx?)$|^(PDF|DOCX?)$/i,
  /\bDOCX\b/,
  /\d ?[KMG]B\b/,
  /\d:\d\d\s*[AP]M$/i,
  /^\d{1,3} ?(%|percent) complete$/,
  /^(\S+ ){0,3}\d{4} ?[年년]/,
];
const MEANINGS: ((text: string) => unknown)[] = [
  ...TERMS.map((term) => (text: string) => says(term, text)),
  ...FORMS.map((form) => (text: string) => form.test(text)),
  (text) => degreeIn(text),
  (text) => isPlaceholder(text),
];

/** The fewest of `count` places with which `holds` is still true, when the others are blanked. */
function fewest(count: number, holds: (kept: Set<number>) => boolean): Set<number> {
  if (holds(new Set())) return new Set();
  const kept = new Set(Array.from({ length: count }, (_, at) => at));
  for (let at = 0; at < count; at++) {
    kept.delete(at);
    if (!holds(kept)) kept.add(at);
  }
  return kept;
}

/** The words of `text` that are the site's own, because they make it one of the phrases that this version knows. */
export function knownWords(text: string): string[] {
  const meanings = text.length > MAX_PHRASE_LENGTH ? [] : MEANINGS.filter((means) => means(text));
  if (meanings.length === 0) return [];
  const words = wordsIn(text);
  const blank = (word: string): string => (/^\d/.test(word) ? word : BLANK);
  return meanings.flatMap((means) => {
    const needed = fewest(
      words.length,
      (kept) => !!means(mapWords(text, (word, at) => (kept.has(at) ? word : blank(word)))),
    );
    // "Star*" also matches the name Starling, which still matches when it is cut short.
    const isWholeWord = (word: string, at: number): boolean =>
      word.length < 3 ||
      [word.slice(1), word.replace(/s$/, "").slice(0, -1)].every(
        (cut) =>
          !means(mapWords(text, (other, place) => (place === at ? cut : needed.has(place) ? other : blank(other)))),
      );
    return words.filter((word, at) => needed.has(at) && isWholeWord(word, at));
  });
}

const MARKS = Object.values(attributes).filter((it) => typeof it === "function") as ((
  node: PageNode,
  section: string,
) => unknown)[];
const SECTION_MARKS = Object.values(SECTIONS).flatMap(({ marks }) => [marks.anchor, marks.card]);
const PART = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\p{N}+/gu;

/** An attribute's value with only the parts that `attributes.ts` goes by. `replace` gives all the others. */
export function withKnownParts(name: string, value: string, replace: (part: string) => string): string {
  const marksOf = (text: string): string => {
    const node = { tag: "div", attrs: { [name]: text }, children: [] };
    return MARKS.flatMap((mark) => SECTION_MARKS.map((section) => Number(!!mark(node, section)))).join("");
  };
  const rewritten = (kept: Set<number>, change: (part: string) => string): string => {
    let at = 0;
    // Member ids have been replaced already.
    return value.replace(new RegExp(`(ACoAA[x\\d]{34})|${PART.source}`, "gu"), (part, id) =>
      id || kept.has(at++) ? part : change(part),
    );
  };
  const wanted = marksOf(value);
  const blank = (part: string): string => (/^\d/.test(part) ? "7".repeat(part.length) : BLANK);
  return rewritten(
    fewest(value.match(PART)?.length ?? 0, (kept) => marksOf(rewritten(kept, blank)) === wanted),
    replace,
  );
}
