import { type Command, Option } from "commander";
import type { Bind } from "./invocation.ts";
import {
  degrees,
  oneOf,
  type PlannerOptions,
  type WriteOptions,
  wholeNumber,
  withPlanner,
  withWriteOptions,
  words,
} from "./options.ts";
import type { SearchOptions } from "./read.ts";

const READ_MODES = "who reads the page: auto, model or recipe";

/** `linkedin agent`, the short forms of its commands, and `profile`. */
export function addAgentCommands(
  program: Command,
  bind: Bind,
  withExample: (command: Command, example: string) => void,
): void {
  program.commandsGroup("Find and write to people:");
  addTaskCommands(program, bind, "linkedin");
  bind<PlannerOptions & { brief?: boolean }>(
    withPlanner(program.command("profile"), READ_MODES)
      .description("read a profile")
      .argument("[person]", "a profile link, slug or member id; your own by default")
      .option("--brief", "read the top card only, in one page load"),
    "linkedin profile https://www.linkedin.com/in/ana-ribeiro/",
    async (invocation, options, person) => (await import("./read.ts")).profile(invocation, person, options),
  );

  const agent = program.command("agent").description("search, connect and message, and `snapshot`");
  withExample(agent, "linkedin agent connect ana-ribeiro --dry-run");
  addTaskCommands(agent, bind, "linkedin agent");
  bind(
    agent
      .command("snapshot")
      .description("show a page as the agent sees it")
      .argument("<url>", "a page of linkedin.com"),
    "linkedin agent snapshot https://www.linkedin.com/in/ana-ribeiro/ --json",
    async (invocation, _options, url) => (await import("./read.ts")).snapshot(invocation, url),
  );
}

function addTaskCommands(parent: Command, bind: Bind, prefix: string): void {
  const person = "a profile link, slug or member id";
  bind<SearchOptions>(
    withPlanner(parent.command("search"), READ_MODES)
      .description("search for people")
      .argument("<keywords...>", "what to search for")
      .option("--type <type>", "what to find: people", oneOf(["people"]), "people")
      .option("--max <n>", "how many results, 25 at most (default: 10)", wholeNumber(1, 25))
      .option("--location <place>", "the site's numeric id, or a name to add to the keywords", words)
      .option("--company <company>", "the site's numeric id, or a name to add to the keywords", words)
      .option("--degree <list>", "1, 2 or 3, such as 1,2", degrees),
    `${prefix} search "data engineer" --degree 1,2 --max 5`,
    async (invocation, options, ...keywords) =>
      (await import("./read.ts")).search(invocation, keywords.flat().join(" "), options),
  );
  bind<WriteOptions & { note?: string; noteFile?: string }>(
    withWriteOptions(
      parent
        .command("connect")
        .description("invite a person to connect")
        .argument("<person>", person)
        .option("--note <text>", "a note of at most 300 characters")
        .addOption(
          new Option("--note-file <file>", "read the note from a file; - is standard input").conflicts("note"),
        ),
    ),
    `${prefix} connect ana-ribeiro --note "We met at the rail meetup."`,
    async (invocation, options, who) =>
      (await import("./write.ts")).write(
        invocation,
        { verb: "connect", person: who, text: options.note, file: options.noteFile },
        options,
      ),
  );
  bind<WriteOptions & { file?: string }>(
    withWriteOptions(
      parent
        .command("message")
        .description("send a message to a connection")
        .argument("<person>", person)
        .argument("[text]", "the message")
        .option("--file <file>", "read the message from a file; - is standard input"),
    ),
    `${prefix} message dev-raman --file thanks.txt`,
    async (invocation, options, who, text) =>
      (await import("./write.ts")).write(
        invocation,
        { verb: "message", person: who, text, file: options.file },
        options,
      ),
  );
}
