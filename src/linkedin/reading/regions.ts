import { fold, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  contains,
  controlsIn,
  find,
  isControl,
  isDialog,
  nodesIn,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isNextPage, isSideRail } from "../attributes.ts";
import { siteLink } from "../urls.ts";
import { isLabelled } from "../vocabulary/index.ts";

export function isHeading(node: PageNode): boolean {
  return node.role === "heading";
}

/** The document's title, folded, without the count of notifications before it. */
export function plainTitle({ title }: Snapshot): string {
  return fold(title).replace(/^\(\d+\+?\) /, "");
}

export function mainOf(page: Snapshot): PageNode {
  return find(page.root, ({ role }) => role === "main") ?? page.root;
}

/** The parts of a page that are about something else: the side rail, chats and other dialogs, the site's menus. */
export function isAside(node: PageNode): boolean {
  return isSideRail(node) || isDialog(node) || node.role === "navigation" || node.role === "toolbar";
}

export function liesAside(node: PageNode): boolean {
  return closest(node, isAside) !== undefined;
}

/** A link to a person or a company is a name, and no label. */
export function isNameLink(link: Control): boolean {
  return link.name === textOf(link) && /^\/(in|company|school)\//.test(siteLink(link.attrs?.href)?.pathname ?? "");
}

/** The buttons under `root` that can be clicked and follow the last of `rows`. One of them may bring more. */
export function buttonsAfter(rows: PageNode[], root: PageNode): Control[] {
  const nodes = nodesIn(root);
  return nodes
    .slice(nodes.indexOf(rows.at(-1) ?? root) + 1)
    .filter(isControl)
    .filter((control) => control.role === "button" && !control.disabled && !liesAside(control))
    .filter((button) => !rows.some((row) => contains(row, button)));
}

/** The controls under `root` that lead to a list's next page, disabled ones too. */
export function nextControlsIn(root: PageNode): Control[] {
  return controlsIn(root).filter(
    (control) => (isNextPage(control) || isLabelled("next", control)) && !closest(control, isDialog),
  );
}
