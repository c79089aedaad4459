import type { Command as Program } from "commander";
import { ACCOUNT, ACTIONS } from "../../operations/actions.ts";
import { ANSWERS } from "../../operations/answers.ts";
import { APPLICATIONS } from "../../operations/applications.ts";
import { CONNECTIONS, CONTACTS } from "../../operations/contacts.ts";
import { CONVERSATIONS } from "../../operations/conversations.ts";
import { entriesOf } from "../../operations/index.ts";
import { JOB_FILES } from "../../operations/job-files.ts";
import { JOB_STATS } from "../../operations/job-stats.ts";
import { JOBS } from "../../operations/jobs.ts";
import type { CommandHelp } from "../../operations/operation.ts";
import { OWN_PROFILE } from "../../operations/own-profile.ts";
import { actionId, exportFlags, type Input, type Params, planner } from "../../operations/params.ts";
import { POSTS } from "../../operations/posts.ts";
import { READING } from "../../operations/reading.ts";
import { REMINDERS } from "../../operations/reminders.ts";
import { TODAY } from "../../operations/today.ts";
import { TRACKER } from "../../operations/tracker.ts";
import type { Invocation } from "../invocation.ts";
import type { Report } from "../report.ts";

/** `run` loads its own code, so that `--help` and other commands need not. One without a summary is hidden. */
interface Command<P = Params, Given = Record<string, unknown>> extends CommandHelp {
  params: P;
  run(invocation: Invocation, input: Given, program: Program): Promise<Report>;
}

/** A command that is no operation: it asks the human, or is about the program itself. */
function command<const P extends Params>(declared: Command<P, Input<P>>): Command {
  return declared as unknown as Command;
}

const operations = (): Promise<typeof import("../operations.ts")> => import("../operations.ts");
const writes = (): Promise<typeof import("../write.ts")> => import("../write.ts");
const goals = (): Promise<typeof import("../goal.ts")> => import("../goal.ts");
const decisions = (): Promise<typeof import("./decisions.ts")> => import("./decisions.ts");
const words = (): Promise<typeof import("./words.ts")> => import("./words.ts");
const passkeys = (): Promise<typeof import("./passkeys.ts")> => import("./passkeys.ts");

const writeFlags = {
  planner: { ...planner, help: "who plans: model, recipe (the built-in plan) or auto" },
  plan: { usage: "--plan <file>", help: "use this plan, or a dry run's JSON, in place of a planner" },
  dryRun: { type: "flag", usage: "--dry-run", help: "run the read steps only, and print the plan and its hash" },
  again: { type: "flag", usage: "--again", help: "allow the same thing to the same person within 24 hours" },
} as const;

const goalFlags = {
  dryRun: { ...writeFlags.dryRun, help: "store and send nothing, and print what would be done" },
  allowConversations: {
    type: "flag",
    usage: "--allow-conversations",
    help: "let the model see your conversations, without being asked",
  },
} as const;

/** The commands of an area's operations. `changes` has what the terminal does differently, by a command's name. */
function commandsOf(area: Parameters<typeof entriesOf>[0], changes: Record<string, Partial<Command>> = {}): Command[] {
  return entriesOf(area).flatMap(([, entry]) => {
    if (!entry.command || entry.command.name.split(" ")[0] === "search") return [];
    const { again: _, ...params } = entry.params;
    const run: Command["run"] = async (invocation, input) =>
      entry.effect === "prepare"
        ? (await writes()).runWrite(entry, invocation, input as Input<typeof writeFlags>)
        : (await operations()).runOperation(entry, invocation, input);
    const flags = entry.effect === "prepare" ? writeFlags : {};
    return { ...entry.command, params: { ...params, ...flags }, run, ...changes[entry.command.name] };
  });
}

const search = command({
  name: "search",
  summary: "search for people or jobs",
  example:
    '"data engineer" --degree 1,2 --max 5\nengineer --type jobs --work-type remote --only-new\n--company https://www.linkedin.com/company/quillstone/',
  params: {
    type: {
      type: "choice",
      usage: "--type <type>",
      help: "what to find: people or jobs",
      values: ["people", "jobs"],
      default: "people",
    },
    ...READING.searchPeople.params,
    ...JOBS.searchJobs.params,
    keywords: READING.searchPeople.params.keywords,
    company: { ...JOBS.searchJobs.params.company, help: "where people work, or whose jobs: a name, a link or an id" },
  },
  run: async (invocation, input) => (await operations()).runSearch(invocation, input),
});

const conversations = commandsOf(CONVERSATIONS, {
  thread: { run: async (invocation, input) => (await operations()).runThread(invocation, input) },
});

/** Without the tool's `recent` it is a lookup, which starts sooner. */
const contactsList: Partial<Command> = {
  run: async (invocation, input) =>
    (await operations()).runOperation({ ...CONTACTS.listContacts, effect: "lookup" }, invocation, input),
};

