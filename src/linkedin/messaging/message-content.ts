import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  isControl,
  nodesIn,
  type PageNode,
} from "../../page/snapshot.ts";
import { isPartOfName, keyOfLink, spelledNameIn } from "../people/names.ts";
import type { Take } from "../reading/reader.ts";
import { companyUrlOf, ORIGIN, outboundUrl, profileUrl, siteLink } from "../urls.ts";
import { isLabelled, says } from "../vocabulary/index.ts";
import { clockOf, eventOf, isQuotation, leadsToPost, paragraphOf } from "./byline.ts";
import type { Message } from "./conversation.ts";

/** Something that a message holds besides its text. `unknown` stands for a message in which nothing could be seen. */
export interface Attachment {
  kind: "post" | "file" | "image" | "profile" | "link" | "button" | "subject" | "quote" | "other" | "unknown";
  /** For a post, its author. */
  name?: string;
  url?: string;
  /** The further words on the card of a post, a profile or a link. */
  text?: string;
}

export interface Content {
  text: string;
  /** The earlier words that it answers, as the site shows them above it: "Jo: See you at ten." */
  quote?: string;
  edited?: true;
  attachments?: Attachment[];
}

export interface Body extends Omit<Content, "quote"> {
  /** A first paragraph such as "Jo: …", which is not in `text`. It is a quote if the label names somebody who takes part. */
  opening?: { label: string; text: string };
}

const FILE_NAME = /^[^/]+\.[a-z\d]{2,5}$/i;
const FILE_SIZE = /\d\s?[kmg]?[bo]\b/i;

function hasLetters(text: string): boolean {
  return /\p{L}/u.test(text);
}

function isOwnerLink(control: Control): boolean {
  return Boolean(keyOfLink(control) || companyUrlOf(control.attrs?.href));
}

function urlOf(link: Control | undefined): string | undefined {
  const own = siteLink(link?.attrs?.href);
  if (link && keyOfLink(link)) return profileUrl(keyOfLink(link));
  return outboundUrl(link?.attrs?.href) ?? (own && own.pathname !== "/" ? ORIGIN + own.pathname : undefined);
}

/** The cards of shared posts and quotations, whose words and links are somebody else's. */
function cardsIn(event: PageNode, isAround: (node: PageNode) => boolean): PageNode[] {
  const links = controlsIn(event).filter((link) => !paragraphOf(link) && !closest(link, isAround));
  const isApart = (node: PageNode): boolean => node !== event && !find(node, isAround);
  const posts = links.filter(leadsToPost).map((post) => {
    const owner = links.find((link) => isOwnerLink(link) && link.ref < post.ref);
    const both = owner && closest(post, (node) => contains(node, owner));
    let card = both && both !== event && !find(both, ({ tag }) => tag === "time") ? both : post;
    const addsText = (parent: PageNode): boolean =>
      find(parent, (node) => node.tag === "p" && !contains(card, node)) !== undefined;
    while (card.parent && isApart(card.parent) && !addsText(card.parent)) card = card.parent;
    return card;
  });
  const cards = [...new Set([...posts, ...findAll(event, (node) => node !== event && isQuotation(node))])];
  return cards.filter((card) => !cards.some((other) => other !== card && contains(other, card)));
}

/** A card's degree and headline follow the name after a bullet. */
function nameOnCard(line: string): string {
  return line.replace(/\s*[•·].*/s, "");
}

const isButton = ({ role }: PageNode): boolean => role === "button";

function readCard(card: PageNode, take: Take): Attachment {
  const links = controlsIn(card);
  const [post, owner] = [links.find(leadsToPost), links.find((link) => isOwnerLink(link) && textOf(link))];
  if (!post && !owner) return { kind: "quote", name: take.text(card) ?? "" };
  for (const button of links.filter(isButton)) take.skip(button, "furniture");
  const name = owner && nameOnCard(linesOf(owner)[0]?.text ?? "");
  return { kind: "post", name, url: urlOf(post), text: take.passage(linesOf(card, isButton)) };
}

/** None for the controls that every message has, with which to react, reply or open its menu. */
function readControl(control: Control, take: Take): Attachment | undefined {
  const [first, ...further] = linesOf(control);
  const name = first?.text ?? control.name;
  const image = spelledNameIn("image", control.name);
  const isLink = control.role === "link";
  if (image || (FILE_NAME.test(name) && (!isLink || further.some(({ text }) => FILE_SIZE.test(text))))) {
    take.text(first);
    for (const line of further)
      if (FILE_SIZE.test(line.text) || says("messageMenu", line.text)) take.skip(line, "badge");
    return image ? { kind: "image", name: image } : { kind: "file", name };
  }
  // A reaction has its count beside it.
  if (/^\P{L}*\p{Extended_Pictographic}\P{L}*$/u.test(textOf(control))) take.skip(control, "furniture");
  if (!hasLetters(textOf(control)) || says("receipt", name)) return undefined;
  if (isLink) {
    take.text(first);
    const card = { url: urlOf(control), text: take.passage(further) };
    return keyOfLink(control) ? { kind: "profile", name: nameOnCard(name), ...card } : { kind: "link", name, ...card };
  }
  const isToggle = (control.attrs?.["aria-expanded"] ?? control.attrs?.["aria-pressed"]) !== undefined;
  const isTool = isToggle || isLabelled("messageMenu", control) || isLabelled("otherAct", control);
  if (isTool) take.skip(control, "furniture");
  return isTool ? undefined : { kind: "button", name: take.text(control) };
}

