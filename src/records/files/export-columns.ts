import type { AppError } from "../../errors.ts";
import { DELIMITERS, firstLines, notImported } from "./csv-rows.ts";

const MAX_LENGTH_OF_NOTES = 100_000;

export const EXPORT_HINT =
  "Give the ZIP from LinkedIn's Settings > Data privacy > Get a copy of your data, or Connections.csv from it.";

/** Each field's titles, the export's own first. Titles are compared by their letters alone. */
const TITLES = {
  firstName: ["firstname", "givenname"],
  lastName: ["lastname", "surname", "familyname"],
  url: ["url", "profileurl", "linkedinurl", "profilelink"],
  email: ["emailaddress", "email"],
  company: ["company", "companyname", "currentcompany", "employer", "organization", "organisation"],
  position: ["position", "jobtitle", "currentposition"],
  connectedOn: ["connectedon", "connectiondate", "dateconnected"],
};

type Field = keyof typeof TITLES;
/** The place of each field in a row. */
export type Columns = Partial<Record<Field, number>>;

/** The export's other files that list people or employers, each with titles that together only it has. */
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

function keyOf(title: string): string {
  return title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}

/** It throws at the header of another file of the export. */
export function isHeader(cells: string[], label: string): boolean {
  const keys = cells.map(keyOf);
  const has = (field: Field): boolean => TITLES[field].some((title) => keys.includes(title));
  const hasNames = has("firstName") && has("lastName");
  const other =
    OTHER_FILES.find(([, titles]) => titles.every((title) => keys.includes(title)))?.[0] ??
    (hasNames ? OTHER_NAMES.exec(label)?.[1] : undefined);
  if (other && !has("connectedOn"))
    throw notImported(`${label} is the export's ${other}, not its Connections.csv`, EXPORT_HINT);
  return hasNames;
}

export function noHeader(label: string): AppError {
  return notImported(`${label} is not Connections.csv: it has no header with First Name and Last Name`, EXPORT_HINT);
}

/** The export starts with notes, which need not be valid CSV, so the header is looked for in the text. */
export function findHeader(text: string, label: string): { table: string; linesBefore: number; delimiter: string } {
  const lines = firstLines(text.slice(0, MAX_LENGTH_OF_NOTES));
  for (const [at, line] of lines.entries()) {
    const delimiter = DELIMITERS.find((mark) => isHeader(line.split(mark), label));
    if (delimiter) return { table: text.slice(lines.slice(0, at).join("").length), linesBefore: at, delimiter };
  }
  throw noHeader(label);
}

/** Where no title names the links, they are in the one column that `holdsLinks`. */
export function columnsOf(
  header: string[],
  holdsLinks: (at: number) => boolean,
  label: string,
): { columns: Columns; ignoredColumns: string[] } {
  const keys = header.map(keyOf);
  const columns: Columns = {};
  for (const field of Object.keys(TITLES) as Field[]) {
    const key = TITLES[field].find((title) => keys.includes(title));
    if (key === undefined) continue;
    const at = keys.indexOf(key);
    if (field !== "email" && keys.lastIndexOf(key) !== at)
      throw notImported(`${label} has two columns called ${header[at]?.trim()}`, EXPORT_HINT);
    columns[field] = at;
  }
  const unused = (): number[] => [...keys.keys()].filter((at) => !Object.values(columns).includes(at));
  const linking = columns.url === undefined ? unused().filter(holdsLinks) : [];
  if (linking.length === 1) columns.url = linking[0];
  return { columns, ignoredColumns: unused().flatMap((at) => header[at]?.trim() || []) };
}
