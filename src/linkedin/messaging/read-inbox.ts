import { AppError } from "../../errors.ts";
import { readList } from "../reading/read-list.ts";
import type { ReadContext } from "../reading/read-page.ts";
import { INBOX_URL, threadIdOf } from "../urls.ts";
import { inboxByModel, OFFER_OF_MODEL } from "./by-model.ts";
import { type InboxRow, inboxList, type ListedRow } from "./inbox-list.ts";
import { markOf, type RowMark } from "./row-marks.ts";

export interface Inbox {
  /** A row that the model has read has no mark. */
  conversations: (InboxRow & { mark?: RowMark })[];
  hasMore: boolean;
}

/** Opens the list and scrolls it until `isEnough`, clicking nothing. Says whether its end was reached. */
export async function scanInbox(
  context: ReadContext,
  isEnough: (rows: ListedRow[]) => boolean,
): Promise<{ rows: ListedRow[]; complete: boolean }> {
  await context.viewer.open(INBOX_URL);
  const { rows, hasMore } = await readList(context, inboxList, { isEnough, clicksNothing: true }).catch(
    (error: unknown) => {
      const isUnknown = error instanceof AppError && error.code === "LINKEDIN_CHANGED";
      throw isUnknown ? new AppError(error.code, error.message, OFFER_OF_MODEL) : error;
    },
  );
  return { rows, complete: !hasMore };
}

export async function readInbox(context: ReadContext, query: { max: number; unread?: boolean }): Promise<Inbox> {
  const { log, mode } = context;
  log.progress("Reading the inbox");
  const wanted = (rows: InboxRow[]): InboxRow[] => rows.filter(({ unread }) => unread || !query.unread);
  const { rows, complete } =
    mode === "model"
      ? { rows: await inboxByModel(context), complete: false }
      : await scanInbox(context, (seen) => wanted(seen).length > query.max);
  warnIfOpened(context);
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

export function warnIfOpened({ viewer, log }: ReadContext): void {
  if (threadIdOf(viewer.tab.url)) log.warn("The site opened a conversation by itself, which marks it as read.");
}