/** In any language, the mark of an edit is a bracketed word in an element of its own, at the end of a bare text. */
function looksLikeMark(node: PageNode): boolean {
  const siblings = node.parent?.children.filter((child) => typeof child !== "string" || child.trim()) ?? [];
  const endsText = siblings.at(-1) === node && typeof siblings.at(-2) === "string";
  return endsText && node.tag === "span" && /^[(（]\p{L}[\p{L}\p{M} ]{1,20}[)）]$/u.test(textOf(node));
}

/** The pictures that are no sender's photo, and no part of a card or a button that has words. */
function picturesIn(event: PageNode, isOutside: (node: PageNode) => boolean): PageNode[] {
  const [nodes, clock] = [nodesIn(event), clockOf(event)];
  const isWorded = (node: PageNode): boolean => isControl(node) && hasLetters(textOf(node));
  return nodes
    .slice(clock ? nodes.indexOf(clock) : 0)
    .filter(({ tag, parent }) => tag === "img" && !closest(parent, (node) => isOutside(node) || isWorded(node)));
}

/** What a member types is one paragraph, without bold type. So a quote has a paragraph of its own, or a bold label. */
function openingOf([first, next]: Line[], hasAttachments: boolean): Body["opening"] {
  const label = first && /^([^:：\n]{1,80}?)\s?[:：]/.exec(first.text)?.[1];
  const isApart = next
    ? first && paragraphOf(first.node) !== paragraphOf(next.node)
    : hasAttachments && first?.node.tag === "strong";
  return label && isApart ? { label, text: first.text } : undefined;
}

/** What a message says and holds, without its day, author, time, reactions, menus and receipts. */
export function readBody({ item, byline }: Message, take: Take): Body {
  const event = eventOf(item);
  const isAround = (node: PageNode): boolean =>
    byline.includes(node) || ["menu", "menuitem", "toolbar", "status"].includes(node.role ?? "");
  const cards = cardsIn(event, isAround);
  const isOutside = (node: PageNode): boolean =>
    isAround(node) || cards.includes(node) || node.tag === "time" || node.copy === "spoken" || node.role === "img";
  const inSight = (test: (node: PageNode) => unknown): PageNode[] =>
    findAll(event, (node) => node !== event && test(node) && !closest(node, isOutside));
  const hasParagraphs = inSight((node) => node.tag === "p" && !closest(node, isControl) && textOf(node)).length > 0;
  const isInText = (link: Control): boolean =>
    link.role === "link" && (hasParagraphs ? paragraphOf(link) !== undefined : !find(link, ({ block }) => block));
  const controls = inSight(isControl)
    .filter(isControl)
    .filter((control) => !isInText(control));
  const headings = inSight((node) => node.role === "heading" && !closest(node, isControl));
  const linesWithout = (mark?: PageNode): Line[] =>
    linesOf(event, (node) => isOutside(node) || node === mark || [...controls, ...headings].includes(node));
  // The mark is an element of its own, which the same word in somebody's text is not.
  const marked = inSight(
    (node) => node.tag !== "p" && !node.block && (says("edited", textOf(node)) || looksLikeMark(node)),
  )[0];
  const mark = marked && linesWithout(marked).length > 0 ? marked : undefined;
  const lines = linesWithout(mark);
  const isText = ({ node }: Line): boolean => !hasParagraphs || paragraphOf(node) !== undefined;
  const rest = lines.filter((line) => !isText(line) && hasLetters(line.text) && !says("receipt", line.text));
  const attachments: Attachment[] = [
    ...headings.map((heading) => ({ kind: "subject", name: take.text(heading) }) as const),
    ...cards.map((card) => readCard(card, take)),
    ...controls.flatMap((control) => readControl(control, take) ?? []),
  ];
  const isPictured = attachments.some(({ kind }) => kind === "image" || kind === "file");
  if (!isPictured) attachments.push(...picturesIn(event, isOutside).map(() => ({ kind: "image" }) as const));
  if (rest.length > 0) attachments.push({ kind: "other", name: rest.map((line) => take.text(line)).join(" · ") });
  const own = lines.filter(isText);
  const opening = openingOf(own, attachments.length > 0);
  if (opening) take.text(own.shift());
  const text = take.passage(own) ?? "";
  if (!text && attachments.length === 0) attachments.push({ kind: "unknown" });
  return { text, opening, ...(take.text(mark) && { edited: true }), ...(attachments.length > 0 && { attachments }) };
}

/** `names` are those of everybody who takes part. An advert may start with "Role:", which is no quote. */
export function contentOf({ opening, ...body }: Body, names: string[]): Content {
  if (!opening) return body;
  const isQuote = says("you", opening.label) || names.some((name) => isPartOfName(opening.label, name));
  return isQuote ? { ...body, quote: opening.text } : { ...body, text: `${opening.text}\n${body.text}`.trim() };
}

const WORDS: Record<Attachment["kind"], string> = {
  post: "Shared post",
  file: "File",
  image: "Image",
  profile: "Shared profile",
  link: "Link",
  button: "Button",
  subject: "Subject",
  quote: "Quoting",
  other: "Also shown",
  unknown: "Something that is not text, such as a picture",
};

export function describeAttachment({ kind, name }: Attachment): string {
  return name ? `${WORDS[kind]}${kind === "post" ? " by" : ":"} ${name}` : WORDS[kind];
}
