import { CsvError, parse } from "csv-parse/sync";
import { type Advice } from "../advice.ts";
import { AppError } from "../errors.ts";
import { decodeText } from "../text-file.ts";

// CSV as spreadsheets save it.

export const DELIMITERS = [",", ";", "\t", "|"];
export const MAX_LINES_ABOVE_HEADER = 50;
const MAX_ROW_LENGTH = 100_000;
const LINE_BREAK = /\r\n|\n|\r/;

export interface Remark {
  line: number;
  reason: string;
}

export interface Row {
  line: number;
  cells: string[];
}

export function notImported(cause: string, hint: Advice): AppError {
  return new AppError("INVALID_INPUT", `${cause}. Nothing was imported.`, hint);
}

/** The lines among which a header may stand, each with its ending. */
export function firstLines(text: string): string[] {
  return text.split(/(?<=\n|\r(?!\n))/, MAX_LINES_ABOVE_HEADER);
}

export function decodeSheet(bytes: Buffer, label: string, encoding: string | undefined): string {
  const hint =
    'Save it as "CSV UTF-8", give the workbook (.xlsx), or name its encoding with --encoding, such as windows-1250.';
  return decodeText(bytes, label, { encoding, hint });
}

/** The header and the rows under it, without the empty ones. */
export function readRows(
  { table, linesBefore, delimiter }: { table: string; linesBefore: number; delimiter: string },
  label: string,
): Row[] {
  const rows: Row[] = [];
  let line = linesBefore + 1;
  const refuse = (cause: string): AppError =>
    notImported(`${label}, line ${line}: ${cause}`, "Mend that row, or export the file again.");
  const take = (cells: string[]): null => {
    const lines = cells.join(delimiter).split(LINE_BREAK);
    const width = rows[0]?.cells.length ?? 0;
    // A cell may hold a line break. Two stray quotes make one cell of several lines that are each as wide as a row.
    const isRunOn = cells.length < width || lines.filter((part) => part.split(delimiter).length >= width).length > 1;
    if (lines.length > 1 && width > 0 && isRunOn)
      throw refuse(`a quote opens here and closes on line ${line + lines.length - 1}, which makes one row of several`);
    if (rows.length === 0) rows.push({ line, cells: cells.slice(0, cells.findLastIndex((cell) => cell.trim()) + 1) });
    else if (cells.some((cell) => cell.trim())) rows.push({ line, cells });
    line += lines.length;
    return null;
  };
  try {
    parse(table, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      max_record_size: MAX_ROW_LENGTH,
      on_record: take,
    });
  } catch (error) {
    throw error instanceof CsvError ? refuse("a quote is never closed, or the row is too long") : error;
  }
  return rows;
}
