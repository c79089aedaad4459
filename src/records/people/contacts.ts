import * as z from "zod";
import { passesFilter } from "../../page/page-text.ts";
import { type StateFolder, StoredDocument } from "../../store/document.ts";
import { companyFilter, companyKeys, sameCompanyAs } from "../tracker/company-names.ts";
import { type Merged, mergeContacts } from "./merging.ts";
import type { Traces } from "./traces.ts";

const contactSchema = z.object({
  name: z.string(),
  url: z.string().optional(),
  company: z.string().optional(),
  position: z.string().optional(),
  /** From the site's list, which gives neither company nor position. */
  headline: z.string().optional(),
  connectedOn: z.string().optional(),
});
const contactsSchema = z.object({
  version: z.literal(1),
  contacts: z.array(contactSchema),
  /** People whose erasure has begun and is not finished. */
  erasing: z.array(z.object({ links: z.array(z.string()), names: z.array(z.string()) })).optional(),
});

export type Contact = z.infer<typeof contactSchema>;

export interface ContactFilter {
  company?: string;
  /** Looked for in the name, the company, the position and the headline. */
  text?: string;
}

/** The contacts whose company has that whole name, however it is spelt. */
export function contactsAt(contacts: Contact[], company: string | undefined): Contact[] {
  if (!company) return [];
  const isThere = sameCompanyAs(company);
  return contacts.filter((contact) => isThere(contact.company));
}

/** As `contactsAt`, for many companies: the contacts are gone through once. */
export function contactsByCompany(contacts: Contact[]): (company: string | undefined) => Contact[] {
  const [byKey, byName] = [new Map<string, Contact[]>(), new Map<string, Contact[]>()];
  for (const contact of contacts) {
    for (const key of contact.company ? companyKeys(contact.company) : [])
      if (!byKey.get(key)?.push(contact)) byKey.set(key, [contact]);
  }
  return (company) => {
    if (!company) return [];
    const found = byName.get(company) ?? [...new Set(companyKeys(company).flatMap((key) => byKey.get(key) ?? []))];
    byName.set(company, found);
    return found;
  };
}

/** The user's connections, from their own export and from the site's list. Email addresses are not kept. */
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
    const isAtCompany = companyFilter(company);
    return (await this.document.read()).contacts.filter(
      (contact) =>
        isAtCompany(contact.company) &&
        passesFilter([contact.name, contact.company, contact.position, contact.headline], text),
    );
  }

  add(rows: Contact[]): Promise<Merged> {
    return this.document.update(({ contacts }) => mergeContacts(contacts, rows));
  }

  async unfinishedErasures(links: string[]): Promise<Traces[]> {
    return ((await this.document.read()).erasing ?? []).filter((traces) => sharesLink(traces, links));
  }

  /** A contact without a link needs no note: it stays until the last write. */
  async beginErasure({ links, names }: Traces): Promise<void> {
    if (links.length === 0) return;
    await this.document.update((data) => {
      data.erasing = [...(data.erasing ?? []).filter((traces) => !sharesLink(traces, links)), { links, names }];
    });
  }

  /** `leftOf` gives what stays of each contact. */
  finishErasure({ links }: Traces, leftOf: (contact: Contact) => Contact[]): Promise<void> {
    return this.document.update((data) => {
      const others = data.erasing?.filter((traces) => !sharesLink(traces, links));
      data.erasing = others?.length ? others : undefined;
      data.contacts = data.contacts.flatMap(leftOf);
    });
  }
}

function sharesLink(traces: Traces, links: string[]): boolean {
  return traces.links.some((link) => links.includes(link));
}
