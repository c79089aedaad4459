import { stringify } from "csv-stringify/sync";
import * as z from "zod";
import { canonicalJson } from "../../approval/hash.ts";
import {
  historySchema,
  moment,
  type Note,
  type Reminder,
  reminderSchema,
  type StageEntry,
  time,
} from "../tracker/job-row.ts";
import { JOB_STATUSES, STAGES } from "../tracker/statuses.ts";
import type { Cells, SheetJob } from "./job-cells.ts";
import { progressIn } from "./job-progress.ts";
import type { Field } from "./job-table.ts";

// The export's table, written and read back. A list is one cell, with a line for each item.

const FORMULA = /^[\s\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;
const UNKNOWN = "unknown";
/** Before a reminder's further lines, so that none is taken for the next reminder. */
const INDENT = "  ";

const text = z.string().optional();

/** In the order of the columns. Later ones go at the end, where they move no formula of the user's. */
const exportedSchema = z.looseObject({
  id: z.string(),
  title: text,
  company: text,
  location: text,
  status: z.string(),
  url: text,
  firstSeen: z.string(),
  lastSeen: z.string(),
  timesSeen: z.number(),
  views: z.number(),
  notes: z.array(z.string()),
  stage: text,
  stages: z.array(z.object({ stage: text, at: text })).optional(),
  reminders: z.array(reminderSchema.extend({ number: z.number().optional() })).optional(),
  noteDates: z.array(moment.nullable()).optional(),
  description: text,
  history: historySchema.optional(),
});
const COLUMNS = Object.keys(exportedSchema.shape);

/** The fields that the user reads and may edit. A cell cannot show all of each, such as a CR or a reminder's number. */
const textsSchema = z
  .object(exportedSchema.shape)
  .pick({
    title: true,
    company: true,
    location: true,
    notes: true,
    noteDates: true,
    reminders: true,
    description: true,
  })
  .partial();
type Texts = z.infer<typeof textsSchema>;
type TextCells = Record<keyof Texts, string>;
const TEXTS = textsSchema.keyof().options;

/** The last column. `exact` has each text that its cell does not give back, and holds while that cell is not edited. */
const lastCellSchema = historySchema.extend({ exact: textsSchema.optional() });

function cellsOf({
  title = "",
  company = "",
  location = "",
  description = "",
  notes = [],
  noteDates,
  reminders = [],
}: Texts): TextCells {
  const inCell = (value: string): string => value.replace(/\r\n?/g, "\n").replaceAll("\0", "\ufffd").toWellFormed();
  const lines = notes.map(inCell);
  return {
    title: inCell(title),
    company: inCell(company),
    location: inCell(location),
    description: inCell(description),
    notes: lines.join("\n"),
    // A date stands beside the first line of its note, which also tells where each note begins.
    noteDates: lines.map((note, at) => (noteDates?.[at] ?? UNKNOWN) + note.replace(/[^\n]/g, "")).join("\n"),
    reminders: reminders
      .map(({ date, time, text }) => `${date}${time ? `T${time}` : ""}${text ? ` ${inCell(text)}` : ""}`)
      .map((reminder) => reminder.replaceAll("\n", `\n${INDENT}`))
      .join("\n"),
  };
}

/** A line with no date beside it goes on with the note above. Past the last date, each line is a note. */
function notesIn({ notes: cell, noteDates }: TextCells): Pick<Texts, "notes" | "noteDates"> {
  const dates = noteDates ? noteDates.split("\n") : [];
  const notes: Note[] = [];
  for (const [at, line] of (cell ? cell.split("\n") : []).entries()) {
    const last = notes.at(-1);
    if (last && (dates[at] === "" || (dates[at] === undefined && !line.trim()))) last.text += `\n${line}`;
    else notes.push({ text: line, at: moment.safeParse(dates[at]).data });
  }
  return { notes: notes.map((note) => note.text), noteDates: notes.map(({ at }) => at ?? null) };
}

/** Nothing, unless the whole cell is reminders. */
function remindersIn(cell: string): Texts["reminders"] {
  if (!cell) return undefined;
  const reminders = cell.split(/\n(?=\d{4}-\d\d-\d\d)/).map((entry, at) => {
    const [, date, time, text] = /^(\S{10})(?:T(\d\d:\d\d))?(?: (.+))?$/s.exec(entry) ?? [];
    return { number: at + 1, date, time, text: text?.replaceAll(`\n${INDENT}`, "\n") };
  });
  return textsSchema.shape.reminders.safeParse(reminders).data;
}

function textsIn(cells: TextCells): Texts {
  const [title, company, location, description] = [cells.title, cells.company, cells.location, cells.description].map(
    (cell) => cell || undefined,
  );
  return { title, company, location, description, ...notesIn(cells), reminders: remindersIn(cells.reminders) };
}

/** The header, and a row for each job. Keys that the export does not have get columns too. It throws if `jobs` is no export. */
export function exportedTable(given: unknown): string[][] {
  const jobs = exportedSchema.array().parse(given);
  const columns = [...new Set([...COLUMNS, ...jobs.flatMap((job) => Object.keys(job))])];
  const rows = jobs.map((job) => {
    const shown = cellsOf(job);
    const readBack = textsIn(shown);
    const lost = TEXTS.filter((field) => canonicalJson(readBack[field]) !== canonicalJson(job[field]));
    const exact = lost.length > 0 ? Object.fromEntries(lost.map((field) => [field, job[field]])) : undefined;
    const stages = job.stages?.map(({ stage = "none", at = UNKNOWN }) => `${at} ${stage}`).join("\n");
    const cells: Record<string, unknown> = { ...job, ...shown, stages, history: { ...job.history, exact } };
    return columns.map((column) => {
      const cell = cells[column] ?? "";
      return withGuard(typeof cell === "string" ? cell : JSON.stringify(cell));
    });
  });
  return [columns, ...rows];
}

/** The library's own escaping looks at the first character only, and spreadsheets may trim spaces before it. */
function withGuard(cell: string): string {
  return FORMULA.test(cell.replace(/^'+/, "")) ? `'${cell}` : cell;
}

export function withoutGuard(cell: string): string {
  return FORMULA.test(cell.replace(/^'+/, "")) ? cell.replace(/^'/, "") : cell;
}

/** With a BOM, by which Excel knows UTF-8. Texts are quoted, so that no locale's separator splits a cell. */
export function jobsToCsv(jobs: object[]): string {
  return stringify(exportedTable(jobs), {
    bom: true,
    record_delimiter: "windows",
    quoted_match: /\W/,
  });
}

function fromJson(cell: string): unknown {
  try {
    return JSON.parse(cell);
  } catch {
    return undefined;
  }
}

function readTexts({ text: cell, date, keep }: Cells, exact: Texts = {}): Texts {
  const shown = Object.fromEntries(TEXTS.map((field) => [field, cell(field) ?? ""])) as TextCells;
  // A spreadsheet rewrites a cell that holds only a day.
  if (/^\d[^\nT]*$/.test(shown.noteDates)) shown.noteDates = date("noteDates")?.date ?? "";
  else if (shown.noteDates.split("\n").some((line) => line && line !== UNKNOWN && !z.validate(moment, line)))
    keep("noteDates", "holds what is no date");
  const texts = textsIn(shown);
  if (shown.reminders && !texts.reminders) texts.reminders = [date("reminders") ?? []].flat();
  const written = cellsOf({ ...texts, ...exact });
  const unedited = TEXTS.filter((field) => field in exact && written[field] === shown[field]);
  return { ...texts, ...Object.fromEntries(unedited.map((field) => [field, exact[field]])) };
}

/** The user may have changed the stage or the status since the export. */
function readStages({ text: cell, keep }: Cells): Pick<SheetJob, "status" | "stages"> {
  const lines = (cell("stages")?.split("\n") ?? []).map((line): StageEntry | undefined => {
    const [at, word, more] = line.split(" ");
    const entry = { stage: STAGES.find((stage) => stage === word), at: moment.safeParse(at).data };
    return (entry.stage ?? word === "none") && (entry.at ?? at === UNKNOWN) && !more ? entry : undefined;
  });
  const stages = lines.filter((entry) => entry !== undefined);
  if (stages.length < lines.length) keep("stages", "holds what is no day and stage");
  let status = JOB_STATUSES.find((known) => known === cell("status"));
  for (const field of status ? (["stage"] as const) : (["stage", "status"] as const)) {
    const typed = cell(field);
    if (typed === undefined) continue;
    const { stage, mark } = progressIn(typed) ?? {};
    if (stage && stage !== (stages.at(-1)?.stage ?? (status === "submitted" && "applied"))) stages.push({ stage });
    if (field === "status") status = mark;
    if (typed !== stage) keep(field, stage || (field === "status" && mark) ? undefined : "is no stage that is known");
  }
  return { status, stages };
}

/** What a row of the export holds, but for its id and link. */
export function readExportedCells(cells: Cells): Omit<SheetJob, "line"> {
  const read = <T>(field: Field, schema: z.ZodType<T>): T | undefined => {
    const cell = cells.text(field);
    const value = cell === undefined ? undefined : schema.safeParse(cell).data;
    if (cell !== undefined && value === undefined) cells.keep(field, "is not as the export wrote it");
    return value;
  };
  const count = z.coerce.number().int().min(0);
  const {
    exact,
    describedAt,
    doneReminders = [],
    ...history
  } = read(
    "history",
    z.preprocess((cell) => fromJson(String(cell)), lastCellSchema),
  ) ?? {};
  const { notes = [], noteDates, reminders = [], description, ...names } = readTexts(cells, exact);
  return {
    ...names,
    ...readStages(cells),
    notes: notes.map((note, at) => ({ text: note, at: noteDates?.[at] ?? undefined })),
    reminders: [...doneReminders, ...reminders]
      .sort((a, b) => (a.number ?? 0) - (b.number ?? 0))
      .map((numbered): Reminder => reminderSchema.parse(numbered)),
    description: description === undefined ? undefined : { text: description, at: describedAt },
    history: {
      ...history,
      firstSeen: read("firstSeen", time),
      lastSeen: read("lastSeen", time),
      timesSeen: read("timesSeen", count),
      views: read("views", count),
    },
  };
}
