import { jobUrl } from "../../linkedin/urls.ts";
import { type When } from "../../system/local-time.ts";
import { flag, say } from "../../text/advice.ts";
import { isAddedId, siteIdIn, webLinkOf } from "../tracker/job-refs.ts";
import type { Note, Reminder, StageEntry, TrackedJob } from "../tracker/job-row.ts";
import type { JobStatus } from "../tracker/statuses.ts";
import { readExportedCells, withoutGuard } from "./job-export.ts";
import { readProgress, readReminders } from "./job-progress.ts";
import { joinLikeRows, namesNoJob, type Skipped, whyNoJob } from "./job-rows.ts";
import type { Field } from "./job-titles.ts";
import { inCell, ownColumnsOf } from "./own-columns.ts";
import { orderShownBy, readDateCell } from "./tables/date-cells.ts";
import type { DateOrder, Tense } from "./tables/date-orders.ts";
import { notImported, type Remark, type Row } from "./tables/row.ts";
import type { Table } from "./tables/table.ts";

const FIRST_PART = { dmy: "the day", mdy: "the month", ymd: "the year" };
const TENSES: Partial<Record<Field, Tense>> = {
  appliedOn: "past",
  date: "past",
  interviewOn: "any",
  followUpOn: "any",
  deadline: "any",
  // A spreadsheet that saves the export rewrites a cell that holds only a day.
  noteDates: "past",
  reminders: "any",
};
const PLACEHOLDER = /^(-+|–|—|#?n\/a|null)$/i;
const MAX_TITLE_LENGTH = 200;

type Facts = "title" | "company" | "location" | "pay" | "workType" | "easyApply" | "hiringTeam" | "fields";

export interface SheetJob extends Partial<Pick<TrackedJob, "id" | "link" | Facts>> {
  line: number;
  status?: JobStatus;
  stages: StageEntry[];
  notes: Note[];
  reminders: Reminder[];
  description?: { text: string; at?: string };
  /** What only the export holds. */
  history?: Partial<
    Pick<
      TrackedJob,
      | "firstSeen"
      | "lastSeen"
      | "timesSeen"
      | "views"
      | "statusAt"
      | "reached"
      | "actionIds"
      | "followUpDismissedAt"
      | "application"
    >
  >;
}

export interface SheetJobs {
  jobs: SheetJob[];
  skipped: Skipped[];
  /** Values that were not understood, and were kept as notes. */
  problems: Remark[];
  /** The title of the column that each field was read from. */
  columns: Partial<Record<Field, string>>;
  /** The sheet's own columns, which are kept in each job's `fields`. */
  ownColumns: string[];
  /** Columns whose values were kept as notes, such as the second of two with one title. */
  notedColumns: string[];
  /** Such as `-` and `n/a`. */
  readAsEmpty: string[];
  /** The order in which dates such as 03/04/2027 were read. */
  dateOrder?: DateOrder;
}

/** One row while it is read. */
export interface Cells {
  text: (field: Field) => string | undefined;
  date: (field: Field) => When | undefined;
  /** Keeps the cell as a note under its column's title. With a `problem`, the user is told. */
  keep: (field: Field, problem?: string) => void;
}

function linkIn(cell: string): string | undefined {
  return webLinkOf(/^=HYPERLINK\("([^"]+)"/i.exec(cell)?.[1] ?? cell);
}

/** `behind` is a workbook's link behind the words of the link's cell, or else of the title's. */
function readIdentity({ text, keep }: Cells, isExport: boolean, behind = ""): Pick<SheetJob, "id" | "link"> {
  const [cell = "", given = ""] = [text("link"), text("id")];
  const link = linkIn(cell) ?? webLinkOf(behind);
  if (cell && !webLinkOf(cell)) keep("link", link ? undefined : "is not a link");
  // In another's sheet an id may be the employer's, and a spreadsheet rounds long numbers, so the link comes first.
  const own = isExport && isAddedId(given) ? given : undefined;
  const id = own ?? ((link && siteIdIn(link)) || (isExport ? siteIdIn(given) : undefined));
  if (given !== id) keep("id");
  return { id, link: id && !own ? jobUrl(id) : link };
}

/** A note for each cell that `isKept`, and for what a workbook has attached to cells, but for the job's own link. */
function notesOf(
  { cells, links, comments }: Row,
  header: string[],
  isKept: (at: number) => boolean,
  own?: string,
): Note[] {
  return cells.flatMap((cell, at) => {
    const behind = links?.get(at);
    const link = behind && !cell.includes(behind.replace(/^mailto:/, "")) && webLinkOf(behind) !== own ? behind : "";
    const text = [isKept(at) && cell, link, comments?.get(at)].filter(Boolean).join("\n");
    return text ? { text: [header[at]?.slice(0, MAX_TITLE_LENGTH), text].filter(Boolean).join(": ") } : [];
  });
}

function readJob(
  row: Row,
  table: Table<Field> & { own: Map<number, string> },
  order: DateOrder | undefined,
  problems: Remark[],
): SheetJob {
  const { line, cells: values, links, runOn } = row;
  const { columns, own } = table;
  const isExport = columns.firstSeen !== undefined;
  const used = new Set([...Object.values(columns), ...own.keys()]);
  const cells: Cells = {
    text: (field) => values[columns[field] ?? -1] || undefined,
    date(field) {
      const cell = cells.text(field);
      if (cell === undefined) return undefined;
      const style = { order, ...table.workbook };
      const { when, isWhole, problem, orders } = readDateCell(cell, style, TENSES[field] ?? "any");
      if (orders)
        throw notImported(
          `${table.label}, line ${line}: the date ${cell} ${problem}`,
          orders.map((one) => say`If ${FIRST_PART[one]} comes first, add ${flag("--date-order", one)}.`),
        );
      if (!isWhole) cells.keep(field, problem);
      return when;
    },
    keep(field, problem) {
      used.delete(columns[field] ?? -1);
      if (!problem) return;
      const value = JSON.stringify(cells.text(field)?.slice(0, 60));
      problems.push({ line, reason: `${value} ${problem}, and was kept as a note` });
    },
  };
  const [title, company, location] = (["title", "company", "location"] as const).map((field) => {
    // Notion writes a related page as its name and its link.
    const name = cells.text(field)?.replace(/ \(https:\/\/(\w+\.)?notion\.\w+\/\S+\)$/, "");
    if (name !== cells.text(field)) cells.keep(field);
    return name?.replace(/\s+/g, " ");
  });
  const behind = links?.get(columns.link ?? -1) ?? links?.get(columns.title ?? -1);
  const identity = readIdentity(cells, isExport, behind);
  const [note, description] = [cells.text("notes"), cells.text("description")];
  const facts = { title, company, location, description: description ? { text: description } : undefined };
  const job = isExport
    ? readExportedCells(cells)
    : { ...facts, ...readProgress(cells, Boolean(identity.id)), notes: note ? [{ text: note }] : [], reminders: [] };
  const reminders = [...job.reminders, ...readReminders(cells, job.stages)];
  const notes = [
    ...job.notes,
    ...notesOf(
      row,
      table.header,
      (at) => !used.has(at),
      linkIn(cells.text("link") ?? behind ?? "") ?? webLinkOf(behind ?? ""),
    ),
  ];
  if (runOn && !isExport)
    problems.push({
      line,
      reason: `one of its cells goes on to line ${runOn.lastLine}; check that those lines are no jobs`,
    });
  const isAlone = columns.title !== undefined && columns.company !== undefined && values.filter(Boolean).length === 1;
  if (isAlone && !identity.link)
    problems.push({
      line,
      reason: `it holds only ${JSON.stringify((title ?? company)?.slice(0, 60))}, which was taken for a job`,
    });
  const filled = [...own].flatMap(([at, name]) => (values[at] ? [[name, inCell(values[at])] as const] : []));
  const fields = filled.length > 0 ? Object.fromEntries(filled) : undefined;
  return { ...job, ...identity, line, reminders, notes, fields };
}

/** The jobs in a sheet. No cell is lost: what is not understood becomes a note. */
export function jobsInTable(table: Table<Field>, given: DateOrder | undefined): SheetJobs {
  const { header, columns } = table;
  const isExport = columns.firstSeen !== undefined;
  const [skipped, placeholders] = [[] as Skipped[], new Set<string>()];
  const cleaned = (cell: string): string => {
    const text = cell.replace(/\r\n?/g, "\n");
    if (isExport) return withoutGuard(text);
    if (!PLACEHOLDER.test(text.trim())) return text.trim();
    placeholders.add(text.trim());
    return "";
  };
  const named = table.rows.flatMap((raw) => {
    const row = { ...raw, cells: raw.cells.map(cleaned) };
    const [id = "", link = "", title, company] = (["id", "link", "title", "company"] as const).map(
      (field) => row.cells[columns[field] ?? -1],
    );
    const isNamed = (): boolean =>
      !namesNoJob(title, company) || Boolean((isExport && id) || linkIn(link) || row.links?.has(columns.link ?? -1));
    const reason = whyNoJob(row, table) ?? (isNamed() ? undefined : "it names no job");
    if (reason)
      skipped.push({
        line: row.line,
        reason,
        cells: [...raw.cells, ...(raw.links?.values() ?? []), ...(raw.comments?.values() ?? [])],
      });
    return reason ? [] : row;
  });
  const { rows, problems } = joinLikeRows(named, columns);
  const dates = Object.entries(TENSES).flatMap(([field, tense]) =>
    rows.flatMap(({ cells }): [string, Tense][] => {
      const cell = cells[columns[field as Field] ?? -1];
      return cell ? [[cell, tense]] : [];
    }),
  );
  const order = given ?? orderShownBy(dates);
  const own = ownColumnsOf(table);
  return {
    jobs: rows.map((row) => readJob(row, { ...table, own }, order, problems)),
    skipped,
    problems,
    columns: Object.fromEntries(Object.entries(columns).map(([field, at]) => [field, header[at]])),
    ownColumns: [...own.values()],
    notedColumns: header.filter(
      (title, at) => title && (at === columns.savedOn || !(own.has(at) || Object.values(columns).includes(at))),
    ),
    readAsEmpty: [...placeholders],
    dateOrder: order,
  };
}
