import { linesOf } from "../../page/page-text.ts";
import { closest, contains, controlsIn, type ListControl, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { commentIdOf } from "../attributes.ts";
import {
  type AuthoredText,
  bodyAmong,
  isButtonFor,
  isFooter,
  isNotText,
  linesBefore,
} from "../reading/authored-text.ts";
import { countOfResults } from "../reading/counts.ts";
import { listReader } from "../reading/list.ts";
import { type Take, valueOn } from "../reading/reader.ts";
import { orderIn } from "../words/members-part.ts";
import { type PostCard, postPage } from "./card.ts";
import { commentNodesIn, isCommentMenu } from "./comment-nodes.ts";
import { missMenu, readHeading, takeAuthored } from "./heading.ts";

export interface CommentRow extends AuthoredText {
  /** The same on every load, where the page gives one. */
  id?: string;
}

function readComment(node: PageNode, take: Take): CommentRow | undefined {
  const id = commentIdOf(node);
  const isReply = (part: PageNode): boolean =>
    part !== node &&
    (commentIdOf(part) ? commentIdOf(part) !== id : part.role === "article" || (!id && part.role === "listitem"));
  const lines = linesOf(node, (part) => isNotText(part) || isReply(part));
  const menu = controlsIn(node).find(
    (it) => isCommentMenu(it) && closest(it, (up) => up === node || isReply(up)) === node,
  );
  const heading = readHeading(lines, "commentMenu", menu);
  if (!heading) return missMenu("commentMenu", node, take);
  const body = bodyAmong(linesBefore(node, heading.below, heading.end, isFooter), heading.end);
  return { id, ...takeAuthored(heading, body, take) };
}

const cardOn = (page: Snapshot): PostCard | undefined => valueOn(postPage, page)?.[0];

/** The comments on a post's own page. Only indenting tells a reply from a comment, so replies are among them. */
export const commentList = listReader<CommentRow, boolean>({
  about: "the list of comments",
  region: (page) => postPage.region(page),
  items: commentNodesIn,
  row: readComment,
  key: (row, item) => (row ? (row.id ?? JSON.stringify([row.author, row.text])) : item && commentIdOf(item)),
  pager: "moreComments",
  // A box for a comment can follow the last one, and its button brings no more of them.
  isBeside: (node) => node.role === "button" && isButtonFor(node, "comment"),
  total({ above }, page) {
    const card = cardOn(page);
    const outside = above.lines.filter(({ node }) => !card || !contains(card.node, node));
    return countOfResults(outside) ?? (card?.counts.comments || undefined);
  },
  around({ region, items }, take, page) {
    const [card, placeOf] = [cardOn(page), orderIn(region)];
    if (card && items.length === 0) missMenu("commentMenu", region, take, (it) => placeOf(it) > placeOf(card.textEnd));
    return card !== undefined;
  },
  // The site has no word for a post without comments.
  isEmpty: (_frame, hasPost) => hasPost,
});

/** The button that brings more comments. */
export function findMoreComments(page: Snapshot): ListControl | undefined {
  const more = valueOn(commentList, page)?.more;
  return typeof more === "object" ? more : undefined;
}
