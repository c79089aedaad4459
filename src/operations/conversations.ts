import type { Layout } from "../display/layout.ts";
import type { Thread } from "../linkedin/messaging/read-thread.ts";
import { parseThreadOrPerson } from "../linkedin/pasted-links.ts";
import type { Intent } from "../linkedin/tasks/index.ts";
import { threadUrl } from "../linkedin/urls.ts";
import { joined } from "../text/phrases.ts";
import { again, operation, replaces, textParams, write } from "./operation.ts";
import { maxResults, person, planner } from "./params.ts";

const job = {
  usage: "--job <job>",
  help: "the job that it is for, whose timeline then shows it",
  byName: "job",
} as const;
const attach = {
  usage: "--attach <path>",
  help: "a file to send with it, such as a PDF, of at most 20 MB",
  toolHelp: "The full path of a file that the user wants sent with it, of at most 20 MB",
} as const;
const conversation = {
  usage: "<conversation>",
  help: "its ref from `linkedin inbox`, such as @3, its link, or the person's link or full name",
  toolHelp: "Its `ref` from get_inbox, its link, or the person's link or full name",
  byName: "person",
} as const;
const MORE = "There are more on the site.";

async function withFile(intent: Intent, path: string | undefined): Promise<Intent> {
  if (path === undefined) return intent;
  return { ...intent, details: (await import("../linkedin/tasks/uploads.ts")).describeAttachment(path) };
}

async function drawThread(read: Thread, layout: Layout): Promise<string> {
  const { describeAttachment } = await import("../linkedin/messaging/message-content.ts");
  const { url, participants, participantsComplete, header, sponsored, messages, complete } = read;
  const { bold, dim } = layout.colours;
  const note = (text: string): string[] => layout.wrap(`[${text}]`).map(dim);
  const authorOf = (at: number): string | undefined => (messages[at]?.mine ? "You" : messages[at]?.author);
  const names = [...participants.map(({ name }) => name), ...(participantsComplete ? [] : ["perhaps others"])];
  return [
    layout.fields(
      [
        ["With", names.join(", ")],
        ["Header", header],
        ["Link", url],
      ],
      header ? 8 : 6,
    ),
    ...(sponsored ? [dim("This is an advert.")] : []),
    ...(complete ? [] : [dim("Older messages were not read.")]),
    ...messages.flatMap(({ text, date, day, time, quote, edited, attachments = [], leftOver = [] }, at) => [
      ...(at > 0 && authorOf(at) === authorOf(at - 1) && day === messages[at - 1]?.day && !time
        ? []
        : ["", ...layout.wrap(joined(authorOf(at) ?? "Somebody", date ?? day, time)).map(bold)]),
      ...(quote ? note(`Quoting ${quote}`) : []),
      ...(text ? layout.quote(text) : []),
      ...(edited ? note("Edited") : []),
      ...attachments.flatMap((held) => [
        ...note(describeAttachment(held)),
        ...(held.text ? layout.quote(held.text).map(dim) : []),
      ]),
      ...(leftOver.length > 0 ? note(`Not understood: ${joined(...leftOver)}`) : []),
    ]),
  ].join("\n");
}

