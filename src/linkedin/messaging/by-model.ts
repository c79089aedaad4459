import { extractRows, textsOf, type Values, type Wanted } from "../../agent/extraction/index.ts";
import type { Party } from "../../agent/task.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import { type Advice, flag, say } from "../../text/advice.ts";
import { readAccount } from "../profile/read-profile.ts";
import { linesWithMessages, personAt } from "../reading/page-lines.ts";
import { askModel, notUnderstood, type ReadContext } from "../reading/read-page.ts";
import { inboxUrl, profileLink } from "../urls.ts";
import type { Participant } from "./conversation-header.ts";
import type { InboxRow } from "./inbox-list.ts";
import type { Thread } from "./read-thread.ts";
import { checkStillAtThread, isMine } from "./thread-pane.ts";

// Conversations are private, so a model reads them only with `--planner model`, and never as a fallback.

export const OFFER_OF_MODEL: Advice = [
  "Try again.",
  say`With ${flag("--planner", "model")}, a model is shown the page and may be able to read it.`,
];

/** A page that no reader knows gives no sign that it is ready, so it must have been still for this long. */
const QUIET_MS = 1000;

async function openForModel({ viewer, log }: ReadContext, url: string): Promise<Snapshot> {
  log.warn(
    "With --planner model, the messaging page goes to your model's provider: the open conversation, and the names and previews in the list beside it. Ctrl-C stops it.",
  );
  await viewer.open(url);
  return viewer.settled(QUIET_MS);
}

async function rowsOf<Name extends string>(
  context: ReadContext,
  page: Snapshot,
  about: string,
  wanted: Wanted<Name>,
): Promise<Values<Name>[]> {
  const found = await askModel(context, (model) => extractRows(model, linesWithMessages(page), wanted));
  // A conversation with a gap in it would mislead.
  if (!found?.isWhole || found.rows.length === 0) throw notUnderstood(context, { about }, undefined, true);
  return found.rows;
}

/** The rows that are on show. The list is not scrolled. */
export async function inboxByModel(context: ReadContext, search?: string): Promise<InboxRow[]> {
  const rows = await rowsOf(context, await openForModel(context, inboxUrl(search)), "the list of conversations", {
    description:
      "each row in the list of conversations, without the messages of the open one. `unread` is the row's count or mark of unread messages",
    fields: { name: "line", time: "line", preview: "line", unread: "line" },
  });
  return rows.map(textsOf).map(({ name = "", time, preview, unread }) => ({ name, time, preview, unread: !!unread }));
}

/** The messages that are on show. Older ones are not loaded, and only those who wrote are known to take part. */
export async function threadByModel(context: ReadContext, url: string, known?: Party): Promise<Thread> {
  const account = known ?? (await readAccount(context.viewer));
  const page = await openForModel(context, url);
  checkStillAtThread(page, url);
  const rows = await rowsOf(context, page, "the conversation", {
    description:
      "each message of the open conversation, without the list of conversations. `author` is the nearest name above the message",
    fields: { text: "text", author: "shared" },
  });
  const others = new Map<string, Participant>();
  const messages = rows.map(({ text, author }) => {
    const person = personAt(author);
    const name = person?.name ?? author?.text;
    const mine = isMine({ name, key: profileLink(person?.url)?.key }, account, []);
    if (name && mine === false) others.set(person?.url ?? name, { name, url: person?.url });
    return { mine, author: name, text: text?.text ?? "" };
  });
  return { url, participants: [...others.values()], participantsComplete: false, messages, complete: false };
}
