import { counted } from "../../text/phrases.ts";
import { readList } from "../reading/read-list.ts";
import type { ReadContext } from "../reading/read-page.ts";
import { APPLIED_JOBS_URLS, showsAppliedJobs, siteLink } from "../urls.ts";
import { type AppliedRow, appliedJobs } from "./applied-list.ts";
import { MAX_PAGES, type SavedJobs } from "./read-saved.ts";
import { type JobRow, rowOf } from "./row.ts";

export type AppliedJob = JobRow & Pick<AppliedRow, "siteStatus" | "hoursOld">;

export async function readAppliedJobs(
  context: ReadContext,
  { max, start }: { max: number; start: number },
): Promise<Omit<SavedJobs, "results"> & { results: AppliedJob[] }> {
  const { viewer, log } = context;
  const end = start + max;
  log.progress("Reading the jobs that you have applied to");
  await viewer.open(APPLIED_JOBS_URLS.classic);
  // The way from the classic address to the new one loses the tab.
  const { url } = await viewer.settled();
  if (siteLink(url)?.pathname.startsWith("/jobs-tracker") && !showsAppliedJobs(url))
    await viewer.open(APPLIED_JOBS_URLS.new);
  const { rows, hasMore, complete, mayBeSuggestions } = await readList(context, appliedJobs, {
    isEnough: (jobs) => jobs.length >= end,
    maxPages: MAX_PAGES,
  });
  const wanted = rows.slice(start, end);
  const proven = wanted.filter(({ proof }) => proof === "words" || (proof === "tab" && !mayBeSuggestions));
  const unproven = wanted.length - proven.length;
  if (unproven > 0) log.warn(`Left out ${counted(unproven, "job")} that the page does not show as applied to.`);
  return {
    results: proven.map(({ proof: _proof, ...job }) => rowOf(job)),
    hasMore: hasMore || rows.length > end || unproven > 0,
    complete: complete && unproven === 0,
  };
}
