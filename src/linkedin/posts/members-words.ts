import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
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
import { authorUrlOf, isNotText } from "../reading/authored-text.ts";
import { valueOn } from "../reading/reader.ts";
import { liesAside, mainOf } from "../reading/regions.ts";
import { siteLink } from "../urls.ts";
import { type MembersPart, nodesOfLine, orderIn } from "../words/members-part.ts";
import { postList } from "./card.ts";
import { commentNodesIn } from "./comment-nodes.ts";
import { authorMenus } from "./heading.ts";

const PAGES_OF_POSTS =
  /^\/(feed|posts|sharing|search\/results\/content|in\/[^/]+\/recent-activity|[^/]+\/[^/]+\/posts)\b/;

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

export function postsOn(page: Snapshot): MembersPart[] {
  if (!showsPosts(page)) return [];
  const main = mainOf(page);
  const [cards, comments, placeOf] = [valueOn(postList, page)?.rows ?? [], commentNodesIn(main), orderIn(main)];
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

    const menus = authorMenus(node).menus.filter(isOwn);
    const buttons = buttonsUnder({ controls, lines, isAboveComments }, placeOf);
    const { post, counts } = cards.find((card) => card.node === node) ?? {};
    const siteLines = [...lines.filter(({ text }) => post?.context?.includes(text)), ...(counts?.lines ?? [])];
    return {
      nodes: nodesIn(node),
      sites: [...[...menus, ...buttons].flatMap(nodesIn), ...siteLines.flatMap(nodesOfLine)],
      texts: [post?.text, post?.quoted?.text].flatMap((text) => text?.split("\n") ?? []),
    };
  });
}
