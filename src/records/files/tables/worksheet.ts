import { MAX_ROWS, notImported, type Row } from "./row.ts";
import { type Format, numberText, storedText } from "./workbook-cells.ts";
import { HOW_TO_SHRINK, relationshipIn, unescaped, type WorkbookParts, type XmlHandlers } from "./workbook-parts.ts";

const MAX_COLUMNS = 1000;
/** With the empty ones before a row's last. */
const MAX_CELLS = 2_000_000;
/** One stored text can stand in any number of cells. */
const MAX_CHARACTERS = 50_000_000;

/** What the cells of all sheets refer to. */
export interface Shared {
  texts: string[];
  formats: Format[];
  is1904: boolean;
}

/** The row, from 1, and the column, from 0, of an address such as `AB12`. */
function placeOf(address: string): [line: number, at: number] {
  const [, letters = "", line] = /^\$?([A-Z]+)\$?(\d+)$/.exec(address) ?? [];
  if (!line) throw new Error("a cell has no address");
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return [Number(line), column - 1];
}

/** Gives `take` the text of each `element`, which comes in runs. A Japanese word's reading is no part of it. */
export function textsOf(element: string, take: (text: string, address?: string) => void): XmlHandlers {
  let [text, inText, inReading] = ["", false, false];
  let address: string | undefined;
  return {
    open(name, attributes) {
      if (name === element) [text, address] = ["", attributes().ref];
      inReading ||= name === "rPh";
      inText = name === "t" && !inReading;
    },
    text(run) {
      if (inText) text += run;
    },
    close(name) {
      inText = false;
      if (name === "rPh") inReading = false;
      if (name === element) take(storedText(text), address);
    },
  };
}

/** The rows that hold something. Only those take memory, so a cell that is far away costs nothing until it is refused. */
export async function readWorksheet(parts: WorkbookParts, path: string, shared: Shared): Promise<Row[]> {
  const rows = new Map<number, Row>();
  const related = await parts.relationshipsOf(path);
  let [cellCount, characters] = [0, 0];
  const spend = (cells: number, text = ""): void => {
    cellCount += cells;
    characters += text.length;
    if (cellCount > MAX_CELLS) throw notImported(`${parts.label} has more than ${MAX_CELLS} cells`, HOW_TO_SHRINK);
    if (characters > MAX_CHARACTERS)
      throw notImported(`${parts.label} has more than ${MAX_CHARACTERS} characters in its cells`, HOW_TO_SHRINK);
  };
  const rowAt = (line: number, at: number): Row => {
    if (!(line <= MAX_ROWS + 1 && at < MAX_COLUMNS))
      throw notImported(
        `${parts.label} has a cell in row ${line}, column ${at + 1}: the limit is ${MAX_ROWS} rows and ${MAX_COLUMNS} columns`,
        `Clear that cell. ${HOW_TO_SHRINK}`,
      );
    const row = rows.get(line) ?? { line, cells: [] };
    rows.set(line, row);
    spend(Math.max(at + 1 - row.cells.length, 1));
    while (row.cells.length <= at) row.cells.push("");
    return row;
  };
  const put = (line: number, at: number, text: string): void => {
    spend(0, text);
    if (text) rowAt(line, at).cells[at] = text;
  };
  const attach = (kind: "links" | "comments", [line, at]: [number, number], text: string): void => {
    spend(0, text);
    if (text) (rowAt(line, at)[kind] ??= new Map()).set(at, text);
  };
  /** A company that is merged over three rows is that of each. */
  const fillDown = (range: string): void => {
    const [[top, at] = [0, 0], [bottom] = [0]] = range.split(":").map(placeOf);
    const text = rows.get(top)?.cells[at];
    const last = text ? Math.min(bottom, MAX_ROWS + 1) : top;
    spend(Math.max(last - top, 0));
    for (let line = top + 1; line <= last; line++)
      if (rows.has(line) && !rows.get(line)?.cells[at]) put(line, at, text ?? "");
  };

  let [line, at, value, formula] = [0, -1, "", ""];
  let cell: Record<string, string | undefined> = {};
  let inside: string | undefined;
  const inline = textsOf("is", (text) => (value = text));
  const textOfCell = (): string => {
    // A program that writes a formula need not store its result.
    if (!value) return formula && cell.t !== "str" ? `=${formula}` : "";
    if (cell.t === "s") return shared.texts[Number(value)] ?? "";
    if (cell.t === "b") return value === "0" || value === "false" ? "false" : "true";
    if (cell.t === "d") return value.replace(/T00:00:00(\.0+)?Z?$|Z$/, "");
    if (cell.t === "str") return storedText(value);
    return (cell.t ?? "n") === "n" ? numberText(value, shared.formats[Number(cell.s ?? 0)], shared.is1904) : value;
  };
  await parts.read(path, {
    open(name, attributes) {
      inside = name;
      if (name === "row") [line, at] = [Number(attributes().r ?? line + 1), -1];
      else if (name === "c") {
        [cell, value, formula] = [attributes(), "", ""];
        [line, at] = cell.r ? placeOf(cell.r) : [line, at + 1];
      } else if (name === "mergeCell") fillDown(attributes().ref ?? "");
      else if (name === "hyperlink") {
        const { ref = "", location } = attributes();
        const link = related.get(relationshipIn(attributes()))?.target;
        if (link) attach("links", placeOf(ref.split(":")[0] ?? ""), location ? `${link}#${unescaped(location)}` : link);
      } else inline.open?.(name, attributes);
    },
    text(text) {
      if (inside === "v") value += text;
      else if (inside === "f") formula += text;
      else inline.text?.(text);
    },
    close(name) {
      inside = undefined;
      if (name !== "c") return inline.close?.(name);
      put(line, at, textOfCell());
      if (formula) attach("links", [line, at], /^HYPERLINK\("([^"]+)"\s*[,;)]/i.exec(formula)?.[1] ?? "");
    },
  });
  const comments = [...related.values()].find(({ type }) => type === "comments");
  if (comments)
    await parts.read(
      comments.target,
      textsOf("comment", (text, address = "") => attach("comments", placeOf(address), text.trim())),
    );
  return [...rows.values()]
    .filter((row) => row.links ?? row.comments ?? row.cells.some((text) => text.trim()))
    .sort((a, b) => a.line - b.line);
}
