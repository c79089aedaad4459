import { fold, type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  isControl,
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
  bodyAmong,
  isButtonFor,
  isFooter,
  isNotText,
  linesBefore,
  longTextOf,
} from "../reading/authored-text.ts";
import { countOfResults } from "../reading/counts.ts";
import { itemsOfListsWith, listReader } from "../reading/list.ts";
import { type Reader, type Take, valueOn } from "../reading/reader.ts";
import { isHeading, liesAside, mainOf } from "../reading/regions.ts";
import { postUrl, postUrlOf } from "../urls.ts";
import { knowsWord, says } from "../vocabulary/index.ts";
import { commentNodesIn } from "./comment-nodes.ts";
import { type Counts, readCounts, unknownCounts } from "./counts.ts";
import { authorMenus, findQuote, missMenu, readHeading, takeAuthored } from "./heading.ts";
import { unlinkedUrlOf } from "./listed-id.ts";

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
  /** Where the last line of its text is. */
  textEnd: PageNode;
  /** Lines under the text that may be more of it. */
  unsure: Line[];
  counts: Counts;
}

const MAX_ACTION_ROW_LENGTH = 80;
const MAX_BANNER_LENGTH = 100;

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

function cardNodesIn(main: PageNode): PageNode[] {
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

function postLinkAround(line: Line | undefined): string | undefined {
  const box = closest(line?.node, isLongText) ?? line?.node;
  return postUrlOf(linkAround(box)?.attrs?.href);
}

/** A text can link to other posts, and so does a quoted post. */
function urlOf(card: PageNode, own: Line[], others: Line[], page: Snapshot): string | undefined {
  const urn = postUrnOfCard(card) ?? findAll(card, postUrnOfPart).map(postUrnOfPart)[0];
  if (urn) return postUrl(urn);
  const links = controlsIn(card).filter(({ attrs }) => postUrlOf(attrs?.href));
  const isInText = (link: Control): boolean => closest(link, isLongText) !== undefined || /https?:\/\//.test(link.name);
  const foreign = new Set(others.map(postLinkAround));
  const candidates = links.filter((link) => !isInText(link) && !foreign.has(postUrlOf(link.attrs?.href)));
  const button = links.find((link) => isButtonFor(link, "comment"));
  const around = own.filter(({ node }) => closest(node, isLongText)).map(postLinkAround)[0];
  // A post's own page keeps the address at which it was opened.
  const unlinked = postUrlOf(page.url) ? undefined : unlinkedUrlOf(card, others.length > 0);
  return postUrlOf(button?.attrs?.href) ?? around ?? unlinked ?? postUrlOf(candidates.at(-1)?.attrs?.href);
}

/** What the lines above the author say of why the post is here. */
function readBanner(card: PageNode, above: Line[], take: Take, page: Snapshot): Pick<Post, "repostedBy" | "context"> {
  const lines = above.filter(({ node }) => !closest(node, isHeading));
  const text = take.passage(lines)?.replaceAll("\n", " ");
  if (!text) return {};
  const name = spelledNameIn("reposted", text);
  const order = nodesIn(card);
  const links = order.slice(0, order.indexOf(lines.at(-1)?.node ?? card) + 1).map(authorUrlOf);
  if (name) return { repostedBy: { name, url: links.find(Boolean) } };
  if (!knowsWord("reposted", page.language) && text.length < MAX_BANNER_LENGTH)
    take.miss({ terms: ["reposted"], need: "needed", kind: "line", among: [text] });
  return { context: text };
}

function readCard(card: PageNode, take: Take, page: Snapshot): PostCard | undefined {
  const comments = commentNodesIn(card);
  const lines = linesOf(card, (node) => isNotText(node) || comments.includes(node));
  const heading = readHeading(lines, "postMenu", controlsIn(card).find(isMenu));
  if (!heading) return missMenu("postMenu", card, take);
  const endsCard = (node: PageNode): boolean => contains(node, lines.at(-1)?.node ?? card);
  const isEnd = (node: PageNode): unknown =>
    isFooter(node) || postUrnOfPart(node) || comments.includes(node) || (endsCard(node) && isActionRow(node));
  const rest = linesBefore(card, heading.below, heading.end, isEnd);
  const quote = findQuote(rest);
  const own = bodyAmong(quote?.above ?? rest, heading.end);
  const quoted = quote ? bodyAmong(quote.below, quote.end) : { text: [], unsure: [] };
  const post: Post = {
    url: urlOf(card, own.text, quote?.below ?? [], page),
    ...takeAuthored(heading, own, take),
    ...readBanner(card, heading.above, take, page),
    quoted: quote && { url: postLinkAround(quote.below[0]), ...takeAuthored(quote, quoted, take) },
  };
  const last = (quote ? quoted : own).text.at(-1);
  const textEnd = last?.node ?? (quote ?? heading).end;
  const counts = readCounts(card, textEnd, Boolean(last && longTextOf(last)), comments);
  // Only a post's own page has a use for the count of comments.
  const need = counts.comments === 0 && postUrlOf(page.url) ? "likely" : "possible";
  take.miss({ terms: ["commentCount", "postCounts"], need, kind: "line", among: unknownCounts(counts) });
  take.names(...authorMenus(card).names);
  return { post, node: card, textEnd, unsure: [...own.unsure, ...quoted.unsure], counts };
}

export function contentKey({ author, text, quoted }: Post): string {
  return JSON.stringify([author.name, text, quoted?.text]);
}

/** The posts on a page, whatever its address. `extra` says that the site calls the list empty. */
export const postList = listReader<PostCard, boolean>({
  about: "the list of posts",
  items(region) {
    const cards = cardNodesIn(region);
    const holdsCard = (item: PageNode): boolean => cards.some((card) => contains(item, card) || contains(card, item));
    // Each card may have a wrapper to itself, so one that has lost its marks is known only by its list.
    const others = itemsOfListsWith(region, holdsCard).filter((item) => !holdsCard(item) && textOf(item, isControl));
    return [...cards, ...others];
  },
  row: readCard,
  key: (card, item) =>
    card ? `${card.post.url ?? contentKey(card.post)} ${card.post.repostedBy?.name}` : item && postUrnOfCard(item),
  pager: "loadMore",
  // Above a list of posts stands its owner, with a count of followers.
  total: ({ above }) => countOfResults(above.lines),
  around({ region, items, above }, take) {
    if (items.length > 0) return false;
    missMenu("postMenu", region, take);
    const lines = above.lines.filter(({ node }) => !closest(node, isControl));
    const hasPosts = find(region, isLongText) ?? authorMenus(region).menus[0];
    return (
      (hasPosts ? lines.find(({ text }) => says("noPosts", text)) : take.line("noPosts", lines, "needed")) !== undefined
    );
  },
  isEmpty: (_frame, saysNone) => saysNone,
});

/** The cards on a post's own page, where others may be suggested under it. One that cannot be read is undefined. */
export const postPage: Reader<(PostCard | undefined)[]> = {
  about: "the post",
  region: (page) => (postUrlOf(page.url) ? mainOf(page) : undefined),
  read(main, take, page) {
    const cards = take.rows(cardNodesIn(main), (node) => readCard(node, take, page)).map(({ row }) => row);
    return cards.some(Boolean) ? cards : missMenu("postMenu", main, take);
  },
};

/** The post whose own page this is, which was opened at `url`. Its link is the activity's, if the page gives that. */
export function readOpenPost(page: Snapshot, url: string): (PostCard & { post: { url: string } }) | undefined {
  const cards = valueOn(postPage, page) ?? [];
  const card = cards.find((it) => it?.post.url === url) ?? (cards.every(Boolean) ? cards[0] : undefined);
  if (!card) return undefined;
  const urn = cards.length === 1 ? findAll(mainOf(page), postUrnOfPart).map(postUrnOfPart)[0] : undefined;
  const shown = card.post.url ?? (urn ? postUrl(urn) : url);
  const activityOf = (link: string): string | undefined => /activity[:-](\d+)/.exec(link)?.[1];
  const [asked, found] = [activityOf(url), activityOf(shown)];
  // A repost has an id of its own, and shows that of the post which it passes on.
  if (asked && found && asked !== found && !card.post.repostedBy) return undefined;
  return { ...card, post: { ...card.post, url: shown } };
}
