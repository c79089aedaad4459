import { linesOf, textOf } from "../../agent/page-text.ts";
import { type Control, closest, contains, find, findAll, type Snapshot } from "../../agent/snapshot.ts";
import type { Party } from "../../agent/types.ts";
import { AppError } from "../../errors.ts";
import { messageIdOf } from "../attributes.ts";
import { profileUrl, threadIdOf, threadUrl } from "../urls.ts";
import { bylinesOf, headerLinksIn, keyOfLink, type Message, readMessages } from "./conversation.ts";
import { isKeyOf, memberIdOf } from "./names.ts";
import { isHeading, liesAside, mainOf } from "./regions.ts";

export interface Participant {
  name: string;
  url: string;
}

export interface ThreadPane {
  url: string;
  /** Without the account itself. */
  participants: Participant[];
  messages: Message[];
}

function participantsOf(links: Control[]): Participant[] {
  const names = new Map<string, string>();
  for (const link of links) {
    const heading = find(link, isHeading);
    const shown = heading ? textOf(heading) : linesOf(link, ({ copy }) => copy === "spoken")[0]?.text;
    const url = profileUrl(keyOfLink(link));
    if (shown || !names.has(url)) names.set(url, shown ?? link.name);
  }
  return [...names].map(([url, name]) => ({ name, url }));
}

/** The conversation that the messaging page has open, once its history is there. Chat bubbles are not it. */
export function readThreadPane(page: Snapshot, account: Party): ThreadPane | undefined {
  const [id, main] = [threadIdOf(page.url), mainOf(page)];
  const events = findAll(main, (node) => messageIdOf(node) && !liesAside(node));
  const history = closest(events[0], (node) => events.every((event) => contains(node, event)));
  if (!id || !history) return undefined;
  const messages = readMessages(closest(history, ({ role }) => role === "listitem") ?? history);
  // The smallest part around the messages that has the header.
  const region = closest(history.parent, (node) => node === main || headerLinksIn(node, account).length > 0);
  const header = headerLinksIn(region ?? main, account).filter((link) => !liesAside(link));
  // A group's header may be plain text. Its members are then known by what they wrote.
  const authors = messages.flatMap(({ item }) => bylinesOf(item)).filter((link) => !isKeyOf(account, keyOfLink(link)));
  const participants = participantsOf(header.length > 0 ? header : authors);
  return participants.length > 0 ? { url: threadUrl(id), participants, messages } : undefined;
}

/** None where the page does not say who wrote it. */
export function isMine(author: string | undefined, account: Party, participants: Participant[]): boolean | undefined {
  if (author === undefined) return undefined;
  if (memberIdOf(account) || isKeyOf(account, author)) return isKeyOf(account, author);
  return participants.every(({ url }) => url !== profileUrl(author));
}

/** The site leads an unknown thread's address to the newest conversation. */
export function checkStillAtThread(page: Snapshot, url: string): void {
  if (threadIdOf(page.url) === threadIdOf(url)) return;
  throw new AppError(
    "NOT_FOUND",
    `There is no conversation at ${url}: the site went on to another page.`,
    "Find its link with `linkedin thread <person>`.",
  );
}
