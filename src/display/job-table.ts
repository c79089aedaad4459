import type { ListedJob } from "../records/tracker/job-updates.ts";
import { statusWord } from "../records/tracker/statuses.ts";
import { counted, joined } from "../text/phrases.ts";
import type { FoundJob } from "../workflows/find-jobs.ts";
import type { Layout } from "./layout.ts";
import { fit } from "./text-width.ts";

const MAX_DETAIL_LINES = 2;

function statusOf({ isNew, localStatus: status, stage, repostOf }: FoundJob): string | undefined {
  const word = status && statusWord({ status, stage });
  return word !== "discovered" ? word : repostOf ? "repost" : isNew ? "new" : word;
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
    repostOf && `repost of ${repostOf.id}${statusWord(repostOf) === "discovered" ? "" : ` (${statusWord(repostOf)})`}`,
    notChecked && "may not match",
  );
}

/** Puts each row's details below it, so that 80 columns need not hold them. */
function withDetails(table: string, details: string[], layout: Layout, maxLines = Number.POSITIVE_INFINITY): string {
  return table
    .split("\n")
    .flatMap((line, at) => {
      const detail = details[at - 1];
      if (!detail) return [line];
      // A pipe's reader wants one line for each job.
      if (layout.width === Number.POSITIVE_INFINITY) return [`${line}  ${layout.wrap(detail).join(" ")}`];
      const parts = layout.wrap(detail, 2);
      if (parts.length > maxLines) parts.push(fit(parts.splice(maxLines - 1).join(" "), layout.width - 2).trimEnd());
      return [line, ...parts.map((part) => `  ${layout.colours.dim(part)}`)];
    })
    .join("\n");
}

/** The jobs of one of the site's lists. */
export function jobTable(jobs: FoundJob[], layout: Layout, empty: string, notes: (string | false)[]): string {
  const rows = jobs.map((job) => [job.id, statusOf(job), job.title, job.company]);
  const table = layout.list([{ whole: "Id" }, { whole: "Status" }, "Title", "Company"], rows, empty, notes);
  return withDetails(table, jobs.map(termsOf), layout);
}

/** What the list is sorted by comes first, where it is never cut. */
function keptFactsOf(job: ListedJob, sort: string): string {
  const { pay, easyApply, hiringTeam = [], fields = {}, location, reminders = [], notes } = job;
  const isSortKey = (name: string): number => Number(name.toLowerCase() === sort.toLowerCase());
  const own = Object.entries(fields).sort(([a], [b]) => isSortKey(b) - isSortKey(a));
  const [first, ...others] = own.map((field) => field.join(": ").replace(/\s+/g, " "));
  const isOwnFirst = isSortKey(own[0]?.[0] ?? "") > 0;
  return joined(
    isOwnFirst && first,
    isSortKey("location") > 0 && location,
    isSortKey("reminder") > 0 && reminders[0] && `reminder on ${reminders[0].date}`,
    pay,
    easyApply && "Easy Apply",
    hiringTeam.length > 0 && `hiring: ${hiringTeam.map(({ name }) => name).join(", ")}`,
    !isOwnFirst && first,
    ...others,
    notes.length > 0 && `note: ${notes.at(-1)?.replace(/\s+/g, " ")}`,
  );
}

/** The tracker's own list. */
export function trackerTable(jobs: ListedJob[], layout: Layout, sort = "seen"): string {
  const table = layout.list(
    [{ whole: "Id" }, { whole: "Status" }, "Title", "Company"],
    jobs.map((job) => [job.id, statusWord(job), job.title, job.company]),
    "No tracked job matches. Jobs get here from `linkedin search --type jobs`, `jobs add` and `jobs import`.",
  );
  const details = jobs.map((job) => keptFactsOf(job, sort));
  return withDetails(table, details, layout, MAX_DETAIL_LINES);
}
