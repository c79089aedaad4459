import { stringify } from "csv-stringify/sync";
import type { ListedJob } from "./tracking.ts";

const COLUMNS = [
  "id",
  "title",
  "company",
  "location",
  "status",
  "url",
  "firstSeen",
  "lastSeen",
  "timesSeen",
  "views",
  "notes",
];

/** The library's own escaping looks at the first character only, and spreadsheets may trim spaces before it. */
function asText(cell: string): string {
  return /^[\s\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r\n]/u.test(cell) ? `'${cell}` : cell;
}

/** With a BOM, by which Excel knows UTF-8. Texts are quoted, so that no locale's separator splits a cell. */
export function jobsToCsv(jobs: ListedJob[]): string {
  return stringify(
    jobs.map((job) => ({ ...job, notes: job.notes.join("\n") })),
    {
      columns: COLUMNS,
      header: true,
      bom: true,
      record_delimiter: "windows",
      quoted_match: /\W/,
      cast: { string: asText },
    },
  );
}
