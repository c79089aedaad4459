import { extractRows } from "../../agent/extraction/index.ts";
import { isPageFailure } from "../../errors.ts";
import { gather } from "../../page/gather.ts";
import { follow } from "../../page/list-clicks.ts";
import { find, isControl, isSpot } from "../../page/snapshot.ts";
import { counted } from "../../text/phrases.ts";
import type { Entry, List, ListReader } from "./list.ts";
import { linesForModel } from "./page-lines.ts";
import { askModel, awaitReading, notUnderstood, type ReadContext, scrollThrough } from "./read-page.ts";
import { runReader, valueOn } from "./reader.ts";

export interface ListQuery<Row, Extra = undefined> {
  /** Asked of the rows of all pages so far. */
  isEnough(this: void, rows: Row[]): boolean;
  /** One, unless this is given. */
  maxPages?: number;
  /** Where a later page is, for a list whose Next is missing or does nothing. `offset` counts the places before it. */
  addressOf?(this: void, page: number, offset: number): string;
  /** Runs on each page's rows while that page is open, and gives them again. */
  onPage?(this: void, rows: Row[], earlier: Row[]): Promise<Row[]>;
  /** Whether the site has said, on this page, that it will show no further one. */
  isLast?(list: List<Row, Extra>): boolean;
  /** Set where a button that adds rows must not be clicked. */
  clicksNothing?: boolean;
}

export interface ListResult<Row, Extra = undefined> {
  rows: Row[];
  /** Whether the site has, or may have, rows that are not among these. */
  hasMore: boolean;
  /** False if a row that was wanted may be missing. */
  complete: boolean;
  /** The fields that some row has, and that were not read. */
  notRead: string[];
  /** Whether these may be suggestions under an empty list, in words that nobody has looked at. */
  mayBeSuggestions: boolean;
  /** The last page, unless only a model could read it. */
  last?: List<Row, Extra>;
}

interface PageOfRows<Row, Extra> {
  entries: Entry<Row>[];
  list?: List<Row, Extra>;
  /** `cut` says that some rows did not come, and `stopped` that the rest were not asked for. */
  ending: "end" | "stopped" | "cut";
  isDoubted?: boolean;
  notRead?: string[];
}

const PROVISIONAL_MS = 1500;

const rowsIn = <Row>(entries: Entry<Row>[]): Row[] => entries.flatMap(({ row }) => (row === undefined ? [] : [row]));

/** The model's rows are whole only where the reader has found as many. */
async function pageByModel<Row, Extra>(
  context: ReadContext,
  reader: ListReader<Row, Extra>,
): Promise<PageOfRows<Row, Extra> | undefined> {
  const { forModel, key } = reader.kind;
  if (!forModel) return undefined;
  return askModel(context, async (model) => {
    const { page } = await scrollThrough(context.viewer);
    const list = valueOn(reader, page);
    const found = await extractRows(model, linesForModel(page, forModel.link), forModel);
    const rows = found.rows.flatMap((values) => forModel.row(values) ?? []) as Row[];
    if (rows.length === 0) return undefined;
    const isWhole = list !== undefined && found.isWhole && rows.length >= list.entries.length;
    if (!isWhole) context.log.warn("The model read this list, and cannot tell whether the site has more.");
    const entries = rows.map((row) => ({ row, key: key(row, undefined) ?? JSON.stringify(row) }));
    return { entries, list, ending: isWhole ? "end" : "cut" };
  });
}

/** Scrolls the open page until `isEnough`, or to its end. */
async function readOpenPage<Row, Extra>(
  context: ReadContext,
  reader: ListReader<Row, Extra>,
  { isEnough, clicksNothing }: ListQuery<Row, Extra>,
): Promise<PageOfRows<Row, Extra>> {
  const { viewer, mode, words } = context;
  const { kind } = reader;
  const { reading } = await awaitReading(context, reader);
  let list = reading.value;
  if (list?.entries.length === 0) return { entries: [], list, ending: "end" };
  if (!list || (mode === "model" && kind.forModel)) {
    const pointed =
      mode === "model" || reading.failure?.why === "absent" ? await pageByModel(context, reader) : undefined;
    if (!pointed) throw notUnderstood(context, reader, reading.failure, kind.forModel !== undefined);
    return pointed;
  }
  const early = new Set(list.entries.map(({ key }) => key));
  if (early.size < (kind.provisionalBelow ?? 0))
    await viewer.until((seen) => valueOn(reader, seen)?.entries.find(({ key }) => !early.has(key)), PROVISIONAL_MS);
  // A row that has scrolled out of view is emptied again.
  const drawn = new Map<string, Row>();
  const withRows = (keys: string[]): Entry<Row>[] => keys.map((key) => ({ key, row: drawn.get(key) }));
  const { rows, ending, page } = await gather<string>(viewer, {
    read(seen) {
      const now = valueOn(reader, seen);
      if (!now) return undefined;
      list = now;
      for (const { key, row } of now.entries) if (row !== undefined) drawn.set(key, row);
      const last = kind.scrollsItself ? now.entries.at(-1)?.node : undefined;
      const more = clicksNothing ? Boolean(now.more) : now.more;
      return {
        rows: now.entries.map(({ key }) => key),
        anchor: last && find(last, (node) => isControl(node) || isSpot(node)),
        more: kind.pager === "next" ? undefined : more,
      };
    },
    key: (key) => key,
    isEnough: (keys) => list?.entries.length === 0 || isEnough(rowsIn(withRows(keys))),
    learn: (seen) => words.learn(reader, seen),
  });
  // An unread row without a mark is known by its text, which changes once it is drawn.
  const isStillThere = (key: string): boolean =>
    kind.scrollsItself || list?.entries.some((it) => it.key === key) === true;
  // With its pager drawn or its count met, a page has no rows but these.
  const isAllRead =
    kind.pager === "next" &&
    (list.more !== undefined || list.total === rows.length) &&
    rows.every((key) => drawn.has(key));
  const isAtEnd = ending === "end" || list.entries.length === 0 || (ending === "enough" && isAllRead);
  return {
    entries: list.entries.length === 0 ? [] : withRows(rows.filter((key) => drawn.has(key) || isStillThere(key))),
    list,
    ending: isAtEnd ? "end" : ending === "enough" ? "stopped" : "cut",
    notRead: runReader(reader, page).notRead,
    isDoubted: words.doubts(reader, page).some(({ terms }) => terms.some((term) => term === kind.none)),
  };
}

