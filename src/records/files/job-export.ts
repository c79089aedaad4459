import { stringify } from "csv-stringify/sync";
import * as z from "zod";
import { canonicalJson } from "../../approval/hash.ts";
import {
  hirerSchema,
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
import type { Field } from "./job-titles.ts";
import { inCell, titleInExport } from "./own-columns.ts";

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
  pay: text,
  workType: text,
  easyApply: z.boolean().optional(),
  hiringTeam: z.array(hirerSchema).optional(),
  /** Each has a column of its own. */
  fields: z.record(z.string(), z.string()).optional(),
  history: historySchema.optional(),
});
const KEYS = Object.keys(exportedSchema.shape);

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
    pay: true,
    workType: true,
    hiringTeam: true,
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
  pay = "",
  workType = "",
  hiringTeam = [],
}: Texts): TextCells {
  const lines = notes.map(inCell);
  return {
    title: inCell(title),
    company: inCell(company),
    location: inCell(location),
    description: inCell(description),
    pay: inCell(pay),
    workType: inCell(workType),
    hiringTeam: hiringTeam.map(({ name, url }) => inCell(`${name} ${url}`)).join("\n"),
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

/** Nothing, unless each line is a name and a link. */
function hiringTeamIn(cell: string): Texts["hiringTeam"] {
  const team = cell.split("\n").map((line) => /^(?<name>.+) (?<url>https?:\/\/\S+)$/.exec(line)?.groups);
  return textsSchema.shape.hiringTeam.safeParse(team).data;
}

function textsIn(cells: TextCells): Texts {
  const plain = (["title", "company", "location", "description", "pay", "workType"] as const).map((field) => [
    field,
    cells[field] || undefined,
  ]);
  const lists = { reminders: remindersIn(cells.reminders), hiringTeam: hiringTeamIn(cells.hiringTeam) };
  return { ...Object.fromEntries(plain), ...notesIn(cells), ...lists };
}

/** The header, and a row for each job. Keys that the export does not have get columns too. It throws if `jobs` is no export. */
export function exportedTable(given: unknown): string[][] {
  const jobs = exportedSchema.array().parse(given);
  const keys = [...new Set([...KEYS, ...jobs.flatMap((job) => Object.keys(job))])];
  // The job with the most own columns is the likeliest to have them all in their sheet's order.
  const titles = jobs.map(({ fields = {} }) => Object.keys(fields)).sort((a, b) => b.length - a.length);
  const names = [...new Set(titles.flat())];
  const rows = jobs.map((job) => {
    const shown = cellsOf(job);
    const readBack = textsIn(shown);
    const lost = TEXTS.filter((field) => canonicalJson(readBack[field]) !== canonicalJson(job[field]));
    const exact = lost.length > 0 ? Object.fromEntries(lost.map((field) => [field, job[field]])) : undefined;
    const stages = job.stages?.map(({ stage = "none", at = UNKNOWN }) => `${at} ${stage}`).join("\n");
    const cells: Record<string, unknown> = { ...job, ...shown, stages, history: { ...job.history, exact } };
    const own = new Map(Object.entries(job.fields ?? {}));
    return keys
      .flatMap((key) => (key === "fields" ? names.map((name) => own.get(name)) : [cells[key]]))
      .map((cell) =>
        withGuard(typeof cell === "string" ? cell : cell === undefined || cell === null ? "" : JSON.stringify(cell)),
      );
  });
  return [keys.flatMap((key) => (key === "fields" ? names.map(titleInExport) : key)), ...rows];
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
  if (shown.hiringTeam && !texts.hiringTeam && !unedited.includes("hiringTeam"))
    keep("hiringTeam", "is not a name and a link on each line");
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
  let status = JOB_STATUSES.find((known) => known === (cell("status") === "passed" ? "rejected" : cell("status")));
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
    easyApply: read("easyApply", z.stringbool()),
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
