import { linesOf, textOf } from "../../page/page-text.ts";
import {
  closest,
  controlsIn,
  find,
  findAll,
  isDialog,
  isEditor,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { messageIdOf } from "../attributes.ts";
import { siteLink } from "../urls.ts";
import { says, type Term } from "../vocabulary/index.ts";

/** A chat is a dialog too, with a rich editor. An invitation's note may have one as well, above a counter such as 0/300. */
export function isChat(dialog: PageNode): boolean {
  if (says("chat", dialog.name ?? "") || find(dialog, messageIdOf)) return true;
  if (!find(dialog, (node) => isEditor(node) && node.tag !== "textarea")) return false;
  return !linesOf(dialog, ({ id }) => id).some(({ text }) => /^\d+\s?\/\s?\d{3}$/.test(text));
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
