import { type Command, Option } from "commander";
import { jobFilterValues } from "../linkedin/reads/job-filters.ts";
import type { Bind, Commands } from "./invocation.ts";
import {
  degrees,
  oneOf,
  PERSON,
  type PlannerOptions,
  severalOf,
  type WriteOptions,
  wholeNumber,
  withReadOptions,
  withWriteOptions,
  words,
} from "./options.ts";
import type { SearchOptions } from "./search.ts";

/** `linkedin agent`, the short forms of its commands, `profile` and `company`. */
export function addAgentCommands({ program, bind, group }: Commands): void {
  program.commandsGroup("Find and read:");
  addSearchCommand(program, bind, "linkedin");
  bind<PlannerOptions & { brief?: boolean }>(
    withReadOptions(program.command("profile"))
      .description("read a profile")
      .argument("[person]", "a profile link, slug or member id; your own by default")
      .option("--brief", "read the top card only, in one page load"),
    "linkedin profile https://www.linkedin.com/in/ana-ribeiro/",
    async (invocation, options, person) => (await import("./read.ts")).profile(invocation, person, options),
  );
  bind<PlannerOptions>(
    withReadOptions(program.command("company"))
      .description("read a company's page")
      .argument("<company>", "a company's link or slug"),
    "linkedin company orchard-and-vale",
    async (invocation, options, link) => (await import("./read.ts")).company(invocation, link, options),
  );

  const agent = group(
    "agent",
    "pursue a goal in plain words, or inspect a page",
    'linkedin agent run "which of my saved jobs are remote?"',
  );
  bind<WriteOptions>(
    withWriteOptions(agent.command("run"))
      .description("answer a question by reading, or prepare the one write that a goal spells out")
      .argument("<goal...>", "the goal, in plain words; it needs a model"),
    'linkedin agent run "which of my saved jobs are remote?"',
    async (invocation, options, ...goal) => (await import("./goal.ts")).run(invocation, goal.flat().join(" "), options),
  );
  addSearchCommand(agent, bind, "linkedin agent");
  addWriteCommands(agent, bind, "linkedin agent");
  bind(
    agent
      .command("snapshot")
      .description("show a page as the agent sees it")
      .argument("<url>", "a page of linkedin.com"),
    "linkedin agent snapshot https://www.linkedin.com/in/ana-ribeiro/ --json",
    async (invocation, _options, url) => (await import("./read.ts")).snapshot(invocation, url),
  );
  program.commandsGroup("Talk to people:");
  addWriteCommands(program, bind, "linkedin");
}

function addSearchCommand(parent: Command, bind: Bind, prefix: string): void {
  const [periods, workTypes] = [jobFilterValues("postedWithin"), jobFilterValues("workType")];
  const employmentTypes = jobFilterValues("employmentType");
  bind<SearchOptions>(
    withReadOptions(parent.command("search"))
      .description("search for people or jobs")
      .argument("<keywords...>", "what to search for")
      .option("--type <type>", "what to find: people or jobs", oneOf(["people", "jobs"]), "people")
      .option("--max <n>", "how many results, 25 at most (default: 10)", wholeNumber(1, 25))
      .option("--location <place>", "a place's name, or the site's numeric id", words)
      .optionsGroup("For people:")
      .option("--company <company>", "the site's numeric id, or a name to add to the keywords", words)
      .option("--degree <list>", "1, 2 or 3, such as 1,2", degrees)
      .optionsGroup("For jobs:")
      .option("--posted-within <period>", periods.join(", "), oneOf(periods))
      .option("--work-type <list>", workTypes.join(", "), severalOf(workTypes))
      .option("--employment-type <list>", employmentTypes.join(", "), severalOf(employmentTypes))
      .option("--easy-apply", "only jobs with Easy Apply")
      .option("--only-new", "leave out the jobs that you have seen before"),
    `${prefix} search "data engineer" --degree 1,2 --max 5\n${prefix} search engineer --type jobs --work-type remote --only-new`,
    async (invocation, options, ...keywords) =>
      (await import("./search.ts")).search(invocation, keywords.flat().join(" "), options),
  );
}

function addWriteCommands(parent: Command, bind: Bind, prefix: string): void {
  bind<WriteOptions & { note?: string; noteFile?: string }>(
    withWriteOptions(
      parent
        .command("connect")
        .description("invite a person to connect")
        .argument("<person>", PERSON)
        .option("--note <text>", "a note of at most 300 characters")
        .addOption(
          new Option("--note-file <file>", "read the note from a file; - is standard input").conflicts("note"),
        ),
    ),
    `${prefix} connect ana-ribeiro --note "We met at the rail meetup."`,
    async (invocation, options, who) =>
      (await import("./write.ts")).write(
        invocation,
        { verb: "connect", subject: who, text: options.note, file: options.noteFile },
        options,
      ),
  );
  bind<WriteOptions & { file?: string }>(
    withWriteOptions(
      parent
        .command("message")
        .description("send a message to a connection")
        .argument("<person>", PERSON)
        .argument("[text]", "the message")
        .option("--file <file>", "read the message from a file; - is standard input"),
    ),
    `${prefix} message dev-raman --file thanks.txt`,
    async (invocation, options, who, text) =>
      (await import("./write.ts")).write(
        invocation,
        { verb: "message", subject: who, text, file: options.file },
        options,
      ),
  );
}
