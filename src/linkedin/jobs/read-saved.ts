import { AppError } from "../../errors.ts";
import { say, step } from "../../text/advice.ts";
import { readList } from "../reading/read-list.ts";
import type { ReadContext } from "../reading/read-page.ts";
import { SAVED_JOBS_URL } from "../urls.ts";
import { JOB_LISTS } from "./list.ts";
import { type JobRow, rowOf, withEasyApply } from "./row.ts";

export const MAX_PAGES = 10;

export interface SavedJobs {
  results: JobRow[];
  /** Whether the site has more saved jobs after these. */
  hasMore: boolean;
  /** False if some that were asked for could not be read. */
  complete: boolean;
}

/** Pages by the list's own Next, because the new route loses an offset in the address. */
export async function readSavedJobs(
  context: ReadContext,
  { max, start }: { max: number; start: number },
): Promise<SavedJobs> {
  const end = start + max;
  context.log.progress("Reading your saved jobs");
  await context.viewer.open(SAVED_JOBS_URL);
  const { rows, hasMore, complete, mayBeSuggestions } = await readList(context, JOB_LISTS.saved, {
    isEnough: (jobs) => jobs.length >= end,
    maxPages: MAX_PAGES,
  });
  if (mayBeSuggestions)
    throw new AppError(
      "LINKEDIN_CHANGED",
      "Your saved jobs could not be read: the jobs on the page stand under words that are not known, and may be suggestions.",
      say`A model, or ${step("words import")}, can add the words.`,
    );
  return { results: withEasyApply(rows).slice(start, end).map(rowOf), hasMore: hasMore || rows.length > end, complete };
}
