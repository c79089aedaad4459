import type { Seen } from "../../agent/task.ts";
import { escapeForPattern, fold, textOf } from "../../page/page-text.ts";
import { type Control, controlsIn, type Snapshot } from "../../page/snapshot.ts";
import { nameInLink } from "../people/name-row.ts";
import { profileLink } from "../urls.ts";
import { knowsWord, says, type Term } from "../vocabulary/index.ts";
import { NAME } from "../vocabulary/lexicon.ts";
import { rivalsOf } from "../vocabulary/meanings.ts";
import { mayShowModel } from "./members-words.ts";

export const MAX_LABEL_LENGTH = 200;
export const MAX_SHORT_LINE = 40;
const MAX_LABELS = 24;

/** Terms that are missing from a page, with the controls or lines that may stand for them. */
export interface Part {
  terms: Term[];
  shown: (Control | string)[];
}

/** What one page lacks. */
export interface Gap {
  /** Which part of which page it is, as in "the top of a job's page". */
  about: string;
  parts: Part[];
  /** The terms of which one is needed to go on. Only these are worth a question to the user. */
  needed: Term[];
  /** The names of people, companies and jobs that the labels may hold. */
  names?: (string | undefined)[];
  /** Whether less is missing for this term now than when the gap was found. A word that has not helped is dropped. */
  isNarrowed?(term: Term): boolean;
}

/**
 * When a write looks for words: on the way to it; in the form that it fills; in the site's question after the click;
 * on the page that is loaded afresh for evidence; on that page again, once the ways that need no word have shown none;
 * and last in the notices that followed the click.
 */
export type Stage = "preparing" | "writing" | "answering" | "proving" | "unproven" | "refused";

export type GapFinder = (seen: Seen) => Gap | undefined;

/** Where a kind of write may miss a word. Evidence that needs no word has no entry. */
export type WriteGaps = Partial<Record<Stage, GapFinder[]>>;

/** A label that no term of its place has, without names, and the terms that it may mean. */
export interface Offer {
  label: string;
  kind: "button" | "field" | "text";
  terms: Term[];
  /** Whether it is only the longer name that screen readers get for the offer before it. */
  isSpoken: boolean;
}

/** Those of `terms` that have no label yet in the page's language. */
export function untranslated(page: Snapshot, ...terms: Term[]): Term[] {
  return terms.filter((term) => !knowsWord(term, page.language));
}

/** A learned label stands for any number, so two that differ only in that are one. */
export function formOf(label: string): string {
  return fold(label).replace(/\d+/g, "0");
}

export function hasOwnWords(label: string): boolean {
  return /\p{L}/u.test(label.replaceAll(NAME, ""));
}

/** Everybody whom the page links to, apart from links that are themselves being asked about. */
function linkedNames(page: Snapshot, { parts }: Gap): string[] {
  const asked = new Set(parts.flatMap(({ shown }) => shown));
  return controlsIn(page.root)
    .filter((link) => !asked.has(link) && profileLink(link.attrs?.href)?.subpage === "")
    .map((link) => nameInLink(link))
    .filter((name) => name.includes(" "));
}

/** Replaces each name, and each capitalised word of a person's, by `{name}`. A genitive s stays. */
export function nameRemover(names: string[], people: string[]): (label: string) => string {
  const parts = people.flatMap((name) => name.match(/[\p{Lu}\p{Lo}][\p{L}\p{M}-]+/gu) ?? []);
  const all = [...new Set([...names, ...people, ...parts])].filter(Boolean).sort((a, b) => b.length - a.length);
  if (all.length === 0) return (label) => label;
  const name = new RegExp(`(?<![\\p{Lu}\\p{Ll}])(?:${all.map(escapeForPattern).join("|")})(?=s?(?!\\p{Ll}))`, "gu");
  return (label) => label.replace(name, NAME).replace(/\{name\}(?: \{name\})+/g, NAME);
}

function labelsShown(item: Control | string): string[] {
  const labels = typeof item === "string" ? [item] : [item.field ? "" : textOf(item), item.name];
  return [...new Set(labels.map((label) => label.replace(/\s+/g, " ").trim()))].filter(Boolean);
}

/** All that a model or the user is shown of a gap. `people` are known by name; `known` are members' texts. */
export function offersOf(gap: Gap, page: Snapshot, people: string[] = [], known: (string | undefined)[] = []): Offer[] {
  return unknownLabels(gap, page, people, (label) => mayShowModel(page, label, known));
}

/** Whether a gap has a label that is not offered, because a member may have written it. */
export function withholdsLabel(gap: Gap, page: Snapshot): boolean {
  return unknownLabels(gap, page, [], (label) => !mayShowModel(page, label)).length > 0;
}

function unknownLabels(gap: Gap, page: Snapshot, people: string[], isWanted: (label: string) => boolean): Offer[] {
  const names = gap.names?.filter((name) => name !== undefined) ?? [];
  const withoutNames = nameRemover(names, [...people, ...linkedNames(page, gap)]);
  const offers = new Map<string, Offer>();
  for (const { terms: wanted, shown } of gap.parts) {
    const items = shown.map((item) => ({ item, labels: labelsShown(item) }));
    const means = (term: Term, labels: string[]): boolean => labels.some((label) => says(term, label));
    const terms = wanted.filter((term) => !items.some(({ labels }) => means(term, labels)));
    const taken = [...new Set([...wanted, ...wanted.flatMap(rivalsOf)])];
    const unknown = items.filter(({ labels }) => terms.length > 0 && !taken.some((term) => means(term, labels)));
    for (const { item, labels } of unknown.slice(0, MAX_LABELS)) {
      const kind = typeof item === "string" ? "text" : item.field ? "field" : "button";
      const usable = labels
        .filter((label) => label.length <= MAX_LABEL_LENGTH)
        .map(withoutNames)
        .filter((label) => hasOwnWords(label) && isWanted(label));
      for (const [at, label] of usable.entries()) {
        const known = offers.get(fold(label)) ?? { label, kind, terms: [], isSpoken: at > 0 };
        offers.set(fold(label), { ...known, terms: [...new Set([...known.terms, ...terms])] });
      }
    }
  }
  return [...offers.values()];
}
