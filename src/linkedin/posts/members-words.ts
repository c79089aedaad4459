import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  blockAround,
  type Control,
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  isControl,
  isEditor,
  nodesIn,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isLongText } from "../attributes.ts";
import { nameInLink } from "../people/name-row.ts";
import { authorUrlOf, isNotText, longTextOf, mayBeCounts } from "../reading/authored-text.ts";
import { liesAside, mainOf } from "../reading/regions.ts";
import { postUrlOf, siteLink } from "../urls.ts";
import { type MembersPart, nodesOfLine, orderIn } from "../words/members-part.ts";
import { type Post, readPostCards } from "./card.ts";
import { commentNodesIn } from "./comments.ts";

const PAGES_OF_POSTS = /^\/(feed|posts|sharing|in\/[^/]+\/recent-activity|[^/]+\/[^/]+\/posts)\b/;

export function showsPosts({ url }: Snapshot): boolean {
  return PAGES_OF_POSTS.test(siteLink(url)?.pathname ?? "");
}

/** A post or a comment, without the comments that lie inside it. */
interface Item {
  controls: Control[];
  /** Its lines above its comments and its box for a new one. */
  lines: Line[];
  isAboveComments: (node: PageNode) => boolean;
}

/** The buttons under the text. Those within it, such as a poll's options or a document's title, are the author's. */
function buttonsUnder({ controls, lines, isAboveComments }: Item, placeOf: (node: PageNode) => number): Control[] {
  const isRow = (node: PageNode): boolean => controlsIn(node).length > 1;
  const rows = controls
    .filter((control) => control.role === "button" && textOf(control) && isAboveComments(control))
    .flatMap((button) => closest(button, isRow) ?? [])
    .filter((row) => !textOf(row, isControl));
  const last = rows.at(-1);
  const plain = lines.filter(({ node }) => !closest(node, isControl) && (!last || placeOf(node) < placeOf(last)));
  const textEnd = Math.max(...plain.map(({ node }) => placeOf(node)));
  const start = rows.find((row) => placeOf(row) > textEnd);
  return controls.filter(
    (control) =>
      placeOf(control) > (start ? placeOf(start) : textEnd) &&
      (control.role !== "link" || rows.some((row) => contains(row, control))),
  );
}

/** A post can end in "3 weeks in hospital". A count is told from that only by being a control, or by lying outside the text's marked box. */
function countsIn(lines: Line[], { text, quoted }: Post): Line[] {
  const end = lines.findLastIndex((line) => longTextOf(line) ?? !mayBeCounts(line.text));
  const last = lines[end];
  const block = blockAround(last?.node);
  const followsText = last && [text, quoted?.text].some((written) => written?.includes(last.text));
  return lines.slice(end + 1).filter(({ node }) => {
    const control = closest(node, isControl);
    const list = closest(control, ({ role }) => role === "list");
    if (list && last && !contains(list, last.node)) return true;
    if (!followsText || !block || contains(block, node) || (list ?? closest(node, isBullet(last)))) return false;
    if (control?.attrs?.href && (!postUrlOf(control.attrs.href) || contains(control, last.node))) return false;
    return longTextOf(last) !== undefined || control?.role === "button";
  });
}

/** A list or a quotation that begins after `line` is more of the text. */
function isBullet(line: Line): (node: PageNode) => boolean {
  return (node) => ["li", "blockquote"].includes(node.tag) && !contains(node, line.node);
}

export function postsOn(page: Snapshot): MembersPart[] {
  if (!showsPosts(page)) return [];
  const main = mainOf(page);
  const [{ cards }, comments, placeOf] = [readPostCards(page), commentNodesIn(main), orderIn(main)];
  const known = [...cards.map(({ node }) => node), ...comments];
  const isUnread = (node: PageNode): unknown =>
    (node.role === "listitem" || node.role === "article") &&
    !liesAside(node) &&
    find(node, authorUrlOf) &&
    !known.some((other) => contains(other, node) || contains(node, other));
  const items = new Set([...known, ...findAll(main, isUnread)]);
  return [...items].map((node) => {
    const isOwn = (part: PageNode): boolean => closest(part, (above) => items.has(above)) === node;
    const box = find(node, (part) => isEditor(part) || !isOwn(part));
    const isAboveComments = (part: PageNode): boolean => !box || placeOf(part) < placeOf(box);
    const isSkipped = (part: PageNode): boolean =>
      part.role === "button" ? !/\p{Nd}/u.test(textOf(part)) : isNotText(part);
    const lines = linesOf(node, isSkipped).filter((line) => isAboveComments(line.node));
    const controls = controlsIn(node).filter((control) => isOwn(control) && !closest(control, isLongText));

    const names = controls.filter(authorUrlOf).flatMap((link) => nameInLink(link) || []);
    const menus = controls.filter(
      (control) => control.role === "button" && !textOf(control) && names.some((name) => control.name.includes(name)),
    );
    const buttons = buttonsUnder({ controls, lines, isAboveComments }, placeOf);
    const post = cards.find((card) => card.node === node)?.post;
    const above = lines.filter((line) => !buttons[0] || placeOf(line.node) < placeOf(buttons[0]));
    const banner = lines.filter(({ text }) => post?.context?.includes(text));
    const siteLines = [...banner, ...(post ? countsIn(above, post) : [])];
    return {
      nodes: nodesIn(node),
      sites: [...[...menus, ...buttons].flatMap(nodesIn), ...siteLines.flatMap(nodesOfLine)],
      texts: [post?.text, post?.quoted?.text].flatMap((text) => text?.split("\n") ?? []),
    };
  });
}
