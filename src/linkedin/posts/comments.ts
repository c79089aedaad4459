import { linesOf, textOf } from "../../page/page-text.ts";
import {
  asListControl,
  type Control,
  closest,
  controlsIn,
  find,
  findAll,
  isEditor,
  type ListControl,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { partsOf } from "../../text/phrases.ts";
import { commentIdOf, isLongText, postUrnOfCard } from "../attributes.ts";
import {
  type AuthoredText,
  authorUrlOf,
  isButtonFor,
  isNotText,
  linesBefore,
  looksLikeCounts,
  readText,
} from "../reading/authored-text.ts";
import { buttonsAfter, liesAside, mainOf } from "../reading/regions.ts";
import { says } from "../vocabulary/index.ts";
import { readHeading } from "./heading.ts";

export interface CommentRow extends AuthoredText {
  /** The same on every load, where the page gives one. */
  id?: string;
}

export interface CommentList {
  rows: CommentRow[];
  /** Every comment's node, read or not. */
  nodes: PageNode[];
  /** The button that brings more comments. */
  more?: ListControl;
}

function isMenu(node: PageNode): boolean {
  return node.role === "button" && isButtonFor(node, "commentMenu");
}

/** The largest part of the page that has this comment's menu and no other menu or text box. */
function commentAround(menu: PageNode): PageNode {
  const isOther = (node: PageNode): boolean =>
    node !== menu && (isMenu(node) || isEditor(node) || isButtonFor(node, "postMenu"));
  const isWhole = ({ role, parent }: PageNode): unknown =>
    role === "article" || role === "listitem" || !parent || find(parent, isOther);
  return closest(menu, isWhole) ?? menu;
}

/** The classic layout's comments are articles. So is a quoted post, which comes before the Comment button. */
function articlesUnderPosts(root: PageNode): PageNode[] {
  const startsPost = (node: PageNode): unknown => postUrnOfCard(node) ?? isButtonFor(node, "postMenu");
  let isUnderPost = false;
  return findAll(root, (node) => {
    if (startsPost(node)) isUnderPost = false;
    else if (isButtonFor(node, "comment")) isUnderPost = true;
    return isUnderPost && node.role === "article" && !find(node, startsPost) && find(node, authorUrlOf);
  });
}

/** The comments and replies under `root`, in the page's order. */
export function commentNodesIn(root: PageNode): PageNode[] {
  const keyed = findAll(root, (node) => {
    const id = commentIdOf(node);
    return id && !closest(node.parent, (outer) => commentIdOf(outer) === id);
  });
  const withMenus = keyed.length > 0 ? keyed : findAll(root, isMenu).map(commentAround);
  return (withMenus.length > 0 ? withMenus : articlesUnderPosts(root)).filter((node) => !liesAside(node));
}

function readComment(node: PageNode, all: PageNode[]): CommentRow | undefined {
  const lines = linesOf(node, (child) => isNotText(child) || all.includes(child));
  const menu = controlsIn(node).find(
    (control) => isMenu(control) && closest(control, (it) => all.includes(it)) === node,
  );
  const heading = readHeading(lines, "commentMenu", menu);
  if (!heading) return undefined;
  const body = linesBefore(node, lines, heading.bodyAt, (part) => isButtonFor(part, "react", "replyToComment"));
  return { id: commentIdOf(node), author: heading.author, age: heading.age, text: readText(body) };
}

/** The comments on a post's own page. Only indenting tells a reply from a comment, so replies are among them. */
export function readComments(page: Snapshot): CommentList {
  const main = mainOf(page);
  const nodes = commentNodesIn(main);
  const more = controlsIn(main).find(
    (control) =>
      control.role === "button" && !control.disabled && isButtonFor(control, "moreComments") && !liesAside(control),
  );
  return { rows: nodes.flatMap((node) => readComment(node, nodes) ?? []), nodes, more: more && asListControl(more) };
}

/** How many comments a post's card says that it has, on its Comment button or in the counts above that. */
export function countComments(card: PageNode): number {
  const onButton = controlsIn(card)
    .filter((control) => isButtonFor(control, "comment"))
    .map((control) => textOf(control));
  const counts = linesOf(card, isLongText).flatMap(({ text }) => partsOf(text.replace(/(?<=\d)[,.](?=\d)/g, "")));
  const numbers = [...onButton, ...counts.filter((text) => says("commentCount", text))];
  return Math.max(0, ...numbers.map((text) => Number(/\d+/.exec(text)?.[0] ?? 0)));
}

/** Whether a post's card has a count in words that are not known. */
export function hasUnknownCount(card: PageNode): boolean {
  return linesOf(card, (node) => isLongText(node) || authorUrlOf(node))
    .filter(({ text }) => looksLikeCounts(text) && !/[•·]$/.test(text))
    .some(({ text }) => !partsOf(text).some((part) => says("postCounts", part) || says("postAge", part)));
}

/** The buttons with words that follow the last comment in its list. One of them may bring more. */
export function buttonsUnderComments(page: Snapshot): Control[] {
  const nodes = commentNodesIn(mainOf(page));
  if (nodes.length === 0) return [];
  const card = closest(nodes.at(-1)?.parent, (node) => postUrnOfCard(node) ?? node.role === "listitem");
  return buttonsAfter(nodes, card ?? mainOf(page)).filter(
    (button) => /\p{L}/u.test(textOf(button)) && !isButtonFor(button, "react", "replyToComment", "comment"),
  );
}
