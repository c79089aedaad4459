import { CsvError, type InfoRecord, parse } from "csv-parse/sync";
import { AppError } from "../../errors.ts";
import { decodeText } from "../../system/text-file.ts";
import { type Advice, flag, say } from "../../text/advice.ts";

// CSV as spreadsheets save it.

export const DELIMITERS = [",", ";", "\t", "|"];
export const MAX_LINES_ABOVE_HEADER = 50;
export const MAX_ROWS = 100_000;
const LINE_BREAK = /\r\n|\n|\r/;

export interface Remark {
  line: number;
  reason: string;
}

export interface Row {
  line: number;
  cells: string[];
  /** A quoted cell whose lines are as wide as rows. Two stray quotes make one, and so may a text. */
  runOn?: { at: number; lastLine: number };
  /** In a workbook: the links behind cells, and the comments on them, by column. */
  links?: Map<number, string>;
  comments?: Map<number, string>;
}

export function notImported(cause: string, hint: Advice): AppError {
  return new AppError("INVALID_INPUT", `${cause}. Nothing was imported.`, hint);
}

export function strayQuotes(label: string, line: number, lastLine: number): AppError {
  return notImported(
    `${label}, line ${line}: a quote opens here and closes on line ${lastLine}, which makes one row of several`,
    "Mend that row, or export the file again.",
  );
}

/** The lines among which a header may stand, each with its ending. */
export function firstLines(text: string): string[] {
  return text.split(/(?<=\n|\r(?!\n))/, MAX_LINES_ABOVE_HEADER);
}

export function decodeSheet(bytes: Buffer, label: string, encoding: string | undefined): string {
  const hint = say`Save it as "CSV UTF-8", give the workbook (.xlsx), or name its encoding, such as ${flag("--encoding", "windows-1250")}.`;
  return decodeText(bytes, label, { encoding, hint });
}

/** Whether the row's first line and another would each be a whole row without the quotes. */
function isAsWideAsRows(cells: string[], delimiter: string, width: number, isSpaced: boolean): boolean {
  // A text has a space after its commas, and a row has one only if the header has.
  const inRow = (cell: string): string => (isSpaced ? cell : cell.replaceAll(`${delimiter} `, ""));
  const whole = cells.map((cell) => (/[\r\n]/.test(cell) ? inRow(cell) : "")).join(delimiter);
  const [first = 0, ...others] = whole.split(LINE_BREAK).map((line) => line.split(delimiter).length);
  return first >= width && others.some((count) => count === width || (count > 1 && cells.length !== width));
}

/** A spreadsheet saves every row that has a colour, which may be a million. */
function withoutEmptyEnd(table: string, delimiter: string): string {
  let end = table.length;
  while (end > 0 && `${delimiter} \r\n`.includes(table.charAt(end - 1))) end--;
  return table.slice(0, end + table.slice(end).search(/[\r\n]|$/));
}

/** The header and the rows under it, without the empty ones. */
export function readRows(
  { table, linesBefore, delimiter }: { table: string; linesBefore: number; delimiter: string },
  label: string,
): Row[] {
  const rows: Row[] = [];
  let [linesRead, emptyLines] = [0, 0];
  let tableLines: string[] | undefined;
  const take = (cells: string[], info: InfoRecord): null => {
    emptyLines = info.empty_lines;
    const start = linesRead + emptyLines;
    const row: Row = { line: linesBefore + start + 1, cells };
    const broken = cells.filter((cell) => /[\r\n]/.test(cell)).map((cell) => cell.split(LINE_BREAK));
    const more = broken.reduce((sum, lines) => sum + lines.length - 1, 0);
    linesRead += 1 + more;
    if (more > 0 && rows[0]) {
      const written = (tableLines ??= table.split(LINE_BREAK)).slice(start, start + more + 1).join("\n");
      const isSound = broken.every((lines) => written.includes(`"${lines.join("\n").replaceAll('"', '""')}"`));
      const width = rows[0].cells.length;
      if (isAsWideAsRows(cells, delimiter, width, Boolean(tableLines[0]?.includes(`${delimiter} `))))
        row.runOn = { at: cells.findIndex((cell) => /[\r\n]/.test(cell)), lastLine: row.line + more };
      if (!isSound || (row.runOn && cells.length !== width)) throw strayQuotes(label, row.line, row.line + more);
    }
    if (info.records > MAX_ROWS + 1)
      throw notImported(`${label} has more than ${MAX_ROWS} rows`, "Import it in parts.");
    if (cells.some((cell) => cell.trim())) rows.push(row);
    return null;
  };
  try {
    parse(withoutEmptyEnd(table, delimiter), {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      ltrim: true,
      on_record: take,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = linesBefore + linesRead + Number(error.empty_lines ?? emptyLines) + 1;
    throw notImported(`${label}, line ${line}: a quote is never closed`, "Mend that row, or export the file again.");
  }
  return rows;
}
