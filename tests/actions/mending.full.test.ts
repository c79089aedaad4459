import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMUTE, filled, ORDINARY, ORDINARY_ANSWERS, SQL, storeAnswers } from "../support/applying.ts";
import { processSandbox, sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";
import { enrolled, linkOf } from "../support/passkeys.ts";
import type { Sandbox } from "../support/sandbox.ts";

const statuses = async (box: Sandbox) => (await box.run("actions", "list")).json.actions.map(({ status }) => status);
const draft = async (box: Sandbox, text: string) => (await box.run("message", "dev-raman", text)).json;

/** Gives the sandbox an editor that replaces `from` with `to`, and keeps a copy of what it was shown. */
function editorThat(box: Sandbox, from: string, to: string) {
  const shown = box.file("shown.txt", "");
  const script = `const fs = require("node:fs"), text = fs.readFileSync(process.argv[2], "utf8");
    fs.writeFileSync(${JSON.stringify(shown)}, text);
    fs.writeFileSync(process.argv[2], text.replace(${JSON.stringify(from)}, ${JSON.stringify(to)}));`;
  box.env.EDITOR = `${process.execPath} ${box.file("editor.cjs", script)}`;
  return () => readFileSync(shown, "utf8").trim();
}

function expire(box: Sandbox) {
  const store = box.readStore();
  for (const action of store.actions) action.expiresAt = new Date(Date.now() - 1000).toISOString();
  box.writeStore(store);
}

test("e edits the text, and only the new version is sent, as the user's own", async () => {
  const box = await processSandbox();
  editorThat(box, "teh team", "the team’s café 👍");
  const { actionId, plan } = await draft(box, "Thanks for the intro to teh team");
  const store = box.readStore();
  store.actions[0].intent.origin = { textBy: "model", subjectBy: "model" };
  box.writeStore(store);
  const run = box.terminal(["confirm", actionId], 80);
  await run.expect(/^Answer e to edit the message\.\n[\s\S]*Proceed/m);
  await run.answer("e");
  await run.expect(/Message, to confirm/);
  expect((await run.approveAll()).status).toBe(0);

  expect(box.ledger()).toMatchObject([{ text: "Thanks for the intro to the team’s café 👍" }]);
  const [old, sent] = box.readStore().actions;
  expect(old).toMatchObject({ status: "CANCELLED", nextId: sent.id });
  expect([sent.intent.origin, sent.plan.hash === plan.hash]).toEqual([{ subjectBy: "model" }, false]);
});

test("an edit that cannot be prepared is given back, the next one starts from it, and the draft still waits", async () => {
  const box = await processSandbox();
  await box.send("message", "dev-raman", "Hello");
  const shown = editorThat(box, "Helo", "Hello");
  const run = box.terminal(["message", "dev-raman", "Helo"], 80);
  for (const _round of [1, 2]) {
    await run.expect(/Proceed/);
    await run.answer("e");
    expect(await run.expect(/Your text:\n.*Hello\nYour edit was not taken\. This already went/)).toBeDefined();
  }
  expect(shown()).toBe("Hello");
  await run.expect(/Proceed/);
  run.type("\x03");
  await run.done;
  expect(await statuses(box)).toEqual(["PENDING", "COMPLETED"]);
});

test("with a passkey, e is taken in the terminal, and the page shows the new version", async () => {
  const box = await processSandbox();
  const human = await enrolled(box);
  editorThat(box, "Helo", "Hello");
  const run = box.terminal(["message", "dev-raman", "Helo there"], 80);
  await human.page.goto(await linkOf(run));
  await run.expect(/e here to edit the message/);
  run.type("e\r");
  await human.sees("Hello there");
  await human.press("Approve");
  expect((await run.done).status).toBe(0);
  expect(box.ledger()).toMatchObject([{ text: "Hello there" }]);
});

test("`actions edit` ends even an approved draft, and of two edits at once only one stands", async () => {
  const box = await sandbox();
  const id = await box.approved("message", "dev-raman", "Helo");
  expect((await box.run("actions", "edit", id, " ")).json.error.code).toBe("INVALID_INPUT");
  expect(await statuses(box)).toEqual(["CONFIRMED"]);

  const edits = await Promise.all(
    ["Hello", "Hi"].map(async (text) => (await box.run("actions", "edit", id, text)).json),
  );
  expect(new Set(edits.map(({ status, error }) => error?.code ?? status))).toEqual(new Set(["PENDING", "WRONG_STATE"]));
  expect(await statuses(box)).toEqual(["PENDING", "CANCELLED"]);
  const { actionId } = edits.find(({ error }) => !error);
  expect((await box.run("actions", "execute", id)).json.error).toMatchObject({
    code: "NOT_CONFIRMED",
    message: expect.stringContaining(actionId),
  });

  await box.send("confirm", actionId);
  for (const args of [
    ["edit", actionId, "Hey"],
    ["edit", id, "Hey"],
    ["prepare", id],
  ])
    expect((await box.run("actions", ...args)).json.error.code).toBe("WRONG_STATE");
  expect(box.ledger()).toHaveLength(1);
});

test("an assistant is told the deadline and of other writes to the person, and can replace a draft", async () => {
  const box = await sandbox();
  const { call } = await connectMcp(box);
  const write = (text: string, replaces?: string) => call("draft_message", { url: "dev-raman", text, replaces });
  const first = await write("Helo");
  expect([first.action.expiresAt, first.nextStep]).toEqual([
    box.readStore().actions[0].expiresAt,
    expect.stringContaining("expiresAt"),
  ]);
  const invitation = { url: "ana-ribeiro", replaces: first.action.actionId };
  expect((await call("prepare_connection_request", invitation)).error.code).toBe("INVALID_INPUT");

  const { actionId, preview } = (await write("Hello", first.action.actionId)).action;
  expect(preview).not.toContain("Warning");
  expect((await write("Hello", actionId)).action).toMatchObject({ actionId, status: "PENDING" });
  const other = (await write("One more thing")).action;
  expect(other.preview).toContain(`Another message for Dev Raman is waiting too (action ${actionId})`);
  expect((await box.send("confirm", actionId)).screen).toContain(other.actionId);
  expect((await call("get_action", { actionId: other.actionId })).action.preview).toContain("has just been sent");
  expect(box.ledger()).toMatchObject([{ text: "Hello" }]);
});

test("`confirm` offers each expired draft once, and one that is prepared again needs its approval", async () => {
  const box = await sandbox();
  const { actionId } = await draft(box, "Hello");
  await box.run("connect", "ana-ribeiro");
  expire(box);
  expect((await box.send("confirm", actionId)).json.error.code).toBe("EXPIRED");

  const run = box.terminal(["confirm"], 80);
  await run.expect(/Hello[\s\S]*Prepare it again\?/);
  await run.answer("y");
  await run.approve();
  await run.expect(/Ana Ribeiro[\s\S]*Prepare it again\?/);
  await run.answer("n");
  expect((await run.done).status).toBe(0);
  expect(box.ledger()).toMatchObject([{ text: "Hello" }]);
  const [old, , sent] = box.readStore().actions;
  expect(old).toMatchObject({ status: "EXPIRED", nextId: sent.id });
  expect((await box.terminal(["confirm"]).done).screen).toContain("Nothing waits");
});

test.for(["new", "classic"] as const)(
  "in the %s form, e changes an answer, with no further approval",
  async (layout) => {
    const box = await sandbox({ layout });
    await storeAnswers(box, ORDINARY_ANSWERS);
    const run = box.terminal(["confirm", await filled(box, ORDINARY)], 80);
    const change = async (question: string, answer: string) => {
      await run.expect(/Proceed/);
      await run.answer("e");
      run.type(`${(await run.expect(new RegExp(`(\\d)\\) ${question.slice(0, 20)}`)))?.[1]}\r`);
      await run.expect(/Your answer \(/);
      run.type(`${answer}\r`);
    };
    await change(SQL, "8");
    await run.expect(/Remember it/);
    await run.answer("n");
    await run.expect(/Application, to confirm/);
    await change(COMMUTE, "2");
    await run.expect(/Application, to confirm/);
    expect(await run.approveAll()).toMatchObject({ status: 0, confirmations: 1 });
    expect(box.ledger()).toMatchObject([{ answers: { ...ORDINARY_ANSWERS, [SQL]: "8", [COMMUTE]: "No" } }]);
  },
);

test("without a text, `actions edit` opens the editor, for an expired draft too, and the job keeps the new version", async () => {
  const box = await processSandbox();
  editorThat(box, "Helo", "Hello");
  await box.run("jobs", "show", ORDINARY);
  const { actionId } = (await box.run("message", "dev-raman", "Helo", "--job", ORDINARY)).json;
  expire(box);
  expect((await box.run("actions", "edit", actionId)).json.error.code).toBe("INVALID_INPUT");
  expect((await box.terminal(["actions", "edit", actionId]).approveAll()).status).toBe(0);
  expect(box.ledger()).toMatchObject([{ text: "Hello" }]);
  expect(readFileSync(join(box.stateDir, "jobs.json"), "utf8")).toContain(box.readStore().actions[1].id);
  const { timeline } = (await box.run("jobs", "show", ORDINARY, "--offline")).json.job;
  expect(timeline.filter(({ event }) => event === "message")).toMatchObject([{ text: "Hello", outcome: "sent" }]);
});
