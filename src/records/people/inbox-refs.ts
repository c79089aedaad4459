import { AppError } from "../../errors.ts";
import type { InboxRow } from "../../linkedin/messaging/inbox-list.ts";
import type { Inbox } from "../../linkedin/messaging/read-inbox.ts";
import { isSameMark, shortHash } from "../../linkedin/messaging/row-marks.ts";
import { dayOf } from "../../system/local-time.ts";
import { say, step } from "../../text/advice.ts";
import type { LinkBook, Links } from "./links.ts";

const MAX_ROWS = 300;

export interface ListedInbox {
  /** A row that the model has read has no ref. */
  conversations: (InboxRow & { ref?: string })[];
  hasMore: boolean;
}

/** Gives each row its ref. A row keeps the one that it had for as long as its words stay the same. */
export function noteRows(book: LinkBook, { conversations, hasMore }: Inbox): Promise<ListedInbox> {
  return book.update((links) => {
    const [listedAt, taken] = [new Date().toISOString(), new Set<Links["rows"][number]>()];
    const rows = conversations.map(({ mark, ...row }) => {
      if (!mark) return row;
      // "Today" and "9:41 AM" mean another time on another day.
      const known = links.rows.find(
        (other) => !taken.has(other) && isSameMark(other.mark, mark) && (!mark.namesakes.length || !isOld(other)),
      );
      const entry = Object.assign(known ?? { number: ++links.lastNumber }, { listedAt, mark });
      taken.add(entry);
      return { ref: `@${entry.number}`, ...row };
    });
    links.rows = [...links.rows.filter((row) => !taken.has(row)), ...taken].slice(-MAX_ROWS);
    // More rows of a person's name than were found with them may mean that they have started another conversation.
    links.people = links.people.filter(({ person, namedRows }) =>
      conversations.every(({ mark }) => mark?.name !== shortHash(person.name) || mark.namesakes.length < namedRows),
    );
    return { conversations: rows, hasMore };
  });
}

export function isOld({ listedAt }: { listedAt: string }): boolean {
  return dayOf(listedAt) !== dayOf(new Date());
}

export async function rowOfRef(book: LinkBook, ref: string): Promise<Links["rows"][number]> {
  const row = (await book.read()).rows.find(({ number }) => `@${number}` === ref);
  if (row) return row;
  throw new AppError(
    "NOT_FOUND",
    `No listed conversation has the ref ${ref}.`,
    say`Run ${step("inbox")}, and give a ref from it.`,
  );
}
