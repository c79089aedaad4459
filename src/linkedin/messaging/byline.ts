import { linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  contains,
  controlsIn,
  find,
  isControl,
  nodesIn,
  type PageNode,
} from "../../page/snapshot.ts";
import { messageIdOf } from "../attributes.ts";
import { degreeIn } from "../people/degree.ts";
import { isSameName, keyOfLink, spelledNameIn } from "../people/names.ts";
import { companyUrlOf, isMemberId, siteLink } from "../urls.ts";
import { says } from "../vocabulary/index.ts";

// Who wrote a message. It links to other people too: those it mentions, and the authors of what it shares.

/** Both are absent where a new run starts, and the page does not make plain whose it is. */
export interface Author {
  /** Their slug or member id. */
  key?: string;
  name?: string;
}

export interface Byline {
  /** None in the later messages of a run by one sender. */
  author?: Author;
  /** The parts of the item that are about the sender and the time. */
  nodes: PageNode[];
}

/** The part of a message's list item that is the message itself, without the heading of its day. */
export function eventOf(item: PageNode): PageNode {
  return find(item, messageIdOf) ?? item;
}

export function paragraphOf(node: PageNode): PageNode | undefined {
  return closest(node, ({ tag }) => tag === "p");
}

export function isQuotation({ tag }: PageNode): boolean {
  return tag === "article" || tag === "blockquote";
}

export function leadsToPost(node: PageNode): boolean {
  return /^\/(feed|posts|pulse)\//.test(siteLink(node.attrs?.href)?.pathname ?? "");
}

const CLOCK = /(?:^|\s)\d{1,2}\s?[:.h]\s?\d\d(?:\s*[ap]\.?\s?m\.?)?$/i;

function isClock(node: PageNode): boolean {
  if (closest(node, isQuotation)) return false;
  if (node.tag === "time") return CLOCK.test(textOf(node));
  const isLeaf = node.children.every((child) => typeof child === "string");
  return isLeaf && !paragraphOf(node) && /^[\s•·]*$/.test(textOf(node).replace(CLOCK, "")) && CLOCK.test(textOf(node));
}

/** The time of day at which a message was sent, if its item shows one. */
export function clockOf(item: PageNode): PageNode | undefined {
  return find(eventOf(item), isClock) ?? find(item, isClock);
}

/** A mention stands among words. Beside a byline there is at most a time. */
function isMention(link: Control): boolean {
  const paragraph = paragraphOf(link);
  const around = paragraph ? linesOf(paragraph, (node) => node === link || node.tag === "time") : [];
  return around.some(({ text }) => /\p{L}/u.test(text.replace(/\d:\d\d\s*[ap]\.?m/i, "")));
}

/** A shared post or profile shows its owner in a card: beside the post's link, or with a degree and a headline. */
function isInCard(link: Control, event: PageNode, clock: PageNode | undefined): boolean {
  const post = closest(link, (node) => node === event || find(node, (to) => leadsToPost(to) && !paragraphOf(to)));
  const isInPost = post !== undefined && post !== event && contains(event, post) && !(clock && contains(post, clock));
  return isInPost || closest(link, isQuotation) !== undefined || linesOf(link).some(({ text }) => degreeIn(text));
}

/** The line that holds a name and the time, and nothing of the message. */
function timeLineOf(clock: PageNode | undefined, item: PageNode, event: PageNode): PageNode | undefined {
  const line = closest(clock?.parent, (node) => node === item || textOf(node, (part) => part === clock));
  const isText = (node: PageNode): boolean => node.tag === "p" && line !== node && textOf(node) !== "";
  return line && !contains(line, event) && !find(line, isText) ? line : undefined;
}

/** `isTimed` says that this conversation's bylines stand beside a time, so that a link without one is suspect. */
export function readByline(item: PageNode, isTimed = false): Byline {
  const event = eventOf(item);
  const order = nodesIn(item);
  const isBefore = (a: PageNode, b: PageNode | undefined): boolean => !b || order.indexOf(a) < order.indexOf(b);
  const clock = clockOf(item);
  const timeLine = timeLineOf(clock, item, event);
  const isInTimeLine = (node: PageNode): boolean => timeLine !== undefined && contains(timeLine, node);
  const links = controlsIn(item).filter(
    (link) =>
      (keyOfLink(link) || companyUrlOf(link.attrs?.href)) &&
      !isMention(link) &&
      !/linkedin\.com\/|^https?:/.test(textOf(link)) &&
      (!paragraphOf(link) || isInTimeLine(link) || isMemberId(keyOfLink(link))) &&
      !isInCard(link, event, clock),
  );
  const text = linesOf(event, (node) => links.some((link) => link === node) || node === clock || node.role === "button")
    .map(({ node }) => node)
    .find((node) => paragraphOf(node) && !isInTimeLine(node));
  const timed = links.filter(isInTimeLine);
  const leading = links.filter((link) => isBefore(link, text) && (!clock || isBefore(link, clock)));
  const isTrusted = (link: Control): boolean =>
    clock !== undefined || !isTimed || (text !== undefined && isMemberId(keyOfLink(link)));
  const found = timed.length > 0 ? timed : leading.filter(isTrusted);
  const untimed = links.filter((link) => isMemberId(keyOfLink(link)) && text && isBefore(link, text));
  const named = found.length > 0 ? found : untimed;

  const heading = linesOf(item, ({ tag }) => tag === "time").find(
    (line) => !paragraphOf(line.node) && says("sentBy", line.text),
  );
  const announced = heading && spelledNameIn("sentBy", heading.text);
  const shown = (node: PageNode): string | undefined =>
    linesOf(node, (part) => part.copy === "spoken" || part === clock)[0]?.text;
  // The photo's link comes first, and its text is no name.
  const nameLink = named.findLast(shown);
  const plain = timeLine && clock && linesOf(timeLine, (part) => part === clock)[0];
  const isPlainName =
    plain && isBefore(plain.node, clock) && text && isBefore(clock, text) && /\p{L}/u.test(plain.text);
  const isControlOnly = plain && closest(plain.node, isControl) && says("messageMenu", plain.text);
  const plainName = isPlainName && !isControlOnly ? plain.text : undefined;
  const name = (timed.length > 0 ? undefined : plainName) ?? (nameLink && shown(nameLink)) ?? announced;

  const keys = [...new Set((named.length > 0 ? named : leading.filter(isTrusted)).map(keyOfLink))];
  const own = links.filter((link) => keys.includes(keyOfLink(link)) && (isBefore(link, text) || isInTimeLine(link)));
  const isDoubtful = keys.length > 1 && new Set(named.map(shown)).size > 1;
  const nodes = [...own, clock, heading?.node, timed.length > 0 || plainName ? timeLine : undefined];
  const fullName = announced && !(name && isSameName(name, announced)) && timed.length === 0 ? announced : name;
  const key = keys.find(isMemberId) ?? (keys[0] || undefined);
  return {
    author: isDoubtful ? { name: announced } : (key ?? fullName) ? { key, name: fullName } : undefined,
    nodes: nodes.filter((node): node is PageNode => node !== undefined && !contains(node, event)),
  };
}

export function hasTimedByline(item: PageNode): boolean {
  return find(item, isClock) !== undefined && readByline(item).author?.key !== undefined;
}
