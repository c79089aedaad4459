import { counted, joined } from "../text/phrases.ts";
import type { FoundJob } from "../workflows/find-jobs.ts";
import type { Layout } from "./layout.ts";

function statusOf({ isNew, localStatus, repostOf, stage }: FoundJob): string | undefined {
  if (stage) return stage;
  return localStatus !== "discovered" ? localStatus : repostOf ? "repost" : isNew ? "new" : localStatus;
}

/** What does not fit a column, with what decides most at the front. */
function termsOf(job: FoundJob): string {
  const { siteStatus, location, workType, posted, pay, easyApply, contactCount, repostOf, notChecked } = job;
  return joined(
    siteStatus,
    location,
    !location?.includes(workType ?? "") && workType,
    posted,
    pay,
    easyApply && "Easy Apply",
    contactCount ? counted(contactCount, "contact") : undefined,
    repostOf && `repost of ${repostOf.id}${repostOf.status === "discovered" ? "" : ` (${repostOf.status})`}`,
    notChecked && "may not match",
  );
}

/** A line of columns for each job, and its terms below it, so that 80 columns cut none of them. */
export function jobTable(jobs: FoundJob[], layout: Layout, empty: string, notes: (string | false)[]): string {
  const rows = jobs.map((job) => [job.id, statusOf(job), job.title, job.company]);
  const lines = layout.list([{ whole: "Id" }, { whole: "Status" }, "Title", "Company"], rows, empty, notes).split("\n");
  return lines
    .flatMap((line, at) => {
      const job = jobs[at - 1];
      const terms = job && termsOf(job);
      if (!terms) return [line];
      // A pipe's reader wants one line for each job.
      if (layout.width === Number.POSITIVE_INFINITY) return [`${line}  ${layout.wrap(terms).join(" ")}`];
      return [line, ...layout.wrap(terms, 2).map((part) => `  ${layout.colours.dim(part)}`)];
    })
    .join("\n");
}
