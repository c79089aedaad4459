import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/commands/command.ts";
import { sandbox } from "../support/fixtures.ts";

const [LONG_AGO, IN_FUTURE] = ["2020-01-01T00:00:00.000Z", "2999-01-01T00:00:00.000Z"];

async function withSample(name = "state-v1") {
  const box = await sandbox();
  cpSync(join(ROOT, "fixtures", name), box.stateDir, { recursive: true });
  return box;
}

test("the sample state of format version 1 opens whole", async () => {
  const box = await withSample();
  const { actions } = (await box.run("actions", "list")).json;
  expect(actions.map(({ status }) => status).reverse()).toEqual([
    "COMPLETED",
    "CANCELLED",
    "OUTCOME_UNKNOWN",
    "FAILED",
    "EXPIRED",
    "EXPIRED",
  ]);
  expect((await box.run("actions", "show", actions.at(-1).actionId)).json).toMatchObject({
    text: "Hi Dev,\n\nThank you 🙂",
    subject: { name: "Dev Raman" },
  });
  expect((await box.run("actions", "audit")).json.chain.valid).toBe(true);
  expect((await box.run("status")).json).toMatchObject({
    paused: true,
    unknown: [{ subject: { name: "Cleo Marsh" } }],
  });
});

test("a first-format reason says once whether anything was sent, before and after the file is stored anew", async () => {
  const box = await withSample();
  const reasons = async () => {
    const { actions } = (await box.run("actions", "list")).json;
    const shown = [];
    for (const { actionId } of actions) shown.push((await box.run("actions", "show", actionId)).json.reason);
    return shown.filter(Boolean);
  };
  const before = await reasons();
  expect(before.length).toBeGreaterThan(3);
  for (const { message, hint } of before) {
    expect(message.match(/Nothing was|may or may not/g)).toHaveLength(1);
    expect(hint).not.toBe("");
  }
  expect(box.readStore().version).toBe(3);
  expect(await reasons()).toEqual(before);
});

test("the sample of format 3 opens whole, with what is known of each write", async () => {
  const box = await withSample("state-v3");
  const shown = [];
  for (const { actionId } of (await box.run("actions", "list")).json.actions)
    shown.unshift((await box.run("actions", "show", actionId)).json);
  expect(shown).toMatchObject([
    { status: "FAILED", reason: { code: "REQUEST_STOPPED", message: expect.stringMatching(/Nothing was sent\.$/) } },
    { status: "COMPLETED", requestChecked: true, warnings: [expect.stringContaining("a follow")] },
    { status: "OUTCOME_UNKNOWN", text: "Well put.", reason: { hint: expect.stringContaining("actions check") } },
    { text: "See you soon." },
  ]);
  expect((await box.run("actions", "audit")).json.chain.valid).toBe(true);
});

test("so does the sample of a job search, with the other kinds of action and a forgotten person", async () => {
  const box = await withSample("state-v1-job-search");
  const { actions } = (await box.run("actions", "list")).json;
  for (const { actionId } of actions) expect((await box.run("actions", "show", actionId)).json.actionId).toBe(actionId);
  expect(new Set(actions.map(({ kind }) => kind))).toEqual(
    new Set(["connect", "message", "fill", "submit", "reply", "accept", "withdraw", "headline"]),
  );
  expect((await box.run("actions", "audit")).json.chain.valid).toBe(true);
  expect((await box.run("applications", "show", "4000000001")).json.application).toMatchObject({
    state: "SUBMITTED",
    fields: expect.arrayContaining([expect.objectContaining({ label: "Mobile phone number", value: "912345678" })]),
  });
  expect((await box.run("jobs", "list", "Good fit")).json.jobs).toMatchObject([{ id: "4000000001" }]);
  expect((await box.run("answers", "list")).json.answers).toHaveLength(3);
  expect((await box.run("contacts", "list")).json.contacts).toMatchObject([
    { connectedOn: "2024-03-03" },
    { name: "Elif Demir" },
  ]);
});

/** The sample's last action, a message to Rosa Imani, as it stood before its time ran out. */
async function withWaitingMessage(change: object = {}) {
  const box = await withSample("state-v3");
  const store = box.readStore();
  const waiting = { ...store.actions.at(-1), expiresAt: IN_FUTURE, ...change };
  box.writeStore({ ...store, actions: [waiting] });
  return { box, id: waiting.id, hash: waiting.plan.hash };
}

test("an action that waited in an earlier format is confirmed and sent under its stored hash", async () => {
  const { box, id, hash } = await withWaitingMessage();
  const { json } = await box.send("confirm", id);
  expect(json).toMatchObject({ status: "COMPLETED", plan: { hash, cautions: [] } });
  expect(box.ledger()).toEqual([{ kind: "message", to: "rosa-imani", text: "See you soon." }]);
  expect(box.readStore().version).toBe(3);
  expect(JSON.stringify(box.readStore())).not.toMatch(/"(sequel|lessons)"/);
});

test("an approval for later in an earlier format sends nothing until it is given again", async () => {
  const approval = { hash: "", seal: "", expiresAt: IN_FUTURE };
  const { box, id, hash } = await withWaitingMessage({ status: "CONFIRMED", approval, expiresAt: LONG_AGO });
  expect((await box.run("actions", "show", id)).json).toMatchObject({
    status: "PENDING",
    reason: { message: expect.stringContaining("upgraded"), hint: expect.stringContaining(`confirm ${id}`) },
  });
  expect((await box.run("actions", "execute", id)).json.error.code).toBe("NOT_CONFIRMED");
  expect(box.ledger()).toEqual([]);
  expect((await box.send("confirm", id)).json).toMatchObject({ status: "COMPLETED", plan: { hash } });
  expect(box.ledger()).toHaveLength(1);
});

