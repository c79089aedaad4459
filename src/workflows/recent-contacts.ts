import type { PlannerMode } from "../agent/planner.ts";
import { type Connection, readConnections } from "../linkedin/people/connections.ts";
import { noteConnected } from "../records/people/followups.ts";
import type { RecordsWithSite } from "../records/records.ts";

export interface RecentContacts {
  contacts: Connection[];
  hasMore: boolean;
  /** How many of them were not among the contacts before. */
  added: number;
  /** Those whose invitation from this computer had no known answer until now. */
  accepted: { name: string; url: string }[];
}

/** Reads the newest connections, and adds them to the contacts. */
export async function findRecentContacts(
  { read, contacts, book }: RecordsWithSite,
  max: number,
  mode: PlannerMode,
): Promise<RecentContacts> {
  const found = await read(mode, (context) => readConnections(context, max));
  const { added } = await contacts.add(found.contacts.map(({ age: _age, ...contact }) => contact));
  const accepted: RecentContacts["accepted"] = [];
  for (const { name, url } of found.contacts) if (await noteConnected(book, url)) accepted.push({ name, url });
  return { ...found, added, accepted };
}
