import { contains, originOf, type PageNode } from "../../page/snapshot.ts";

/**
 * A copy of `root` that holds only what comes after `from` and before `to`, without what `omit` picks. It lets a part of
 * a page that has no element of its own be read as if it had one.
 */
export function stretchOf(
  root: PageNode,
  from: PageNode | undefined,
  to: PageNode | undefined,
  omit?: (node: PageNode) => unknown,
): PageNode {
  let place: "before" | "within" | "after" = from ? "before" : "within";
  const copy = (node: PageNode, parent: PageNode | undefined): PageNode => {
    const twin: PageNode = { ...node, origin: originOf(node), parent, children: [] };
    for (const child of node.children) {
      if (child === to) place = "after";
      if (place === "after") break;
      if (child === from) place = "within";
      else if (typeof child === "string") twin.children.push(...(place === "within" ? [child] : []));
      else if (place === "within" ? !omit?.(child) : from && contains(child, from))
        twin.children.push(copy(child, twin));
    }
    return twin;
  };
  return copy(root, undefined);
}

/** The items before the first that `isEnd`, or all of them if none is. */
export function upTo<T>(items: T[], isEnd: (item: T) => unknown): T[] {
  const end = items.findIndex(isEnd);
  return end < 0 ? items : items.slice(0, end);
}