test("an earlier format's plan keeps the steps after a tentative click, and what earlier clicks have shown", async () => {
  const { box, id } = await withWaitingMessage();
  const store = box.readStore();
  const laterSteps = [{ type: "click", role: "button", name: "Send" }];
  const pastClicks = { direct: true, openers: [{ role: "button", name: "Connect" }] };
  Object.assign(store.actions[0].plan, { sequel: laterSteps, lessons: pastClicks });
  box.writeStore(store);
  await box.run("actions", "cancel", id);
  expect(box.readStore().actions[0].plan).toMatchObject({ laterSteps, pastClicks });
});

test("the first format's answers for one job stay that job's, before and after the file is stored anew", async () => {
  const box = await withSample();
  const path = join(box.stateDir, "answers.json");
  const answers = [{ question: "Notice", answer: "A month" }];
  const forJobs = [{ question: "Notice", answer: "None", job: "4000000001", viaMcp: true }];
  const defaultCv = { name: "CV.pdf" };
  writeFileSync(path, JSON.stringify({ version: 1, answers, forJobs, defaultCv }));
  expect((await box.run("answers", "list")).json).toEqual({ ok: true, answers, forJobs });
  await box.run("answers", "set", "City", "Porto");
  const added = { question: "City", answer: "Porto" };
  expect((await box.run("answers", "list")).json).toEqual({ ok: true, answers: [...answers, added], forJobs });
  expect(JSON.parse(readFileSync(path, "utf8"))).toEqual({
    version: 2,
    answers: [...answers, ...forJobs, added],
    defaultCv,
  });
});

test("the sample state-v4 opens whole, with a tentative click, an approval and the answers for one job", async () => {
  const box = await withSample("state-v4");
  const shown = [];
  for (const { actionId } of (await box.run("actions", "list")).json.actions)
    shown.unshift((await box.run("actions", "show", actionId)).json);
  expect(shown).toMatchObject([
    { kind: "message", status: "COMPLETED", text: "Thank you." },
    {
      kind: "connect",
      text: "Hello",
      plan: { cautions: expect.arrayContaining([expect.stringContaining("may send")]) },
    },
    { kind: "message", text: "See you soon." },
  ]);
  expect((await box.run("actions", "audit")).json.chain.valid).toBe(true);
  expect((await box.run("answers", "list")).json).toMatchObject({
    answers: [{ question: "Notice", answer: "A month" }],
    forJobs: [{ question: "Notice", answer: "None", job: "4000000001" }],
  });
});

test.each([
  ["actions.json", "", /empty/],
  ["actions.json", '{"version":1,"actions":[', /not valid JSON/],
  ["actions.json", "null", /wrong form/],
  ["actions.json", '{"version":4}', /newer version/],
  ["site.json", '{"version":1,"pause":true}', /pause has the wrong form/],
])("%s holding %j is left as it is, and named", async (file, content, reason) => {
  const box = await withSample();
  const path = join(box.stateDir, file);
  writeFileSync(path, content);
  const { status, json } = await box.run("connect", "ana-ribeiro");
  expect({ status, code: json.error.code }).toEqual({ status: 1, code: "STORE_DAMAGED" });
  expect(json.error.message).toContain(path);
  expect(json.error.message).toMatch(reason);
  expect(readFileSync(path, "utf8")).toBe(content);
  expect(box.site.requests).toEqual([]);
});

test.each<[string, (lines: string[]) => string[], (count: number) => number]>([
  ["an altered line", (lines) => lines.with(2, lines[2]!.replace("EXECUTING", "CANCELLED")), () => 3],
  ["a removed line", (lines) => lines.toSpliced(1, 1), () => 2],
  ["a cut end", (lines) => lines.slice(0, -1), (count) => count],
])("`actions audit` names the first bad line after %s", async (_name, tamper, badLine) => {
  const box = await withSample();
  const path = join(box.stateDir, "audit.jsonl");
  const lines = readFileSync(path, "utf8").trimEnd().split("\n");
  writeFileSync(path, `${tamper(lines).join("\n")}\n`);
  const { status, json } = await box.run("actions", "audit");
  expect({ status, line: json.chain.firstBadLine }).toEqual({ status: 1, line: badLine(lines.length) });
  expect(json.error.message).toContain(`line ${badLine(lines.length)}`);
});

test("processes that change the store at once lose nothing", async () => {
  const box = await withSample();
  const store = box.readStore();
  const ids = ["a", "b", "c", "d", "e", "f"].map((letter) => letter.repeat(12));
  box.writeStore({
    ...store,
    actions: ids.map((id) => ({ ...store.actions[4], id, expiresAt: "2999-01-01T00:00:00.000Z" })),
  });
  await Promise.all(ids.map((id) => box.run("actions", "cancel", id)));
  expect(box.readStore().actions.map(({ status }) => status)).toEqual(ids.map(() => "CANCELLED"));
  expect((await box.run("actions", "audit")).json.chain.valid).toBe(true);
});

test("state is private, and a practice run keeps it apart from the real account's", async () => {
  const box = await sandbox();
  await box.run("connect", "ana-ribeiro");
  const modeOf = (...path: string[]) => (statSync(join(box.home, ...path)).mode & 0o777).toString(8);
  expect([modeOf(), modeOf("practice"), modeOf("practice/actions.json"), modeOf("practice/audit.jsonl")]).toEqual([
    "700",
    "700",
    "600",
    "600",
  ]);
  expect(readdirSync(box.home)).toEqual(["practice"]);
});
