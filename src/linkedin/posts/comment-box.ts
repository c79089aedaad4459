import {
  asListControl,
  type Control,
  closest,
  commonAncestor,
  contains,
  find,
  findAll,
  isControl,
  isDialog,
  isEditor,
  type ListControl,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isCommentButtonSection, isSideRail } from "../attributes.ts";
import { isButtonFor } from "../reading/authored-text.ts";
import { valueOn } from "../reading/reader.ts";
import { mainOf } from "../reading/regions.ts";
import { upTo } from "../reading/stretch.ts";
import { says } from "../vocabulary/index.ts";
import { type PostCard, postPage } from "./card.ts";
import { commentNodesIn } from "./comment-nodes.ts";

// The box for a comment and the boxes for replies have one name. So do the button that opens the box and the button that
// sends it. Only their places tell them apart: the post, its bar of buttons, the box, the box's button, the comments.

export interface CommentBox {
  editor?: Control;
  /** It appears only after typing. */
  submit?: Control;
  /** While there is no box: the button in the post's bar that opens it. */
  opener?: Control;
}

function isRichEditor(node: PageNode): node is Control {
  return isControl(node) && isEditor(node) && node.value !== undefined;
}

/** A reply's box lies in a comment, or after one in their list. */
function isForPost(editor: Control, comments: PageNode[], order: PageNode[]): boolean {
  if (says("replyToComment", editor.name) || says("replyToComment", editor.field?.placeholder ?? "")) return false;
  const [first, ...others] = comments.filter(
    (comment) => !comments.some((outer) => outer !== comment && contains(outer, comment)),
  );
  if (!first || order.indexOf(editor) < order.indexOf(first)) return true;
  const list = others.length > 0 && commonAncestor([first, ...others]);
  return list ? !contains(list, editor) : false;
}

/** The one button between the box and whatever follows its form. */
function submitOf(editor: Control, after: PageNode[], comments: PageNode[]): Control | undefined {
  const isEnd = (node: PageNode): boolean => comments.includes(node) || isEditor(node) || isButtonFor(node, "react");
  const buttons = upTo(after, isEnd)
    .filter(isControl)
    .filter((node) => node.role === "button" && !contains(editor, node));
  if (buttons.some((button) => isButtonFor(button, "replyToComment"))) return undefined;
  const named = buttons.filter((button) => isButtonFor(button, "comment", "publish"));
  const marked = named.filter(
    (button) => closest(button, isCommentButtonSection) ?? find(button, isCommentButtonSection),
  );
  const [only, ...others] = marked.length > 0 ? marked : named;
  return others.length === 0 ? only : undefined;
}

/** Where a comment on this post is written. */
export function readCommentBox(page: Snapshot, card: PostCard): CommentBox {
  const main = mainOf(page);
  const all = findAll(main, (node) => !closest(node, (outer) => isSideRail(outer) || isDialog(outer)));
  const start = all.indexOf(card.node);
  const next = valueOn(postPage, page)
    ?.map((other) => all.indexOf(other?.node ?? main))
    .find((at) => at > start);
  const order = all.slice(start, next);
  const comments = commentNodesIn(main).filter((comment) => order.includes(comment));
  const [editor, ...others] = order.filter(isRichEditor).filter((box) => isForPost(box, comments, order));
  if (others.length > 0) return {};
  if (editor) return { editor, submit: submitOf(editor, order.slice(order.indexOf(editor) + 1), comments) };
  const post = upTo(order, (node) => comments.includes(node) || isEditor(node));
  const bar = post.filter((node) => !closest(node, isCommentButtonSection));
  return { opener: bar.find((node) => isButtonFor(node, "comment")) };
}

/** The button that brings a post's comments, where it has any. */
export function commentsOpener(page: Snapshot, card: PostCard | undefined): ListControl | undefined {
  const opener = card?.counts.comments ? readCommentBox(page, card).opener : undefined;
  return opener && asListControl(opener);
}