/** Clicks the open list's Next, and says whether other rows came. */
export async function turnPage<Row, Extra>({ viewer }: ReadContext, reader: ListReader<Row, Extra>): Promise<boolean> {
  const before = valueOn(reader, await viewer.look());
  if (typeof before?.more !== "object") return false;
  const known = new Set(before.entries.map(({ key }) => key));
  await follow(viewer, before.more);
  const fresh = await viewer.until((page) => valueOn(reader, page)?.entries.find(({ key }) => !known.has(key)));
  return fresh !== undefined;
}

/** The one way to read a list, from the page that is open: by scrolling, by its button for more, and page by page. */
export async function readList<Row, Extra>(
  context: ReadContext,
  reader: ListReader<Row, Extra>,
  query: ListQuery<Row, Extra>,
): Promise<ListResult<Row, Extra>> {
  const { viewer, log } = context;
  const { pager, pageSize = Infinity } = reader.kind;
  const { maxPages = 1, addressOf, onPage } = query;
  const rows = new Map<string, Row>();
  const result = { hasMore: false, mayBeSuggestions: false, last: undefined as List<Row, Extra> | undefined };
  const notRead = new Set<string>();
  let [places, unread, total] = [0, 0, 0];
  const isEnough = (more: Row[] = []): boolean => query.isEnough([...rows.values(), ...more]);
  const isNew = (row: Row): boolean => !rows.has(reader.kind.key(row, undefined) ?? "");

  for (let number = 1; number <= maxPages; number++) {
    let page: PageOfRows<Row, Extra>;
    try {
      if (number > 1) log.progress(`Reading page ${number}`);
      if (number > 1 && !(await turnPage(context, reader))) {
        if (!addressOf) break;
        await viewer.open(addressOf(number, places));
      }
      page = await readOpenPage(context, reader, { ...query, isEnough: (shown) => isEnough(shown.filter(isNew)) });
    } catch (error) {
      if (number === 1 || !isPageFailure(error)) throw error;
      log.warn(`Page ${number} of ${reader.about} was not read. ${error.message}`);
      break;
    }
    const { list, ending } = page;
    // Where the reading stopped early, the rows after the last that was read were never wanted.
    const end = ending === "stopped" ? page.entries.findLastIndex(({ row }) => row !== undefined) + 1 : undefined;
    const entries = page.entries.slice(0, end).filter(({ key }) => !rows.has(key));
    // The site has ignored the address of the page, and shows the same rows again.
    if (entries.length === 0 && page.entries.length > 0) break;
    const read = entries.filter(({ row }) => row !== undefined);
    const finished = (await onPage?.(rowsIn(read), [...rows.values()])) ?? rowsIn(read);
    // `onPage` can give a row a better key.
    for (const [at, row] of finished.entries()) rows.set(reader.kind.key(row, undefined) ?? read[at]?.key ?? "", row);

    const filled = page.entries.length + (list ? list.places - list.entries.length : 0);
    [places, unread, total] = [places + filled, unread + entries.length - read.length, list?.total ?? total];
    const goesOn = pager === "next" && Boolean(list?.more ?? (total > 0 ? total > places : filled >= pageSize));
    Object.assign(result, { hasMore: goesOn || ending !== "end", last: list ?? result.last });
    result.mayBeSuggestions ||= page.isDoubted ?? false;
    for (const field of page.notRead ?? []) notRead.add(field);
    // Rows that did not come would be skipped by going on.
    if (!goesOn || ending !== "end" || isEnough() || (list && query.isLast?.(list))) break;
  }
  if (unread > 0)
    log.warn(`${counted(unread, "row")} of ${reader.about} could not be read, and the result is without them.`);
  const hasMore = result.hasMore || unread > 0 || total > places;
  const complete = unread === 0 && (!hasMore || isEnough());
  return { ...result, rows: [...rows.values()], hasMore, complete, notRead: [...notRead] };
}
