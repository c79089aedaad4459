import { CsvError, parse } from "csv-parse/sync";
import { AppError } from "../errors.ts";
import { parsePerson } from "../linkedin/pasted-links.ts";
import { decodeText, encodingOf, readBytes } from "../text-file.ts";
import type { Contact } from "./contacts.ts";
import { readingsOf } from "./export-date.ts";

const MAX_MEGABYTES = 50;
const MAX_LINES_OF_NOTES = 50;
const MAX_ROW_LENGTH = 100_000;
const HINT = "Give the file Connections.csv from LinkedIn's Settings > Data privacy > Get a copy of your data.";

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
}

function decode(bytes: Buffer, label: string): { text: string; encoding: string } {
  if (bytes.toString("latin1", 0, 4) === "PK\x03\x04")
    throw new AppError("INVALID_INPUT", `${label} is a ZIP archive or a workbook.`, "Unpack it, or save it as CSV.");
  try {
    return { text: decodeText(bytes, label), encoding: encodingOf(bytes) };
  } catch (error) {
    if (bytes.includes(0)) throw error;
    // Unless it is streaming, Node reads this encoding as Latin-1, which loses € and the curly quotes.
    return { text: new TextDecoder("windows-1252").decode(bytes, { stream: true }), encoding: "windows-1252" };
  }
}

/** The export starts with notes, which need not be valid CSV, so the header is looked for in the text. */
function findHeader(text: string, label: string): { table: string; linesBefore: number; delimiter: string } {
  const lines = text.slice(0, MAX_ROW_LENGTH).split(/(?<=\n|\r(?!\n))/, MAX_LINES_OF_NOTES);
  for (const [at, line] of lines.entries()) {
    const delimiter = [",", ";", "\t"].find((candidate) => {
      const names = line.split(candidate).map((cell) => cell.replaceAll('"', "").trim().toLowerCase());
      return names.includes("first name") && names.includes("last name");
    });
    if (delimiter) return { table: text.slice(lines.slice(0, at).join("").length), linesBefore: at, delimiter };
  }
  throw new AppError(
    "INVALID_INPUT",
    `${label} has no header with First Name and Last Name. Nothing was imported.`,
    HINT,
  );
}

function readLink(link: string): string | undefined {
  try {
    return parsePerson(link.includes("/") ? link : "");
  } catch {
    return undefined;
  }
}

/** A row's contact with what is amiss in it, or why it is none. */
function readRow(cells: string[], header: string[]): { contact: Contact; problems: string[] } | string {
  const cell = (name: string): string | undefined => cells[header.indexOf(name)]?.trim() || undefined;
  const name = [cell("first name"), cell("last name")].filter(Boolean).join(" ");
  if (cells.slice(header.length).some((extra) => extra.trim())) return "it has more cells than the header";
  if (cells.length < header.length) return "it has fewer cells than the header";
  if (!name) return cell("url") || cell("company") ? "it has no name" : "it holds only a date";
  const [link, date] = [cell("url"), cell("connected on")];
  const [url, dates] = [link && readLink(link), date ? readingsOf(date.slice(0, 60)) : []];
  const problems = [
    link && !url && "its link is not a profile link, and was left out",
    date && dates.length === 0 && `${JSON.stringify(date.slice(0, 60))} is not a date, and was left out`,
    dates.length > 1 && `the date ${date} is ambiguous (${dates.join(" or ")}), and was left out`,
  ].filter((problem) => typeof problem === "string");
  const connectedOn = dates.length === 1 ? dates[0] : undefined;
  return { contact: { name, url, company: cell("company"), position: cell("position"), connectedOn }, problems };
}

/** Reads LinkedIn's export of connections, as it is written and as spreadsheets save it again. */
export function readConnections(path: string): Connections {
  const { text, encoding } = decode(readBytes(path, MAX_MEGABYTES), path);
  const { table, linesBefore, delimiter } = findHeader(text, path);
  const found: Connections = { contacts: [], encoding, skipped: [], problems: [] };
  const linesByUrl = new Map<string, number>();
  let header: string[] | undefined;
  let nextLine = linesBefore + 1;
  const take = (cells: string[], { lines }: { lines: number }): null => {
    const line = nextLine;
    nextLine = linesBefore + lines + 1;
    if (!header) header = cells.slice(0, cells.findLastIndex(Boolean) + 1).map((name) => name.trim().toLowerCase());
    else if (cells.some((cell) => cell.trim())) {
      const row = readRow(cells, header);
      const twin = typeof row !== "string" && linesByUrl.get(row.contact.url ?? "");
      if (typeof row === "string" || twin)
        found.skipped.push({ line, reason: typeof row === "string" ? row : `it repeats line ${twin}` });
      else {
        if (row.contact.url) linesByUrl.set(row.contact.url, line);
        found.contacts.push(row.contact);
        found.problems.push(...row.problems.map((reason) => ({ line, reason })));
      }
    }
    return null;
  };
  try {
    parse(table, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      max_record_size: MAX_ROW_LENGTH,
      on_record: take,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new AppError(
      "INVALID_INPUT",
      `${path}, line ${nextLine}: a quote is never closed, or the row is too long. Nothing was imported.`,
      "Mend that row, or export the file again.",
    );
  }
  return found;
}
