import { expect, test } from "vitest";
import type { Language } from "../../../fixtures/practice-site/switches.ts";
import { THREADS } from "../../../fixtures/practice-site/threads.ts";
import { JOBS } from "../../drift/jobs.ts";
import { DUTCH } from "../../drift/tuning-wordings.ts";
import { intoWording } from "../../drift/wording.ts";
import { ORDINARY, ORDINARY_ANSWERS, storeAnswers } from "../../support/applying.ts";
import { type Mark, marked } from "./planted.ts";
import { recorded } from "./privacy.setup.ts";

const POST = "https://www.linkedin.com/feed/update/urn:li:activity:7000000000000000101/";

test("a short note with no headline above it is not offered as an age", async () => {
  const { run } = await recorded({ language: "fi" }, { wording: { ...DUTCH, language: "fi" }, unmark: true });
  const { sent, marks } = await run("invitations", "list");
  expect(sent).toContain("2 weken geleden");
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
  expect((await run("agent", "run", `what does ${POST} say?`)).marks).toEqual(["post", "comment", "headline"]);
});
