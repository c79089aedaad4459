import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import { closest, controlsIn, isControl, isEditor, type PageNode } from "../../page/snapshot.ts";
import { partsOf } from "../../text/phrases.ts";
import { commentIdOf } from "../attributes.ts";
import { isButtonFor, isNotText, linesBefore } from "../reading/authored-text.ts";
import { numberIn } from "../reading/counts.ts";
import { postUrlOf } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { orderIn } from "../words/members-part.ts";

export interface Counts {
  /** How many comments the post says that it has. */
  comments: number;
  /** Whether a count is in words that are not known, and so may be that of the comments. */
  isUnknown: boolean;
  /** The lines that are certainly counts, and no words of the author's. */
  lines: Line[];
}

const MAX_COUNT_LENGTH = 40;
/** One to three words, which may be shortened. */
const COUNTED = String.raw`\p{L}[\p{L}\p{M}.'’-]*(?: \p{L}[\p{L}\p{M}.'’-]*){0,2}`;
const ANY_COUNT = new RegExp(String.raw`^\s*(?:\d[\d.,]*\s?${COUNTED}|${COUNTED} ?: \d[\d.,]*)\s*$`, "u");

/** Counts in any language, as in "12 reacties · 3 reposts" and "Komentarze: 5". This never decides what a text is. */
export function looksLikeCounts(text: string): boolean {
  // "3 lessons learned." is a sentence.
  return partsOf(text).every((part) => ANY_COUNT.test(part) && !/\p{L} \p{L}+\.\s*$/u.test(part));
}

const hasNumber = (text: string): boolean => /\p{Nd}/u.test(text);

/** The counts that follow `textEnd`, the last line of a card's text. `isMarked` says that the text has a marked box. */
export function readCounts(card: PageNode, textEnd: PageNode, isMarked: boolean, comments: PageNode[]): Counts {
  const placeOf = orderIn(card);
  const isSkipped = (node: PageNode): boolean =>
    isControl(node) && !isEditor(node) ? !hasNumber(textOf(node)) : isNotText(node);
  const after = linesOf(card, isSkipped).filter(
    ({ node, text }) => placeOf(node) > placeOf(textEnd) && /\p{L}/u.test(text),
  );
  const under = linesBefore(
    card,
    after,
    textEnd,
    (node) => isEditor(node) || commentIdOf(node) || comments.includes(node),
  );
  const parts = under.flatMap(({ text }) => partsOf(text.replace(/(?<=\d)[,.](?=\d)/g, "")));
  const onButtons = controlsIn(card).filter((control) => isButtonFor(control, "comment"));
  const stated = [...onButtons.map((button) => textOf(button)), ...parts.filter((part) => says("commentCount", part))];

  // A post can end in "3 weeks in hospital". A count is told from that only by being a control, or by lying outside the marked box.
  const isShort = ({ text }: Line): boolean =>
    partsOf(text).every((it) => hasNumber(it) && it.length <= MAX_COUNT_LENGTH);
  const start = under.findLastIndex((line) => !isShort(line)) + 1;
  const lines = under.slice(start).filter(({ node }) => {
    const control = closest(node, isControl);
    const isListed = closest(node, (above) => above === card || above.tag === "li") !== card;
    if (control?.role === "button") return isListed || start === 0;
    return isMarked && start === 0 && !isListed && (!control || postUrlOf(control.attrs?.href));
  });
  return {
    comments: Math.max(0, ...stated.map((text) => numberIn(text) ?? 0)),
    isUnknown: parts.some((part) => looksLikeCounts(part) && !says("postCounts", part)),
    lines,
  };
}

/** The counts whose words are worth asking for. One with a capital further on may name somebody. */
export function unknownCounts({ lines }: Counts): string[] {
  return lines
    .flatMap(({ text }) => partsOf(text))
    .filter((part) => !says("postCounts", part) && (looksLikeCounts(part) || !/.\p{Lu}/u.test(part)));
}
