import { isFieldName } from "../tracker/job-row.ts";
import { type Field, isKnownTitle } from "./job-titles.ts";
import { type Table, unreadColumns } from "./tables/table.ts";

// A sheet's columns that mean nothing to the tracker are kept under their titles, and exported as columns again.

/** In an export, it stands before a title that would be read as one of the tracker's, or run as a formula. */
const OWN = "Own: ";

/** `text` as any table's cell gives it back. */
export function inCell(text: string): string {
  return text.replace(/\r\n?/g, "\n").replaceAll("\0", "\ufffd").toWellFormed();
}

export function titleInExport(name: string): string {
  return name.startsWith(OWN) || /^[^\p{L}\p{N}]/u.test(name) || isKnownTitle(name) ? OWN + name : name;
}

/** The name of each own column, by its place. One without a title, or with that of an earlier one, has none. */
export function ownColumnsOf(table: Table<Field>): Map<number, string> {
  const isExport = table.columns.firstSeen !== undefined;
  const places = new Map<string, number>();
  for (const at of unreadColumns(table)) {
    const title = inCell(table.header[at] ?? "");
    const name = isExport && title.startsWith(OWN) ? title.slice(OWN.length) : title;
    if (isFieldName(name) && !places.has(name)) places.set(name, at);
  }
  return new Map([...places].map(([name, at]) => [at, name]));
}
