import { stringify } from "csv-stringify/sync";
import * as z from "zod";
import { moment, type Note, type Reminder, type StageEntry, time } from "./job-row.ts";
import { type Field, standingOf } from "./sheet-columns.ts";
import type { SheetJob } from "./sheet-jobs.ts";
import { JOB_STATUSES, type JobStatus, STAGES } from "./statuses.ts";

// The export's table, written and read back. A list is one cell, with a line for each item.

const FORMULA = /^[\s\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;
const UNKNOWN = "unknown";
/** These follow from actions, which an export does not hold. */
const UNDER_WAY: JobStatus[] = ["preparing", "ready_to_submit", "failed"];

const text = z.string().optional();

/** In the order of the columns. Later ones go at the end, where they move no formula of the user's. */
const exportedSchema = z.object({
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
  reminders: z.array(z.object({ date: z.string(), time: text, text })).optional(),
  noteDates: z.array(z.string().nullable()).optional(),
  description: text,
});
const COLUMNS = exportedSchema.keyof().options;

/** The header, and a row for each job. It throws if `jobs` is not what the export gives. */
export function exportedTable(jobs: unknown): string[][] {
  const rows = exportedSchema
    .array()
    .parse(jobs)
    .map((job) => {
      const lists = {
        notes: job.notes,
        stages: job.stages?.map(({ stage = "none", at = UNKNOWN }) => `${at} ${stage}`),
        reminders: job.reminders?.map(({ date, time, text = "" }) => `${date}${time ? `T${time}` : ""} ${text}`.trim()),
        // A date stands beside the first line of its note, which also tells where each note begins.
        noteDates: job.notes.map(
          (note, at) => (job.noteDates?.[at] ?? UNKNOWN) + "\n".repeat(note.split(/\r\n?|\n/).length - 1),
        ),
      };
      const cells = { ...job, ...lists };
      return COLUMNS.map((column) => withGuard([cells[column] ?? ""].flat().join("\n")));
    });
  return [[...COLUMNS], ...rows];
}

/** The library's own escaping looks at the first character only, and spreadsheets may trim spaces before it. */
function withGuard(cell: string): string {
  return FORMULA.test(cell.replace(/^'+/, "")) ? `'${cell}` : cell;
}

export function withoutGuard(cell: string): string {
  return FORMULA.test(cell.replace(/^'+/, "")) ? cell.replace(/^'/, "") : cell;
}

/** With a BOM, by which Excel knows UTF-8. Texts are quoted, so that no locale's separator splits a cell. */
export function jobsToCsv(jobs: z.infer<typeof exportedSchema>[]): string {
  return stringify(exportedTable(jobs), {
    bom: true,
    record_delimiter: "windows",
    quoted_match: /\W/,
  });
}

/** A line with no date beside it goes on with the note above. Past the last date, each line is a note. */
function readNotes(cell: string | undefined, datesCell: string | undefined): Note[] {
  const dates = datesCell?.split("\n") ?? [];
  const notes: Note[] = [];
  for (const [at, line] of (cell?.split("\n") ?? []).entries()) {
    const last = notes.at(-1);
    if (last && (dates[at] === "" || (dates[at] === undefined && !line.trim()))) last.text += `\n${line}`;
    else notes.push({ text: line, at: moment.safeParse(dates[at]).data });
  }
  return notes;
}

function readReminders(cell: string | undefined): { reminders: Reminder[]; rest: Note[] } {
  const read = { reminders: [] as Reminder[], rest: [] as Note[] };
  for (const entry of cell?.split(/\n(?=\d{4}-\d\d-\d\d)/) ?? []) {
    const [, date = "", time, text] =
      /^(\S{10})(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d)(?<=T.{5}))?(?: (.+))?$/s.exec(entry) ?? [];
    if (moment.safeParse(date).success) read.reminders.push({ date, time, text });
    else read.rest.push({ text: `reminders: ${entry}` });
  }
  return read;
}

/** What a row of the export holds beyond the job's name. The user may have changed its stage or status since. */
export function readExportedCells(cell: (field: Field) => string | undefined): Omit<SheetJob, "line"> {
  const stages = (cell("stages")?.split("\n") ?? []).map((line): StageEntry => {
    const [at, word] = line.split(" ");
    return { stage: STAGES.find((stage) => stage === word), at: moment.safeParse(at).data };
  });
  const status = JOB_STATUSES.find((known) => known === cell("status"));
  const typed = (["stage", "status"] as const).filter((field) => cell(field) && !(field === "status" && status));
  const stageIn = (field: Field): StageEntry["stage"] => standingOf(cell(field) ?? "")?.stage;
  const stage = typed.map(stageIn).findLast(Boolean);
  if (stage && stage !== (stages.at(-1)?.stage ?? (status === "submitted" && "applied"))) stages.push({ stage });
  const unknown = typed.filter((field) => !stageIn(field)).map((field) => ({ text: `${field}: ${cell(field)}` }));
  const { reminders, rest } = readReminders(cell("reminders"));
  const count = (field: Field): number | undefined => z.coerce.number().int().min(0).safeParse(cell(field)).data;
  return {
    status: status && UNDER_WAY.includes(status) ? "considering" : status,
    stages,
    reminders,
    notes: [...readNotes(cell("notes"), cell("noteDates")), ...rest, ...unknown],
    firstSeen: time.safeParse(cell("firstSeen")).data,
    lastSeen: time.safeParse(cell("lastSeen")).data,
    timesSeen: count("timesSeen"),
    views: count("views"),
  };
}
