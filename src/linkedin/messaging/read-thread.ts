import type { Party } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { gather, type Shown } from "../../page/gather.ts";
import { follow } from "../../page/list-clicks.ts";
import { fold } from "../../page/page-text.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import type { Viewer } from "../../page/viewer.ts";
import type { Advice } from "../../text/advice.ts";
import { memberIdOf } from "../people/names.ts";
import { identifyPerson } from "../profile/card-place.ts";
import { readAccount } from "../profile/read-profile.ts";
import type { ReadContext } from "../reading/read-page.ts";
import { valueOn } from "../reading/reader.ts";
import { OFFER_OF_MODEL } from "./by-model.ts";
import { type InboxRow, inboxList, type ListedRow, wordsIn } from "./inbox-list.ts";
import { messagesOn, type ReadMessage } from "./messages.ts";
import { scanInbox } from "./read-inbox.ts";
import { checkStillAtThread, readThreadPane, type ThreadPane, type Transcript, transcriptOf } from "./thread-pane.ts";

const MAX_MESSAGES = 200;
const MAX_ROWS_SEEN = 60;
const MAX_ROWS_OPENED = 12;

export interface Thread extends Transcript {
  url: string;
  /** Whether it was read back to its start. */
  complete: boolean;
}

export interface ThreadSearch {
  threads: (Pick<Thread, "url" | "participants" | "participantsComplete"> & Pick<InboxRow, "time">)[];
  /** Whether every conversation was looked at. */
  complete: boolean;
}

function unreadable(what: string, hint: Advice = "Try again, or open it in your own browser."): AppError {
  return new AppError(
    "LINKEDIN_CHANGED",
    `${what} could not be read: the page shows an error, or is not in a form that this version knows.`,
    hint,
  );
}

/** Reads one conversation, which marks it as seen. */
export async function readThread(viewer: Viewer, url: string, known?: Party): Promise<Thread> {
  const account = known ?? (await readAccount(viewer));
  await viewer.open(url);
  const pane = await viewer.until((page) => {
    checkStillAtThread(page, url);
    return readThreadPane(page, account);
  });
  if (!pane) throw unreadable("The conversation", OFFER_OF_MODEL);
  const { rows, ending } = await gather<ReadMessage>(viewer, {
    read(page) {
      const messages = messagesOn(page);
      return messages[0] && { rows: messages, anchor: messages[0].item };
    },
    key: ({ id }) => id,
    isEnough: (messages) => messages.length > MAX_MESSAGES,
    up: true,
  });
  const transcript = transcriptOf(pane, rows.length > 0 ? rows : pane.messages, account);
  return { url, ...transcript, messages: transcript.messages.slice(-MAX_MESSAGES), complete: ending === "end" };
}

/** A person with their member id. */
export async function readPerson(viewer: Viewer, url: string): Promise<Party> {
  await viewer.open(url);
  let person = await viewer.until((page) => identifyPerson(page, url));
  if (person && !memberIdOf(person) && (await viewer.scrollToEnd()))
    person = identifyPerson(await viewer.settled(), url);
  if (person && memberIdOf(person)) return person;
  throw unreadable("Their member id, by which conversations and searches name them,");
}

export function sharedWords(name: string, other: string): number {
  return wordsIn(name).filter((word) => wordsIn(other).includes(word)).length;
}

/** Brings a row back into the list, which may have dropped it. */
export async function locate(viewer: Viewer, row: ListedRow): Promise<ListedRow | undefined> {
  let found: ListedRow | undefined;
  const read = (page: Snapshot): Shown<ListedRow> => {
    const rows = valueOn(inboxList, page)?.rows ?? [];
    found = rows.find(({ key }) => key === row.key);
    return { rows, anchor: rows[0]?.spot };
  };
  await viewer.until(read);
  for (const up of [true, false])
    if (!found) await gather(viewer, { read, key: ({ key }) => key, isEnough: () => !!found, up });
  return found;
}

/**
 * The conversations whose header has the person's id. Only opening a row shows that, and it marks the row as read. So
 * rows with a word of their name go first, then rows that are read already, since a thread can be under an old name.
 */
export async function findThreads(
  context: ReadContext,
  url: string,
): Promise<ThreadSearch & { account: Party; person: Party; namedRows: number }> {
  const { viewer } = context;
  const [account, person] = [await readAccount(viewer), await readPerson(viewer, url)];
  const { rows, complete } = await scanInbox(context, (seen) => seen.length >= MAX_ROWS_SEEN);
  const likeness = ({ name }: { name: string }): number => sharedWords(name, person.name);
  const conversations = rows.filter((row) => !row.isAdvert || likeness(row) > 0);
  const candidates = conversations
    .filter((row) => likeness(row) > 0 || !row.unread)
    .sort((a, b) => likeness(b) - likeness(a))
    .slice(0, MAX_ROWS_OPENED);
  const threads: ThreadSearch["threads"] = [];
  let last: ThreadPane | undefined;
  let decided = 0;
  for (const candidate of candidates) {
    const row = await locate(viewer, candidate);
    if (!row || !(await follow(viewer, row.spot))) continue;
    // The address changes before the pane does.
    const pane = await viewer.until((page) => {
      const seen = readThreadPane(page, account);
      const isNew = seen?.url !== last?.url && seen?.messages.at(-1)?.id !== last?.messages.at(-1)?.id;
      return isNew ? seen : undefined;
    });
    if (!pane) continue;
    // A group's header may name them without a link, or not at all.
    const isCertain =
      pane.isSponsored || (pane.isComplete && pane.participants.every((other) => other.url ?? !likeness(other)));
    const isTheirs = pane.participants.some((other) => other.url && person.aliases.includes(other.url));
    last = pane;
    if (isTheirs || isCertain) decided++;
    if (isTheirs)
      threads.push({
        url: pane.url,
        participants: pane.participants,
        participantsComplete: pane.isComplete,
        time: row.time,
      });
  }
  if (!last && candidates.some(({ isAdvert }) => !isAdvert)) throw unreadable("The conversation");
  const namedRows = rows.filter(({ name }) => fold(name) === fold(person.name)).length;
  return { account, person, namedRows, threads, complete: complete && decided === conversations.length };
}
