import { parsePerson } from "../../linkedin/pasted-links.ts";
import { DAY_MS } from "../../system/local-time.ts";
import type { Contact } from "../people/contacts.ts";
import { decodeSheet, type Remark, type Row, readRows, strayQuotes } from "./csv-rows.ts";
import { type Export, openExport } from "./export-archive.ts";
import { type Columns, columnsOf, findHeader, isHeader, noHeader } from "./export-columns.ts";
import { type DateOrder, datesByOrder, readingsOf } from "./export-date.ts";
import { orderShownBy } from "./sheet-dates.ts";

export interface Connections {
  contacts: Contact[];
  skipped: Remark[];
  /** Rows that were taken without one of their values. */
  problems: Remark[];
  /** Columns that the export does not have. */
  ignoredColumns: string[];
}

function readLink(link: string): string | undefined {
  try {
    return parsePerson(link.includes("/") ? link : "");
  } catch {
    return undefined;
  }
}

function datesIn(cell: string, order: DateOrder | undefined): string[] {
  const readings = readingsOf(cell, "past");
  const inOrder = order && datesByOrder(cell)[order];
  return inOrder && readings.includes(inOrder) ? [inOrder] : readings;
}

/** A row's contact with what is amiss in it, or why it is none. */
function readRow(
  cells: string[],
  header: string[],
  columns: Columns,
  order: DateOrder | undefined,
): { contact: Contact; problems: string[] } | string {
  const cell = (field: keyof Columns): string | undefined => cells[columns[field] ?? -1]?.trim() || undefined;
  const name = [cell("firstName"), cell("lastName")].filter(Boolean).join(" ");
  if (cells.slice(header.length).some((extra) => extra.trim())) return "it has more cells than the header";
  if (cells.length < header.length) return "it has fewer cells than the header";
  if (header.every((title, at) => title.trim() === cells[at]?.trim())) return "it repeats the header";
  if (/^[? ]*$/.test(name)) return cell("url") || cell("company") ? "it has no name" : "it holds only a date";
  const [link, date] = [cell("url"), cell("connectedOn")];
  const [url, dates] = [link && readLink(link), date ? datesIn(date.slice(0, 60), order) : []];
  const isToCome = dates.length === 1 && Date.parse(dates[0] ?? "") > Date.now() + DAY_MS;
  const problems = [
    isToCome && `the date ${date} is still to come, and was left out`,
    link && !url && "its link is not a profile link, and was left out",
    date && dates.length === 0 && `${JSON.stringify(date.slice(0, 60))} is not a date, and was left out`,
    dates.length > 1 && `the date ${date} is ambiguous (${dates.join(" or ")}), and was left out`,
  ].filter((problem) => typeof problem === "string");
  const connectedOn = dates.length === 1 && !isToCome ? dates[0] : undefined;
  return { contact: { name, url, company: cell("company"), position: cell("position"), connectedOn }, problems };
}

async function rowsOf({ bytes, label, isWorkbook }: Export, encoding: string | undefined): Promise<Row[]> {
  if (!isWorkbook) return readRows(findHeader(decodeSheet(bytes, label, encoding), label), label);
  const { readWorkbook } = await import("./workbook.ts");
  const { rows } = await readWorkbook(bytes, label, (cells) => isHeader(cells, label));
  // A workbook leaves out a row's last cells where they are empty.
  const titles = rows[0]?.cells.slice(0, rows[0].cells.findLastIndex(Boolean) + 1) ?? [];
  return rows.map((row) => ({ ...row, cells: [...row.cells, ...titles.slice(row.cells.length).fill("")] }));
}

/** Reads LinkedIn's export of connections, as it is downloaded and as spreadsheets save it again. */
export async function readConnections(path: string, encoding?: string): Promise<Connections> {
  const file = await openExport(path);
  const { label } = file;
  const [first, ...rows] = await rowsOf(file, encoding);
  if (!first) throw noHeader(label);
  const header = first.cells.slice(0, first.cells.findLastIndex((cell) => cell.trim()) + 1);
  const holdsLinks = (at: number): boolean => {
    const values = rows.slice(0, 200).flatMap(({ cells }) => cells[at]?.trim() || []);
    return values.filter(readLink).length * 2 > values.length;
  };
  const { columns, ignoredColumns } = columnsOf(header, holdsLinks, label);
  const found: Connections = { contacts: [], skipped: [], problems: [], ignoredColumns };
  const order = orderShownBy(rows.map(({ cells }) => [cells[columns.connectedOn ?? -1] ?? "", "past"]));
  const linesByUrl = new Map<string, number>();
  for (const { line, cells, runOn } of rows) {
    if (runOn) throw strayQuotes(label, line, runOn.lastLine);
    const row = readRow(cells, header, columns, order);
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
