import type { ReadContext } from "../reading/read-page.ts";
import type { InboxRow } from "./inbox-list.ts";
import { lastWriters } from "./last-writer.ts";
import { scanInbox, warnIfOpened } from "./read-inbox.ts";
import { markOf, type RowMark } from "./row-marks.ts";

export interface Unanswered {
  /** Those that are unread, or await a reply. An advert may be unread, and awaits none. */
  conversations: (InboxRow & { mark: RowMark; awaitsReply: boolean })[];
  /** Whether the site has, or may have, further ones of each kind. */
  hasMore: { unread: boolean; awaitingReply: boolean };
  /** How many rows do not show who wrote last. */
  unclear: number;
}

/** Up to `max` unread conversations, and as many that were read and not answered. It opens none. */
export async function readUnanswered(context: ReadContext, max: number): Promise<Unanswered> {
  context.log.progress("Reading the inbox");
  const { rows, complete } = await scanInbox(context, (seen) => seen.filter(({ unread }) => unread).length > max);
  warnIfOpened(context);
  const writers = lastWriters(rows);
  const awaiting = new Set(rows.filter(({ isAdvert }, at) => !isAdvert && writers[at] === "them"));
  const [unread, read] = [rows.filter((row) => row.unread), [...awaiting].filter((row) => !row.unread)];
  const wanted = new Set([...unread.slice(0, max), ...read.slice(0, max)]);
  const unreadHasMore = !complete || unread.length > max;
  return {
    conversations: rows
      .filter((row) => wanted.has(row))
      .map((row) => {
        const { name, time, preview } = row;
        return { name, time, preview, unread: row.unread, mark: markOf(row, rows), awaitsReply: awaiting.has(row) };
      }),
    hasMore: { unread: unreadHasMore, awaitingReply: unreadHasMore || read.length > max },
    unclear: rows.filter(({ isAdvert }, at) => !isAdvert && !writers[at]).length,
  };
}
