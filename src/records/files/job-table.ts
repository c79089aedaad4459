import { flag, say } from "../../text/advice.ts";
import { siteIdIn } from "../tracker/job-refs.ts";
import { exportedTable } from "./job-export.ts";
import { type Field, TITLES } from "./job-titles.ts";
import { notImported } from "./tables/row.ts";
import { findColumns, type TableKind } from "./tables/table.ts";

const EXPORT_ONLY = [
  "firstSeen",
  "lastSeen",
  "timesSeen",
  "views",
  "stages",
  "reminders",
  "noteDates",
  "pay",
  "workType",
  "easyApply",
  "hiringTeam",
  "history",
] as const;
/** The export has a column of stages, so these are the user's own where they have added them to an export. */
const NOT_IN_EXPORT = ["outcome", "appliedOn", "savedOn", "date"] as const;

export const JOB_TABLE: TableKind<Field> = {
  columnsOf(keys) {
    const columns = findColumns(TITLES, keys);
    const isExport = columns.firstSeen !== undefined && columns.timesSeen !== undefined;
    for (const field of isExport ? NOT_IN_EXPORT : EXPORT_ONLY) delete columns[field];
    // Notion calls a table's first column Name, whichever of the two it holds.
    const isOneMissing = (columns.title === undefined) !== (columns.company === undefined);
    if (keys[0] === "name" && isOneMissing) columns[columns.title === undefined ? "title" : "company"] = 0;
    return columns;
  },
  isHeader(keys) {
    const { title, company, link, ...others } = JOB_TABLE.columnsOf(keys);
    const naming = [title, company, link].filter((at) => at !== undefined).length;
    return naming > 1 || (naming === 1 && (Object.keys(others).length > 0 || link !== undefined));
  },
  noHeader: (label, sheets) =>
    notImported(`${label} has no header that names a job`, [
      "Give it a row of titles, such as Company, Title, Link, Status, Date applied and Notes.",
      sheets.length > 1 ? say`Of its sheets (${sheets.join(", ")}), one that is hidden needs ${flag("--sheet")}.` : "",
    ]),
  naming: ["title", "company", "link"],
  holdsLinks: (values) => values.some((value) => value.includes("/") && siteIdIn(value)),
  maxMegabytes: 100,
  fromJson(text, label) {
    try {
      const data = JSON.parse(text);
      return exportedTable(data.jobs ?? data);
    } catch {
      throw notImported(`${label} is not the JSON of \`linkedin jobs export\``, "Export it again, or give a CSV file.");
    }
  },
};
