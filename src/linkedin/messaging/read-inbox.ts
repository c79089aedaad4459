import { AppError } from "../../errors.ts";
import { gather } from "../../page/gather.ts";
import type { Viewer } from "../../page/viewer.ts";
import { flag, say } from "../../text/advice.ts";
import { hasLine } from "../reading/dialogs.ts";
import { findLoadMore } from "../reading/load-more.ts";
import { type ReadContext } from "../reading/read-page.ts";
import { mainOf } from "../reading/regions.ts";
import { untilUnderstood } from "../reading/structure-or-model.ts";
import { INBOX_URL, threadIdOf } from "../urls.ts";
import { inboxByModel } from "./by-model.ts";
import { endsInButton, type InboxRow, type ListedRow, readInboxRows } from "./inbox-list.ts";
import { markOf, type RowMark } from "./row-marks.ts";

export interface Inbox {
  /** A row that the model has read has no mark. */
  conversations: (InboxRow & { mark?: RowMark })[];
  hasMore: boolean;
}

/** Rows have no ids, and the list drops those that are out of view, so a row is known by its words. */
export function rowKey({ name, time, preview, twin }: ListedRow): string {
  return JSON.stringify([name, time, preview, twin]);
}

/** Opens the list and scrolls it until `isEnough`, clicking nothing. Says whether its end was reached. */
export async function scanInbox(
  viewer: Viewer,
  isEnough: (rows: ListedRow[]) => boolean,
): Promise<{ rows: ListedRow[]; complete: boolean }> {
  await viewer.open(INBOX_URL);
  // A list comes before its rows, so only the page's own word ends the wait for them early.
  await untilUnderstood(
    viewer,
    (page) => readInboxRows(page)?.[0] ?? (hasLine(mainOf(page), "noConversations") || undefined),
  );
  const { rows, ending } = await gather<ListedRow>(viewer, {
    read(page) {
      const shown = readInboxRows(page);
      return (
        shown && {
          rows: shown,
          anchor: shown.at(-1)?.spot,
          more: findLoadMore(page) !== undefined || endsInButton(shown),
        }
      );
    },
    key: rowKey,
    isEnough,
  });
  if (ending !== "lost" || rows.length > 0) return { rows, complete: ending === "end" };
  throw new AppError("LINKEDIN_CHANGED", "The list of conversations is not in a form that this version knows.", [
    "Try again.",
    say`With ${flag("--planner", "model")}, a model is shown the list and may be able to read it.`,
  ]);
}

export async function readInbox(context: ReadContext, query: { max: number; unread?: boolean }): Promise<Inbox> {
  const { viewer, log, mode } = context;
  log.progress("Reading the inbox");
  const wanted = (rows: InboxRow[]): InboxRow[] => rows.filter(({ unread }) => unread || !query.unread);
  const { rows, complete } =
    mode === "model"
      ? { rows: await inboxByModel(context), complete: false }
      : await scanInbox(viewer, (seen) => wanted(seen).length > query.max);
  if (threadIdOf(viewer.tab.url)) log.warn("The site opened a conversation by itself, which marks it as read.");
  return {
    conversations: wanted(rows)
      .slice(0, query.max)
      .map((row) => {
        const { name, time, preview, unread } = row;
        return { name, time, preview, unread, mark: mode === "model" ? undefined : markOf(row, rows) };
      }),
    hasMore: !complete || wanted(rows).length > query.max,
  };
}
