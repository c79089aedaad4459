import { type Grid, MAX_LINES_ABOVE_HEADER, notImported } from "./row.ts";
import { formatOf } from "./workbook-cells.ts";
import { relationshipIn, unescaped, WorkbookParts } from "./workbook-parts.ts";
import { readWorksheet, type Shared, textsOf } from "./worksheet.ts";
import type { Archive } from "./zip.ts";

const MAX_SHEETS = 200;
/** A sheet that is larger than this is named as not read, without a look at whether it is empty. */
const SMALL_SHEET_BYTES = 10_000;

interface Worksheet {
  name: string;
  path: string;
  isHidden: boolean;
}

async function readContents(parts: WorkbookParts): Promise<{ sheets: Worksheet[]; shared: Shared }> {
  const path = [...(await parts.relationshipsOf("")).values()].find(({ type }) => type === "officeDocument")?.target;
  if (!path?.endsWith("workbook.xml")) throw new Error("it is another kind of file");
  const related = await parts.relationshipsOf(path);
  const partOf = (wanted: string): string | undefined =>
    [...related.values()].find(({ type, target }) => type === wanted && parts.sizeOf(target))?.target;
  const sheets: Worksheet[] = [];
  const shared: Shared = { texts: [], formats: [], is1904: false };
  await parts.read(path, {
    open(name, attributes) {
      if (name === "workbookPr") shared.is1904 ||= ["1", "true"].includes(attributes().date1904 ?? "");
      const sheet = name === "sheet" ? related.get(relationshipIn(attributes())) : undefined;
      // A chart can be a sheet too.
      if (sheet?.type !== "worksheet") return;
      const { name: title, state = "visible" } = attributes();
      if (sheets.push({ name: unescaped(title), path: sheet.target, isHidden: state !== "visible" }) > MAX_SHEETS)
        throw new Error(`it has more than ${MAX_SHEETS} sheets`);
    },
  });
  const [texts, styles] = [partOf("sharedStrings"), partOf("styles")];
  if (texts)
    await parts.read(
      texts,
      textsOf("si", (text) => shared.texts.push(text)),
    );
  const codes = new Map<string | undefined, string>();
  let list = "";
  if (styles)
    await parts.read(styles, {
      open(name, attributes) {
        if (["numFmts", "cellStyleXfs", "cellXfs", "dxfs"].includes(name)) list = name;
        if (name === "numFmt" && list === "numFmts")
          codes.set(attributes().numFmtId, unescaped(attributes().formatCode));
        if (name === "xf" && list === "cellXfs") {
          const id = attributes().numFmtId;
          shared.formats.push(formatOf(Number(id), codes.get(id)));
        }
      },
    });
  return { sheets, shared };
}

/** The table of the sheet that is `wanted`, or else of the first sheet on show that has a header. */
export async function readWorkbook(
  archive: Archive,
  label: string,
  isHeader: (cells: string[]) => boolean,
  wanted: string | undefined,
): Promise<Grid> {
  const parts = new WorkbookParts(archive, label);
  const { sheets, shared } = await readContents(parts);
  if (wanted !== undefined && !sheets.some(({ name }) => name === wanted))
    throw notImported(
      `${label} has no sheet called ${JSON.stringify(wanted)}`,
      `Its sheets are: ${sheets.map(({ name }) => name).join(", ")}.`,
    );
  const found: Grid = { rows: [], aboveHeader: [], sheetsNotRead: [], workbook: { is1904: shared.is1904 } };
  for (const { name, path, isHidden } of sheets) {
    // A header with nothing under it, as on a template, gives way to a later sheet.
    const isCandidate = found.rows.length < 2 && (wanted === undefined ? !isHidden : name === wanted);
    if (!isCandidate) {
      const isSmall = (parts.sizeOf(path) ?? 0) < SMALL_SHEET_BYTES;
      const rows = isSmall ? await readWorksheet(parts, path, shared).catch(() => undefined) : undefined;
      if (rows?.length !== 0) found.sheetsNotRead.push(name);
      continue;
    }
    const rows = await readWorksheet(parts, path, shared);
    const at = rows.slice(0, MAX_LINES_ABOVE_HEADER).findIndex(({ cells }) => isHeader(cells));
    const aboveHeader = rows.slice(0, Math.max(at, 0)).flatMap(({ cells }) => cells.filter(Boolean).join(", ") || []);
    if (at >= 0) Object.assign(found, { rows: rows.slice(at), aboveHeader });
    else if (rows.length > 0) found.sheetsNotRead.push(name);
  }
  // Every row is as wide as the widest, so a column needs no title.
  const width = found.rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const header = found.rows[0]?.cells;
  while (header && header.length < width) header.push("");
  return found;
}
