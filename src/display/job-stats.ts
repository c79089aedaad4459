import type { JobStats, Week } from "../records/stats/job-stats.ts";
import { capitalised, counted, joined } from "../text/phrases.ts";
import type { Layout } from "./layout.ts";

const WEEK_ROWS = 10;
/** So many empty weeks in a row share a line. */
const LONG_PAUSE = 4;
const LABEL_WIDTH = 15;
const MAX_BAR = 40;

/** Rounding never makes some into none, or most into all. */
export function percent(part: number, whole: number): string {
  if (part === 0) return "0%";
  const rounded = Math.round((100 * part) / whole);
  return rounded === 0 ? "<1%" : rounded === 100 && part < whole ? ">99%" : `${rounded}%`;
}

/** What a chart of the weeks leaves out. */
export function notInWeeks({ earlier, undated }: Pick<JobStats, "earlier" | "undated">): string | undefined {
  const parts = joined(earlier > 0 && `${earlier} from earlier weeks`, undated > 0 && `${undated} without a date`);
  return parts ? `Not in the chart: ${parts}` : undefined;
}

/** A week for each row, or a long pause for one. */
function rowsOf(weeks: Week[]): Week[][] {
  const runs: Week[][] = [];
  for (const week of weeks) {
    const last = runs.at(-1);
    if (week.applications === 0 && last?.[0]?.applications === 0) last.push(week);
    else runs.push([week]);
  }
  return runs.flatMap((run) => (run.length >= LONG_PAUSE ? [run] : run.map((week) => [week])));
}

export function drawStats(stats: JobStats, layout: Layout): string {
  const { funnel, answered, daysToAnswer, waiting, rejected, withdrawn, passed } = stats;
  const { bold, dim, cyan } = layout.colours;
  const passedOver = passed > 0 && `${counted(passed, "job")} passed over`;
  if (funnel.applied === 0)
    return layout.sentence(
      `There are no applications yet${passedOver ? `, and ${passedOver}` : ""}. Note one with \`linkedin jobs mark <job> applied\`, or bring your sheet with \`linkedin jobs import <file>\`.`,
    );

  const digits = String(funnel.applied).length;
  const room = Math.min(MAX_BAR, layout.width - LABEL_WIDTH - digits - 9);
  const cells = (count: number, most: number): number => count && Math.max(1, Math.round((room * count) / most));
  const line = (label: string, count: number, rest: string): string =>
    `${`  ${label}`.padEnd(LABEL_WIDTH)} ${String(count).padStart(digits)}  ${rest}`.trimEnd();

  const stages = Object.entries(funnel).map(([stage, count]) => {
    const share = dim(percent(count, funnel.applied));
    return line(
      capitalised(stage),
      count,
      count > 0 ? `${cyan("█".repeat(cells(count, funnel.applied)))} ${share}` : "",
    );
  });

  const allRows = rowsOf(stats.weeks);
  const rows = allRows.slice(-WEEK_ROWS);
  const cut = allRows.slice(0, -WEEK_ROWS).flat();
  const earlier = cut.reduce((sum, week) => sum + week.applications, stats.earlier);
  // A week of two applications should not look like a full one.
  const most = Math.max(room / 4, ...rows.flat().map(({ applications }) => applications));
  const weeks = rows.flatMap((row) =>
    row.slice(0, 1).map((week) => {
      if (row.length > 1) return line(week.start, 0, dim(`for ${row.length} weeks`));
      const [solid, open] = [cells(week.answered, most), week.applications - week.answered];
      const light = Math.max(cells(week.applications, most) - solid, Math.sign(open));
      return line(week.start, week.applications, cyan("█".repeat(solid) + "░".repeat(light)));
    }),
  );
  const outside = notInWeeks({ ...stats, earlier });

  const facts = layout.fields(
    [
      [
        "Response rate",
        `${percent(answered, funnel.applied)}: ${answered} of ${funnel.applied} had an interview, an offer or a refusal`,
      ],
      [
        "First answer",
        daysToAnswer &&
          `after ${counted(daysToAnswer.median, "day")}${daysToAnswer.count > 1 ? `, the median of ${daysToAnswer.count} answers` : ""}`,
      ],
      ["Now", joined(`${waiting} waiting`, `${rejected} rejected`, `${withdrawn} withdrawn`, passedOver)],
    ],
    LABEL_WIDTH + 1,
  );
  return [
    bold("Funnel"),
    ...stages,
    "",
    facts,
    "",
    `${bold("Applications by week")}${weeks.length > 0 ? `  ${cyan("█")} ${dim("answered")}  ${cyan("░")} ${dim("no answer")}` : ""}`,
    ...weeks,
    ...(outside ? layout.wrap(outside, 2).map((part) => `  ${dim(part)}`) : []),
  ].join("\n");
}
