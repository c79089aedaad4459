import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  contains,
  controlsIn,
  findAll,
  isClickable,
  isControl,
  isDialog,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isJobDescription, isLongText, isSideRail } from "../attributes.ts";
import { staysInManager } from "../invitations/list.ts";
import { isBeyondTop } from "../jobs/card.ts";
import { findSection, isWithinEntry, SECTION_NAMES } from "../profile/sections.ts";
import { readTopCard } from "../profile/top-card.ts";
import { isAside, isHeading, liesAside, mainOf } from "../reading/regions.ts";
import { upTo } from "../reading/stretch.ts";
import { jobIdOf, profileLink, siteLink } from "../urls.ts";
import { foreignLanguage, knowsWord, says } from "../vocabulary/index.ts";
import type { Gap } from "./gap.ts";

// The parts of pages in which words are looked for, by writes and by reads.

const MAX_JOB_LINES = 16;
const MAX_PAGER_BUTTONS = 14;

export const isRow = (node: PageNode): boolean =>
  node.role === "listitem" &&
  controlsIn(node).some(({ attrs }) => profileLink(attrs?.href) ?? jobIdOf(attrs?.href)) === true;

/** A link is taken for a tab where it ends in a count, as in "Other (2)", or has one and stays among the invitations. */
function isTab(control: Control): boolean {
  const count = staysInManager(control) ? /\d/ : /[(（]\d+\+?[)）]$/;
  const isCounted = control.role === "link" && count.test(textOf(control));
  return control.role === "tab" || control.attrs?.["aria-pressed"] !== undefined || isCounted;
}

export function isForeign({ language }: Snapshot): boolean {
  return foreignLanguage(language) !== undefined;
}

/** Buttons, and links that act. A link to a person or a company is a name, and no label. */
export function buttonsIn(node: PageNode): Control[] {
  const isName = (link: Control): boolean =>
    link.name === textOf(link) && /^\/(in|company|school)\//.test(siteLink(link.attrs?.href)?.pathname ?? "");
  return controlsIn(node).filter((control) => isClickable(control) && !isName(control));
}

/** The lines under `node` that belong to no control, and so hold nothing that was typed. */
export function plainLines(node: PageNode): string[] {
  return linesOf(node, (part) => isControl(part) || isLongText(part)).map(({ text }) => text);
}

/** The page's own headings, without those of its entries. */
export function headingsOf(page: Snapshot): PageNode[] {
  return findAll(mainOf(page), isHeading).filter(
    (heading) => heading.tag !== "h1" && !liesAside(heading) && !isWithinEntry(heading),
  );
}

/** What lies above a job's description. */
export function topOfJob(page: Snapshot): { buttons: Control[]; lines: string[] } {
  const [main, id] = [mainOf(page), jobIdOf(page.url)];
  const nodes = findAll(main, (node) => !liesAside(node));
  const above = new Set(upTo(nodes, (node) => isBeyondTop(node, id)));
  const lines = linesOf(main, (node) => isAside(node) || isControl(node)).filter(({ node }) => above.has(node));
  return {
    buttons: buttonsIn(main).filter((button) => above.has(button)),
    lines: lines.slice(0, MAX_JOB_LINES).map(({ text }) => text),
  };
}

/** What a list's page has before its first row and after its last. */
export function aroundRows(
  page: Snapshot,
  known?: PageNode[],
): { rows: PageNode[]; tabs: Control[]; pager: Control[]; lines: string[]; linesAbove: Line[] } {
  const main = mainOf(page);
  const isElsewhere = (node: PageNode): boolean => isSideRail(node) || isDialog(node) || isJobDescription(node);
  const nodes = findAll(main, (node) => !closest(node, isElsewhere));
  const rows = nodes.filter((node) => known?.includes(node) ?? isRow(node));
  const [first, last] = [rows[0], rows.at(-1)].map((row) => (row ? nodes.indexOf(row) : nodes.length));
  const outside = (from: number | undefined, to?: number): Control[] =>
    nodes
      .slice(from, to)
      .filter(isControl)
      .filter((control) => !closest(control, (node) => rows.includes(node)));
  const above = new Set(nodes.slice(0, first));
  const lines = linesOf(main, (node) => isElsewhere(node) || isControl(node) || rows.includes(node));
  return {
    rows,
    tabs: outside(0, first).filter(isTab),
    pager: outside(last)
      .filter(({ role }) => role === "button")
      .slice(0, MAX_PAGER_BUTTONS),
    // A line with a number is a count. Learned with any number in its place, it would match a full list too.
    lines: lines
      .filter(({ node, text }) => !/\d/.test(text) && (above.has(node) || closest(node, isHeading)))
      .map(({ text }) => text),
    linesAbove: lines.filter(({ node }) => above.has(node)),
  };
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
    works: (term, now) => SECTION_NAMES.some((name) => name === term && findSection(now, name)),
  };
}
