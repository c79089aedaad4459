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

const MAX_COUNT_LENGTH = 40;
const NOT_TEXT_ROLES = new Set(["button", "figure", "img", "menu", "application", "radiogroup", "progressbar"]);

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

function isCounts({ text }: Line): boolean {
  return partsOf(text).every((part) => says("postCounts", part));
}

/** One to three words, which may be shortened. */
const COUNTED = String.raw`\p{L}[\p{L}\p{M}.'’-]*(?: \p{L}[\p{L}\p{M}.'’-]*){0,2}`;
const ANY_COUNT = new RegExp(String.raw`^\s*(?:\d[\d.,]*\s?${COUNTED}|${COUNTED} ?: \d[\d.,]*)\s*$`, "u");

/** Counts in any language, as in "12 reacties · 3 reposts" and "Komentarze: 5". */
export function looksLikeCounts(text: string): boolean {
  // "3 lessons learned." is a sentence.
  return partsOf(text).every((part) => ANY_COUNT.test(part) && !/\p{L} \p{L}+\.\s*$/u.test(part));
}

/** Counts in any form, for a line whose place says that it is no part of the text. */
export function mayBeCounts(text: string): boolean {
  return partsOf(text).every((part) => part.length <= MAX_COUNT_LENGTH && /\p{Nd}/u.test(part));
}

/** The text among the lines between a heading and what follows the text. */
export function readText(lines: Line[]): string {
  const box = lines.map(longTextOf).find(Boolean);
  const first = blockAround(lines[0]?.node);
  // A text's paragraphs are drawn alike and side by side. In any words, a number that follows them otherwise is a count.
  const isApart = (line: Line): boolean => {
    const block = blockAround(line.node);
    if (!first || block === first) return false;
    if (line !== lines.at(-1)) return block?.tag !== first.tag && looksLikeCounts(line.text);
    const isUnlike = !contains(first, line.node) && (block?.tag !== first.tag || block.parent !== first.parent);
    return looksLikeCounts(line.text) || (isUnlike && mayBeCounts(line.text));
  };
  const isEnd = (line: Line): boolean => isInCard(line) || isCounts(line) || isApart(line);
  const own = box ? lines.filter(({ node }) => contains(box, node)) : upTo(lines, isEnd);
  return own.map(({ text }) => text).join("\n");
}

/** The lines of `root` that come before the first node, after its heading, that `isEnd`. */
export function linesBefore(root: PageNode, lines: Line[], from: number, isEnd: (node: PageNode) => unknown): Line[] {
  const order = nodesIn(root);
  const start = order.indexOf(lines[from - 1]?.node ?? root);
  const end = order.findIndex((node, at) => at > start && isEnd(node));
  return lines.slice(from).filter(({ node }) => end < 0 || order.indexOf(node) < end);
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
