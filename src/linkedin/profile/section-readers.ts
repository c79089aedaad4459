import { textOf } from "../../page/page-text.ts";
import { controlsIn, find, type PageNode } from "../../page/snapshot.ts";
import { numberIn } from "../reading/counts.ts";
import type { Reader } from "../reading/reader.ts";
import { mainOf } from "../reading/regions.ts";
import { profileLink } from "../urls.ts";
import { foreignLanguage, knowsWord, says } from "../vocabulary/index.ts";
import {
  findSection,
  headingsOn,
  isKnownTitle,
  isTitleOf,
  isWithinEntry,
  leadsToDetails,
  mayHideSection,
} from "./find-section.ts";
import { SECTION_NAMES, SECTIONS, type SectionName, sectionsAfter } from "./sections.ts";
import { readTopCard } from "./top-card.ts";

/** What one page shows of a section. */
export interface Section {
  value?: unknown;
  /** Whether it links to a page with all of its entries. */
  hasDetails: boolean;
  /** How many entries it has in all, by "Show all 29 skills" or "Skills (29)". */
  announced: number;
}

export const sizeOf = (value: unknown): number => (Array.isArray(value) ? value.length : 0);

/** What the links under `node`, and a section's title, say of the entries that are not on show. */
export function hiddenEntriesOf(name: SectionName, node: PageNode, title?: PageNode): Omit<Section, "value"> {
  // On one's own profile a pencil leads to that page too, and says nothing of further entries.
  const isShowAll = (link: PageNode): unknown =>
    textOf(link) && /^details\/[^/]+\/?$/.test(profileLink(link.attrs?.href)?.subpage ?? "");
  const links = controlsIn(node).filter((link) =>
    title && !SECTIONS[name].opensDetails ? isShowAll(link) : leadsToDetails(link.attrs?.href, name),
  );
  const counts = [...links, ...(title ? [title] : [])].map((label) => numberIn(textOf(label)) ?? 0);
  return { hasDetails: links.length > 0, announced: Math.max(0, ...counts) };
}

/** In place of a section that one's own profile lacks, the site shows a made-up entry and asks for a real one. */
function isPlaceholderSection(section: PageNode): boolean {
  const asks = controlsIn(section).some((control) => says("addSection", textOf(control)));
  return asks && !find(section, isWithinEntry);
}

function sectionReader(name: SectionName): Reader<Section> {
  return {
    about: `the ${name} of a person's profile`,
    region: (page) => findSection(page, name)?.body,
    read(body, take, page) {
      if (isPlaceholderSection(body)) return { hasDetails: false, announced: 0 };
      const value = SECTIONS[name].content.read(body, take, page);
      const rest = hiddenEntriesOf(name, body, findSection(page, name)?.title);
      if (value === undefined) take.notRead(name);
      take.more(rest.hasDetails);
      take.count(rest.announced, sizeOf(value));
      return { value, ...rest };
    },
  };
}

export const SECTION_READERS = Object.fromEntries(SECTION_NAMES.map((name) => [name, sectionReader(name)])) as Record<
  SectionName,
  Reader<Section>
>;

/** Which sections a profile shows. Each of the others may stand under one of the headings that are left. */
export const sectionHeadings: Reader<SectionName[]> = {
  about: "the headings of a person's profile",
  region: mainOf,
  read(_main, take, page) {
    const card = readTopCard(page);
    if (!card) return undefined;
    const headings = headingsOn(page);
    const titles = SECTION_NAMES.map((name) => findSection(page, name)?.title);
    for (const heading of headings)
      if (isKnownTitle(heading) || titles.includes(heading)) take.skip(heading, "furniture");
    take.names(card.person.name, card.person.name.split(" ")[0]);
    // Most profiles lack some section. In English only a heading above a later section is likely to be a renamed one.
    const isRenamed = (name: SectionName): boolean => {
      if (foreignLanguage(page.language)) return !knowsWord(SECTIONS[name].term, page.language);
      const at = headings.findIndex((heading) => isTitleOf(heading, sectionsAfter(name)));
      return at < 0 ? !headings.some((it) => isTitleOf(it, SECTION_NAMES)) : !headings.slice(0, at).every(isKnownTitle);
    };
    const shown = SECTION_NAMES.filter((name) => findSection(page, name));
    const sought = SECTION_NAMES.filter((name) => !shown.includes(name));
    for (const name of mayHideSection(page) ? sought : sought.filter((it) => !SECTIONS[it].isUncommon))
      take.miss({
        terms: [SECTIONS[name].term],
        need: !SECTIONS[name].isUncommon && isRenamed(name) ? "needed" : "possible",
        kind: "line",
        among: headings,
      });
    return shown;
  },
};
