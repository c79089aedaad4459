import { CsvError, parse } from "csv-parse/sync";
import { AppError } from "../errors.ts";
import { parsePerson } from "../linkedin/pasted-links.ts";
import { decodeText, encodingOf } from "../text-file.ts";
import type { Contact } from "./contacts.ts";
import { openExport } from "./export-archive.ts";
import { type Columns, columnsOf, findHeader } from "./export-columns.ts";
import { readingsOf } from "./export-date.ts";

const MAX_ROW_LENGTH = 100_000;
const LINE_BREAK = /\r\n|\n|\r/;

export interface Remark {
  line: number;
  reason: string;
}

export interface Connections {
  contacts: Contact[];
  encoding: string;
  skipped: Remark[];
  /** Rows that were taken without one of their values. */
  problems: Remark[];
  /** Columns that the export does not have. */
  ignoredColumns: string[];
}

interface Row {
  line: number;
  cells: string[];
}

function decode(bytes: Buffer, label: string): { text: string; encoding: string } {
  try {
    return { text: decodeText(bytes, label), encoding: encodingOf(bytes) };
  } catch (error) {
    if (bytes.includes(0)) throw error;
    // Unless it is streaming, Node reads this encoding as Latin-1, which loses € and the curly quotes.
    return { text: new TextDecoder("windows-1252").decode(bytes, { stream: true }), encoding: "windows-1252" };
  }
}

function readLink(link: string): string | undefined {
  try {
    return parsePerson(link.includes("/") ? link : "");
  } catch {
    return undefined;
  }
}

/** The header and the rows under it, without the empty ones. */
function readTable(text: string, label: string): Row[] {
  const { table, linesBefore, delimiter } = findHeader(text, label);
  const rows: Row[] = [];
  let line = linesBefore + 1;
  const refuse = (cause: string): AppError =>
    new AppError(
      "INVALID_INPUT",
      `${label}, line ${line}: ${cause}. Nothing was imported.`,
      "Mend that row, or export the file again.",
    );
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

/** A row's contact with what is amiss in it, or why it is none. */
function readRow(
  cells: string[],
  header: string[],
  columns: Columns,
): { contact: Contact; problems: string[] } | string {
  const cell = (field: keyof Columns): string | undefined => cells[columns[field] ?? -1]?.trim() || undefined;
  const name = [cell("firstName"), cell("lastName")].filter(Boolean).join(" ");
  if (cells.slice(header.length).some((extra) => extra.trim())) return "it has more cells than the header";
  if (cells.length < header.length) return "it has fewer cells than the header";
  if (header.every((title, at) => title.trim() === cells[at]?.trim())) return "it repeats the header";
  if (!name) return cell("url") || cell("company") ? "it has no name" : "it holds only a date";
  const [link, date] = [cell("url"), cell("connectedOn")];
  const [url, dates] = [link && readLink(link), date ? readingsOf(date.slice(0, 60)) : []];
  const problems = [
    link && !url && "its link is not a profile link, and was left out",
    date && dates.length === 0 && `${JSON.stringify(date.slice(0, 60))} is not a date, and was left out`,
    dates.length > 1 && `the date ${date} is ambiguous (${dates.join(" or ")}), and was left out`,
  ].filter((problem) => typeof problem === "string");
  const connectedOn = dates.length === 1 ? dates[0] : undefined;
  return { contact: { name, url, company: cell("company"), position: cell("position"), connectedOn }, problems };
}

/** Reads LinkedIn's export of connections, as it is downloaded and as spreadsheets save it again. */
export async function readConnections(path: string): Promise<Connections> {
  const { bytes, label } = await openExport(path);
  const { text, encoding } = decode(bytes, label);
  const [first, ...rows] = readTable(text, label);
  const header = first?.cells ?? [];
  const holdsLinks = (at: number): boolean => {
    const values = rows.slice(0, 200).flatMap(({ cells }) => cells[at]?.trim() || []);
    return values.filter(readLink).length * 2 > values.length;
  };
  const { columns, ignoredColumns } = columnsOf(header, holdsLinks, label);
  const found: Connections = { contacts: [], encoding, skipped: [], problems: [], ignoredColumns };
  const linesByUrl = new Map<string, number>();
  for (const { line, cells } of rows) {
    const row = readRow(cells, header, columns);
    const twin = typeof row !== "string" && linesByUrl.get(row.contact.url ?? "");
    if (typeof row === "string" || twin) {
      found.skipped.push({ line, reason: typeof row === "string" ? row : `it repeats line ${twin}` });
      continue;
    }
    if (row.contact.url) linesByUrl.set(row.contact.url, line);
    found.contacts.push(row.contact);
    found.problems.push(...row.problems.map((reason) => ({ line, reason })));
  }
  return found;
}
