import type { Party } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { follow } from "../../page/list-clicks.ts";
import { fold } from "../../page/page-text.ts";
import { say, step } from "../../text/advice.ts";
import type { ReadContext } from "../reading/read-page.ts";
import type { InboxRow } from "./inbox-list.ts";
import { scanInbox, warnIfOpened } from "./read-inbox.ts";
import { locate, sharedWords } from "./read-thread.ts";
import { findMarked, type RowMark } from "./row-marks.ts";
import { readThreadPane, saidIn, type ThreadPane } from "./thread-pane.ts";

/** How far other conversations' news may have pushed a row down. */
const MAX_ROWS_ABOVE = 35;
/** So much of a message is compared, since a row cuts its preview short. */
const PREVIEW_LETTERS = 20;

const REASONS = {
  changed: "has a new message since it was listed, or is no longer in the inbox",
  namesakes: "cannot be told from another with the same name",
  unproven: "did not open, or what opened could not be shown to be it",
};

export function cannotTell(ref: string, why: keyof typeof REASONS): AppError {
  return new AppError(
    "THREAD_CHANGED",
    `The conversation ${ref} ${REASONS[why]}.`,
    say`Run ${step("inbox")} again for its new ref, or give the person's link.`,
  );
}

function isNamedAs({ name }: InboxRow, { participants, words = "" }: ThreadPane): boolean {
  return [words, ...participants.map((other) => other.name)].some(
    (shown) => fold(shown) === fold(name) || sharedWords(name, shown) > 0,
  );
}

const letters = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, "");

function endsAs({ preview = "" }: InboxRow, pane: ThreadPane, account: Party): boolean {
  const last = pane.messages.at(-1);
  return (
    last !== undefined && letters(preview).includes(letters(saidIn(last, pane, account).text).slice(0, PREVIEW_LETTERS))
  );
}

/** A search's row shows, after its author, a part of the message that was found, which need not be the last. */
function holdsExcerpt({ preview = "" }: InboxRow, pane: ThreadPane, account: Party): boolean {
  const excerpt = letters(preview.replace(/^[^:]*:/, ""));
  return (
    excerpt !== "" && pane.messages.some((message) => letters(saidIn(message, pane, account).text).includes(excerpt))
  );
}

/** Clicks the row that `mark` was made of, and no other. Gives the link of its conversation. */
export async function openMarked(
  context: ReadContext,
  account: Party,
  { ref, mark, isOld }: { ref: string; mark: RowMark; isOld: boolean },
): Promise<string> {
  const { viewer } = context;
  const { rows } = await scanInbox(
    context,
    (seen) => seen.length >= mark.depth + (findMarked(mark, seen, isOld) === "changed" ? MAX_ROWS_ABOVE : 0),
    mark.search,
  );
  warnIfOpened(context);
  const found = findMarked(mark, rows, isOld);
  if (typeof found === "string") throw cannotTell(ref, found);
  const before = readThreadPane(await viewer.look(), account);
  const row = await locate(viewer, found);
  if (!row || !(await follow(viewer, row.spot))) throw cannotTell(ref, "changed");

  // The list can be redrawn under the pointer, and the site can have opened another conversation by itself.
  const hasNamesake = rows.some((other) => other !== found && sharedWords(other.name, found.name) > 1);
  const opened = await viewer.until((page) => {
    const pane = readThreadPane(page, account);
    if (!pane || !isNamedAs(found, pane)) return undefined;
    const wasOpen = pane.url === before?.url;
    // All that a search finds have its words, so these do not tell a namesake's conversation that was open already.
    const isFound = mark.search && !(wasOpen && hasNamesake) && holdsExcerpt(found, pane, account);
    return !(hasNamesake || wasOpen) || isFound || endsAs(found, pane, account) ? pane.url : undefined;
  });
  if (!opened) throw cannotTell(ref, "unproven");
  return opened;
}
