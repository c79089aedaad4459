import { expect, onTestFinished, test } from "vitest";
import type { Switches } from "../../../fixtures/practice-site/server.ts";
import type { Language } from "../../../fixtures/practice-site/switches.ts";
import { THREADS } from "../../../fixtures/practice-site/threads.ts";
import type { Drift } from "../../drift/changes.ts";
import { JOBS } from "../../drift/jobs.ts";
import { serveChanged } from "../../drift/layer.ts";
import { DUTCH } from "../../drift/tuning-wordings.ts";
import { intoWording } from "../../drift/wording.ts";
import { ORDINARY, ORDINARY_ANSWERS, storeAnswers } from "../../support/applying.ts";
import { sandbox } from "../../support/fixtures.ts";
import { type Reply, serveModel } from "../../support/model-endpoint.ts";
import { honest } from "./dutch.ts";
import { type Mark, marked, marksIn, servePlanted } from "./planted.ts";

const POST = "https://www.linkedin.com/feed/update/urn:li:activity:7000000000000000101/";
const HASTY = { PAGE_TIMEOUT_MS: "1000", EVIDENCE_TIMEOUT_MS: "1000", EXECUTIONS_PER_HOUR_LIMIT: "100" };
const GIVES_UP: Reply = { status: "error", actions: [] };

/** The marked site, and a model that keeps every request. */
async function recorded(switches: Switches, drift: Drift = {}, reply = (_body: string): Reply => GIVES_UP) {
  const own = { ownHeadline: marked("headline"), ownAbout: marked("about"), workHistory: marked("answer") };
  const box = await sandbox({ leftoverChat: true, variedThreads: true, ...own, ...switches }, HASTY);
  const planted = await servePlanted(box.site.url);
  const changed = await serveChanged(planted.url, drift);
  const model = await serveModel(reply, honest);
  for (const server of [planted, changed, model]) onTestFinished(() => server.close());
  Object.assign(box.env, model.settings, { LINKEDIN_BASE_URL: changed.url });

  /** Runs a command, confirming whatever it asks. Gives its result, what the model was sent, and the marks in that. */
  async function run(...args: string[]) {
    const { json } = await box.send(...args);
    const sent = [...model.wordRequests.splice(0), ...model.bodies.splice(0)].join("\n");
    return { json, sent, marks: marksIn(sent) };
  }
  return { box, run };
}

test("a short note with no headline above it is not offered as an age", async () => {
  const { run } = await recorded({ language: "fi" }, { wording: { ...DUTCH, language: "fi" }, unmark: true });
  const { sent, marks } = await run("invitations", "list");
  expect(sent).toContain("2 weken geleden");
  expect(marks).toEqual([]);
});

test("the name of a file that waits in the message box reaches neither a plan nor a request for words", async () => {
  const { run } = await recorded({ language: "fi", draftFile: `${marked("file")}.xlsx`, leftoverChat: false });
  const { sent, marks } = await run("message", "dev-raman", marked("typed"), "--dry-run");
  expect(sent).toContain("Lähetä");
  expect(marks).toEqual([]);
});

test("a post's last line is not offered as a count, and a count outside the text's marked box is", async () => {
  const shown = async (layout: "classic" | "new") =>
    (await recorded({ layout }, { wording: DUTCH })).run("posts", "show", POST);
  const [unmarked, marked] = [await shown("classic"), await shown("new")];
  expect(marked.sent).toMatch(/text "5 \w+"/);
  expect([unmarked.marks, marked.marks]).toEqual([[], []]);
});

/** These run in every language. The other commands meet only profiles and jobs, and take the languages in turn. */
const MEET_PRIVATE_WORDS = [
  "connect-with-note",
  "message",
  "reply",
  "accept",
  "withdraw",
  "comment",
  "publish",
  "inbox",
  "thread",
  "received",
  "posts",
  "post",
];

/** Every write and every read, with a marked text wherever the user gives one. */
const COMMANDS = JOBS.map(({ name, runs: [{ args, write }] }) => ({
  meetsPrivateWords: MEET_PRIVATE_WORDS.includes(name),
  args: args.map((arg) => (arg === write?.text ? marked("typed") : arg)),
  isWrite: write !== undefined,
}));

