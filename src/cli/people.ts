import { mentionsInJobs } from "../jobs/mentions.ts";
import type { Remark } from "../people/connections-file.ts";
import type { ContactFilter } from "../people/contacts.ts";
import { dismissFollowUp, listFollowUps } from "../people/followups.ts";
import { erase, planErasure } from "../people/forget.ts";
import { isDistinctName } from "../people/traces.ts";
import { confirmErasure } from "./confirmation.ts";
import type { Invocation } from "./invocation.ts";
import { Layout } from "./layout.ts";
import { type Report, saying } from "./report.ts";
import { requireTerminal } from "./terminal.ts";

const MAX_REMARKS_SHOWN = 10;
const NOT_ERASED =
  "The browser's own history and cache are not erased (`linkedin logout` does that), nor is anything on LinkedIn.";
const ONE_WORD = "A name of one word may mean something else, so it stays in your notes, answers and texts to others.";

function describeRemarks(remarks: Remark[], what: string): string[] {
  const more = remarks.length - MAX_REMARKS_SHOWN;
  return [
    ...remarks.slice(0, MAX_REMARKS_SHOWN).map(({ line, reason }) => `${what} ${line}: ${reason}.`),
    ...(more > 0 ? [`And ${more} more; --json lists them all.`] : []),
  ];
}

export async function importContacts({ openApp }: Invocation, path: string): Promise<Report> {
  const { contacts, ...file } = await (await import("../people/connections-file.ts")).readConnections(path);
  const merged = await (await openApp()).contacts.add(contacts);
  const lines = [
    `${merged.added} added, ${merged.updated} updated, ${merged.unchanged} unchanged, ${file.skipped.length} skipped. You have ${merged.total} contacts.`,
    ...(file.encoding === "windows-1252"
      ? ["The file is neither UTF-8 nor UTF-16, so it was read as Windows-1252. Check the names."]
      : []),
    ...(file.ignoredColumns.length > 0 ? [`Columns that were not read: ${file.ignoredColumns.join(", ")}.`] : []),
    ...describeRemarks(file.skipped, "Skipped line"),
    ...describeRemarks(file.problems, "Line"),
  ];
  return { json: { ...merged, ...file }, text: (layout) => layout.paragraphs(lines.join("\n")).join("\n") };
}

export async function listContacts({ openApp }: Invocation, filter: ContactFilter): Promise<Report> {
  const contacts = await (await openApp()).contacts.list(filter);
  const columns = [{ title: "Name" }, { title: "Company" }, { title: "Position" }, { title: "Link", whole: true }];
  const empty = "No contact matches. Contacts get here from `linkedin contacts import`.";
  return {
    json: { contacts },
    text: (layout) =>
      layout.list(
        columns,
        contacts.map(({ name, company, position, url }) => [name, company, position, url]),
        empty,
      ),
  };
}

export async function followups(
  { openApp }: Invocation,
  { days, dismiss }: { days: number; dismiss?: string },
): Promise<Report> {
  const app = await openApp();
  if (dismiss !== undefined) {
    const { id, subject } = await dismissFollowUp(app.book, dismiss);
    return saying({ dismissed: id }, `No longer waiting for an answer: ${subject.name}.`);
  }
  const found = await listFollowUps(app, days);
  const columns = [
    { title: "Action", whole: true },
    { title: "Days", whole: true },
    { title: "Kind", whole: true },
    { title: "For" },
    { title: "To check", whole: true },
  ];
  const rows = found.map((row) => [row.actionId, String(row.days), row.kind, row.subject.name, row.command]);
  return {
    json: { followups: found },
    text: (layout) => layout.list(columns, rows, `Nothing older than ${days} days waits for an answer.`),
  };
}

export async function forget({ openApp, terminal }: Invocation, person: string): Promise<Report> {
  requireTerminal("`linkedin forget`");
  const app = await openApp();
  const others = { ...mentionsInJobs(app), snapshots: app.site.snapshots };
  const { counts, ...traces } = await planErasure(app, others, person);
  if (Object.values(counts).every((count) => count === 0)) {
    const hint =
      "If you have only replied to them, give the link with their member id, which `linkedin thread` shows with --json.";
    return saying({ erased: counts, note: hint }, `Nothing is stored under that link, so nothing was erased. ${hint}`);
  }
  const note = traces.names.every(isDistinctName) ? NOT_ERASED : `${ONE_WORD} ${NOT_ERASED}`;
  const layout = new Layout(process.stderr);
  const rows = layout.fields(
    [
      ["Person", [...traces.names, ...traces.links].flatMap((line) => layout.wrap(line, 9))],
      [
        "Found in",
        Object.entries(counts)
          .map(([kind, count]) => `${kind}: ${count}`)
          .join(", "),
      ],
      ["Warning", `This cannot be undone, and what waits for them is cancelled. ${note}`],
    ],
    9,
  );
  await confirmErasure(terminal, `\n${layout.colours.bold("Erasure from this computer, not done yet")}\n${rows}\n`);
  await erase(app, others, traces);
  return saying({ erased: counts, note }, `They are erased from the state folder. ${note}`);
}
