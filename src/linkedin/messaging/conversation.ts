import type { Party } from "../../agent/task.ts";
import { linesOf } from "../../page/page-text.ts";
import { type Control, closest, controlsIn, find, findAll, isDialog, type PageNode } from "../../page/snapshot.ts";
import { messageIdOf } from "../attributes.ts";
import { isKeyOf, keyOfLink } from "../people/names.ts";
import { type Author, eventOf, hasTimedByline, readByline } from "./byline.ts";

export interface Message {
  id: string;
  /** The list item, which also holds the day, the author, the time and any reactions. */
  item: PageNode;
  /** None until a message in sight has named one. */
  author?: Author;
  /** The parts of the item that give the author and the time. */
  byline: PageNode[];
}

function itemsIn(root: PageNode): Pick<Message, "id" | "item">[] {
  const isInOtherChat = (node: PageNode): boolean =>
    closest(node, (above) => above === root || isDialog(above)) !== root;
  return findAll(root, (node) => messageIdOf(node) && !isInOtherChat(node)).map((node) => {
    const listItem = closest(node, ({ role }) => role === "listitem");
    return {
      id: messageIdOf(node) ?? "",
      item: listItem && findAll(listItem, messageIdOf).length === 1 ? listItem : node,
    };
  });
}

/** The messages under `root`, oldest first. The site names the author only on the first message of a run. */
export function readMessages(root: PageNode): Message[] {
  const items = itemsIn(root);
  const isTimed = items.some(({ item }) => hasTimedByline(item));
  let author: Author | undefined;
  return items.map(({ id, item }) => {
    const byline = readByline(item, isTimed);
    author = byline.author ?? author;
    return { id, item, author, byline: byline.nodes };
  });
}

export function controlsAroundMessages(region: PageNode): Control[] {
  const inMessages = new Set(itemsIn(region).flatMap(({ item }) => controlsIn(item)));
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
  return find(eventOf(item), isBody) !== undefined;
}
