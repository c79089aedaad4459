import type { AppError } from "../../errors.ts";
import { readBytes } from "../../system/text-file.ts";
import { flag, say } from "../../text/advice.ts";
import { DELIMITERS, decodeSheet, firstLines, MAX_ROWS, notImported, type Row, readRows } from "./csv-rows.ts";
import { exportedTable } from "./jobs-csv.ts";
import { isHeader } from "./sheet-columns.ts";

const MAX_MEGABYTES = 100;

export interface Sheet {
  header: string[];
  rows: Row[];
  /** What stands above the header, a text for each line. */
  aboveHeader: string[];
  /** A workbook's other sheets that hold something. */
  sheetsNotRead: string[];
  /** Whether a number that is a date counts its days from 1904. */
  is1904?: boolean;
}

function noHeader(label: string, sheets: string[] = []): AppError {
  return notImported(`${label} has no header that names a job`, [
    "Give it a row of titles, such as Company, Title, Link, Status, Date applied and Notes.",
    sheets.length > 1 ? say`Of its sheets (${sheets.join(", ")}), one that is hidden needs ${flag("--sheet")}.` : "",
  ]);
}

function sheetOf([first, ...rows]: Row[], above: string[] = []): Sheet {
  const aboveHeader = above.map((line) => line.replace(/[\s,;|]+$/, "")).filter(Boolean);
  return { header: first?.cells ?? [], rows, aboveHeader, sheetsNotRead: [] };
}

async function readWorkbook(bytes: Buffer, label: string, wanted: string | undefined): Promise<Sheet> {
  const { rows, above, ...facts } = await (await import("./workbook.ts")).readWorkbook(bytes, label, isHeader, wanted);
  if (rows.length === 0) throw noHeader(label, facts.sheetsNotRead);
  const lines = above.map(({ cells }) => cells.filter(Boolean).join(", "));
  return { ...sheetOf(rows, lines), ...facts };
}

function readJson(text: string, label: string): Sheet {
  let table: string[][];
  try {
    const data = JSON.parse(text);
    table = exportedTable(data.jobs ?? data);
  } catch {
    throw notImported(`${label} is not the JSON of \`linkedin jobs export\``, "Export it again, or give a CSV file.");
  }
  if (table.length > MAX_ROWS + 1) throw notImported(`${label} has more than ${MAX_ROWS} jobs`, "Import it in parts.");
  return sheetOf(table.map((cells, line) => ({ line, cells })));
}

/** What stands above the header need not be valid CSV, so the header is looked for in the text. */
function readCsv(text: string, label: string): Sheet {
  const lines = firstLines(text);
  for (const [at, whole] of lines.entries()) {
    const line = whole.slice(0, 5000);
    const bySplits = DELIMITERS.toSorted((a, b) => line.split(b).length - line.split(a).length);
    const delimiter = bySplits.find((mark) => isHeader(line.split(mark)));
    if (!delimiter) continue;
    // A title may hold a line break, and then the header began on an earlier line.
    const isInQuotes = (end: number): boolean => lines.slice(0, end).join("").split('"').length % 2 === 0;
    const linesBefore = at > 0 && isInQuotes(at) && !isInQuotes(at + 1) ? at - 1 : at;
    const above = lines.slice(0, linesBefore);
    const table = text.slice(above.join("").length);
    return sheetOf(
      readRows({ table, linesBefore, delimiter }, label),
      above.map((one) => one.slice(0, 5000)),
    );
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
