import { linesOf, textOf } from "../../agent/page-text.ts";
import { type Control, closest, controlsIn, find, findAll, type PageNode } from "../../agent/snapshot.ts";
import type { Party } from "../../agent/types.ts";
import { messageIdOf } from "../attributes.ts";
import { isMemberId, profileLink } from "../urls.ts";
import { isKeyOf } from "./names.ts";

export interface Message {
  id: string;
  /** The list item, which also holds the day, the author, the time and any reactions. */
  item: PageNode;
  /** The author's slug or member id. */
  author?: string;
}

export function keyOfLink({ attrs }: Control): string {
  return profileLink(attrs?.href)?.key ?? "";
}

/** A mention stands among words. Beside a byline there is at most a time. */
function isMention(link: Control): boolean {
  const paragraph = closest(link, ({ tag }) => tag === "p");
  const around = paragraph ? linesOf(paragraph, (node) => node === link || node.tag === "time") : [];
  return around.some(({ text }) => /\p{L}/u.test(text.replace(/\d:\d\d\s*[ap]\.?m/i, "")));
}

/** The links in a message that say who wrote it. One in its own paragraph is something that was shared. */
export function bylinesOf(item: PageNode): Control[] {
  return controlsIn(item).filter(
    (link) =>
      keyOfLink(link) &&
      !isMention(link) &&
      !/linkedin\.com\/|^https?:/.test(textOf(link)) &&
      (isMemberId(keyOfLink(link)) || !closest(link, ({ tag }) => tag === "p")),
  );
}

/** The messages under `root`, oldest first. The site names the author only on the first message of a run. */
export function readMessages(root: PageNode): Message[] {
  let author: string | undefined;
  return findAll(root, messageIdOf).map((node) => {
    const listItem = closest(node, ({ role }) => role === "listitem");
    const item = listItem && findAll(listItem, messageIdOf).length === 1 ? listItem : node;
    author = bylinesOf(item).map(keyOfLink)[0] ?? author;
    return { id: messageIdOf(node) ?? "", item, author };
  });
}

export function controlsAroundMessages(region: PageNode): Control[] {
  const inMessages = new Set(readMessages(region).flatMap(({ item }) => controlsIn(item)));
  return controlsIn(region).filter((control) => !inMessages.has(control));
}

/** The links that say whom a conversation is with. Messages and inbox rows name other people freely. */
export function headerLinksIn(region: PageNode, account: Party): Control[] {
  const isInRow = (control: Control): boolean => {
    const nearest = closest(
      control,
      (node) => node === region || ["listitem", "complementary", "navigation"].includes(node.role ?? ""),
    );
    const header = closest(control, (node) => node === region || node.tag === "header" || node.role === "heading");
    return nearest !== region && header === region;
  };
  return controlsAroundMessages(region).filter(
    (control) => keyOfLink(control) && !isInRow(control) && !isKeyOf(account, keyOfLink(control)),
  );
}

/** What a message says, without its day, author, time, reactions, menus and receipts. */
export function bodyOf({ item }: Message): string {
  const bylines = bylinesOf(item);
  const isAround = (node: PageNode): boolean =>
    node.tag === "time" ||
    node.copy === "spoken" ||
    ["button", "heading", "menu", "toolbar", "img", "status"].includes(node.role ?? "") ||
    bylines.some((link) => link === node);
  const lines = linesOf(find(item, messageIdOf) ?? item, isAround);
  const inParagraphs = lines.filter(({ node }) => closest(node, ({ tag }) => tag === "p"));
  return (inParagraphs.length > 0 ? inParagraphs : lines).map(({ text }) => text).join("\n");
}

/** The site folds spaces and blank lines when it shows a text, so only those may differ. */
export function foldSpaces(text: string): string {
  return text
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n");
}

/** Whether the whole of a message's body is `text`. */
export function holdsText({ item }: Message, text: string): boolean {
  const isAround = (node: PageNode): boolean =>
    node.tag === "time" || node.role === "button" || node.role === "heading";
  const isBody = (node: PageNode): boolean =>
    (node.block ?? node.tag === "span") &&
    !closest(node.parent, ({ tag, id }) => tag === "p" || id) &&
    !isAround(node) &&
    foldSpaces(
      linesOf(node, isAround)
        .map((line) => line.text)
        .join("\n"),
    ) === foldSpaces(text);
  return find(find(item, messageIdOf) ?? item, isBody) !== undefined;
}
