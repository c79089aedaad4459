import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  contains,
  controlsIn,
  findAll,
  isControl,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { partsOf, withoutMarks } from "../../text/phrases.ts";
import { isLongText } from "../attributes.ts";
import { nameInLink } from "../people/name-row.ts";
import { authorUrlOf, isButtonFor, looksLikeCounts, mayBeCounts } from "../reading/authored-text.ts";
import { isHeading, liesAside, mainOf } from "../reading/regions.ts";
import { postUrlOf } from "../urls.ts";
import { says, type Term } from "../vocabulary/index.ts";
import type { Gap } from "../words/gap.ts";
import { aroundRows, isForeign } from "../words/regions.ts";
import { buttonsUnderPosts, hasPostList, readPostCards } from "./card.ts";
import { buttonsUnderComments, readComments } from "./comments.ts";

const MAX_BANNER_LENGTH = 100;

const when = (isMissing: boolean, ...terms: Term[]): Term[] => (isMissing ? terms : []);

/** A menu is a button without words, whose label names an author. */
export function authorMenus(controls: Control[]): { names: string[]; menus: Control[] } {
  const names = [...new Set(controls.filter(authorUrlOf).map((link) => nameInLink(link)))].filter(Boolean);
  const menus = controls.filter(
    (control) => control.role === "button" && !textOf(control) && names.some((name) => control.name.includes(name)),
  );
  return { names, menus };
}

/** The words around posts and comments. What their authors wrote is not offered. */
export function postsGap(page: Snapshot): Gap {
  const main = mainOf(page);
  const { cards, unread } = readPostCards(page);
  const controls = controlsIn(main).filter((control) => !liesAside(control) && !closest(control, isLongText));
  const { names, menus } = authorMenus(controls);
  const isPostPage = postUrlOf(page.url) !== undefined;
  const comments = readComments(page);

  const lacksMenu = (cards.length === 0 || unread > 0) && !menus.some((menu) => isButtonFor(menu, "postMenu"));
  const lacksComments = isPostPage && comments.rows.length < Math.max(1, comments.nodes.length);
  const menuTerms = [...when(lacksMenu, "postMenu"), ...when(lacksComments && menus.length > 1, "commentMenu")];

  const banners = cards.flatMap(({ post }) => post.context ?? []).filter((text) => text.length < MAX_BANNER_LENGTH);
  const isInPost = (node: PageNode): boolean =>
    cards.some((card) => contains(card.node, node)) && !comments.nodes.some((comment) => contains(comment, node));
  const read = cards.flatMap(({ post }) => [post.text, post.age, post.quoted?.text, post.quoted?.age]);
  // A line in a link, or with a capital further on, may name somebody.
  const isPlain = ({ node, text }: Line): boolean => !closest(node, isControl) && !/.\p{Lu}/u.test(text);
  const isUnread = ({ text }: Line): boolean => !read.some((it) => it?.includes(withoutMarks(text)));
  const isCount = (line: Line): boolean =>
    looksLikeCounts(line.text) || (mayBeCounts(line.text) && isPlain(line) && isUnread(line));
  const counts = linesOf(main, (node) => isLongText(node) || isHeading(node))
    .filter((line) => isInPost(line.node) && isCount(line) && !closest(line.node, authorUrlOf))
    .flatMap(({ text }) => partsOf(text))
    .filter((text) => text && !says("postCounts", text));

  const [more, under] = isPostPage
    ? (["moreComments", buttonsUnderComments(page)] as const)
    : (["loadMore", cards.length > 0 ? buttonsUnderPosts(page) : []] as const);
  const isEmpty = !isPostPage && !hasPostList(page) && menus.length === 0 && findAll(main, isLongText).length === 0;
  return {
    about: isPostPage ? "a post and its comments" : "a list of posts",
    parts: [
      { terms: menuTerms, shown: menus.filter((menu) => !isButtonFor(menu, "postMenu", "commentMenu")) },
      { terms: when(isForeign(page), "reposted"), shown: banners },
      { terms: ["commentCount", "postCounts"], shown: counts },
      { terms: [more], shown: under },
      { terms: when(isEmpty, "noPosts"), shown: aroundRows(page).lines },
    ],
    needed: [...menuTerms, more, ...when(isForeign(page), "reposted"), ...when(isEmpty, "noPosts")],
    names,
  };
}
