import { textOf } from "../../page/page-text.ts";
import { contains, type Snapshot } from "../../page/snapshot.ts";
import { degreeOnCard } from "../people/degree-gap.ts";
import { readMutualConnections } from "../people/referrals.ts";
import { findSection, SECTION_NAMES } from "../profile/sections.ts";
import { readTopCard } from "../profile/top-card.ts";
import { knowsWord, says } from "../vocabulary/index.ts";
import { NAME } from "../vocabulary/lexicon.ts";
import { type Gap } from "../words/gap.ts";
import { headingsOf, isForeign } from "../words/regions.ts";

const FULL_NAME = /\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*)+/u;

/** The line of mutual connections has no link for a name, so it is offered only where one full name is plainly all that it holds. */
export function topOfProfile(page: Snapshot): Gap | undefined {
  const card = readTopCard(page);
  const gap = degreeOnCard(card);
  const line = card && readMutualConnections(card.node);
  const name = line?.count === undefined ? line?.text.match(FULL_NAME)?.[0] : undefined;
  if (!gap || !line || !name) return gap;
  const rest = line.text.replace(name, NAME).replace(/^\p{Lu}\p{Ll}*(?= \p{Ll}+ \p{Ll}+ )/u, "");
  const shown = /[\p{Lu}\p{Lo}]/u.test(rest) ? [] : [line.text];
  return { ...gap, parts: [...gap.parts, { terms: ["mutualConnections"], shown }], names: [name, card.person.name] };
}

/** Headings that no reader knows, on a profile that lacks one of `names`. */
export function sectionGap(page: Snapshot, names: readonly (typeof SECTION_NAMES)[number][]): Gap | undefined {
  const missing = names.filter((name) => !findSection(page, name));
  const card = missing.length > 0 ? readTopCard(page) : undefined;
  if (!card) return undefined;
  const headings = headingsOf(page).filter((heading) => !contains(card.node, heading));
  const texts = headings.map((heading) => textOf(heading));
  const isKnown = (text: string): boolean => [...SECTION_NAMES, "otherSection" as const].some((it) => says(it, text));
  // Most profiles lack some section. In English only a heading above a later section is likely to be a renamed one.
  const isLikely = (name: (typeof SECTION_NAMES)[number]): boolean => {
    if (isForeign(page)) return !knowsWord(name, page.language);
    const later = SECTION_NAMES.slice(SECTION_NAMES.indexOf(name) + 1);
    const at = texts.findIndex((text) => later.some((other) => says(other, text)));
    return at < 0
      ? !texts.some((text) => SECTION_NAMES.some((other) => says(other, text)))
      : !texts.slice(0, at).every(isKnown);
  };
  return {
    about: "the headings of a person's profile",
    parts: [{ terms: missing, shown: texts.filter((text) => !isKnown(text)) }],
    needed: missing.filter(isLikely),
    names: [card.person.name, card.person.name.split(" ")[0]],
    isNarrowed: (term) => SECTION_NAMES.some((name) => name === term && findSection(page, name)),
  };
}