export const CONVERSATIONS = {
  prepareConnectionRequest: write({
    command: {
      name: "connect",
      summary: "invite a person to connect",
      example: 'ana-ribeiro --note "We met at the rail meetup."',
    },
    params: {
      url: person,
      note: {
        usage: "--note <text>",
        help: "a note of at most 300 characters",
        toolHelp: "At most 300 characters; 200 on free accounts",
        fromFile: { flag: "--note-file", noun: "note" },
      },
      job,
      again,
      replaces,
    },
    tool: {
      name: "prepare_connection_request",
      description: "Prepares an invitation to connect, for the user to confirm.",
    },
    executeTools: { connect: "send_connection_request" },
  }),

  prepareMessage: write({
    command: {
      name: "message",
      summary: "send a message to a connection",
      example: 'dev-raman --file thanks.txt\ndev-raman "Here is my CV." --attach cv.pdf',
    },
    params: { url: person, ...textParams("message"), attach, job },
    run: async (services, input) => withFile(await services.intent("message", input.url, input.text), input.attach),
    tool: {
      name: "draft_message",
      description: "Prepares a message to one of the user's connections, for the user to confirm.",
    },
    executeTools: { message: "send_message" },
  }),

  getInbox: operation({
    effect: "read",
    command: {
      name: "inbox",
      summary: "list or search your conversations, without opening any",
      example: "--unread\ninterview",
    },
    params: {
      text: {
        type: "words",
        usage: "[text...]",
        help: "only those that the site finds for this; it may open one by itself",
        toolHelp: "To search for; the site may then open one",
      },
      unread: { type: "flag", usage: "--unread", help: "only those with unread messages" },
      maxResults: { ...maxResults, default: 25 },
      planner,
    },
    run: async (services, { maxResults: max, planner, ...query }) =>
      (await import("../workflows/conversations.ts")).listInbox(services, { ...query, max }, planner),
    text: ({ conversations, hasMore }, layout, { unread, text }) =>
      layout.list(
        [{ whole: "Ref" }, { whole: "" }, "With", { whole: "When" }, "Last message"],
        conversations.map((row) => [
          row.ref,
          row.unread ? "new" : "",
          row.name,
          row.time,
          row.preview?.replaceAll("\n", " "),
        ]),
        `There are no ${unread ? "unread " : ""}conversations${text?.trim() ? " with those words" : ""}.`,
        [hasMore && MORE],
      ),
    tool: {
      name: "get_inbox",
      description: "Lists the user's conversations without opening any. get_thread and draft_reply take a row's `ref`.",
      output: ({ list, string, flag, text }) => ({
        conversations: list({ ref: text, name: string, unread: flag }),
        hasMore: flag,
      }),
    },
  }),

  getThread: operation({
    effect: "read",
    command: { name: "thread", summary: "read a conversation, which marks it as seen", example: "@3\nnora-quist" },
    params: {
      url: { ...conversation, byName: "conversation" },
      refresh: {
        type: "flag",
        usage: "--refresh",
        help: "look for a person's conversations anew, in place of the remembered one",
      },
      planner,
    },
    run: async (services, { url, refresh, planner: mode }) =>
      (await import("../workflows/conversations.ts")).showThread(services, parseThreadOrPerson(url), { mode, refresh }),
    text: ({ thread, threads = [] }, layout) =>
      thread
        ? drawThread(thread, layout)
        : layout.table(
            [{ whole: "" }, "With", "Last message", { whole: "Link" }],
            threads.map(({ participants, time, url }, at) => [
              `${at + 1}.`,
              participants.map(({ name }) => name).join(", "),
              time,
              url,
            ]),
          ),
    tool: {
      name: "get_thread",
      description:
        "Reads one conversation, which the other side then sees as read. Where a person has several, it lists their links in `threads`.",
      annotations: { readOnlyHint: false },
      output({ object, list, string, party }) {
        const thread = { url: string, participants: party.partial({ url: true }).array() };
        return { thread: object({ ...thread, messages: list({ text: string }) }), threads: list(thread) };
      },
    },
  }),

  prepareReply: write({
    command: {
      name: "reply",
      summary: "reply in a conversation",
      example: '@3 "Yes, gladly."\nnora-quist "Here is my CV." --attach cv.pdf',
    },
    params: {
      url: conversation,
      ...textParams("message"),
      attach,
      job,
    },
    async run(services, input) {
      const target = parseThreadOrPerson(input.url);
      // Finding the conversation marks it as read, so the text and the file are checked first.
      const intent = await withFile(
        await services.intent("reply", threadUrl("2-not-found-yet"), input.text),
        input.attach,
      );
      const { threadToReplyIn } = await import("../workflows/conversations.ts");
      return { ...intent, subject: await threadToReplyIn(services, target) };
    },
    tool: {
      name: "draft_reply",
      description:
        "Prepares a reply in one conversation, for the user to confirm. It is refused if a message arrives after that.",
    },
    executeTools: { reply: "send_reply" },
  }),

  listInvitations: operation({
    effect: "read",
    command: { name: "invitations list", summary: "list the invitations that you have received", example: "--sent" },
    params: {
      sent: { type: "flag", usage: "--sent", help: "list your own pending ones instead" },
      maxResults: { ...maxResults, default: 25 },
      planner,
    },
    async run({ read }, { sent, maxResults: max, planner }) {
      const { readInvitations } = await import("../linkedin/invitations/read-invitations.ts");
      return read(planner, (context) => readInvitations(context, { sent, max }));
    },
    text({ invitations, hasMore }, layout, { sent }) {
      const { bold, dim } = layout.colours;
      const lines = invitations.flatMap(({ name, headline, age, note, url }) => [
        ...layout.wrap(name).map(bold),
        ...[...layout.wrap(joined(headline, age), 2), ...(note ? layout.quote(note, 2) : []), dim(url)].map(
          (line) => `  ${line}`,
        ),
      ]);
      const empty = `There are no ${sent ? "pending invitations of yours" : "invitations"}.`;
      return [...(lines.length > 0 ? lines : [empty]), ...(hasMore ? [MORE] : [])].join("\n");
    },
    tool: {
      name: "list_invitations",
      description:
        "Lists the invitations to connect that the user has received, or with `sent` their own pending ones.",
      output: ({ party, flag }) => ({ invitations: party.array(), hasMore: flag }),
    },
  }),

  prepareAcceptInvitation: write({
    command: { name: "invitations accept", summary: "accept a person's invitation", example: "greta-lind" },
    params: { url: person },
    tool: {
      name: "prepare_accept_invitation",
      description: "Prepares accepting a person's invitation, for the user to confirm.",
    },
    executeTools: { accept: "accept_invitation" },
  }),

  prepareIgnoreInvitation: write({
    command: { name: "invitations ignore", summary: "turn down a person's invitation", example: "greta-lind" },
    params: { url: person },
    tool: {
      name: "prepare_ignore_invitation",
      description: "Prepares ignoring a person's invitation, which removes it, for the user to confirm.",
    },
    executeTools: { ignore: "ignore_invitation" },
  }),

  prepareWithdrawInvitation: write({
    command: { name: "invitations withdraw", summary: "withdraw your invitation to a person", example: "farid-haddad" },
    params: { url: person },
    tool: {
      name: "prepare_withdraw_invitation",
      description: "Prepares withdrawing the user's invitation to a person, who then cannot be invited for weeks.",
    },
    executeTools: { withdraw: "withdraw_invitation" },
  }),
};
