import { type Line, linesOf } from "../../page/page-text.ts";
import { nodesIn, type PageNode } from "../../page/snapshot.ts";

/** A part of a page in which a member may have written. All of it counts as theirs, except what is shown to be the site's. */
export interface MembersPart {
  /** Each node whose own text and label are withheld. */
  nodes: PageNode[];
  /** Those of them that hold the site's words. */
  sites?: PageNode[];
  /** What a member has certainly written there. A label elsewhere that quotes it is withheld too. */
  texts?: string[];
}

export function textsIn(node: PageNode): string[] {
  return linesOf(node, ({ role }) => role === "button").map(({ text }) => text);
}

/** The nodes that make up a line, without the blocks that lie inside its first one. */
export function nodesOfLine({ node }: Line): PageNode[] {
  const inline = (part: PageNode): PageNode[] => [
    part,
    ...part.children.flatMap((child) => (typeof child === "string" || child.block ? [] : inline(child))),
  ];
  let top = node;
  while (!top.block && top.parent && linesOf(top.parent).length === 1) top = top.parent;
  return inline(top);
}

/** Gives each node its place in the page's order. */
export function orderIn(root: PageNode): (node: PageNode) => number {
  const places = new Map(nodesIn(root).map((node, at) => [node, at]));
  return (node) => places.get(node) ?? -1;
}
