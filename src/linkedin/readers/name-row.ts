import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import { childNodes, closest, contains, isControl, linkAround, type PageNode } from "../../page/snapshot.ts";
import { startsWithMark } from "../../words.ts";
import { isBadgeLine, withoutDegree } from "./degree.ts";
import { upTo } from "./stretch.ts";

// Beside a name stand badges: the degree, pronouns and the like. They can be any words, so they are known by their place.

export interface NameRow {
  name: string;
  badges: Line[];
  /** The lines under the name's row, which start with the headline. */
  below: Line[];
}

/** Where a line's first element ends, if the rest of the line has an element of its own. */
function nameOf({ node, text }: Line): string {
  const linked = linkAround(node);
  const badge = childNodes(node).find((child) => child.tag === "span" && textOf(child));
  const [own, inLink] = [textOf(node, (child) => child === badge), linked && linesOf(linked)[0]?.text];
  // A name can be in several elements too, as where a search marks a word of it.
  const isWhole = startsWithMark(text.slice(own.length).trim()) || (badge !== undefined && own.includes(" "));
  const name = [isWhole ? own : undefined, inLink].find((start) => start && text.startsWith(start));
  return withoutDegree(name ?? text);
}

/** The lines that share a row with the name, and are set off by a mark or run on. What follows the row is none of them. */
export function besideName(name: PageNode, after: Line[]): Line[] {
  const [first] = after;
  const row = first && closest(name, (node) => contains(node, first.node));
  if (!row) return [];
  const inRow = upTo(after, ({ node }) => !contains(row, node));
  const runsOn = (node: PageNode): unknown =>
    node === row || closest(node, ({ parent }) => parent === row)?.tag === "span" || isInOwnControl(node, name);
  const isRow = inRow.length < after.length && inRow.every(({ node, text }) => startsWithMark(text) || runsOn(node));
  // The classic layout has a row inside a row, and the degree in both.
  const again = (lines: Line[]): Line[] => upTo(lines, ({ text }) => !inRow.some((line) => line.text === text));
  return isRow ? [...inRow, ...again(after.slice(inRow.length))] : [];
}

function isInOwnControl(node: PageNode, name: PageNode): boolean {
  const control = closest(node, isControl);
  return control !== undefined && !contains(control, name);
}

/** `after` are the lines that follow the name's line. */
export function readNameRow(line: Line, after: Line[]): NameRow {
  const name = nameOf(line);
  const rest = line.text.slice(name.length).trim();
  const count = besideName(line.node, after).length;
  const beside = [...after.slice(0, count), ...upTo(after.slice(count), ({ text }) => !isBadgeLine(text))];
  return { name, badges: [...(rest ? [{ ...line, text: rest }] : []), ...beside], below: after.slice(beside.length) };
}

/** The name in a link to a person or a company. It is empty if the link has no words. */
export function nameInLink(link: PageNode, skip?: (node: PageNode) => unknown): string {
  const [first] = linesOf(link, skip);
  return first ? nameOf(first) : "";
}
