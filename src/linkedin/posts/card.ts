import { fold, type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  asListControl,
  type Control,
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  isControl,
  isEditor,
  type ListControl,
  linkAround,
  nodesIn,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isLongText, postUrnOfCard, postUrnOfPart } from "../attributes.ts";
import { spelledNameIn } from "../people/names.ts";
import {
  type Author,
  type AuthoredText,
  authorUrlOf,
  isButtonFor,
  isNotText,
  linesBefore,
  readText,
} from "../reading/authored-text.ts";
import { hasLine } from "../reading/dialogs.ts";
import { buttonsAfter, isHeading, liesAside, mainOf } from "../reading/regions.ts";
import { postUrl, postUrlOf, profileLink } from "../urls.ts";
import { foreignLanguage, isLabelled } from "../vocabulary/index.ts";
import { commentNodesIn } from "./comments.ts";
import { findQuote, readHeading } from "./heading.ts";

export interface Post extends AuthoredText {
  /** Absent where the page does not give it. */
  url?: string;
  /** Who passed it on without words of their own. `author` is still whose words these are. */
  repostedBy?: Author;
  /** Any other line that the site puts above it, such as "Ana commented on this". */
  context?: string;
  /** Somebody's post that this one passes on, under its own `text`. */
  quoted?: AuthoredText & { url?: string };
}

export interface PostCard {
  post: Post;
  node: PageNode;
}

export interface PostCards {
  cards: PostCard[];
  /** How many more are on the page, and could not be read. */
  unread: number;
}

const MAX_ACTION_ROW_LENGTH = 80;

function isMenu(node: PageNode): node is Control {
  return node.role === "button" && isButtonFor(node, "postMenu");
}

function isItem({ role }: PageNode): boolean {
  return role === "listitem" || role === "article";
}

/** In any language, a post's menu is a button without words whose label has the name of the author. */
function looksLikeMenu(control: Control): boolean {
  const opensMenu = (other: Control): unknown => other.attrs?.["aria-expanded"] && !textOf(other);
  const item = opensMenu(control) ? closest(control, isItem) : undefined;
  if (!item || (!find(item, isLongText) && closest(item.parent, isItem))) return false;
  const heading = readHeading(linesOf(item, isNotText), "postMenu", undefined);
  if (heading?.age === undefined) return false;
  // The author's own comments have such menus too, further down.
  const name = fold(heading.author.name);
  return controlsIn(item).find((other) => opensMenu(other) && fold(other.name).includes(name)) === control;
}

function cardNodesOf(page: Snapshot): PageNode[] {
  const main = mainOf(page);
  const comments = commentNodesIn(main);
  const known = findAll(main, isMenu);
  const menus = known.length > 0 ? known : controlsIn(main).filter(looksLikeMenu);
  const isLargest = (menu: PageNode, { parent }: PageNode): boolean =>
    !parent || parent === main.parent || menus.some((other) => other !== menu && contains(parent, other));
  const found = new Set([
    ...findAll(main, postUrnOfCard),
    ...menus.flatMap(
      (menu) => closest(menu, postUrnOfCard) ?? closest(menu, (node) => isItem(node) || isLargest(menu, node)) ?? [],
    ),
  ]);
  const isInner = (node: PageNode): unknown => closest(node.parent, (outer) => found.has(outer));
  return findAll(
    main,
    (node) => found.has(node) && !isInner(node) && !liesAside(node) && !closest(node, (it) => comments.includes(it)),
  );
}

/** In any words, the row under a post has nothing but short controls, and starts with a button. */
function isActionRow(node: PageNode): boolean {
  const [first, ...others] = controlsIn(node).filter((control) => textOf(control));
  if (first?.role !== "button" || others.length === 0 || others.some(authorUrlOf)) return false;
  return !textOf(node, isControl) && linesOf(node).every(({ text }) => text.length <= MAX_ACTION_ROW_LENGTH);
}

/** The counts, the buttons and the comments under a post. */
function isFooter(node: PageNode): boolean {
  const isToggle = node.attrs?.["aria-pressed"] !== undefined && !isButtonFor(node, "follow");
  const isBar = isToggle || isButtonFor(node, "react", "comment", "postCounts");
  return isBar || node.role === "list" || isEditor(node) || postUrnOfPart(node) !== undefined;
}

function postLinkAround(line: Line | undefined): string | undefined {
  const box = closest(line?.node, isLongText) ?? line?.node;
  return postUrlOf(linkAround(box)?.attrs?.href);
}

