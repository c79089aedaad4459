import { fold } from "../../page/page-text.ts";
import { type Likeness, matchRows } from "../likeness.ts";
import type { Contact } from "./contacts.ts";

const FIELDS = ["name", "url", "company", "position", "headline", "connectedOn"] as const;
const MAX_NAMESAKES = 50;

export interface Merged {
  added: number;
  updated: number;
  unchanged: number;
  total: number;
}

/** A spreadsheet saves a letter that its encoding lacks as a question mark. */
function isSameAs(value: string, stored = ""): boolean {
  const isSameAt = (letter: string, at: number): boolean =>
    letter === stored[at] || (letter === "?" && stored.charCodeAt(at) > 0x7f);
  return value === stored || (value.length === stored.length && value.split("").every(isSameAt));
}

/** The values of `row` that differ from the stored ones. A value that the row lacks is no news. */
function newsIn(row: Contact, known: Contact): Partial<Contact> {
  const news: Partial<Contact> = {};
  for (const field of FIELDS) {
    const value = row[field];
    if (value !== undefined && !isSameAs(value, known[field])) news[field] = value;
  }
  // A row whose first or last name is empty holds only a part of the name.
  if (known.name.startsWith(`${row.name} `) || known.name.endsWith(` ${row.name}`)) delete news.name;
  return news;
}

function isUnchanged(row: Contact, known: Contact): boolean {
  return Object.keys(newsIn(row, known)).length === 0;
}

/** The namesake that the row says nothing new about, or else the only one that it does not contradict. */
function agreeingWith(row: Contact, namesakes: Contact[]): Contact | undefined {
  const agreeing = namesakes.filter((known) =>
    (["company", "position", "connectedOn"] as const).every(
      (field) => !row[field] || !known[field] || row[field] === known[field],
    ),
  );
  return agreeing.find((known) => isUnchanged(row, known)) ?? (agreeing.length === 1 ? agreeing[0] : undefined);
}

/** Namesakes who share `facts`. Two who both have a link are two people. */
function namesakesWith(
  facts: (contact: Contact) => unknown,
  pick = (_row: Contact, namesakes: Contact[]): Contact | undefined => namesakes[0],
): Likeness<Contact> {
  return {
    shared: (contact) => facts(contact) && [fold(contact.name), facts(contact)],
    pick: (row, namesakes) =>
      pick(
        row,
        namesakes.filter((known) => !row.url || !known.url),
      ),
  };
}

/** A person is their link. The others apply where the row or the stored contact has none. */
const LIKENESSES: Likeness<Contact>[] = [
  { shared: ({ url }) => url, pick: (_row, [known]) => known },
  namesakesWith(({ company, position, connectedOn }) => [company, position, connectedOn]),
  namesakesWith(({ connectedOn }) => connectedOn),
  namesakesWith(({ company, position }) => (company || position) && [company, position]),
  namesakesWith(() => true, agreeingWith),
];

/** Adds and updates. No contact is removed, and no value is erased. */
export function mergeContacts(contacts: Contact[], rows: Contact[]): Merged {
  const matches = matchRows(rows, contacts, LIKENESSES, MAX_NAMESAKES);
  const counts = { added: 0, updated: 0, unchanged: 0 };
  for (const row of rows) {
    const known = matches.get(row);
    counts[known ? (isUnchanged(row, known) ? "unchanged" : "updated") : "added"]++;
    if (known) Object.assign(known, newsIn(row, known));
    else contacts.push(row);
  }
  return { ...counts, total: contacts.length };
}
