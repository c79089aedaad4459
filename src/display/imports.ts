import type { JobImport } from "../records/files/job-import.ts";
import type { Remark } from "../records/files/tables/row.ts";
import type { Layout } from "./layout.ts";

const MAX_REMARKS_SHOWN = 10;
const DATE_ORDERS = { dmy: "day, month, year", mdy: "month, day, year", ymd: "year, month, day" };

/** A line for each of the first remarks on a file's rows. `place` names the row. */
export function remarkLines(remarks: Remark[], place = (line: number) => `Line ${line}`): string[] {
  const more = remarks.length - MAX_REMARKS_SHOWN;
  return [
    ...remarks.slice(0, MAX_REMARKS_SHOWN).map(({ line, reason }) => `${place(line)}: ${reason}.`),
    ...(more > 0 ? [`And ${more} more; --json lists them all.`] : []),
  ];
}

export function drawJobImport(result: JobImport, layout: Layout): string {
  const { added, updated, unchanged, skipped, problems, columns, notedColumns, sheetsNotRead, dryRun } = result;
  const { ownColumns, dateOrder, aboveHeader, readAsEmpty } = result;
  const quoted = (texts: string[]): string => texts.map((text) => JSON.stringify(text.slice(0, 60))).join(", ");
  return [
    `${dryRun ? "Nothing was imported. It would be: " : ""}${added} added, ${updated} updated, ${unchanged} unchanged, ${skipped.length} skipped.`,
    `Read: ${Object.values(columns).join(", ")}.`,
    ownColumns.length > 0 && `Kept as your own columns: ${ownColumns.join(", ")}.`,
    notedColumns.length > 0 && `Kept as notes: ${notedColumns.join(", ")}.`,
    dateOrder && `Dates in digits were read as ${DATE_ORDERS[dateOrder]}.`,
    readAsEmpty.length > 0 && `Taken for empty: ${quoted(readAsEmpty)}.`,
    aboveHeader.length > 0 && `Above the header, and not read: ${quoted(aboveHeader)}.`,
    sheetsNotRead.length > 0 && `Sheets that were not read: ${sheetsNotRead.join(", ")}. Name one with --sheet.`,
    ...remarkLines(skipped, (line) => `Line ${line} was skipped`),
    ...remarkLines(problems),
  ]
    .flatMap((line) => (line ? layout.wrap(line) : []))
    .join("\n");
}
