import { fold, linesOf } from "../../page/page-text.ts";
import {
  closest,
  contains,
  find,
  findAll,
  isControl,
  isDialog,
  isEditor,
  nodesIn,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isLongText, isSideRail } from "../attributes.ts";
import { invitationsOn } from "../invitations/members-words.ts";
import { conversationsOn } from "../messaging/members-words.ts";
import { postsOn, showsPosts } from "../posts/members-words.ts";
import { authorUrlOf } from "../reading/authored-text.ts";
import { liesAside, mainOf } from "../reading/regions.ts";
import { INVITATIONS_URL, siteLink } from "../urls.ts";
import { NAME } from "../vocabulary/lexicon.ts";
import { type MembersPart, textsIn } from "./members-part.ts";

// Every label passes `mayShowModel` on its way to a model, so whatever picks labels need not know where members write.

/** A quotation may be cut short, so a text is known by this many of its first letters. */
const QUOTED_LENGTH = 16;
/** A shorter text is found by chance in too many labels. */
const MIN_QUOTED_LENGTH = 8;
const ADDRESS_OR_FILE = /\S@\S|\S\.(?:[a-z][a-z\d]{1,7}|7z)(?![\p{L}\d])/iu;

function markedTexts({ root }: Snapshot): MembersPart[] {
  return findAll(root, isLongText).map((box) => ({ nodes: nodesIn(box), texts: textsIn(box) }));
}

/** Drafts and answers. A drop-down that is drawn as a button has the answer as its label. */
function entries({ root }: Snapshot): MembersPart[] {
  const choosers = findAll(root, ({ role, attrs }) => role === "button" && attrs?.["aria-haspopup"] === "listbox");
  const typed = nodesIn(root).flatMap(({ value }) => value?.split("\n") ?? []);
  return [{ nodes: choosers.flatMap(nodesIn), texts: typed }];
}

/** A list whose rows cannot be made out: any line after the first link to a person may be somebody's. */
function looseLines(page: Snapshot): MembersPart[] {
  const nodes = findAll(mainOf(page), (node) => !liesAside(node));
  const link = nodes.find(authorUrlOf);
  const isSearch = siteLink(page.url)?.pathname.startsWith("/search/") ?? false;
  const hasRows = closest(link, ({ role }) => role === "listitem") !== undefined;
  const isList = showsPosts(page) || page.url.startsWith(INVITATIONS_URL) || (isSearch && !hasRows);
  if (!link || !isList) return [];
  const isButton = (node: PageNode): boolean => isControl(node) && !authorUrlOf(node);
  const around = nodes.filter((node) => contains(node, link));
  return [{ nodes: [...around, ...nodes.slice(nodes.indexOf(link))].filter((node) => !closest(node, isButton)) }];
}

/** It shows other people and their posts, and no label is ever needed from it. */
function sideRails({ root }: Snapshot): MembersPart[] {
  const rails = findAll(root, (node) => isSideRail(node) && !find(node, isDialog) && !find(node, isEditor));
  return [{ nodes: rails.flatMap(nodesIn) }];
}

/** The places in which members write. */
const PLACES = [markedTexts, entries, conversationsOn, invitationsOn, postsOn, looseLines, sideRails];

const squeezed = (text: string): string => fold(text).replace(/\s/g, "");

interface Authorship {
  /** All that the page says outside those places, in each form in which a label is taken from it. */
  siteWords: string;
  texts: string[];
}

/** By snapshot, since a copy of one is made whenever other words count. */
const authorships = new WeakMap<Snapshot, Authorship>();

function authorshipOf(page: Snapshot): Authorship {
  const parts = PLACES.flatMap((partsOn) => partsOn(page));
  const withheld = new Set(parts.flatMap(({ nodes }) => nodes));
  for (const node of parts.flatMap(({ sites = [] }) => sites)) if (!closest(node, isLongText)) withheld.delete(node);
  const emptied = (node: PageNode): PageNode => ({
    ...node,
    children: node.children.flatMap<PageNode | string>((child) =>
      typeof child !== "string" ? emptied(child) : withheld.has(node) ? [] : child,
    ),
  });
  const root = emptied(page.root);
  const skips = [undefined, isControl, ({ role, copy }: PageNode) => role === "button" || copy === "spoken"];
  const lines = skips.flatMap((skip) => linesOf(root, skip).map(({ text }) => text));
  // A control's name is made of all that is inside it.
  const labels = findAll(page.root, (node) => !withheld.has(node)).flatMap((node) => [
    node.attrs?.["aria-label"],
    node.copy === "spoken" ? textsIn(emptied(node)).join("") : undefined,
    node.name && nodesIn(node).every((part) => !isControl(node) || !withheld.has(part)) ? node.name : undefined,
  ]);
  return { siteWords: squeezed([...lines, ...labels].join(" ")), texts: parts.flatMap(({ texts = [] }) => texts) };
}

function quotes(label: string, text: string): boolean {
  const start = squeezed(text).slice(0, QUOTED_LENGTH);
  // A comment of one word, such as "Insightful", can be a button's label too.
  const isOneWord = fold(label) === fold(text) && !/\s/.test(text.trim());
  return start.length >= MIN_QUOTED_LENGTH && !isOneWord && squeezed(label).includes(start);
}

/**
 * Whether a label, with `{name}` in place of names, is in the site's own words. It must stand on the page outside every
 * place in which a member may have written, and quote neither what one wrote nor any of `known`.
 */
export function mayShowModel(page: Snapshot, label: string, known: (string | undefined)[] = []): boolean {
  const authorship = authorships.get(page) ?? authorshipOf(page);
  authorships.set(page, authorship);
  const texts = [...authorship.texts, ...known.flatMap((text) => text?.split(/\n| · /) ?? [])];
  return (
    !ADDRESS_OR_FILE.test(label) &&
    label.split(NAME).every((piece) => authorship.siteWords.includes(squeezed(piece))) &&
    !texts.some((text) => quotes(label, text))
  );
}

/** Tells the nodes of conversations, which a model that reads a page's text is not given. */
export function conversationNodes(page: Snapshot): (node: PageNode) => boolean {
  const nodes = new Set(conversationsOn(page).flatMap((part) => part.nodes));
  return (node) => nodes.has(node);
}
