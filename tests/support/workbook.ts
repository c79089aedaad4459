import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";

export async function zipped(files: Record<string, string>, level = 6) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, level, dataDescriptor: false });
  for (const [name, text] of Object.entries(files)) await writer.add(name, new TextReader(text));
  return Buffer.from(await writer.close());
}

/** A number is shown as a date. A cell that starts with `<c` is written as it is. */
export type Cell = string | number;

export interface SheetOptions {
  name?: string;
  rows?: Cell[][];
  /** XML for after the rows, and for after the table. */
  moreRows?: string;
  after?: string;
  state?: string;
  type?: string;
  related?: [type: string, target: string][];
}

const escaped = (text: string) => text.replace(/[&<>"]|[^\n -~]/gu, (found) => `&#${found.codePointAt(0)};`);

function cellXml(cell: Cell) {
  if (typeof cell === "number") return `<c s="1"><v>${cell}</v></c>`;
  return cell.startsWith("<c") ? cell : `<c t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`;
}

function relationships(related: [string, string][]) {
  const each = related.map(
    ([type, target], at) =>
      `<Relationship Id="r${at}" Type="http://schemas.example/${type}" Target="${target}"${type === "hyperlink" ? ' TargetMode="External"' : ""}/>`,
  );
  return `<Relationships>${each.join("")}</Relationships>`;
}

/** An .xlsx file with only the parts that hold data. Styles 1, 2 and 3 are a date, a percentage and a sum of money. */
export function workbook(sheets: SheetOptions[], { properties = "", parts = {} } = {}) {
  const listed = sheets.map(
    ({ name, state = "visible" }, at) => `<sheet name="${name ?? `Sheet${at + 1}`}" state="${state}" r:id="r${at}"/>`,
  );
  const own = sheets.flatMap(({ rows = [], moreRows = "", after = "", related = [] }, at) => [
    [
      `xl/sheets/${at}.xml`,
      `<worksheet><sheetData>${rows.map((row) => `<row>${row.map(cellXml).join("")}</row>`).join("")}${moreRows}</sheetData>${after}</worksheet>`,
    ],
    [`xl/sheets/_rels/${at}.xml.rels`, relationships(related)],
  ]);
  const files = {
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook><workbookPr ${properties}/><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships([
      ...sheets.map(({ type = "worksheet" }, at): [string, string] => [type, `sheets/${at}.xml`]),
      ["styles", "/xl/styles.xml"],
      ["sharedStrings", "texts.xml"],
    ]),
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[Red]0 &quot;a day&quot;"/></numFmts><cellXfs>${[0, 14, 9, 164].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(own),
    ...parts,
  };
  return zipped(files, 1);
}
