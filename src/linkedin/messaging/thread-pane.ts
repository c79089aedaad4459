import type { Party } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { linesOf } from "../../page/page-text.ts";
import { closest, commonAncestor, find, isEditor, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { say, step } from "../../text/advice.ts";
import { messageIdOf } from "../attributes.ts";
import { isKeyOf, isSameName, memberIdOf } from "../people/names.ts";
import { isAside, liesAside, mainOf } from "../reading/regions.ts";
import { profileUrl, threadIdOf, threadUrl } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { type Author, eventOf } from "./byline.ts";
import { headerLinksIn } from "./conversation.ts";
import { type Header, type Participant, readHeader, titleIn } from "./conversation-header.ts";
import { type Content, contentOf } from "./message-content.ts";
import type { Sent } from "./message-dates.ts";
import { messagesOn, type ReadMessage } from "./messages.ts";

export interface ThreadPane extends Header {
  url: string;
  isSponsored: boolean;
  messages: ReadMessage[];
}

/** A conversation as it is handed to the user. */
export interface Transcript {
  /** Without the account itself. */
  participants: Participant[];
  /** False where the header does not name everybody, so that there may be others. */
  participantsComplete: boolean;
  /** The header's own words, where it says more than its links do. */
  header?: string;
  sponsored?: true;
  messages: ({ mine?: boolean; author?: string; leftOver?: string[] } & Sent & Content)[];
}

/** The smallest part around the messages that has their header. It ends where the rest of the page begins. */
function regionAround(history: PageNode, main: PageNode, account: Party): PageNode {
  const isLinked = (node: PageNode): boolean => headerLinksIn(node, account).some((link) => !liesAside(link));
  const linked = closest(history.parent, (node) => node === main || isLinked(node)) ?? main;
  const titled = closest(history.parent, (node) => node === linked || titleIn(node)) ?? linked;
  // A title that stands with the box to write in, or in a `header`, is the conversation's own.
  const isOwn = find(titled, isEditor) ?? closest(titleIn(titled), ({ tag }) => tag === "header");
  return isLinked(linked) && !isOwn ? linked : titled;
}

/** The conversation that the messaging page has open, once its history is there. Chat bubbles are not it. */
export function readThreadPane(page: Snapshot, account: Party): ThreadPane | undefined {
  const [id, messages] = [threadIdOf(page.url), messagesOn(page)];
  const history = commonAncestor(messages.map(({ item }) => eventOf(item)));
  if (!id || !history) return undefined;
  const region = regionAround(history, mainOf(page), account);
  const header = readHeader(region, messages, account);
  const isElsewhere = (node: PageNode): boolean =>
    isAside(node) || messageIdOf(node) !== undefined || (node.role === "list" && !find(node, messageIdOf));
  const isSponsored = linesOf(region, isElsewhere).some(({ text }) => says("sponsored", text));
  return header.participants.length > 0 || header.words
    ? { ...header, url: threadUrl(id), isSponsored, messages }
    : undefined;
}

/** None where the page does not say who wrote it. A name alone can show only that it was somebody else. */
export function isMine(author: Author | undefined, account: Party, participants: Participant[]): boolean | undefined {
  const { key, name } = author ?? {};
  if (key === undefined) return name === undefined || isSameName(name, account.name) ? undefined : false;
  if (isKeyOf(account, key)) return true;
  if (memberIdOf(account) || participants.some(({ url }) => url === profileUrl(key))) return false;
  return name === undefined || isSameName(name, account.name);
}

export function saidIn({ body }: ReadMessage, { participants, messages }: ThreadPane, account: Party): Content {
  const people = [account, ...participants, ...messages.map(({ author }) => author)];
  return contentOf(
    body,
    people.flatMap((person) => person?.name ?? []),
  );
}

/** `messages` may have been gathered from several views of the pane, so a run's author and its day are carried across them. */
export function transcriptOf(pane: ThreadPane, messages: ReadMessage[], account: Party): Transcript {
  const { participants } = pane;
  let heading: Sent = {};
  let author: Author | undefined;
  return {
    participants,
    participantsComplete: pane.isComplete,
    header: pane.words,
    sponsored: pane.isSponsored || undefined,
    messages: messages.map((message) => {
      const { sent, leftOver } = message;
      heading = sent.day ? sent : heading;
      author = message.author ?? author;
      const [mine, link] = [isMine(author, account, participants), author?.key && profileUrl(author.key)];
      const listed = participants.find(({ url }) => link && url === link);
      const name = mine ? account.name : (listed?.name ?? author?.name);
      return { mine, author: name, ...heading, time: sent.time, ...saidIn(message, pane, account), leftOver };
    }),
  };
}

/** The site leads an unknown thread's address to the newest conversation. */
export function checkStillAtThread(page: Snapshot, url: string): void {
  if (threadIdOf(page.url) === threadIdOf(url)) return;
  throw new AppError(
    "NOT_FOUND",
    `There is no conversation at ${url}: the site went on to another page.`,
    say`Find its link with ${step("thread", "<person>")}.`,
  );
}
