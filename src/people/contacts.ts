import { z } from "zod";
import { fold, passesFilter } from "../agent/page-text.ts";
import { type StateFolder, StoredDocument } from "../store/document.ts";

const contactSchema = z.object({
  name: z.string(),
  url: z.string().optional(),
  company: z.string().optional(),
  position: z.string().optional(),
  connectedOn: z.string().optional(),
});
const contactsSchema = z.object({ version: z.literal(1), contacts: z.array(contactSchema) });

export type Contact = z.infer<typeof contactSchema>;

export interface ContactFilter {
  company?: string;
  /** Looked for in the name, the company and the position. */
  text?: string;
}

export interface Merged {
  added: number;
  updated: number;
  unchanged: number;
  total: number;
}

const LEGAL_FORM =
  /(?: (?:inc|llc|llp|ltd|limited|plc|corp|corporation|co|gmbh|ag|se|sa|sas|sl|srl|lda|ltda|bv|nv|ab|oy))+$/;

function companyKey(company: string): string {
  return fold(company)
    .replaceAll(".", "")
    .replace(/\s*,\s*/g, " ")
    .replace(LEGAL_FORM, "");
}

/** Those whose company has that whole name, with or without its legal form. */
export function contactsAt(contacts: Contact[], company: string | undefined): Contact[] {
  const key = company && companyKey(company);
  return key ? contacts.filter((contact) => contact.company && companyKey(contact.company) === key) : [];
}

function likenessOf({ name, company = "", position = "" }: Contact): string {
  return JSON.stringify([name, company, position]);
}

/** A person is their link. Where an export has none, each row stands for one stored contact that reads the same. */
function merge(contacts: Contact[], rows: Contact[]): Merged {
  const byUrl = new Map(contacts.map((contact) => [contact.url, contact]));
  const alike = new Map<string, Contact[]>();
  const linked = new Set(rows.flatMap(({ url }) => url ?? []));
  for (const contact of contacts.filter(({ url = "" }) => !linked.has(url)).reverse()) {
    const key = likenessOf(contact);
    if (!alike.has(key)) alike.set(key, []);
    alike.get(key)?.push(contact);
  }
  const counts = { added: 0, updated: 0, unchanged: 0 };
  for (const row of rows) {
    const twins = alike.get(likenessOf(row));
    const known = (row.url && byUrl.get(row.url)) || (row.url && twins?.at(-1)?.url ? undefined : twins?.pop());
    if (!known) {
      contacts.push(row);
      counts.added++;
      continue;
    }
    const next = { ...row, url: row.url ?? known.url, connectedOn: row.connectedOn ?? known.connectedOn };
    const isSame =
      likenessOf(next) === likenessOf(known) && next.url === known.url && next.connectedOn === known.connectedOn;
    counts[isSame ? "unchanged" : "updated"]++;
    Object.assign(known, next);
  }
  return { ...counts, total: contacts.length };
}

/** The user's connections, from their own export. Email addresses are not kept. */
export class ContactBook {
  private readonly document: StoredDocument<z.infer<typeof contactsSchema>>;

  constructor(folder: StateFolder) {
    this.document = new StoredDocument(folder, {
      file: "contacts.json",
      schema: contactsSchema,
      empty: () => ({ version: 1, contacts: [] }),
    });
  }

  async list({ company, text }: ContactFilter = {}): Promise<Contact[]> {
    return (await this.document.read()).contacts.filter(
      (contact) =>
        passesFilter([contact.company], company) &&
        passesFilter([contact.name, contact.company, contact.position], text),
    );
  }

  add(rows: Contact[]): Promise<Merged> {
    return this.document.update(({ contacts }) => merge(contacts, rows));
  }

  remove(isUnwanted: (contact: Contact) => boolean): Promise<void> {
    return this.document.update((data) => {
      data.contacts = data.contacts.filter((contact) => !isUnwanted(contact));
    });
  }
}
