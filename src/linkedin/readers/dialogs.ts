import { linesOf, textOf } from "../../agent/page-text.ts";
import {
  closest,
  controlsIn,
  find,
  findAll,
  isDialog,
  isEditor,
  type PageNode,
  type Snapshot,
} from "../../agent/snapshot.ts";
import { messageIdOf } from "../attributes.ts";
import { siteLink } from "../urls.ts";
import { says, type Term } from "../vocabulary/index.ts";

/** A chat is a dialog too. Its editor is a rich one, where an invitation's is a plain text area. */
export function isChat(dialog: PageNode): boolean {
  return (
    says("chat", dialog.name ?? "") ||
    find(dialog, (node) => messageIdOf(node) ?? (isEditor(node) && node.tag !== "textarea")) !== undefined
  );
}

function outermost(page: Snapshot, test: (node: PageNode) => boolean): PageNode[] {
  return findAll(page.root, test).filter((node) => !closest(node.parent, test));
}

export function dialogsOf(page: Snapshot): PageNode[] {
  return outermost(page, isDialog);
}

function isNotice(node: PageNode): boolean {
  return isDialog(node) || node.role === "alert" || node.role === "status";
}

/** The dialogs and notices that have appeared since `first`, without chats, which hold other people's words. */
export function newNotices(page: Snapshot, first: Snapshot): PageNode[] {
  const old = new Set(outermost(first, isNotice).map((notice) => textOf(notice)));
  return outermost(page, isNotice).filter((notice) => !isChat(notice) && !old.has(textOf(notice)));
}

export function hasLine(node: PageNode, term: Term): boolean {
  return linesOf(node).some(({ text }) => says(term, text));
}

export function offersPremium(node: PageNode): boolean {
  return controlsIn(node).some(({ attrs }) => siteLink(attrs?.href)?.pathname.startsWith("/premium"));
}
