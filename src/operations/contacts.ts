import { remarkLines } from "../display/imports.ts";
import type { Contact } from "../records/people/contacts.ts";
import { LOOKS_FOR_ANSWER } from "../records/tracker/statuses.ts";
import { counted } from "../text/phrases.ts";
import type { RecentContacts } from "../workflows/recent-contacts.ts";
import { operation } from "./operation.ts";
import { companyFilter, encoding, maxResults, planner } from "./params.ts";

export const CONNECTIONS = {
  listRecentContacts: operation({
    effect: "read",
    command: {
      name: "contacts recent",
      summary: "read your newest connections from the site, and keep them",
      example: "--max 10",
    },
    params: { maxResults: { ...maxResults, default: 25 }, planner },
    run: async (services, { maxResults: max, planner }) =>
      (await import("../workflows/recent-contacts.ts")).findRecentContacts(services, max, planner),
    text: ({ contacts, added, accepted, hasMore }, layout) =>
      layout.list(
        ["Name", "Headline", "Since", { whole: "Link" }],
        contacts.map(({ name, headline, connectedOn, age, url }) => [name, headline, connectedOn ?? age, url]),
        "You have no connections.",
        [
          added > 0 && `${added} added to your contacts.`,
          accepted.length > 0 && `Accepted your invitation: ${accepted.map(({ name }) => name).join(", ")}.`,
          hasMore && "There are older ones, which `linkedin contacts import` brings.",
        ],
      ),
  }),
};

export const CONTACTS = {
  importContacts: operation({
    effect: "local",
    command: {
      name: "contacts import",
      summary: "read LinkedIn's export of your connections",
      example: "Connections.csv",
    },
    params: { file: { usage: "<file>", help: "the export's ZIP, or Connections.csv from it" }, encoding },
    async run(services, { file, encoding }) {
      const { contacts, ...facts } = await (await import("../records/files/contact-table.ts")).readConnections(
        file,
        encoding,
      );
      return { ...(await services.contacts.add(contacts)), ...facts };
    },
    text({ added, updated, unchanged, total, skipped, problems, ignoredColumns }, layout) {
      const lines = [
        `${added} added, ${updated} updated, ${unchanged} unchanged, ${skipped.length} skipped. You have ${counted(total, "contact")}.`,
        ...(ignoredColumns.length > 0 ? [`Columns that were not read: ${ignoredColumns.join(", ")}.`] : []),
        ...remarkLines(skipped, (line) => `Skipped line ${line}`),
        ...remarkLines(problems),
      ];
      return layout.paragraphs(lines.join("\n")).join("\n");
    },
  }),

  listContacts: operation({
    // Only `recent` loads a page, and the command does not take it.
    effect: "read",
    command: {
      name: "contacts list",
      summary: "list the contacts that are kept",
      example: "engineer --company Quillstone",
    },
    params: {
      company: companyFilter,
      text: {
        type: "words",
        usage: "--text <text>",
        operand: "[text]",
        help: "only those whose name, company or position holds this",
      },
      recent: { type: "flag" },
    },
    async run(
      services,
      { recent, ...filter },
    ): Promise<{ contacts: Contact[] } & Partial<Omit<RecentContacts, "contacts">>> {
      if (!recent) return { contacts: await services.contacts.list(filter) };
      const { findRecentContacts } = await import("../workflows/recent-contacts.ts");
      const found = await findRecentContacts(services, maxResults.range[1], "auto");
      const wanted = new Set((await services.contacts.list(filter)).map(({ url }) => url));
      return { ...found, contacts: found.contacts.filter(({ url }) => wanted.has(url)) };
    },
    text: ({ contacts }, layout) =>
      layout.list(
        ["Name", "Company", "Position", { whole: "Link" }],
        contacts.map(({ name, company, position, headline, url }) => [name, company, position ?? headline, url]),
        "No contact matches. Contacts get here from `linkedin contacts import` and `linkedin contacts recent`.",
      ),
    tool: {
      name: "list_contacts",
      description:
        "Lists the user's stored connections. `recent` reads the newest from the site, and finds accepted invitations.",
      longList: "contacts",
      output: ({ list, string, text }) => ({ contacts: list({ name: string, url: text }) }),
    },
  }),

  listFollowUps: operation({
    effect: "lookup",
    command: { name: "followups", summary: "what you sent that has no known answer", example: "--days 5" },
    params: {
      days: {
        type: "count",
        usage: "--days <n>",
        help: "only what is at least this old",
        range: [0, 3650],
        default: 7,
      },
    },
    run: async (services, { days }) => ({
      followups: await (await import("../records/people/followups.ts")).listFollowUps(services, days),
    }),
    text: async ({ followups }, layout, { days }) =>
      followups.length > 0
        ? (await import("../display/followups.ts")).drawFollowUps(followups, layout)
        : layout.sentence(`Nothing older than ${counted(days, "day")} waits for an answer.`),
    tool: {
      name: "list_followups",
      description:
        "Lists the invitations, messages and applications that have no known answer, the oldest first. Each names the `tool` that looks for one.",
      longList: "followups",
      output: ({ list, string, party }) => ({ followups: list({ kind: string, subject: party }) }),
      result: ({ followups }, mcp) => ({
        followups: followups.map((row) => ({ ...row, tool: mcp.toolFor(LOOKS_FOR_ANSWER[row.kind][0]) })),
      }),
    },
  }),

  dismissFollowUp: operation({
    effect: "local",
    params: { actionId: { required: true } },
    run: async (services, { actionId }) =>
      (await import("../records/people/followups.ts")).dismissFollowUp(services, actionId),
    json: ({ id }) => ({ dismissed: id }),
    text: ({ name }, layout) => layout.sentence(`No longer waiting for an answer: ${name}.`),
  }),
};
