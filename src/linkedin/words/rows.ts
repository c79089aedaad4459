import { type PreviewRow, row, warning } from "../../approval/decision.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import { meaningOf } from "../vocabulary/meanings.ts";

/** How new words are shown wherever they are confirmed: each beside its meaning. */
export function wordRows(words: Word[]): PreviewRow[] {
  if (words.length === 0) return [];
  const text =
    "This version does not know these words. Confirm only if each means just that: they are then used without asking again.";
  return [
    ...words.map(({ term, label }) => row("Word", `${JSON.stringify(label)} is ${meaningOf(term)} (${term})`)),
    warning(text),
  ];
}
