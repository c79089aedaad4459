import { follow } from "../../page/list-clicks.ts";
import type { ListControl, Snapshot } from "../../page/snapshot.ts";
import type { Viewer } from "../../page/viewer.ts";

export interface Filters {
  applied: string[];
  dropped: string[];
}

/** The names of the filters that the site has `held` to, and of the others. */
export function filterNames<Filter extends { name: string }>(all: Filter[], held: Filter[]): Filters {
  const dropped = all.filter((filter) => !held.includes(filter));
  return { applied: held.map(({ name }) => name), dropped: dropped.map(({ name }) => name) };
}

/** The rows on show, by any key of theirs, and the control that leads to the next ones. */
type ReadRows = (page: Snapshot) => { keys: string[]; next?: ListControl } | undefined;

/** Clicks Next, and says whether other rows came. */
export async function clickNext(viewer: Viewer, read: ReadRows): Promise<boolean> {
  const before = read(await viewer.look());
  if (!before?.next) return false;
  await follow(viewer, before.next);
  return (await viewer.until((page) => read(page)?.keys.find((key) => !before.keys.includes(key)))) !== undefined;
}

export function queryString(pairs: string[][]): string {
  return pairs.map(([key, value = ""]) => `${key}=${encodeURIComponent(value)}`).join("&");
}
