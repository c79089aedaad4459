import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  blockAround,
  type Control,
  childNodes,
  closest,
  contains,
  find,
  isEditor,
  linkAround,
  nodesIn,
  type PageNode,
} from "../../page/snapshot.ts";
import { partsOf } from "../../text/phrases.ts";
import { isLongText, isPictureHint } from "../attributes.ts";
import { companyUrlOf, postUrlOf, profileLink, profileUrl } from "../urls.ts";
import { isLabelled, says, type Term } from "../vocabulary/index.ts";
import { upTo } from "./stretch.ts";

// A post, the post that it quotes and a comment are laid out alike: the author's link, a few lines about them, an age,
// and then the text.

export interface Author {
  name: string;
  /** Absent where the page has no link to them. */
  url?: string;
}

export interface AuthoredText {
  author: Author;
  age?: string;
  /** Empty if there is only a picture or the like. */
  text: string;
}

const CONTROL_ROLES = ["button", "menu", "radiogroup"];
/** Pictures, and the viewers of videos and documents with their status lines. */
const MEDIA_ROLES = ["figure", "img", "application", "progressbar", "slider", "alert", "status", "dialog"];
const NOT_TEXT_ROLES = new Set([...CONTROL_ROLES, ...MEDIA_ROLES]);

/** A video's player declares itself a region. A comment's text is one only by lying in a `section`. */
function isPlayer({ role, tag }: PageNode): boolean {
  return role === "region" && tag !== "section";
}

/** The classic layout puts the word "hashtag" before each "#", for screen readers. */
function isHashtagWord(node: PageNode): boolean {
  const [first, second] = node.parent?.role === "link" ? childNodes(node.parent) : [];
  return node === first && second !== undefined && (linesOf(second)[0]?.text.startsWith("#") ?? false);
}

export function isNotText(node: PageNode): boolean {
  const isSeeMore = node.role === "link" && /^(…|\.{3}) ?[\p{L} ]{2,12}$/u.test(textOf(node));
  return (
    isSeeMore ||
    node.tag === "button" ||
    NOT_TEXT_ROLES.has(node.role ?? "") ||
    isPlayer(node) ||
    isEditor(node) ||
    isPictureHint(node) ||
    isHashtagWord(node)
  );
}

export function longTextOf(line: Line): PageNode | undefined {
  // A saved page has its nested links split, which moves a part of the text out of its box and into the paragraph.
  const paragraph = closest(line.node, ({ tag }) => tag === "p");
  return paragraph && find(paragraph, isLongText) ? paragraph : closest(line.node, isLongText);
}

export function authorUrlOf(link: PageNode | undefined): string | undefined {
  const key = profileLink(link?.attrs?.href)?.key;
  return key ? profileUrl(key) : companyUrlOf(link?.attrs?.href);
}

/** A card of an article, a job or an event, as against a link in a sentence. */
function isInCard(line: Line): boolean {
  const link = linkAround(line.node);
  return link !== undefined && !postUrlOf(link.attrs?.href) && find(link, ({ block }) => block) !== undefined;
}

export interface Body {
  text: Line[];
  /** Lines under a text that has no marked box, which may be the author's or the site's. */
  unsure: Line[];
}

/** The text among the `lines` that follow `heading`: its marked box, or else its first block and the paragraphs beside that. */
export function bodyAmong(lines: Line[], heading: PageNode): Body {
  const box = lines.map(longTextOf).find(Boolean);
  if (box) return { text: lines.filter(({ node }) => contains(box, node)), unsure: [] };
  const shown = lines.filter(({ node }) => !closest(node, ({ copy }) => copy === "spoken"));
  const first = blockAround(shown[0]?.node);
  if (!first?.parent) return { text: [], unsure: [] };
  // Paragraphs that have no container to themselves stand beside the post's counts.
  const hasContainer = !contains(first.parent, heading);
  const isCounts = ({ text }: Line): boolean => partsOf(text).every((part) => says("postCounts", part));
  const isText = (line: Line): boolean => {
    const part = closest(line.node, ({ parent }) => parent === first.parent);
    const isParagraph = part === blockAround(line.node) || ["ul", "ol", "blockquote"].includes(part?.tag ?? "");
    if (!part || isInCard(line)) return false;
    if (isCounts(line)) return hasContainer && part.tag === first.tag && line !== shown[0];
    return part === first || (isParagraph && (hasContainer || part.tag === first.tag || !/\p{Nd}/u.test(line.text)));
  };
  const text = upTo(shown, (line) => !isText(line));
  const isUnsure = (line: Line): boolean => /\p{L}/u.test(line.text) && !isInCard(line) && !isCounts(line);
  return { text, unsure: shown.slice(text.length).filter(isUnsure) };
}

/** The `lines` of `root` that come before the first node after `heading` that `isEnd`. */
export function linesBefore(
  root: PageNode,
  lines: Line[],
  heading: PageNode,
  isEnd: (node: PageNode) => unknown,
): Line[] {
  const order = nodesIn(root);
  const end = order.slice(order.indexOf(heading) + 1).find(isEnd);
  return lines.filter(({ node }) => !end || order.indexOf(node) < order.indexOf(end));
}

/** The counts and the buttons under a post or a comment. */
export function isFooter(node: PageNode): boolean {
  // A text can mention a company called "React Labs".
  if (authorUrlOf(node)) return false;
  const isToggle = node.attrs?.["aria-pressed"] !== undefined && !isButtonFor(node, "follow");
  const isCounts = node.role === "list" && find(node, ({ role }) => role === "button") !== undefined;
  return (
    isToggle || isCounts || isEditor(node) || isButtonFor(node, "react", "comment", "replyToComment", "postCounts")
  );
}

export function isButtonFor(node: PageNode, ...terms: Term[]): node is Control {
  return node.id !== undefined && !closest(node, isLongText) && terms.some((term) => isLabelled(term, node as Control));
}

/** Whether the site shows `text` as `shown`. It folds spaces, and shortens links. */
export function isShownAs(text: string, shown: string): boolean {
  const [given, found] = [text.trim().split(/\s+/), shown.trim().split(/\s+/)];
  const isShortened = (word: string, at: number): boolean =>
    /\w\.\w/.test(word) && (found[at]?.includes("://lnkd.in/") ?? false);
  return given.length === found.length && given.every((word, at) => word === found[at] || isShortened(word, at));
}
