import { openRow } from "../../page/list-clicks.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import type { ReadContext } from "../reading/read-page.ts";
import { jobUrl } from "../urls.ts";
import { unmarkedRows } from "./list.ts";
import { type JobPane, readJobPane } from "./pane.ts";
import type { JobRow, ListedJob } from "./row.ts";

/** The pane has been seen to take two seconds to follow a click. */
const PANE_WAIT_MS = 3000;
/** After so many rows in a row that did not open, the rest will not either. */
const MAX_MISSES = 3;

function paneOf(page: Snapshot): JobPane | undefined {
  return readJobPane(page, [...unmarkedRows(page).values()]);
}

/**
 * Some searches give a row neither a link nor an id. This opens those that are `isNeeded` in the pane beside the
 * list, in order. A row whose id cannot be had stays without one.
 */
export async function openForIds(
  { viewer, log }: ReadContext,
  listed: ListedJob[],
  isNeeded: (jobs: ListedJob[], at: number) => boolean,
): Promise<ListedJob[]> {
  const jobs = [...listed];
  const isTaken = (id: string): boolean => jobs.some((job) => job.id === id);
  const isOnlyOneIn = (pane: JobPane, job: JobRow): boolean =>
    pane.shows(job) && listed.filter((row) => pane.shows(row)).length === 1;

  const idOf = async (job: ListedJob): Promise<string | undefined> => {
    const page = await viewer.look();
    const [before, row] = [paneOf(page), unmarkedRows(page).get(job.key)];
    if (before && !isTaken(before.id) && isOnlyOneIn(before, job)) return before.id;
    if (!row) return undefined;
    log.progress("Opening a row to learn its job's id");
    await openRow(viewer, row);
    return viewer.until((now) => {
      const pane = paneOf(now);
      return pane && pane.id !== before?.id && !isTaken(pane.id) && pane.shows(job) ? pane.id : undefined;
    }, PANE_WAIT_MS);
  };
  const identify = async (at: number): Promise<boolean> => {
    const job = jobs[at];
    if (!job || job.id) return true;
    const id = await idOf(job);
    if (id) jobs[at] = { ...job, key: id, id, url: jobUrl(id) };
    return id !== undefined;
  };

  let misses = 0;
  for (let at = 0; at < jobs.length && misses < MAX_MISSES; at++)
    if (isNeeded(jobs, at)) misses = (await identify(at)) ? 0 : misses + 1;
  // The first row is open from the start, so beside a row of the same title it shows itself only by being opened again.
  if (listed.some((job, at) => !job.id && jobs[at]?.id) && isNeeded(jobs, 0)) await identify(0);
  return jobs;
}
