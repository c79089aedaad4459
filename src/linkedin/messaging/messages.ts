import { linesOf } from "../../page/page-text.ts";
import { closest, commonAncestor, findAll, nodesIn, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { messageIdOf } from "../attributes.ts";
import { type Reader, runReader, type Take } from "../reading/reader.ts";
import { isAside, liesAside, mainOf } from "../reading/regions.ts";
import { threadIdOf } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { type Message, readMessages } from "./conversation.ts";
import { type Body, readBody } from "./message-content.ts";
import { readSent, type Sent } from "./message-dates.ts";

export interface ReadMessage extends Message {
  body: Body;
  sent: Sent;
  /** What stands in the message, or between it and the one before, and was not understood. */
  leftOver?: string[];
}

function readHistory(history: PageNode, take: Take, { language }: Snapshot): ReadMessage[] {
  const isFurniture = (node: PageNode): boolean =>
    node !== history && (isAside(node) || node.role === "menu" || node.role === "menuitem" || node.copy === "spoken");
  for (const node of findAll(history, isFurniture)) take.skip(node, "furniture");
  for (const line of linesOf(history))
    if (says("receipt", line.text) || says("unreadDivider", line.text)) take.skip(line, "furniture");
  return readMessages(history).map((message) => {
    for (const node of message.byline) take.skip(node, "furniture");
    return { ...message, sent: readSent(message, take, language), body: readBody(message, take) };
  });
}

/** The messages that the messaging page has open, oldest first. Chat bubbles are not among them. */
export const openConversation: Reader<ReadMessage[]> = {
  about: "the conversation",
  region(page) {
    if (!threadIdOf(page.url)) return undefined;
    const history = commonAncestor(findAll(mainOf(page), (node) => messageIdOf(node) && !liesAside(node)));
    return closest(history, ({ role }) => role === "listitem") ?? history;
  },
  read: readHistory,
};

/** The open conversation's messages, each with what the reader has left of it. Or those in one `chat`. */
export function messagesOn(page: Snapshot, chat?: PageNode): ReadMessage[] {
  const reader = chat ? { ...openConversation, region: () => chat } : openConversation;
  const { value: messages = [], left } = runReader(reader, page);
  const order = new Map(nodesIn(page.root).map((node, at) => [node, at]));
  const placeOf = (node: PageNode | undefined): number => (node && order.get(node)) ?? 0;
  return messages.map((message, at) => {
    const before = messages[at - 1]?.item;
    const start = before ? placeOf(nodesIn(before).at(-1)) + 1 : placeOf(message.item);
    const end = placeOf(nodesIn(message.item).at(-1));
    const lines = left.filter(({ node }) => placeOf(node) >= start && placeOf(node) <= end);
    return lines.length > 0 ? { ...message, leftOver: lines.map(({ text }) => text) } : message;
  });
}