/** A text can link to other posts, and so does a quoted post. */
function urlOf(card: PageNode, own: Line[], others: Line[]): string | undefined {
  const urn = postUrnOfCard(card) ?? findAll(card, postUrnOfPart).map(postUrnOfPart)[0];
  if (urn) return postUrl(urn);
  const links = controlsIn(card).filter(({ attrs }) => postUrlOf(attrs?.href));
  const isInText = (link: Control): boolean => closest(link, isLongText) !== undefined || /https?:\/\//.test(link.name);
  const foreign = new Set(others.map(postLinkAround));
  const candidates = links.filter((link) => !isInText(link) && !foreign.has(postUrlOf(link.attrs?.href)));
  const button = links.find((link) => isButtonFor(link, "comment"));
  const around = own.filter(({ node }) => closest(node, isLongText)).map(postLinkAround)[0];
  return postUrlOf(button?.attrs?.href) ?? around ?? postUrlOf(candidates.at(-1)?.attrs?.href);
}

/** What the lines above the author say of why the post is here. */
function readBanner(card: PageNode, lines: Line[]): Pick<Post, "repostedBy" | "context"> {
  const text = lines
    .filter(({ node }) => !closest(node, isHeading))
    .map((line) => line.text)
    .join(" ");
  const name = spelledNameIn("reposted", text);
  if (!name) return { context: text || undefined };
  const order = nodesIn(card);
  const url = order
    .slice(0, order.indexOf(lines.at(-1)?.node ?? card) + 1)
    .map(authorUrlOf)
    .find(Boolean);
  return { repostedBy: { name, url } };
}

function readCard(card: PageNode): Post | undefined {
  const comments = commentNodesIn(card);
  const lines = linesOf(card, (node) => isNotText(node) || comments.includes(node));
  const heading = readHeading(lines, "postMenu", controlsIn(card).find(isMenu));
  if (!heading) return undefined;
  const endsCard = (node: PageNode): boolean => contains(node, lines.at(-1)?.node ?? card);
  const isEnd = (node: PageNode): boolean =>
    isFooter(node) || comments.includes(node) || (endsCard(node) && isActionRow(node));
  const body = linesBefore(card, lines, heading.bodyAt, isEnd);
  const quote = findQuote(body);
  const [own, quoted] = quote ? [body.slice(0, quote.nameAt), body.slice(quote.bodyAt)] : [body, []];
  return {
    url: urlOf(card, own, quoted),
    author: heading.author,
    text: readText(own),
    age: heading.age,
    ...readBanner(card, lines.slice(0, heading.nameAt)),
    quoted: quote && { url: postLinkAround(quoted[0]), author: quote.author, text: readText(quoted), age: quote.age },
  };
}

/** A task asks several times at each look. */
const cardsByPage = new WeakMap<Snapshot, PostCards>();

/** The posts on a page, in its order. */
export function readPostCards(page: Snapshot): PostCards {
  const known = cardsByPage.get(page);
  if (known) return known;
  const nodes = cardNodesOf(page);
  const cards = nodes.flatMap((node) => {
    const post = readCard(node);
    return post ? [{ post, node }] : [];
  });
  const found = { cards, unread: nodes.length - cards.length };
  cardsByPage.set(page, found);
  return found;
}

/** Whether a page shows a post, or says that there are none. */
export function hasPostList(page: Snapshot): boolean {
  return readPostCards(page).cards.length > 0 || hasLine(mainOf(page), "noPosts");
}

/** The post whose own page this is, which was opened at `url`. Its link is the activity's, if the page gives that. */
export function readOpenPost(page: Snapshot, url: string): (PostCard & { post: { url: string } }) | undefined {
  const { cards, unread } = readPostCards(page);
  const card = cards.find(({ post }) => post.url === url) ?? (unread === 0 ? cards[0] : undefined);
  if (!card || !postUrlOf(page.url)) return undefined;
  const urn = cards.length === 1 ? findAll(mainOf(page), postUrnOfPart).map(postUrnOfPart)[0] : undefined;
  const shown = card.post.url ?? (urn ? postUrl(urn) : url);
  const activityOf = (link: string): string | undefined => /activity[:-](\d+)/.exec(link)?.[1];
  const [asked, found] = [activityOf(url), activityOf(shown)];
  // A repost has an id of its own, and shows that of the post which it passes on.
  if (asked && found && asked !== found && !card.post.repostedBy) return undefined;
  return { ...card, post: { ...card.post, url: shown } };
}

export function buttonsUnderPosts(page: Snapshot): Control[] {
  const cards = readPostCards(page).cards.map(({ node }) => node);
  return buttonsAfter(cards, mainOf(page));
}

/** The button under the last post that brings more, or true where the page has more elsewhere or in unknown words. */
export function findMorePosts(page: Snapshot): ListControl | boolean {
  if (profileLink(page.url)?.subpage === "") return readPostCards(page).cards.length > 0;
  const buttons = buttonsUnderPosts(page);
  return (
    buttons.filter((control) => isLabelled("loadMore", control)).map(asListControl)[0] ??
    (buttons.length > 0 && foreignLanguage(page.language) !== undefined)
  );
}
