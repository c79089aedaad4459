import { AppError } from "../../errors.ts";
import { fold, passesFilter } from "../../page/page-text.ts";
import { controlsIn, isEditor } from "../../page/snapshot.ts";
import { readList } from "../reading/read-list.ts";
import type { ReadContext } from "../reading/read-page.ts";
import { inboxUrl, siteLink, threadIdOf } from "../urls.ts";
import { inboxByModel, OFFER_OF_MODEL } from "./by-model.ts";
import { type InboxRow, inboxList, type ListedRow } from "./inbox-list.ts";
import { markOf, type RowMark } from "./row-marks.ts";

export interface Inbox {
  /** A row that the model has read has no mark. */
  conversations: (InboxRow & { mark?: RowMark })[];
  hasMore: boolean;
}

export interface InboxQuery {
  max: number;
  unread?: boolean;
  /** What to search for. */
  text?: string;
}

/** A site that has dropped the search shows the whole inbox, with the words neither in its address nor in its box. */
function showsSearch({ viewer }: ReadContext, text: string): boolean {
  const boxes = viewer.lastPage ? controlsIn(viewer.lastPage.root).filter((box) => !isEditor(box)) : [];
  return [siteLink(viewer.tab.url)?.searchParams.get("searchTerm"), ...boxes.map(({ value }) => value)].some(
    (shown) => shown && fold(shown) === fold(text),
  );
}

/** Opens the list and scrolls it until `isEnough`, clicking nothing. Says whether its end was reached. */
export async function scanInbox(
  context: ReadContext,
  isEnough: (rows: ListedRow[]) => boolean,
  search?: string,
): Promise<{ rows: ListedRow[]; complete: boolean }> {
  await context.viewer.open(inboxUrl(search));
  const { rows, hasMore } = await readList(context, inboxList, { isEnough, clicksNothing: true }).catch(
    (error: unknown) => {
      const isUnknown = error instanceof AppError && error.code === "LINKEDIN_CHANGED";
      throw isUnknown ? new AppError(error.code, error.message, OFFER_OF_MODEL) : error;
    },
  );
  return { rows, complete: !hasMore };
}

export async function readInbox(context: ReadContext, query: InboxQuery): Promise<Inbox> {
  const [{ log, mode }, { text }] = [context, query];
  log.progress("Reading the inbox");
  const unsearched = (): string | undefined => (text && !showsSearch(context, text) ? text : undefined);
  const wanted = (rows: InboxRow[]): InboxRow[] => {
    const words = unsearched();
    return rows.filter(
      ({ name, preview, unread }) => (unread || !query.unread) && passesFilter([name, preview], words),
    );
  };
  const { rows, complete } =
    mode === "model"
      ? { rows: await inboxByModel(context, text), complete: false }
      : await scanInbox(context, (seen) => wanted(seen).length > query.max, text);
  warnIfOpened(context);
  if (unsearched()) log.warn("The site did not search, so only the names and the last messages were looked through.");
  return {
    conversations: wanted(rows)
      .slice(0, query.max)
      .map((row) => {
        const { name, time, preview, unread } = row;
        return { name, time, preview, unread, mark: mode === "model" ? undefined : markOf(row, rows, text) };
      }),
    hasMore: !complete || wanted(rows).length > query.max,
  };
}

export function warnIfOpened({ viewer, log }: ReadContext): void {
  if (threadIdOf(viewer.tab.url)) log.warn("The site opened a conversation by itself, which marks it as read.");
}
