import type { ContactFilter } from "../people/contacts.ts";
import type { Commands } from "./invocation.ts";
import { PERSON, type WriteOptions, wholeNumber, withWriteOptions, words } from "./options.ts";

/** Conversations and invitations, and what is kept of people on this computer. */
export function addPeopleCommands({ program, bind, group }: Commands): void {
  const load = (): Promise<typeof import("./conversations.ts")> => import("./conversations.ts");
  const loadWrite = (): Promise<typeof import("./write.ts")> => import("./write.ts");
  const max = ["--max <n>", "how many, 25 at most", wholeNumber(1, 25), 25] as const;
  bind<{ max: number; unread?: boolean }>(
    program
      .command("inbox")
      .description("list your conversations, without opening any")
      .option("--unread", "only those with unread messages")
      .option(...max),
    "linkedin inbox --unread",
    async (invocation, query) => (await load()).inbox(invocation, query),
  );
  bind(
    program
      .command("thread")
      .description("read a conversation, which marks it as seen")
      .argument("<link>", "the conversation's link, or the person's"),
    "linkedin thread nora-quist",
    async (invocation, _options, link) => (await load()).thread(invocation, link),
  );
  bind<WriteOptions & { file?: string }>(
    withWriteOptions(
      program
        .command("reply")
        .description("reply in a conversation")
        .argument("<thread>", "its link, which `linkedin thread` prints")
        .argument("[text]", "the message")
        .option("--file <file>", "read the message from a file; - is standard input"),
    ),
    'linkedin reply https://www.linkedin.com/messaging/thread/2-abc/ "Yes, gladly."',
    async (invocation, options, subject, text) =>
      (await loadWrite()).write(invocation, { verb: "reply", subject, text, file: options.file }, options),
  );
  const invitations = group("invitations", "list, accept and withdraw invitations", "linkedin invitations list --sent");
  bind<{ max: number; sent?: boolean }>(
    invitations
      .command("list")
      .description("list the invitations that you have received")
      .option("--sent", "list your own pending ones instead")
      .option(...max),
    "linkedin invitations list --sent",
    async (invocation, query) => (await load()).invitations(invocation, query),
  );
  for (const [verb, description, example] of [
    ["accept", "accept a person's invitation", "greta-lind"],
    ["withdraw", "withdraw your invitation to a person", "farid-haddad"],
  ] as const) {
    bind<WriteOptions>(
      withWriteOptions(invitations.command(verb).description(description).argument("<person>", PERSON)),
      `linkedin invitations ${verb} ${example}`,
      async (invocation, options, subject) => (await loadWrite()).write(invocation, { verb, subject }, options),
    );
  }

  const loadPeople = (): Promise<typeof import("./people.ts")> => import("./people.ts");
  program.commandsGroup("Your own records, with no page loads:");
  const contacts = group("contacts", "import and search your connections", "linkedin contacts import Connections.csv");
  bind(
    contacts
      .command("import")
      .description("read LinkedIn's export of your connections")
      .argument("<file>", "the export's ZIP, or Connections.csv from it"),
    "linkedin contacts import Connections.csv",
    async (invocation, _options, file) => (await loadPeople()).importContacts(invocation, file),
  );
  bind<ContactFilter>(
    contacts
      .command("list")
      .description("list the imported contacts")
      .argument("[text]", "as --text")
      .option("--company <name>", "only companies whose name holds this", words)
      .option("--text <text>", "only those whose name, company or position holds this", words),
    "linkedin contacts list engineer --company Quillstone",
    async (invocation, filter, text) =>
      (await loadPeople()).listContacts(invocation, { ...filter, text: text ?? filter.text }),
  );
  bind<{ days: number; dismiss?: string }>(
    program
      .command("followups")
      .description("what you sent that has no known answer")
      .option("--days <n>", "only what is at least this old", wholeNumber(0, 3650), 7)
      .option("--dismiss <id>", "stop listing this action"),
    "linkedin followups --days 5",
    async (invocation, options) => (await loadPeople()).followups(invocation, options),
  );
  bind(
    program.command("forget").description("erase a person from this computer's records").argument("<person>", PERSON),
    "linkedin forget ana-ribeiro",
    async (invocation, _options, person) => (await loadPeople()).forget(invocation, person),
  );
}
