import { parsePerson } from "../linkedin/pasted-links.ts";
import type { Contact } from "./contacts.ts";
import { decodeSheet, type Remark, readRows } from "./csv-rows.ts";
import { openExport } from "./export-archive.ts";
import { type Columns, columnsOf, findHeader } from "./export-columns.ts";
import { readingsOf } from "./export-date.ts";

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
  if (/^[? ]*$/.test(name)) return cell("url") || cell("company") ? "it has no name" : "it holds only a date";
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
export async function readConnections(path: string, encoding?: string): Promise<Connections> {
  const { bytes, label } = await openExport(path);
  const text = decodeSheet(bytes, label, encoding);
  const [first, ...rows] = readRows(findHeader(text, label), label);
  const header = first?.cells ?? [];
  const holdsLinks = (at: number): boolean => {
    const values = rows.slice(0, 200).flatMap(({ cells }) => cells[at]?.trim() || []);
    return values.filter(readLink).length * 2 > values.length;
  };
  const { columns, ignoredColumns } = columnsOf(header, holdsLinks, label);
  const found: Connections = { contacts: [], skipped: [], problems: [], ignoredColumns };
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
