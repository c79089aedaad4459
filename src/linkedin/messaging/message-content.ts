import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  isControl,
  type PageNode,
} from "../../page/snapshot.ts";
import { keyOfLink, spelledNameIn } from "../people/names.ts";
import { eventOf, isQuotation, leadsToPost, paragraphOf } from "../posts/byline.ts";
import { companyUrlOf, ORIGIN, outboundUrl, profileUrl, siteLink } from "../urls.ts";
import { isLabelled, says } from "../vocabulary/index.ts";
import type { Message } from "./conversation.ts";

/** Something that a message holds besides its text. `unknown` stands for what has no words, such as a GIF. */
export interface Attachment {
  kind: "post" | "file" | "image" | "profile" | "link" | "button" | "subject" | "quote" | "other" | "unknown";
  /** For a post, its author. */
  name?: string;
  url?: string;
}

export interface Content {
  text: string;
  edited?: true;
  attachments?: Attachment[];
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

function describeCard(card: PageNode): Attachment {
  const links = controlsIn(card);
  const [post, owner] = [links.find(leadsToPost), links.find((link) => isOwnerLink(link) && textOf(link))];
  if (!post && !owner) return { kind: "quote", name: textOf(card) };
  return { kind: "post", name: owner && nameOnCard(linesOf(owner)[0]?.text ?? ""), url: urlOf(post) };
}

/** None for the controls that every message has, with which to react, reply or open its menu. */
function describeControl(control: Control): Attachment | undefined {
  const lines = linesOf(control).map(({ text }) => text);
  const [name = control.name] = lines;
  const image = spelledNameIn("image", control.name);
  if (image) return { kind: "image", name: image };
  const isLink = control.role === "link";
  if (FILE_NAME.test(name) && (!isLink || lines.slice(1).some((line) => FILE_SIZE.test(line))))
    return { kind: "file", name };
  if (!lines.some(hasLetters) || says("receipt", name)) return undefined;
  if (isLink)
    return {
      kind: keyOfLink(control) ? "profile" : "link",
      name: keyOfLink(control) ? nameOnCard(name) : name,
      url: urlOf(control),
    };
  const isToggle = (control.attrs?.["aria-expanded"] ?? control.attrs?.["aria-pressed"]) !== undefined;
  const isTool = isToggle || isLabelled("messageMenu", control) || isLabelled("otherAct", control);
  return isTool ? undefined : { kind: "button", name: lines.join(" ") };
}

/** In any language, the mark of an edit is a bracketed word in an element of its own, at the end of a bare text. */
function looksLikeMark(node: PageNode): boolean {
  const siblings = node.parent?.children.filter((child) => typeof child !== "string" || child.trim()) ?? [];
  const endsText = siblings.at(-1) === node && typeof siblings.at(-2) === "string";
  return endsText && node.tag === "span" && /^[(（]\p{L}[\p{L}\p{M} ]{1,20}[)）]$/u.test(textOf(node));
}

/** What a message says and holds, without its day, author, time, reactions, menus and receipts. */
export function contentOf({ item, byline }: Message): Content {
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
  const text = lines
    .filter(isText)
    .map((line) => line.text)
    .join("\n");
  const rest = lines.filter((line) => !isText(line) && hasLetters(line.text) && !says("receipt", line.text));
  const attachments: Attachment[] = [
    ...headings.map((heading) => ({ kind: "subject", name: textOf(heading) }) as const),
    ...cards.map(describeCard),
    ...controls.flatMap((control) => describeControl(control) ?? []),
    ...(rest.length > 0 ? [{ kind: "other", name: rest.map((line) => line.text).join(" · ") } as const] : []),
  ];
  if (!text && attachments.length === 0) attachments.push({ kind: "unknown" });
  return { text, ...(mark && { edited: true }), ...(attachments.length > 0 && { attachments }) };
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
