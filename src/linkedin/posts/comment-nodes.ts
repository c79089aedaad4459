import { closest, find, findAll, isEditor, type PageNode } from "../../page/snapshot.ts";
import { commentIdOf, postUrnOfCard } from "../attributes.ts";
import { authorUrlOf, isButtonFor } from "../reading/authored-text.ts";
import { liesAside } from "../reading/regions.ts";

export function isCommentMenu(node: PageNode): boolean {
  return node.role === "button" && isButtonFor(node, "commentMenu");
}

/** The largest part of the page that has this comment's menu and no other menu or text box. */
function commentAround(menu: PageNode): PageNode {
  const isOther = (node: PageNode): boolean =>
    node !== menu && (isCommentMenu(node) || isEditor(node) || isButtonFor(node, "postMenu"));
  const isWhole = ({ role, parent }: PageNode): unknown =>
    role === "article" || role === "listitem" || !parent || find(parent, isOther);
  return closest(menu, isWhole) ?? menu;
}

/** The classic layout's comments are articles. So is a quoted post, which comes before the Comment button. */
function articlesUnderPosts(root: PageNode): PageNode[] {
  const startsPost = (node: PageNode): unknown => postUrnOfCard(node) ?? isButtonFor(node, "postMenu");
  let isUnderPost = false;
  return findAll(root, (node) => {
    if (startsPost(node)) isUnderPost = false;
    else if (isButtonFor(node, "comment")) isUnderPost = true;
    return isUnderPost && node.role === "article" && !find(node, startsPost) && find(node, authorUrlOf);
  });
}

/** The comments and replies under `root`, in the page's order. */
export function commentNodesIn(root: PageNode): PageNode[] {
  const keyed = findAll(root, (node) => {
    const id = commentIdOf(node);
    return id && !closest(node.parent, (outer) => commentIdOf(outer) === id);
  });
  const withMenus = keyed.length > 0 ? keyed : findAll(root, isCommentMenu).map(commentAround);
  return (withMenus.length > 0 ? withMenus : articlesUnderPosts(root)).filter((node) => !liesAside(node));
}
