import { fold, labelsOf } from "../../page/page-text.ts";
import type { Control } from "../../page/snapshot.ts";
import { CONNECTING } from "./connecting.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { it } from "./it.ts";
import { currentLexicon, patternOf } from "./lexicon.ts";
import type { Term } from "./meanings.ts";
import { pt } from "./pt.ts";
import { zh } from "./zh.ts";

export type { Term };

/** All are matched at once, because a page's stated language can differ from its words. */
export const VOCABULARIES = [en, de, fr, es, pt, zh, it, ...CONNECTING];
const MAX_PHRASE_LENGTH = 400;

const patterns = new Map<Term, RegExp[]>();

function toPattern(phrase: string): RegExp {
  const escaped = fold(phrase).replace(/[.+?^$()|[\]\\]/g, "\\$&");
  return new RegExp(`^${escaped.replaceAll("*", ".*").replaceAll("#", "\\d+").replace("{name}", "(?<name>.+)")}$`);
}

function match(term: Term, text: string): RegExpExecArray | undefined {
  if (text.length > MAX_PHRASE_LENGTH) return undefined;
  if (!patterns.has(term)) patterns.set(term, VOCABULARIES.flatMap((words) => words[term] ?? []).map(toPattern));
  const folded = fold(text);
  const learned = currentLexicon().words.filter((word) => word.term === term);
  return [...(patterns.get(term) ?? []), ...learned.map(patternOf)]
    .map((pattern) => pattern.exec(folded) ?? undefined)
    .find(Boolean);
}

export function says(term: Term, text: string): boolean {
  return match(term, text) !== undefined;
}

/** The name, folded, that `text` holds if it is one of the term's phrases about a person. */
export function nameIn(term: Term, text: string): string | undefined {
  return match(term, text)?.groups?.name;
}

export function isLabelled(term: Term, control: Control): boolean {
  return labelsOf(control).some((label) => says(term, label));
}

export function primaryTag(language: string): string {
  return language.split(/[-_]/)[0]?.toLowerCase() || "en";
}

/** A language is known only with the words for what must not be clicked. */
export function knowsLanguage(language: string): boolean {
  return VOCABULARIES.some((words) => words.language === primaryTag(language) && words.otherAct);
}

/** Whether a term has a label in a page's language, shipped or learned. */
export function knowsWord(term: Term, language: string): boolean {
  const tag = primaryTag(language);
  return (
    VOCABULARIES.some((words) => words.language === tag && words[term]) ||
    currentLexicon().words.some((word) => word.language === tag && word.term === term)
  );
}

/** The usual label of a term in a page's language, or else in English. */
export function wordFor(term: Term, language: string): string {
  const words = VOCABULARIES.find((candidate) => candidate.language === primaryTag(language));
  const learned = currentLexicon().words.findLast(
    (word) => word.term === term && word.language === primaryTag(language) && !word.label.includes("{name}"),
  );
  return learned?.label ?? (words?.[term] ?? en[term])?.[0] ?? term;
}

/** The language's English name, unless it is English. */
export function foreignLanguage(language: string): string | undefined {
  const tag = primaryTag(language);
  if (tag === "en") return undefined;
  return /^[a-z]{2,3}$/.test(tag) ? new Intl.DisplayNames("en", { type: "language" }).of(tag) : "unknown";
}
