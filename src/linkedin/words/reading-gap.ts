import { isLine, type Line } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  contains,
  controlsIn,
  isClickable,
  isControl,
  originOf,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isLongText } from "../attributes.ts";
import { type Miss, type Reader, type Reading, runReader } from "../reading/reader.ts";
import { isNameLink } from "../reading/regions.ts";
import { knowsWord, type Term } from "../vocabulary/index.ts";
import { formOf, type Gap, type Part } from "./gap.ts";

// The gap of a read is what its reader has missed, with what it has left in those places.

const MAX_MARK_LENGTH = 40;
const isShort = (label: string): boolean => label.length < MAX_MARK_LENGTH;
const hasNumber = (label: string): boolean => /\d/.test(label);

/** What a line must look like to be offered for a term. */
const FORMS: Partial<Record<Term, (label: string) => boolean>> = {
  age: (label) => isShort(label) && hasNumber(label),
};

function labelsFor({ kind, among }: Miss, { left, isUsed }: Reading<unknown>): (Control | string)[] {
  const isAt = (place: PageNode | Line, { node, pieces }: Line): boolean =>
    isLine(place)
      ? place.pieces.some(
          (piece) => originOf(piece.node) === originOf(node) && pieces.some((it) => it.text === piece.text),
        )
      : contains(originOf(place), originOf(node)) && !closest(node, isControl) && !closest(node, isLongText);
  const labels = among.flatMap((place): (Control | string)[] => {
    if (typeof place === "string") return [place];
    if (kind === "line" || isLine(place)) return left.filter((line) => isAt(place, line)).map(({ text }) => text);
    return controlsIn(place).filter(
      (control) => (control === place || isClickable(control)) && !isUsed(control) && !isNameLink(control),
    );
  });
  // One label of each form is enough, since a learned one stands for any number.
  return [...new Map(labels.map((label) => [typeof label === "string" ? formOf(label) : label, label])).values()];
}

/** The misses that are worth a question, each with the labels that may stand for its terms. */
export function openMisses(reading: Reading<unknown>, { language }: Snapshot): (Miss & Part)[] {
  const isChanged = reading.missed.some(({ need }) => need === "needed");
  return reading.missed.flatMap((miss) => {
    const terms = miss.terms.filter((term) => miss.need !== "possible" || isChanged || !knowsWord(term, language));
    const fits = (label: Control | string): boolean =>
      typeof label !== "string" || terms.some((term) => FORMS[term]?.(label) ?? true);
    return terms.length > 0 ? { ...miss, terms, shown: labelsFor(miss, reading).filter(fits) } : [];
  });
}

/** A write gives the terms that it has a use for, as `only`. */
export function gapOfReader(reader: Reader<unknown>, page: Snapshot, only?: Term[]): Gap {
  const reading = runReader(reader, page);
  const parts = openMisses(reading, page).filter(({ terms }) => !only || terms.some((term) => only.includes(term)));
  const missing = ({ missed }: Reading<unknown>, term: Term): number =>
    missed.filter(({ terms }) => terms.includes(term)).reduce((sum, { among }) => sum + 1 + among.length, 0);
  return {
    about: reader.about,
    parts,
    needed: [...new Set(parts.flatMap(({ need, terms }) => (need === "needed" ? terms : [])))],
    names: reading.names,
    isNarrowed: (term) => missing(runReader(reader, page), term) < missing(reading, term),
  };
}
