import type { Snapshot } from "../../page/snapshot.ts";
import type { ReadMoment } from "../../page/viewer.ts";
import { jobGap, results } from "../jobs/read-gaps.ts";
import { siteLink } from "../urls.ts";
import type { Gap } from "./gap.ts";

interface Source {
  isAt: (path: string, url: string) => unknown;
  /** Whether the page is looked at once it is open, or once it has been scrolled to its end. */
  at: ReadMoment[];
  gap(page: Snapshot): Gap | undefined;
}

/** The pages on which a read may miss a word. A conversation is not among them: no model is shown one unasked. */
const SOURCES: Source[] = [
  { isAt: (path) => path.startsWith("/jobs/view/"), at: ["open"], gap: jobGap },
  {
    isAt: (path) => path.startsWith("/jobs/search"),
    at: ["open", "end"],
    gap: results("a search for jobs", ["noResults", "suggestedJobs"], "search"),
  },
  {
    isAt: (path) => /^\/(my-items|jobs-tracker)/.test(path),
    at: ["open", "end"],
    gap: results("your list of saved jobs", ["noSavedJobs", "suggestedJobs"], "saved"),
  },
];

export function gapOfRead(page: Snapshot, moment: ReadMoment): Gap | undefined {
  const path = siteLink(page.url)?.pathname ?? "";
  return SOURCES.find(({ isAt, at }) => at.includes(moment) && isAt(path, page.url))?.gap(page);
}
