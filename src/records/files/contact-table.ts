import { parsePerson } from "../../linkedin/pasted-links.ts";
import type { Contact } from "../people/contacts.ts";
import { strayQuotes } from "./tables/csv.ts";
import { type DateStyle, orderShownBy, readDateCell } from "./tables/date-cells.ts";
import { notImported, type Remark } from "./tables/row.ts";
import { findColumns, keysOf, readTable, type Table, type TableKind, unreadColumns, whyNoRow } from "./tables/table.ts";

const EXPORT_HINT =
  "Give the ZIP from LinkedIn's Settings > Data privacy > Get a copy of your data, or Connections.csv from it.";

/** Each field's titles, the export's first. */
const TITLES = {
  firstName: "firstname givenname",
  lastName: "lastname surname familyname",
  link: "url profileurl linkedinurl profilelink",
  email: "emailaddress email",
  company: "company companyname currentcompany employer organization organisation",
  position: "position jobtitle currentposition",
  connectedOn: "connectedon connectiondate dateconnected",
};
type Field = keyof typeof TITLES;

/** The export's other files that list people or employers, each with titles that no other file has together. */
const OTHER_FILES: [name: string, titles: string[]][] = [
  ["Profile.csv", ["maidenname"]],
  ["Profile.csv", ["headline", "summary", "industry"]],
  ["Recommendations_Given.csv or Recommendations_Received.csv", ["text", "creationdate"]],
  ["Contacts.csv or ImportedContacts.csv", ["emails", "phonenumbers"]],
  ["Receipts.csv", ["billingcountry"]],
  ["Invitations.csv", ["from", "to", "sentat"]],
  ["messages.csv", ["conversationid"]],
  ["Endorsement_Given_Info.csv or Endorsement_Received_Info.csv", ["endorsementdate"]],
  ["Positions.csv", ["companyname", "startedon"]],
  ["Company Follows.csv", ["organization", "followedon"]],
];
/** The same files by name, for the day that their titles change. */
const OTHER_NAMES = /(?:^|[\\/])((?:Profile|Recommendations_\w+|ImportedContacts|Receipts\w*|Invitations)\.csv)$/;

const CONTACT_TABLE: TableKind<Field> = {
  columnsOf: (keys) => findColumns(TITLES, keys),
  isHeader(keys, label) {
    const { firstName, lastName, connectedOn } = findColumns(TITLES, keys);
    const hasNames = firstName !== undefined && lastName !== undefined;
    const other =
      OTHER_FILES.find(([, titles]) => titles.every((title) => keys.includes(title)))?.[0] ??
      (hasNames ? OTHER_NAMES.exec(label)?.[1] : undefined);
    if (other && connectedOn === undefined)
      throw notImported(`${label} is the export's ${other}, not its Connections.csv`, EXPORT_HINT);
    return hasNames;
  },
  noHeader: (label) =>
    notImported(`${label} is not Connections.csv: it has no header with First Name and Last Name`, EXPORT_HINT),
  naming: ["firstName", "lastName"],
  holdsLinks: (values) => values.filter(readLink).length * 2 > values.length,
  maxMegabytes: 50,
  inArchive: { name: "Connections.csv", hint: "Ask LinkedIn for the larger archive, which includes your connections." },
};

export interface Connections {
  contacts: Contact[];
  skipped: Remark[];
  /** Rows that were taken without one of their values. */
  problems: Remark[];
  /** Columns that the export does not have. */
  ignoredColumns: string[];
}

function readLink(link: string): string | undefined {
  try {
    return parsePerson(link.includes("/") ? link : "");
  } catch {
    return undefined;
  }
}

/** A row's contact with the values that were left out, or why the row is no contact. */
function readContact(
  cells: string[],
  table: Table<Field>,
  style: DateStyle,
): { contact: Contact; problems: string[] } | string {
  const cell = (field: Field): string | undefined => cells[table.columns[field] ?? -1]?.trim() || undefined;
  // A workbook leaves out a row's last cells where they are empty.
  if (!table.workbook && cells.length < table.header.length) return "it has fewer cells than the header";
  const name = [cell("firstName"), cell("lastName")].filter(Boolean).join(" ");
  const [link, day] = [cell("link"), cell("connectedOn")];
  if (/^[? ]*$/.test(name)) return link || cell("company") ? "it has no name" : "it holds only a date";
  const [url, date] = [link && readLink(link), day ? readDateCell(day, style, "past") : undefined];
  const problems = [
    link && !url && "its link is not a profile link",
    date && !date.when && `${JSON.stringify(day?.slice(0, 60))} ${date.problem}`,
  ].flatMap((problem) => (problem ? `${problem}, and was left out` : []));
  const contact = { name, url, company: cell("company"), position: cell("position"), connectedOn: date?.when?.date };
  return { contact, problems };
}

/** Reads LinkedIn's export of connections, as it is downloaded and as spreadsheets save it again. */
export async function readConnections(path: string, encoding?: string): Promise<Connections> {
  const table = await readTable(path, CONTACT_TABLE, { encoding });
  const { label, header, columns, rows, workbook } = table;
  // The export has no column without a title, so a cell in one has been pushed there.
  header.length = header.findLastIndex(Boolean) + 1;
  const keys = keysOf(header);
  const doubled = Object.values(columns).find((at) => at !== columns.email && keys.lastIndexOf(keys[at] || "-") > at);
  if (doubled !== undefined) throw notImported(`${label} has two columns called ${header[doubled]}`, EXPORT_HINT);
  const ignoredColumns = unreadColumns(table).flatMap((at) => header[at] || []);
  const found: Connections = { contacts: [], skipped: [], problems: [], ignoredColumns };
  const order = orderShownBy(rows.map(({ cells }) => [cells[columns.connectedOn ?? -1] ?? "", "past"]));
  const linesByUrl = new Map<string, number>();
  for (const { line, cells, runOn } of rows) {
    if (runOn) throw strayQuotes(label, line, runOn.lastLine);
    const row = whyNoRow(cells, table) ?? readContact(cells, table, { order, ...workbook });
    const twin = typeof row !== "string" && linesByUrl.get(row.contact.url ?? "");
    if (typeof row === "string" || twin) {
      found.skipped.push({ line, reason: typeof row === "string" ? row : `it repeats line ${twin}` });
      continue;
    }
    if (row.contact.url) linesByUrl.set(row.contact.url, line);
    found.contacts.push(row.contact);
    found.problems.push(...row.problems.map((reason) => ({ line, reason })));
  }
  return found;
}
