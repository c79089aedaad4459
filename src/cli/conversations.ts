import { parseThreadOrPerson } from "../linkedin/pasted-links.ts";
import { describeAttachment } from "../linkedin/readers/message-content.ts";
import { readInbox } from "../linkedin/reads/inbox.ts";
import { readInvitations } from "../linkedin/reads/invitations.ts";
import type { Thread, ThreadSearch } from "../linkedin/reads/threads.ts";
import { showThread } from "../people/reading.ts";
import type { Invocation } from "./invocation.ts";
import { Layout } from "./layout.ts";
import type { Report } from "./report.ts";
import { hasTerminal } from "./terminal.ts";

const PARTIAL = "Not every conversation was opened, so there may be another with them.";

export async function inbox({ openApp }: Invocation, query: { max: number; unread?: boolean }): Promise<Report> {
  const found = await (await openApp()).read("recipe", (reading) => readInbox(reading, query));
  const columns = [{ title: "", whole: true }, { title: "With" }, { title: "When" }, { title: "Last message" }];
  const rows = found.conversations.map(({ unread, name, time, preview }) => [
    unread ? "new" : "",
    name,
    time,
    preview?.replaceAll("\n", " "),
  ]);
  const empty = `There are no ${query.unread ? "unread " : ""}conversations.`;
  return {
    json: { ...found },
    text: (layout) => layout.list(columns, rows, empty, [found.hasMore && "There are more on the site."]),
  };
}

function drawChoices(threads: ThreadSearch["threads"], layout: Layout): string {
  const columns = [
    { title: "", whole: true },
    { title: "With" },
    { title: "Last message" },
    { title: "Link", whole: true },
  ];
  return layout.table(
    columns,
    threads.map(({ participants, time, url }, at) => [
      `${at + 1}.`,
      participants.map(({ name }) => name).join(", "),
      time,
      url,
    ]),
  );
}

function drawThread(read: Thread, layout: Layout): string {
  const { url, participants, participantsComplete, header, sponsored, messages, complete } = read;
  const { bold, dim } = layout.colours;
  const authorOf = (at: number): string | undefined => (messages[at]?.mine ? "You" : messages[at]?.author);
  return [
    layout.fields(
      [
        [
          "With",
          [...participants.map(({ name }) => name), ...(participantsComplete ? [] : ["perhaps others"])].join(", "),
        ],
        ["Header", header],
        ["Link", url],
      ],
      header ? 8 : 6,
    ),
    ...(sponsored ? [dim("This is an advert.")] : []),
    ...(complete ? [] : [dim("Older messages were not read.")]),
    ...messages.flatMap(({ text, edited, attachments = [] }, at) => [
      ...(at > 0 && authorOf(at) === authorOf(at - 1)
        ? []
        : ["", ...layout.wrap(authorOf(at) ?? "Somebody").map(bold)]),
      ...(text ? layout.quote(text) : []),
      ...[...(edited ? ["Edited"] : []), ...attachments.map(describeAttachment)].flatMap((note) =>
        layout.wrap(`[${note}]`).map(dim),
      ),
    ]),
  ].join("\n");
}

export async function thread({ openApp, terminal, json }: Invocation, link: string): Promise<Report> {
  const url = parseThreadOrPerson(link);
  const app = await openApp();
  let found = await showThread(app, url);
  const { threads = [] } = found;
  if (found.complete === false && threads.length > 0 && !json) terminal.warn(PARTIAL);
  if (threads.length > 1 && hasTerminal() && !json) {
    terminal.write(drawChoices(threads, new Layout(process.stderr)));
    const chosen = threads[Number(await terminal.ask(`Which one? (1-${threads.length})`)) - 1];
    if (chosen) found = await showThread(app, chosen.url);
  }
  const { error, ...fields } = found;
  const { thread: read } = fields;
  if (read) return { json: fields, text: (layout) => drawThread(read, layout) };
  return { json: fields, error, afterError: threads.length > 0 ? (layout) => drawChoices(threads, layout) : undefined };
}

export async function invitations({ openApp }: Invocation, query: { max: number; sent?: boolean }): Promise<Report> {
  const found = await (await openApp()).read("recipe", (reading) => readInvitations(reading, query));
  return {
    json: { ...found },
    text(layout) {
      const { bold, dim } = layout.colours;
      const entries = found.invitations.map(({ name, headline, age, note, url }) =>
        [
          ...layout.wrap(name).map(bold),
          ...[
            ...layout.wrap([headline, age].filter(Boolean).join(" · "), 2),
            ...(note ? layout.quote(note, 2) : []),
            dim(url),
          ].map((line) => `  ${line}`),
        ].join("\n"),
      );
      const empty = `There are no ${query.sent ? "pending invitations of yours" : "invitations"}.`;
      return [
        ...(entries.length > 0 ? entries : [empty]),
        ...(found.hasMore ? ["There are more on the site."] : []),
      ].join("\n");
    },
  };
}
