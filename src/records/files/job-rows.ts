import { fold } from "../../page/page-text.ts";
import { monthNamed } from "../../text/months.ts";
import { pageOf, webLinkOf } from "../tracker/job-refs.ts";
import { progressIn } from "./job-progress.ts";
import { JOB_TABLE } from "./job-table.ts";
import type { Field } from "./job-titles.ts";
import { strayQuotes } from "./tables/csv.ts";
import { datesByOrder } from "./tables/date-orders.ts";
import { notImported, type Remark, type Row } from "./tables/row.ts";
import { type Columns, keysOf, type Table, whyNoRow } from "./tables/table.ts";

// Which rows of a sheet are jobs, and which of those are the same job.

/** How many like rows a row is compared with, so that a sheet full of one title still takes linear time. */
const MAX_LIKE_ROWS = 20;
/** Such as the line that sums a sheet up. */
const NO_NAME = /^((grand )?totals?\b[^\p{L}]*|[^\p{L}\p{N}]*)$/iu;
const PERIOD = /^((week|wk|kw|q|quarter|h|round) ?\d\d?( \d{4})?|week of .*|20\d\d(-\d\d)?)$/;
const PROSE = ["notes", "description", "nextStep"];

export interface Skipped extends Remark {
  cells: string[];
}

/** Such as "November 2026" or "Rejected", over the rows that belong to it. */
function isHeading(cell: string): boolean {
  const text = fold(cell.slice(0, 100)).replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");
  const month = monthNamed(text.replace(/[\s.,'/-]*(de )?(\d\d){1,2}$|^\d{4}[\s-]+/, ""));
  return Boolean(month ?? progressIn(text)) || PERIOD.test(text) || Object.values(datesByOrder(text)).some(Boolean);
}

/** Why the row is no job, if it is none. What would have the rows under it misread stops the import. */
export function whyNoJob({ line, cells, runOn }: Row, table: Table<Field>): string | undefined {
  const { label, columns } = table;
  const strayIn = runOn && columns.firstSeen === undefined && Object.entries(columns).find(([, at]) => at === runOn.at);
  if (strayIn && !PROSE.includes(strayIn[0])) throw strayQuotes(label, line, runOn.lastLine);
  const reason = whyNoRow(cells, table);
  if (reason) return reason;
  const titled = cells.some((cell) => /\d/.test(cell)) ? {} : JOB_TABLE.columnsOf(keysOf(cells));
  if (JOB_TABLE.naming.filter((field) => titled[field] !== undefined).length > 1)
    throw notImported(
      `${label}, line ${line}: another table starts here, with other columns`,
      "Give each table a sheet or a file of its own.",
    );
  const [first = "", second] = cells.filter((cell) => cell.trim());
  return second === undefined && isHeading(first) ? "it is only a heading" : undefined;
}

export function namesNoJob(title = "", company = ""): boolean {
  return NO_NAME.test(`${title} ${company}`.trim()) || NO_NAME.test(`${company} ${title}`.trim());
}

/** All that the row says, in a form that is the same where it only looks different. */
function valuesOf({ cells, links, comments }: Row, columns: Columns<Field>): string[] {
  return cells.map((cell, at) => {
    const link = at === columns.link && webLinkOf(cell);
    return [link ? pageOf(link) : fold(cell), links?.get(at), comments?.get(at)].filter(Boolean).join("\n");
  });
}

/** Joins rows that name the same job and of which no cell disagrees. Any others are jobs of their own. */
export function joinLikeRows(rows: Row[], columns: Columns<Field>): { rows: Row[]; problems: Remark[] } {
  type Seen = { row: Row; values: string[] };
  const [groups, joined] = [new Map<string, Seen[]>(), { rows: [] as Row[], problems: [] as Remark[] }];
  for (const row of rows) {
    const values = valuesOf(row, columns);
    const [title, company, link] = JOB_TABLE.naming.map((field) => values[columns[field] ?? -1] ?? "");
    const keys = [values, title || company ? [title, company] : undefined, link].flatMap((key) =>
      key ? JSON.stringify(key) : [],
    );
    const agrees = (other: Seen): boolean =>
      values.every((value, at) => !value || value === (other.values[at] || value));
    const like = new Set(keys.flatMap((key) => groups.get(key)?.slice(-MAX_LIKE_ROWS) ?? []).filter(agrees));
    // A row that agrees with two others does not say which it is.
    const twin = groups.get(keys[0] ?? "")?.[0] ?? (like.size === 1 ? [...like][0] : undefined);
    if (!twin) {
      const seen = { row, values };
      joined.rows.push(row);
      for (const key of keys) if (!groups.get(key)?.push(seen)) groups.set(key, [seen]);
      continue;
    }
    for (const [at, value] of values.entries()) {
      if (!value || twin.values[at]) continue;
      [twin.values[at], twin.row.cells[at]] = [value, row.cells[at] ?? ""];
      for (const kind of ["links", "comments"] as const) {
        const attached = row[kind]?.get(at);
        if (attached) (twin.row[kind] ??= new Map()).set(at, attached);
      }
    }
    joined.problems.push({ line: row.line, reason: `it is the job of line ${twin.row.line}, and was merged with it` });
  }
  return joined;
}
