import { linesOf, textOf } from "../../agent/page-text.ts";
import { closest, controlsIn, find, findAll, type PageNode } from "../../agent/snapshot.ts";
import { messageIdOf } from "../attributes.ts";
import { isMemberId, profileLink } from "../urls.ts";

export interface Message {
  id: string;
  /** The list item, which also holds the day, the author, the time and any reactions. */
  item: PageNode;
  /** The author's slug or member id. */
  author?: string;
}

function authorOf(item: PageNode): string | undefined {
  const links = controlsIn(item).filter((link) => !/linkedin\.com\/|^https?:/.test(textOf(link)));
  return links.flatMap((link) => {
    const key = profileLink(link.attrs?.href)?.key;
    // A link in the message's own paragraph is something that was shared.
    return key && (isMemberId(key) || !closest(link, ({ tag }) => tag === "p")) ? [key] : [];
  })[0];
}

/** The messages under `root`, oldest first. The site names the author only on the first message of a run. */
export function readMessages(root: PageNode): Message[] {
  let author: string | undefined;
  return findAll(root, messageIdOf).map((node) => {
    const listItem = closest(node, ({ role }) => role === "listitem");
    const item = listItem && findAll(listItem, messageIdOf).length === 1 ? listItem : node;
    author = authorOf(item) ?? author;
    return { id: messageIdOf(node) ?? "", item, author };
  });
}

/** The site folds spaces and blank lines when it shows a text, so only those may differ. */
function shown(text: string): string {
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
    shown(
      linesOf(node, isAround)
        .map((line) => line.text)
        .join("\n"),
    ) === shown(text);
  return find(find(item, messageIdOf) ?? item, isBody) !== undefined;
}
