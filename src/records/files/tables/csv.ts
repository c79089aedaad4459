import { CsvError, type InfoRecord, parse } from "csv-parse/sync";
import type { AppError } from "../../../errors.ts";
import { type Grid, MAX_LINES_ABOVE_HEADER, MAX_ROWS, notImported, type Row } from "./row.ts";

// CSV as spreadsheets save it.

const DELIMITERS = [",", ";", "\t", "|"];
const LINE_BREAK = /\r\n|\n|\r/;
const MAX_HEADER_LENGTH = 5000;

export function strayQuotes(label: string, line: number, lastLine: number): AppError {
  return notImported(
    `${label}, line ${line}: a quote opens here and closes on line ${lastLine}, which makes one row of several`,
    "Mend that row, or export the file again.",
  );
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
function readRows(table: string, delimiter: string, linesBefore: number, label: string): Row[] {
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

/** What stands above the header need not be valid CSV, so the header is looked for in the text. */
export function readCsv(text: string, label: string, isHeader: (cells: string[]) => boolean): Grid {
  const lines = text.split(/(?<=\n|\r(?!\n))/, MAX_LINES_ABOVE_HEADER);
  for (const [at, whole] of lines.entries()) {
    const line = whole.slice(0, MAX_HEADER_LENGTH);
    const bySplits = DELIMITERS.toSorted((a, b) => line.split(b).length - line.split(a).length);
    const delimiter = bySplits.find((mark) => isHeader(line.split(mark)));
    if (!delimiter) continue;
    // A title may hold a line break, and then the header began on an earlier line.
    const isInQuotes = (end: number): boolean => lines.slice(0, end).join("").split('"').length % 2 === 0;
    const above = lines.slice(0, at > 0 && isInQuotes(at) && !isInQuotes(at + 1) ? at - 1 : at);
    return {
      rows: readRows(text.slice(above.join("").length), delimiter, above.length, label),
      aboveHeader: above.flatMap((one) => one.slice(0, MAX_HEADER_LENGTH).replace(/[\s,;|]+$/, "") || []),
      sheetsNotRead: [],
    };
  }
  return { rows: [], aboveHeader: [], sheetsNotRead: [] };
}
