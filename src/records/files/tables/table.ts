import { AppError, reasonOf } from "../../../errors.ts";
import { fold } from "../../../page/page-text.ts";
import { decodeText, MEGABYTE, readBytes, tooLarge } from "../../../system/text-file.ts";
import { flag, say } from "../../../text/advice.ts";
import { readCsv } from "./csv.ts";
import { type Grid, MAX_ROWS, notImported, type Row } from "./row.ts";

// The one reader of tables, from a file's bytes to its columns and rows. An import gives it a `TableKind`.

const MAX_ZIP_MEGABYTES = 200;
const ROWS_SEARCHED_FOR_LINKS = 200;

/** The place of each field in a row. */
export type Columns<Field extends string> = Partial<Record<Field, number>>;

export interface TableKind<Field extends string> {
  /** The fields that a row of titles names. `keys` are the titles by their letters alone. */
  columnsOf(keys: string[]): Columns<Field>;
  isHeader(keys: string[], label: string): boolean;
  noHeader(label: string, sheets: string[]): AppError;
  /** The fields that say what a row is about. */
  naming: Field[];
  /** Where no title names the field `link`, it is the one column whose values pass this. */
  holdsLinks(values: string[]): boolean;
  /** Of CSV or JSON, also as unpacked. */
  maxMegabytes: number;
  /** The table's file in a ZIP that is no workbook, and what to do if there is none. */
  inArchive?: { name: string; hint: string };
  /** The header and the rows, if the table can be given as JSON. */
  fromJson?(text: string, label: string): string[][];
}

export interface Table<Field extends string> extends Grid {
  kind: TableKind<Field>;
  /** What to call the file in messages. */
  label: string;
  header: string[];
  columns: Columns<Field>;
  /** The rows under the header. */
  rows: Row[];
}

export interface TableOptions {
  sheet?: string;
  encoding?: string;
}

export function lettersOf(text: string): string {
  return text
    .slice(0, 200)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");
}

/** Titles are compared by their letters alone, without a remark in brackets. */
export function keysOf(titles: string[]): string[] {
  return titles.map((title) => lettersOf(title.slice(0, 200).replace(/(?<=\S.*)\(.*\)/, "")));
}

/** `titles` has the keys of each field with spaces between them, the likeliest first. */
export function findColumns<Field extends string>(titles: Record<Field, string>, keys: string[]): Columns<Field> {
  const columns: Columns<Field> = {};
  for (const field in titles) {
    const key = titles[field].split(" ").find((title) => keys.includes(title));
    if (key) columns[field] = keys.indexOf(key);
  }
  return columns;
}

function readText(bytes: Buffer, label: string, kind: TableKind<string>, { encoding }: TableOptions): Grid {
  if (bytes.length > kind.maxMegabytes * MEGABYTE) throw tooLarge(label, kind.maxMegabytes);
  const hint = say`Save it as "CSV UTF-8", give the workbook (.xlsx), or name its encoding, such as ${flag("--encoding", "windows-1250")}.`;
  const text = decodeText(bytes, label, { encoding, hint });
  const json = /^\s*(\[\s*[{\]]|\{)/.test(text) && kind.fromJson?.(text, label);
  if (!json) return readCsv(text, label, (cells) => kind.isHeader(keysOf(cells), label));
  if (json.length > MAX_ROWS + 1) throw notImported(`${label} has more than ${MAX_ROWS} rows`, "Import it in parts.");
  return { rows: json.map((cells, line) => ({ line, cells })), aboveHeader: [], sheetsNotRead: [] };
}

/** A ZIP is a workbook, or holds the table among other files. */
async function readZip(
  bytes: Buffer,
  path: string,
  kind: TableKind<string>,
  options: TableOptions,
): Promise<Grid & { label?: string }> {
  const { openArchive, unpack } = await import("./zip.ts");
  const archive = await openArchive(bytes);
  const names = [...archive.keys()];
  if (!kind.inArchive || archive.has("xl/workbook.xml")) {
    const { readWorkbook } = await import("./workbook.ts");
    return readWorkbook(archive, path, (cells) => kind.isHeader(keysOf(cells), path), options.sheet);
  }
  if (names.some((name) => /^(xl\/workbook|content\.xml$|index\/document)/.test(name)))
    throw notImported(`${path} is a workbook, but not .xlsx`, "Save it as .xlsx or CSV, and give that file.");
  const { name, hint } = kind.inArchive;
  const [found, rival] = [...archive].filter(([inner]) => inner.split("/").at(-1) === name.toLowerCase());
  if (!found) throw notImported(`${path} holds no ${name}`, hint);
  if (rival) throw notImported(`${path} holds more than one ${name}`, "Unpack it, and give the one that you mean.");
  const label = `${name} in ${path}`;
  const content = await unpack(found[1], kind.maxMegabytes * MEGABYTE, tooLarge(label, kind.maxMegabytes));
  return { ...readText(content, label, kind, options), label };
}

async function readGrid(path: string, kind: TableKind<string>, options: TableOptions): Promise<Grid> {
  const bytes = readBytes(path, kind.inArchive ? MAX_ZIP_MEGABYTES : kind.maxMegabytes);
  const signature = bytes.toString("hex", 0, 4);
  if (signature === "d0cf11e0")
    throw notImported(`${path} is an old or protected workbook`, "Save it as .xlsx or CSV.");
  if (signature !== "504b0304" && signature !== "504b0506") return readText(bytes, path, kind, options);
  return readZip(bytes, path, kind, options).catch((error: unknown) => {
    if (error instanceof AppError) throw error;
    throw notImported(
      `${path} cannot be unpacked, or read as an .xlsx workbook (${reasonOf(error)})`,
      "Download it again, or save the table as .xlsx or CSV.",
    );
  });
}

/** The file's content tells its format: CSV, an .xlsx workbook, a ZIP that holds the CSV, or JSON. */
export async function readTable<Field extends string>(
  path: string,
  kind: TableKind<Field | "link">,
  options: TableOptions,
): Promise<Table<Field | "link">> {
  const grid = { label: path, ...(await readGrid(path, kind, options)) };
  const [first, ...rows] = grid.rows;
  if (!first) throw kind.noHeader(grid.label, grid.sheetsNotRead);
  const header = first.cells.map((title) => title.replace(/\s+/g, " ").trim());
  const table = { ...grid, kind, header, rows, columns: kind.columnsOf(keysOf(header)) };
  const holdsLinks = (at: number): boolean =>
    kind.holdsLinks(rows.slice(0, ROWS_SEARCHED_FOR_LINKS).flatMap(({ cells }) => cells[at]?.trim() || []));
  const [link, rival] = table.columns.link === undefined ? unreadColumns(table).filter(holdsLinks) : [];
  if (link !== undefined && rival === undefined) table.columns.link = link;
  return table;
}

/** The places of the columns that have no field. */
export function unreadColumns({ header, columns }: Table<string>): number[] {
  return [...header.keys()].filter((at) => !Object.values(columns).includes(at));
}

/** Why `cells` are no row of the table, if they are none. */
export function whyNoRow(cells: string[], { kind, header, columns }: Table<string>): string | undefined {
  if (cells.slice(header.length).some((cell) => cell.trim())) return "it has more cells than the header";
  const isTitle = (at?: number): boolean => at === undefined || fold(cells[at] ?? "") === fold(header[at] ?? "");
  const isHeader =
    kind.naming.every((field) => isTitle(columns[field])) &&
    Object.values(kind.columnsOf(keysOf(cells))).every(isTitle);
  return isHeader ? "it repeats the header" : undefined;
}
