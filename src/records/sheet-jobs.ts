import { dayOf, type When } from "../local-time.ts";
import type { Remark, Row } from "./csv-rows.ts";
import { isAddedId, siteIdIn, webLinkOf } from "./job-refs.ts";
import type { Note, Reminder, StageEntry, TrackedJob } from "./job-row.ts";
import { readExportedCells, withoutGuard } from "./jobs-csv.ts";
import { type Columns, columnsOf, type Field, saysOnly, standingOf } from "./sheet-columns.ts";
import { type DateOrder, orderShownBy, readDateCell } from "./sheet-dates.ts";
import type { Sheet } from "./sheet-file.ts";
import { type JobStatus, STAGES } from "./statuses.ts";

const DATE_FIELDS = ["appliedOn", "date", "interviewOn", "followUpOn", "deadline"] as const;
const NOTHING = /^(-+|–|—|n\/?a|#n\/a|none|null)$/i;
/** Such as the line that sums a sheet up. */
const NO_NAME = /^((grand )?totals?\b[^\p{L}]*|[^\p{L}\p{N}]*)$/iu;
const YES = /^(y|yes|true|x|✓|✔️?|✅)$/iu;
const NO = /^(n|no|false)$/i;

type Copied = "id" | "link" | "title" | "company" | "location" | "firstSeen" | "lastSeen" | "timesSeen" | "views";

export interface SheetJob extends Partial<Pick<TrackedJob, Copied>> {
  line: number;
  status?: JobStatus;
  stages: StageEntry[];
  notes: Note[];
  reminders: Reminder[];
  description?: string;
}

export interface SheetJobs {
  jobs: SheetJob[];
  skipped: Remark[];
  /** Values that were not understood, and were kept as notes. */
  problems: Remark[];
  /** The title of the column that each field was read from. */
  columns: Partial<Record<Field, string>>;
  /** Columns that have no field. Their values were kept as notes. */
  notedColumns: string[];
}

/** One row while it is read. */
interface Cells {
  text: (field: Field) => string | undefined;
  date: (field: Field) => When | undefined;
  /** Keeps the cell as a note under its column's title. With a `problem`, the user is told. */
  keep: (field: Field, problem?: string) => void;
}

function readStanding({ text, date, keep }: Cells): Pick<SheetJob, "status" | "stages"> {
  const said = (["stage", "status", "outcome"] as const).flatMap((field) => {
    const cell = text(field);
    const standing = cell === undefined ? undefined : standingOf(cell);
    const isDoubtful = !standing && field !== "outcome";
    // "Phone screen" says more than its stage does.
    if (cell && !saysOnly(cell, standing?.stage ?? standing?.mark))
      keep(field, isDoubtful ? "is no stage that is known" : undefined);
    return standing ?? [];
  });
  const status = said.find(({ mark }) => mark)?.mark;
  const tick = text("appliedOn") ?? "";
  const applied = YES.test(tick) || NO.test(tick) ? undefined : date("appliedOn")?.date;
  const isSaid = (stage: string): boolean => said.some((standing) => standing.stage === stage);
  const stages: StageEntry[] = STAGES.filter(isSaid).map((stage) => ({ stage }));
  if ((applied || YES.test(tick)) && !isSaid("applied") && (!status || stages.length > 0))
    stages.unshift({ stage: "applied" });
  // A column that is only called Date dates the application where the row says nothing later.
  const plain = !applied && stages.length === 1 && isSaid("applied") ? date("date")?.date : undefined;
  if (!plain) keep("date");
  if (stages[0]?.stage === "applied") stages[0].at = applied ?? plain;
  else if (applied) keep("appliedOn");
  return { status, stages };
}

/** A past interview or deadline is history. A past follow-up is still due, unless the job is over. */
function readReminders({ text, date, keep }: Cells, stages: StageEntry[], today: string): Reminder[] {
  const stage = stages.at(-1)?.stage;
  const isOver = stage === "rejected" || stage === "withdrawn";
  const kinds = [
    ["followUpOn", text("nextStep") ?? "Follow up", ""],
    ["interviewOn", "Interview", today],
    ["deadline", "Deadline", today],
  ] as const;
  const reminders = kinds.flatMap(([field, label, from]) => {
    const when = date(field);
    if (when && !isOver && when.date >= from && !(field === "deadline" && stage)) return [{ ...when, text: label }];
    if (when) keep(field);
    return [];
  });
  if (reminders[0]?.text !== text("nextStep")) keep("nextStep");
  return reminders;
}

function readIdentity({ text, keep }: Cells, isExport: boolean): Pick<SheetJob, "id" | "link"> {
  const cell = text("link") ?? "";
  const address = /^=HYPERLINK\("([^"]+)"/i.exec(cell)?.[1] ?? cell;
  const [link, given] = [webLinkOf(address), text("id") ?? ""];
  if (cell && !link) keep("link", "is not a link");
  // In another's sheet an id may be the employer's, and a spreadsheet rounds long numbers, so the link comes first.
  const id = (link && siteIdIn(link)) || (isExport ? (isAddedId(given) ? given : siteIdIn(given)) : undefined);
  if (!isExport && given !== id) keep("id");
  return { id, link: id && !isAddedId(id) ? undefined : link };
}

