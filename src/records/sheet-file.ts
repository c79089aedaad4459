import { type AppError, reasonOf } from "../errors.ts";
import { readBytes } from "../text-file.ts";
import {
  DELIMITERS,
  decodeSheet,
  firstLines,
  MAX_LINES_ABOVE_HEADER,
  notImported,
  type Row,
  readRows,
} from "./csv-rows.ts";
import { exportedTable } from "./jobs-csv.ts";
import { isHeader } from "./sheet-columns.ts";

const MAX_MEGABYTES = 50;

export interface Sheet {
  header: string[];
  rows: Row[];
  /** A workbook's other sheets that hold something. */
  sheetsNotRead: string[];
}

function noHeader(label: string): AppError {
  return notImported(
    `${label} has no header that names a job`,
    "Give it a row of titles, such as Company, Title, Link, Status, Date applied and Notes.",
  );
}

function sheetOf([first, ...rows]: Row[], sheetsNotRead: string[] = []): Sheet {
  return { header: first?.cells ?? [], rows, sheetsNotRead };
}

/** A workbook's dates belong to no zone, and the library gives them in UTC. */
function cellText(cell: unknown): string {
  if (cell instanceof Date)
    return new Date(cell.getTime() + 500).toISOString().slice(0, 16).replace("T00:00", "").replace("T", " ");
  return typeof cell === "string" ? cell : cell === null ? "" : JSON.stringify(cell);
}

async function readWorkbook(bytes: Buffer, label: string, wanted: string | undefined): Promise<Sheet> {
  const { default: readExcelFile } = await import("read-excel-file/node");
  const sheets = await readExcelFile(bytes).catch((error: unknown) => {
    throw notImported(`${label} cannot be read as an .xlsx workbook (${reasonOf(error)})`, "Save it as .xlsx or CSV.");
  });
  const filled = sheets.filter(({ data }) => data.length > 0);
  const names = filled.map(({ sheet }) => sheet);
  if (wanted !== undefined && !names.includes(wanted))
    throw notImported(`${label} has no sheet called ${JSON.stringify(wanted)}`, `Its sheets are: ${names.join(", ")}.`);
  for (const { sheet, data } of filled.filter((other) => (wanted ?? other.sheet) === other.sheet)) {
    const rows = data
      .map((cells, at) => ({ line: at + 1, cells: cells.map(cellText) }))
      .filter(({ cells }) => cells.some(Boolean));
    const at = rows.slice(0, MAX_LINES_ABOVE_HEADER).findIndex(({ cells }) => isHeader(cells));
    if (at >= 0)
      return sheetOf(
        rows.slice(at),
        names.filter((name) => name !== sheet),
      );
  }
  throw noHeader(label);
}

function readJson(text: string, label: string): Sheet {
  try {
    const data = JSON.parse(text);
    return sheetOf(exportedTable(data.jobs ?? data).map((cells, line) => ({ line, cells })));
  } catch {
    throw notImported(`${label} is not the JSON of \`linkedin jobs export\``, "Export it again, or give a CSV file.");
  }
}

/** What stands above the header need not be valid CSV, so the header is looked for in the text. */
function readCsv(text: string, label: string): Sheet {
  const lines = firstLines(text);
  for (const [at, line] of lines.entries()) {
    const bySplits = DELIMITERS.toSorted((a, b) => line.split(b).length - line.split(a).length);
    const delimiter = bySplits.find((mark) => isHeader(line.slice(0, 5000).split(mark)));
    if (!delimiter) continue;
    // A title may hold a line break, and then the header began on an earlier line.
    const isInQuotes = (end: number): boolean => lines.slice(0, end).join("").split('"').length % 2 === 0;
    const linesBefore = at > 0 && isInQuotes(at) && !isInQuotes(at + 1) ? at - 1 : at;
    const table = text.slice(lines.slice(0, linesBefore).join("").length);
    return sheetOf(readRows({ table, linesBefore, delimiter }, label));
  }
  throw noHeader(label);
}

/** Reads a table of jobs from CSV, from an .xlsx workbook, or from the export's JSON. Its content tells which. */
export async function readSheet(
  path: string,
  { sheet, encoding }: { sheet?: string; encoding?: string },
): Promise<Sheet> {
  const bytes = readBytes(path, MAX_MEGABYTES);
  const signature = bytes.toString("hex", 0, 4);
  if (signature === "504b0304") return readWorkbook(bytes, path, sheet);
  if (signature === "d0cf11e0")
    throw notImported(`${path} is an old or protected workbook`, "Save it as .xlsx or CSV.");
  const text = decodeSheet(bytes, path, encoding);
  return /^\s*(\[\s*[{\]]|\{)/.test(text) ? readJson(text, path) : readCsv(text, path);
}