const followups: Partial<Command> = {
  params: {
    ...CONTACTS.listFollowUps.params,
    actionId: { usage: "--dismiss <id>", help: "stop listing this action or job" },
  },
  run: async (invocation, input) => (await operations()).runFollowUps(invocation, input),
};

const today: Partial<Command> = { run: async (invocation, input) => (await operations()).runToday(invocation, input) };

/** Every command, under its heading in `--help`. */
export const SECTIONS: Record<string, Command[]> = {
  "Find and read": [
    search,
    ...commandsOf(READING),
    ...commandsOf(CONNECTIONS),
    command({
      name: "agent run",
      summary: "pursue a goal in plain words; each write is confirmed on its own",
      example: '"find a head of data, and invite her with a note"',
      params: {
        goal: { usage: "<goal...>", help: "the goal, in plain words; it needs a model" },
        ...writeFlags,
        ...goalFlags,
      },
      run: async (invocation, { goal, ...flags }) => (await goals()).runGoal(invocation, goal, flags),
    }),
    command({
      name: "agent chat",
      summary: "pursue one goal after another, each of which can refer to the last",
      params: { planner: writeFlags.planner, ...goalFlags },
      run: async (invocation, flags) => (await goals()).runChat(invocation, flags),
    }),
    ...[search, ...conversations]
      .filter(({ name }) => ["search", "connect", "message"].includes(name))
      .map((same) => ({ ...same, name: `agent ${same.name}` })),
  ],
  "Talk to people": [...conversations, ...commandsOf(POSTS)],
  "Your own records, with no page loads": [
    ...commandsOf(CONTACTS, { "contacts list": contactsList, followups }),
    command({
      name: "forget",
      summary: "erase a person from this computer's records",
      example: "ana-ribeiro",
      params: { person: { usage: "<person>", help: "a profile link, its last part, or a member id" } },
      run: async (invocation, input) => (await import("./forget.ts")).forget(invocation, input.person),
    }),
  ],
  "Run a job search": [
    ...commandsOf(TODAY, { today }),
    ...commandsOf(JOB_STATS, {
      "jobs board": { run: async (invocation, input) => (await import("./board.ts")).showBoard(invocation, input) },
    }),
    ...commandsOf({ ...JOBS, ...TRACKER, ...REMINDERS, ...JOB_FILES, ...APPLICATIONS, ...ANSWERS, ...OWN_PROFILE }),
    command({
      name: "jobs triage",
      summary: "decide on new jobs one at a time, with one key each",
      params: {},
      run: async (invocation) => (await import("./triage.ts")).triage(invocation),
    }),
  ],
  "Confirm and keep track": [
    command({
      name: "confirm",
      summary: "preview, confirm and run what waits",
      example: "3f9c",
      params: {
        id: { usage: "[id]", help: `${actionId.help}; without one, each waiting action in turn` },
        later: { type: "flag", usage: "--later", help: "approve it without running it" },
      },
      run: async (invocation, { id, later = false }) => (await decisions()).confirm(invocation, id, later),
    }),
    ...commandsOf(ACTIONS),
    command({
      name: "actions execute",
      summary: "run an action that was approved with `confirm --later`",
      example: "3f9c",
      params: { id: actionId },
      run: async (invocation, { id }) => (await decisions()).execute(invocation, id),
    }),
    command({
      name: "actions prepare",
      summary: "prepare an action again from its stored text",
      example: "3f9c",
      params: { id: actionId, ...writeFlags },
      run: async (invocation, input) => (await writes()).runAgain(invocation, input.id, input),
    }),
    command({
      name: "actions edit",
      summary: "change the text of a draft that waits or has expired",
      example: '3f9c "Thank you for Tuesday."\n3f9c --file thanks.txt',
      params: {
        id: actionId,
        text: {
          usage: "[text]",
          help: "the new text; without one, your editor opens",
          fromFile: { flag: "--file", noun: "text" },
        },
      },
      run: async (invocation, { id, text }) => (await writes()).runEdit(invocation, id, text),
    }),
    command({
      name: "actions check",
      summary: "look on the site for an unknown outcome; it sends nothing",
      example: "3f9c",
      params: { id: actionId },
      run: async (invocation, { id }) => (await decisions()).check(invocation, id),
    }),
    command({
      name: "actions resolve",
      summary: "settle an unknown outcome by your own word",
      example: "3f9c completed",
      params: { id: actionId, outcome: { type: "choice", usage: "<outcome>", values: ["completed", "failed"] } },
      run: async (invocation, { id, outcome }) => (await decisions()).resolve(invocation, id, outcome),
    }),
    command({
      name: "resume",
      summary: "lift the pause after the site has said stop",
      params: {},
      run: async (invocation) => (await decisions()).resume(invocation),
    }),
  ],
  "Set up": [
    command({
      name: "demo",
      summary: "try it on a local practice site, with no account or key",
      example: "--serve",
      params: {
        serve: { type: "flag", usage: "--serve", help: "keep the practice site up, for any command to use" },
        port: {
          type: "count",
          usage: "--port <port>",
          help: "the practice site's port (default: any free one)",
          range: [1, 65_535],
        },
      },
      run: async (invocation, input) => (await import("./demo.ts")).demo(invocation, input),
    }),
    command({
      name: "login",
      summary: "sign in, by hand, in a browser window",
      params: {},
      run: async (invocation) => (await import("./account.ts")).login(invocation),
    }),
    command({
      name: "logout",
      summary: "forget the session on this computer",
      params: {},
      run: async (invocation) => (await import("./account.ts")).logout(invocation),
    }),
    ...commandsOf(ACCOUNT),
    command({
      name: "words list",
      summary: "list the labels that have been learned from the site",
      params: {},
      run: async (invocation) => (await words()).list(invocation),
    }),
    command({
      name: "words export",
      summary: "write the learned labels as a file to share",
      example: "--output dutch.yaml",
      params: exportFlags,
      run: async (invocation, input) => (await words()).exportWords(invocation, input),
    }),
    command({
      name: "words import",
      summary: "confirm and learn the labels in such a file",
      example: "dutch.yaml",
      params: { file: { usage: "<file>", help: "the YAML file" } },
      run: async (invocation, { file }) => (await words()).importWords(invocation, file),
    }),
    command({
      name: "words remove",
      summary: "forget a learned label",
      example: '"Verzenden"',
      params: { label: { usage: "<label>", help: "the label, from `words list`" } },
      run: async (invocation, { label }) => (await words()).remove(invocation, label),
    }),
    command({
      name: "passkey add",
      summary: "create a passkey, which then approves in place of the typed code",
      params: {},
      run: async (invocation) => (await passkeys()).add(invocation),
    }),
    command({
      name: "passkey list",
      summary: "list your passkeys",
      params: {},
      run: async (invocation) => (await passkeys()).list(invocation),
    }),
    command({
      name: "passkey remove",
      summary: "remove a passkey",
      example: "5d0c41e7",
      params: { id: { usage: "<id>", help: "its id, from `passkey list`" } },
      run: async (invocation, { id }) => (await passkeys()).remove(invocation, id),
    }),
    command({
      name: "passkey reset",
      summary: "if your passkeys are lost: remove them all, and sign out",
      params: {},
      run: async (invocation) => (await passkeys()).reset(invocation),
    }),
    command({
      name: "doctor",
      summary: "check the set-up, or with --live the site, and say how to mend it",
      example: "--live ana-ribeiro --connection dev-raman",
      params: {
        person: { usage: "[person]", help: "with --live: whom to dry-run an invitation and a message for" },
        live: { type: "flag", usage: "--live", help: "check, read-only, which parts still match the site" },
        connection: {
          usage: "--connection <person>",
          help: "with --live: a connection, to dry-run the message for instead",
        },
      },
      run: async (invocation, input) =>
        input.live || input.person || input.connection
          ? (await import("./doctor-live.ts")).doctorLive(invocation, input)
          : (await import("./doctor.ts")).doctor(invocation),
    }),
    command({
      name: "report",
      summary: "save a scrubbed copy of a page for a bug report; it sends nothing",
      example: "https://www.linkedin.com/in/ana-ribeiro/",
      params: {
        url: { usage: "[url]", help: "a page of linkedin.com; by default the last one that was not understood" },
        ...exportFlags,
        output: { ...exportFlags.output, help: "the file to write (default: a new one in this folder)" },
      },
      run: async (invocation, input) => (await import("./page-copy.ts")).savePageCopy(invocation, input),
    }),
    command({
      name: "mcp",
      summary: "serve an AI assistant over MCP, on standard input and output",
      example: "--print-config\n--print-config cursor --read-only",
      params: {
        readOnly: { type: "flag", usage: "--read-only", help: "offer only the tools that read" },
        compact: { type: "flag", usage: "--compact", help: "offer one EXECUTE tool, and not one for each kind" },
        printConfig: {
          type: "choice",
          usage: "--print-config [host]",
          help: "print the entry for a host: claude-code, claude-desktop, cursor, vscode",
          values: ["claude-code", "claude-desktop", "cursor", "vscode"],
        },
      },
      run: async (invocation, input) => (await import("./mcp.ts")).mcp(invocation, input),
    }),
    command({
      name: "completion",
      summary: "print a script that completes commands in your shell",
      example: "bash >> ~/.bashrc",
      params: { shell: { type: "choice", usage: "<shell>", values: ["bash", "zsh", "fish", "powershell"] } },
      run: async (_invocation, { shell }) => (await import("./completion.ts")).script(shell),
    }),
    // The completion script calls this, with the words that have been typed so far.
    command({
      name: "complete",
      summary: "",
      example: "-- jobs ''",
      params: { typed: { type: "phrases", usage: "[words...]" } },
      run: async (_invocation, { typed = [] }, program) => (await import("./completion.ts")).suggest(program, typed),
    }),
  ],
};
