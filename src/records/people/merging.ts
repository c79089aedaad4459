import { fold } from "../../page/page-text.ts";
import type { Contact } from "./contacts.ts";

const FIELDS = ["name", "url", "company", "position", "connectedOn"] as const;
/** How many namesakes a row is compared with, so that a file full of one name still takes linear time. */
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
  return agreeing.findLast((known) => isUnchanged(row, known)) ?? (agreeing.length === 1 ? agreeing[0] : undefined);
}

interface Likeness {
  /** What two namesakes must share. Nothing, where the contact lacks it. */
  shared: (contact: Contact) => unknown;
  pick?: (row: Contact, namesakes: Contact[]) => Contact | undefined;
}

/** How a row is matched where it or the stored contact has no link, the surest way first. */
const LIKENESSES: Likeness[] = [
  { shared: ({ company, position, connectedOn }) => [company, position, connectedOn] },
  { shared: ({ connectedOn }) => connectedOn },
  { shared: ({ company, position }) => (company || position) && [company, position] },
  { shared: () => true, pick: agreeingWith },
];

/** The stored contact that each row stands for. A person is their link, and no two rows stand for one contact. */
function match(contacts: Contact[], rows: Contact[]): Map<Contact, Contact> {
  const byUrl = new Map(contacts.map((contact) => [contact.url, contact]));
  const matches = new Map<Contact, Contact>();
  for (const row of rows) {
    const known = row.url && byUrl.get(row.url);
    if (known) matches.set(row, known);
  }
  for (const { shared, pick } of LIKENESSES) {
    const open = rows.filter((row) => !matches.has(row));
    if (open.length === 0 || matches.size === contacts.length) break;
    const keyOf = (contact: Contact): string => JSON.stringify([fold(contact.name), shared(contact)]);
    const taken = new Set(matches.values());
    const groups = new Map<string, Contact[]>();
    for (const known of contacts.filter((contact) => !taken.has(contact) && shared(contact)).reverse()) {
      const key = keyOf(known);
      if (!groups.get(key)?.push(known)) groups.set(key, [known]);
    }
    for (const row of open) {
      const group = groups.get(keyOf(row)) ?? [];
      const namesakes = group.slice(-MAX_NAMESAKES).filter((known) => !row.url || !known.url);
      const known = pick ? pick(row, namesakes) : namesakes.at(-1);
      if (!known) continue;
      matches.set(row, known);
      group.splice(group.lastIndexOf(known), 1);
    }
  }
  return matches;
}

/** Adds and updates. No contact is removed, and no value is erased. */
export function mergeContacts(contacts: Contact[], rows: Contact[]): Merged {
  const matches = match(contacts, rows);
  const counts = { added: 0, updated: 0, unchanged: 0 };
  for (const row of rows) {
    const known = matches.get(row);
    counts[known ? (isUnchanged(row, known) ? "unchanged" : "updated") : "added"]++;
    if (known) Object.assign(known, newsIn(row, known));
    else contacts.push(row);
  }
  return { ...counts, total: contacts.length };
}
