import { counted } from "../text/phrases.ts";
import { follow } from "./list-clicks.ts";
import type { ListControl, PageNode, Snapshot } from "./snapshot.ts";
import type { Viewer } from "./viewer.ts";

const MAX_STEPS = 100;
/** For a list at its end to ask for its next batch. */
const END_MS = 700;

/** Why gathering ended. Only "end" proves that the list has no more rows. */
export type Ending =
  /** It scrolls no further, nothing is loading or has failed to load, and the page offers no more. */
  | "end"
  | "enough"
  /** The page says that there is more, and that was not brought. */
  | "more"
  | "loading"
  | "failed"
  /** The list could not be read, or no longer. */
  | "lost"
  | "tooLong";

/** What one snapshot shows of a list. */
export interface Shown<Row> {
  rows: Row[];
  /** Something in the list, by which it is scrolled. Without it, the page is scrolled to its end. */
  anchor?: PageNode;
  /** The button that brings the next batch, or true where the page says that there is more and nothing is clicked. */
  more?: ListControl | boolean;
}

export interface List<Row> {
  read(page: Snapshot): Shown<Row> | undefined;
  key(row: Row): string;
  isEnough?(rows: Row[]): boolean;
  /** It grows at its top, as a conversation does. */
  up?: boolean;
  /** Asks for the words that the page lacks, and gives something if the page is worth reading again. */
  learn?(page: Snapshot): Promise<unknown>;
}

export interface Gathered<Row> {
  rows: Row[];
  ending: Ending;
  /** The last snapshot. */
  page: Snapshot;
}

/** Lists drop the rows that are out of view, so those on show are fitted in where they meet those known. */
export function mergeRows<Row>(known: Row[], shown: Row[], { key, up }: Pick<List<Row>, "key" | "up">): Row[] {
  const fresh = new Map(shown.map((row) => [key(row), row]));
  const meeting = known.findIndex((row) => fresh.has(key(row)));
  const at = meeting >= 0 ? meeting : up ? 0 : known.length;
  return [...known.slice(0, at), ...fresh.values(), ...known.slice(at).filter((row) => !fresh.has(key(row)))];
}

/** The one way to read a list that loads as it is scrolled: until it is enough, or ends, or cannot be had. */
export async function gather<Row>(viewer: Viewer, list: List<Row>): Promise<Gathered<Row>> {
  const { traffic } = viewer.tab;
  const started = performance.now();
  let rows: Row[] = [];
  let shown: Shown<Row> | undefined;
  let rowsAtClick: number | undefined;
  let page = await viewer.settled();

  /** Says whether there were new rows. */
  const take = (seen: Snapshot, hasMoved = true): boolean => {
    [page, shown] = [seen, list.read(seen)];
    const known = new Set(rows.map((row) => list.key(row)));
    const news = shown?.rows.filter((row) => !known.has(list.key(row))).length ?? 0;
    // A list that stood still and kept none of its rows has been replaced, and the first ones were not its own.
    const isReplaced = !hasMoved && news > 0 && news === shown?.rows.length;
    rows = mergeRows(isReplaced ? [] : rows, shown?.rows ?? [], list);
    return news > 0;
  };
  const scroll = (up = list.up): Promise<boolean> =>
    shown?.anchor ? viewer.scrollList(shown.anchor, up) : viewer.scrollToEnd();
  const awaitBatch = async (): Promise<boolean> => {
    const button = typeof shown?.more === "object" && shown.more;
    // A click scrolls back to its button, so one that brings nothing would keep the list moving for ever.
    if (button && rows.length !== rowsAtClick && (await follow(viewer, button))) rowsAtClick = rows.length;
    const grown = (seen: Snapshot): true | undefined => take(seen, Boolean(button)) || undefined;
    const limit = performance.now() + viewer.loadingMs;
    do if (await viewer.until(grown, END_MS)) return true;
    while (performance.now() < limit && (await viewer.showsBusy()));
    return false;
  };
  const reasonToEnd = async (): Promise<Ending> => {
    if (traffic.isLoading || (await viewer.showsBusy())) return "loading";
    if (traffic.failedAt >= started) return "failed";
    return !shown ? "lost" : shown.more ? "more" : "end";
  };
  const run = async (): Promise<Ending> => {
    take(page);
    // A list that starts at its top asks for more only once it has moved.
    if (list.up && shown && (await scroll(false))) take(await viewer.settled());
    for (let step = 0; step < MAX_STEPS; step++) {
      if (list.isEnough?.(rows)) return "enough";
      // The page can also grow by something that is no row, and hide the next batch behind it.
      const goesOn = (shown && (await scroll())) || (await awaitBatch()) || (shown && (await scroll()));
      // An end may only be a pager or a heading whose words are not known.
      if (!goesOn && !(await list.learn?.(page))) return reasonToEnd();
      take(await viewer.settled());
    }
    return "tooLong";
  };

  const ending = await run();
  viewer.log.debug(`Read ${counted(rows.length, "row")} of the list (${ending})`);
  if (ending === "loading")
    viewer.log.warn("The page was still loading, so this may not be all. To wait longer, raise LOADING_TIMEOUT_MS.");
  if (ending === "failed") viewer.log.warn("A part of the page failed to load, so this may not be all.");
  return { rows, ending, page };
}
