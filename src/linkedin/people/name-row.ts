import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import { childNodes, closest, contains, linkAround, type PageNode } from "../../page/snapshot.ts";
import { endsWithMark, startsWithMark } from "../../text/phrases.ts";
import { upTo } from "../reading/stretch.ts";
import { degreeIn, isBadgeLine, mayBeDegree, withoutDegree } from "./degree.ts";

// Beside a name stand badges: the degree, pronouns and the like. They can be any words, so they are known by their place.

export interface NameRow {
  name: string;
  badges: Line[];
  /** The lines under the name's row, which start with the headline. */
  below: Line[];
}

const MAX_BADGE_LENGTH = 40;

/** The name that a line starts with. It ends with its link, or where an element with a badge begins. */
function nameOf({ node, text }: Line): string {
  const link = linkAround(node);
  const inLink = link ? linesOf(link) : [];
  const span = childNodes(node).find((child) => child.tag === "span" && textOf(child));
  const own = textOf(node, (child) => child === span);
  // Where a link holds only the name, an element inside it is a part of the name.
  const isBadge = startsWithMark(text.slice(own.length).trim()) || (inLink.length > 1 && span && own.includes(" "));
  const name = [isBadge ? own : undefined, inLink[0]?.text].find((start) => start && text.startsWith(start));
  return withoutDegree(name ?? text);
}

/** The smallest part of the page that has the name and the next line, and its lines after the name. */
export function rowAround(name: PageNode, after: Line[]): { row?: PageNode; inRow: Line[] } {
  const row = closest(name, (node) => after[0] && contains(node, after[0].node));
  return { row, inRow: upTo(after, ({ node }) => !row || !contains(row, node)) };
}

/** Whether a line of the row runs on after the name, as against having a paragraph of its own. */
export function runsOn({ node }: Line, row: PageNode | undefined): boolean {
  return node === row || closest(node, ({ parent }) => parent === row)?.tag === "span";
}

/** A degree in unknown words. It shares a row with the name, and the headline lies outside that row. */
function badgesByPlace(name: PageNode, after: Line[]): Line[] {
  const { row, inRow } = rowAround(name, after);
  const isBadge = (line: Line): boolean =>
    line.text.length <= MAX_BADGE_LENGTH &&
    !endsWithMark(line.text) &&
    (startsWithMark(line.text) || (mayBeDegree(line) && runsOn(line, row)));
  if (inRow.length === after.length || !inRow.every(isBadge)) return [];
  // The classic layout has a row inside a row, and the degree in both.
  return upTo(after, ({ text }) => !inRow.some((line) => line.text === text));
}

/** `after` are the lines that follow the name's line. */
export function readNameRow(line: Line, after: Line[]): NameRow {
  const name = nameOf(line);
  const rest = line.text.slice(name.length).trim();
  const placed = degreeIn(rest) ? [] : badgesByPlace(line.node, after);
  const beside = [...placed, ...upTo(after.slice(placed.length), ({ text }) => !isBadgeLine(text))];
  return { name, badges: [...(rest ? [{ ...line, text: rest }] : []), ...beside], below: after.slice(beside.length) };
}

/** The name in a link to a person or a company. It is empty if the link has no words. */
export function nameInLink(link: PageNode, skip?: (node: PageNode) => unknown): string {
  const [first] = linesOf(link, skip);
  return first ? nameOf(first) : "";
}
