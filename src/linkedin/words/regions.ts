import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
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
import { isWithinEntry } from "../profile/find-section.ts";
import { isHeading, liesAside, mainOf } from "../reading/regions.ts";
import { jobIdOf, profileLink, siteLink } from "../urls.ts";
import { foreignLanguage } from "../vocabulary/index.ts";

// The parts of pages in which words are looked for, by writes and by reads.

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