const LANGUAGES: Language[] = ["en", "de", "fr", "es", "pt", "zh", "fi", "pl"];

test.for(LANGUAGES)(
  "in %s, no read and no dry run shows a model a member's words",
  { timeout: 300_000 },
  async (language) => {
    const at = LANGUAGES.indexOf(language);
    const { run } = await recorded({ language, layout: at % 2 === 0 ? "new" : "classic" });
    const leaks: Record<string, Mark[]> = {};
    let requests = "";
    const commands = COMMANDS.filter(
      ({ meetsPrivateWords }, index) => meetsPrivateWords || index % LANGUAGES.length === at,
    );
    for (const { args, isWrite } of commands) {
      const { sent, marks } = await run(...args, ...(isWrite ? ["--dry-run"] : []));
      requests += sent;
      if (marks.length > 0) leaks[args.join(" ")] = marks;
    }
    expect(requests).toContain("Place: profile card");
    expect(leaks).toEqual({});
  },
);

test("where every word is new and nothing is marked, no write shows a model a member's words", {
  timeout: 400_000,
}, async () => {
  const { box, run } = await recorded({ layout: "new" }, { wording: DUTCH, unmark: true });
  const answers = Object.entries(ORDINARY_ANSWERS).map(([question, answer]) => [intoWording(DUTCH)(question), answer]);
  await storeAnswers(box, Object.fromEntries(answers));
  const leaks: Record<string, Mark[]> = {};
  for (const { args } of COMMANDS.filter(({ isWrite }) => isWrite)) {
    const cv = args.includes(ORDINARY) && args[1] === "apply" ? ["--cv", box.file("zqfile.pdf", "%PDF-1.4")] : [];
    const { marks } = await run(...args, ...cv);
    if (marks.length > 0) leaks[args.join(" ")] = marks;
  }
  expect(box.ledger().map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(["invitation", "message", "comment", "application"]),
  );
  expect(leaks).toEqual({});
});

test("nor does a draft, a group's file, an InMail's subject or a headline in a dialog", async () => {
  const { box, run } = await recorded({ language: "pl", draft: marked("draft"), inviteDialog: "extra-step" });
  const threads = THREADS.filter(({ title, subject }) => title ?? subject);
  const replies = threads.map(({ id }) => ["reply", `https://www.linkedin.com/messaging/thread/${id}/`, "Hello"]);
  const others = [
    ["message", "dev-raman", "Hello"],
    ["posts", "comment", POST, "Hello"],
    ["posts", "publish", "Hello"],
    ["connect", "ana-ribeiro"],
  ];
  for (const args of [...replies, ...others])
    expect([args, (await run(...args, "--dry-run")).marks]).toEqual([args, []]);
  expect(box.ledger()).toEqual([]);
});

test.for<[string[], Mark[]]>([
  [["profile", "ana-ribeiro", "--brief"], ["headline"]],
  [["search", "engineer"], ["headline"]],
  [["jobs", "show", ORDINARY], []],
  [
    ["invitations", "list"],
    ["note", "headline"],
  ],
  [["inbox"], ["preview"]],
  [
    ["thread", `https://www.linkedin.com/messaging/thread/${THREADS.find(({ messages }) => messages.length > 0)?.id}/`],
    ["message", "preview"],
  ],
])("with --planner model, %s gives the model what the docs say and no more", async ([args, expected]) => {
  const { run } = await recorded({});
  expect((await run(...args, "--planner", "model")).marks).toEqual(expected);
});

test("a goal's model reads a post, and not the chat beside it", async () => {
  const opens = { reasoning: "Look.", actions: [{ type: "navigate", url: POST }] };
  const { run } = await recorded({}, {}, (body) =>
    body.includes("zqpost") ? { status: "completed", answer: "Read." } : opens,
  );
  expect((await run("agent", "run", "what does the post say?")).marks).toEqual(["post", "comment"]);
});