/** Where no title names the links, they are in the one column of links to jobs on the site. */
function withLinkColumn(columns: Columns, { header, rows }: Sheet): Columns {
  const holdsJobs = (at: number): boolean =>
    rows.slice(0, 200).some(({ cells }) => cells[at]?.includes("/") && siteIdIn(cells[at]));
  const [at, rival] = [...header.keys()].filter((place) => !Object.values(columns).includes(place) && holdsJobs(place));
  return columns.link === undefined && at !== undefined && rival === undefined ? { ...columns, link: at } : columns;
}

/** The jobs in a sheet. No cell is lost: what has no field, or is not understood, becomes a note. */
export function jobsInSheet(sheet: Sheet, label: string, given?: DateOrder, today = dayOf(new Date())): SheetJobs {
  const header = sheet.header.map((title) => title.replace(/\s+/g, " ").trim());
  const columns = withLinkColumn(columnsOf(header), sheet);
  const isExport = columns.firstSeen !== undefined;
  const order =
    given ??
    orderShownBy(
      sheet.rows,
      DATE_FIELDS.flatMap((field) => columns[field] ?? []),
    );
  const unnamed = [...header.keys()].filter((at) => !Object.values(columns).includes(at));
  const found: SheetJobs = {
    jobs: [],
    skipped: [],
    problems: [],
    columns: Object.fromEntries(Object.entries(columns).map(([field, at]) => [field, header[at]])),
    notedColumns: unnamed.flatMap((at) => header[at] || []),
  };

  const readJob = ({ line, cells: raw }: Row): SheetJob | string => {
    if (raw.slice(header.length).some((cell) => cell.trim())) return "it has more cells than the header";
    if (header.every((title, at) => title === raw[at]?.trim())) return "it repeats the header";
    const valueAt = (at = -1): string | undefined => {
      const value = (raw[at] ?? "").replace(/\r\n?/g, "\n");
      return (isExport ? withoutGuard(value) : value.trim().replace(NOTHING, "")) || undefined;
    };
    const [kept, problems] = [new Set(unnamed), [] as Remark[]];
    const cells: Cells = {
      text: (field) => valueAt(columns[field]),
      date(field) {
        const cell = cells.text(field);
        const when = cell === undefined ? undefined : readDateCell(cell, order, `${label}, line ${line}`);
        if (cell && !when) cells.keep(field, "is not a date with a year");
        return when;
      },
      keep(field, problem) {
        kept.add(columns[field] ?? -1);
        const value = JSON.stringify(cells.text(field)?.slice(0, 60));
        if (problem) problems.push({ line, reason: `${value} ${problem}, and was kept as a note` });
      },
    };
    const [title, company, location] = (["title", "company", "location"] as const).map((field) =>
      // Notion writes a related page as its name and its link.
      cells
        .text(field)
        ?.replace(/ \(https:\/\/(\w+\.)?notion\.\w+\/\S+\)$/, "")
        .replace(/\s+/g, " "),
    );
    const identity = readIdentity(cells, isExport);
    const name = [title, company].filter(Boolean).join(" ");
    if (!identity.id && !identity.link && NO_NAME.test(name)) return "it names no job";
    const own = isExport ? readExportedCells(cells.text) : undefined;
    const standing = own ?? readStanding(cells);
    const reminders = [...(own?.reminders ?? []), ...readReminders(cells, standing.stages, today)];
    const notes = [cells.text("notes") ?? []].flat().map((text) => ({ text }));
    const extras = [...kept]
      .sort((a, b) => a - b)
      .flatMap((at) => (valueAt(at) ? [{ text: [header[at], valueAt(at)].filter(Boolean).join(": ") }] : []));
    found.problems.push(...problems);
    const facts = { line, ...identity, title, company, location, description: cells.text("description") };
    return { ...facts, ...standing, reminders, notes: [...(own?.notes ?? notes), ...extras] };
  };
  for (const row of sheet.rows) {
    const job = readJob(row);
    if (typeof job === "string") found.skipped.push({ line: row.line, reason: job });
    else found.jobs.push(job);
  }
  return found;
}
