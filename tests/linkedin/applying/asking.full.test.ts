import { expect, test } from "vitest";
import { UPLOAD_PATH } from "../../../fixtures/practice-site/apply-flow.ts";
import { COMMUTE, ORDINARY, ORDINARY_ANSWERS, PHONE, PREFILLED, SQL, storeAnswers } from "../../support/applying.ts";
import { sandbox } from "../../support/fixtures.ts";
import { enrolled } from "../../support/passkeys.ts";
import type { Sandbox } from "../../support/sandbox.ts";

type AtTerminal = ReturnType<Sandbox["terminal"]>;

const statuses = async (box: Sandbox) => (await box.run("actions", "list")).json.actions.map(({ status }) => status);
const count = (box: Sandbox, path: string) => box.site.requests.filter((made) => made.path.startsWith(path)).length;

async function give(run: AtTerminal, question: RegExp, answer: string, remember?: "y" | "n") {
  expect(await run.expect(new RegExp(`${question.source}[^]*?Your answer \\(`))).toBeDefined();
  await run.answer(answer);
  if (!remember) return;
  await run.expect(/Remember it/);
  await run.answer(remember);
}

async function giveAllThree(run: AtTerminal) {
  await give(run, /Mobile phone/, "0912345678", "y");
  await give(run, /SQL\?/, "7", "n");
  await give(run, /commuting/, "1");
}

test.for(["new", "classic"] as const)(
  "in the %s form, three new questions take two confirmations and one upload",
  async (layout) => {
    const box = await sandbox({ layout });
    const others = Array.from({ length: 40 }, (_, at) => [`Another question ${at}`, "An answer"]);
    await storeAnswers(box, { ...Object.fromEntries(others), [SQL.replace("SQL", "Rust")]: "2" });
    const run = box.terminal(["jobs", "apply", ORDINARY, "--cv", box.file("cv.pdf", "%PDF-1.4")], 80);
    await run.approve();
    await giveAllThree(run);
    await run.expect(/Application, to confirm/);
    expect(box.ledger()).toEqual([]);
    const { status, confirmations, screen } = await run.approveAll();

    expect([status, 1 + confirmations]).toEqual([0, 2]);
    const answers = { ...PREFILLED, ...ORDINARY_ANSWERS };
    expect(box.ledger()).toMatchObject([{ kind: "application", to: ORDINARY, answers, cv: "cv.pdf" }]);
    expect(count(box, UPLOAD_PATH)).toBe(1);
    expect(await statuses(box)).toEqual(["COMPLETED", "COMPLETED"]);

    const preview = /Form filling, to confirm[\s\S]*?Proceed/.exec(screen)?.[0] ?? "";
    expect(preview).toMatch(/41 stored[\s\S]*this approval covers them/);
    expect(preview.split("\n").length).toBeLessThanOrEqual(22);
    expect(screen).toMatch(/similar[\s\S]*Rust[\s\S]*Application, to confirm[\s\S]*0912345678/);
    const kept = (await box.run("answers", "list")).json;
    expect(kept.answers.slice(41)).toEqual([{ question: PHONE, answer: "0912345678" }]);
    expect(kept.forJobs).toEqual([
      { question: SQL, answer: "7", job: ORDINARY },
      { question: COMMUTE, answer: "Yes", job: ORDINARY },
    ]);
  },
);

test("with a passkey too, the questions are asked on the way, between two signatures", async () => {
  const box = await sandbox();
  const human = await enrolled(box);
  const run = box.terminal(["jobs", "apply", ORDINARY]);
  await human.answer(run);
  await give(run, /Mobile phone/, "0912345678", "y");
  await run.expect(/SQL\?/);
  // The form is opened again after this, on the same signature.
  expect((await box.run("whoami")).status).toBe(0);
  await give(run, /(?:)/, "7", "n");
  await give(run, /commuting/, "1");
  await run.expect(/Application, to confirm/);
  await human.sees(/cannot be withdrawn/);
  expect(box.ledger()).toEqual([]);
  await human.press("Approve");
  expect((await run.done).status).toBe(0);
  expect(box.ledger()).toMatchObject([{ answers: ORDINARY_ANSWERS }]);
  expect(await statuses(box)).toEqual(["COMPLETED", "COMPLETED"]);
});

test("another command gets the browser while a question waits, and no answer is asked for twice", async () => {
  const box = await sandbox();
  const run = box.terminal(["jobs", "apply", ORDINARY]);
  await run.approve();
  await give(run, /Mobile phone/, "0912345678", "n");
  await give(run, /SQL\?/, "7", "n");
  await run.expect(/commuting[\s\S]*Your answer/);
  expect((await box.run("whoami")).status).toBe(0);
  await run.answer("1");
  expect(await run.approveAll()).toMatchObject({ status: 0, confirmations: 1 });
  expect(box.ledger()).toMatchObject([{ answers: ORDINARY_ANSWERS }]);
});

test("a wrong CV name and an answer that the site refuses are each asked about, and only a yes submits", async () => {
  const box = await sandbox();
  await storeAnswers(box, { ...ORDINARY_ANSWERS, [SQL]: "700" });
  const run = box.terminal(["jobs", "apply", ORDINARY, "--cv-name", "Nobody.pdf"]);
  await run.approve();
  await run.answer((await run.expect(/Your answer \([\s\S]*?(\d+)\) Sam-Okafor-CV-2024\.pdf/))?.[1] ?? "");
  await give(run, /SQL\?/, "7", "y");
  await run.expect(/Application, to confirm[\s\S]*Sam-Okafor-CV-2024\.pdf[\s\S]*Proceed/);
  await run.answer("n");
  expect((await run.done).status).toBe(4);
  expect(box.ledger()).toEqual([]);
});

test("stopping at a question is no failure, and the next round has the answers and the CV", async () => {
  const box = await sandbox();
  const run = box.terminal(["jobs", "apply", ORDINARY, "--cv-name", "Sam-Okafor-CV-2024.pdf"]);
  await run.approve();
  await give(run, /Mobile phone/, "0912345678", "n");
  await give(run, /SQL\?/, "7", "n");
  await run.expect(/commuting[\s\S]*Your answer/);
  run.type("\x03");
  expect((await run.done).status).toBe(130);
  expect(await statuses(box)).toEqual(["NEEDS_INPUT"]);
  expect((await box.run("actions", "list", "--status", "failed")).json.actions).toEqual([]);
  expect((await box.run("applications", "show", ORDINARY)).json.application.questions).toMatchObject([
    { label: COMMUTE },
  ]);

  expect((await box.run("answers", "set", COMMUTE, "Yes")).json.answer.job).toBe(ORDINARY);
  expect((await box.send("jobs", "apply", ORDINARY)).json.status).toBe("COMPLETED");
  expect(box.ledger()).toMatchObject([{ answers: ORDINARY_ANSWERS, cv: "Sam-Okafor-CV-2024.pdf" }]);
});

test("under `confirm`, Ctrl-C at a question ends the queue, and the next action still waits", async () => {
  const box = await sandbox();
  const first = box.terminal(["jobs", "apply", ORDINARY]);
  await first.expect(/Proceed/);
  first.type("\x03");
  await first.done;
  const { actionId } = (await box.run("connect", "ana-ribeiro")).json;
  const run = box.terminal(["confirm"]);
  await run.approve();
  await run.expect(/Mobile phone[\s\S]*Your answer/);
  run.type("\x03");
  expect(await run.expect(/Action 2 of 2/)).toBeUndefined();
  expect((await run.done).status).toBe(130);
  expect((await box.run("actions", "show", actionId)).json.status).toBe("PENDING");
  expect(box.ledger()).toEqual([]);
});

test("a filling that a script has prepared asks its questions in `confirm`, and with --json it asks nothing", async () => {
  const box = await sandbox();
  const prepare = async () => (await box.run("jobs", "apply", ORDINARY)).json.actionId;
  const scripted = await box.send("confirm", await prepare());
  expect([scripted.json.error.code, scripted.screen.includes("Your answer (")]).toEqual(["NEEDS_INPUT", false]);

  const run = box.terminal(["confirm", await prepare()]);
  await run.approve();
  await giveAllThree(run);
  const { status, confirmations } = await run.approveAll();
  expect([status, 1 + confirmations]).toEqual([0, 2]);
  expect(box.ledger()).toMatchObject([{ answers: ORDINARY_ANSWERS }]);
});

test("`confirm` takes up a filling that has ended at a question", async () => {
  const box = await sandbox();
  const { actionId } = (await box.send("jobs", "apply", ORDINARY)).json;
  const run = box.terminal(["confirm", actionId]);
  await give(run, /Mobile phone/, "0912345678", "y");
  await run.approve();
  await give(run, /SQL\?/, "7", "n");
  await give(run, /commuting/, "1");
  expect(await run.approveAll()).toMatchObject({ status: 0, confirmations: 1 });
  expect(box.ledger()).toMatchObject([{ answers: ORDINARY_ANSWERS }]);
  expect(await statuses(box)).toEqual(["COMPLETED", "COMPLETED", "NEEDS_INPUT"]);
});

test("`confirm` does not ask a question that was answered after the filling ended", async () => {
  const box = await sandbox();
  const { actionId } = (await box.send("jobs", "apply", ORDINARY)).json;
  await storeAnswers(box, ORDINARY_ANSWERS);
  const { status, screen } = await box.terminal(["confirm", actionId]).approveAll();
  expect([status, screen]).toEqual([0, expect.not.stringContaining("Your answer (")]);
  expect(box.ledger()).toMatchObject([{ answers: ORDINARY_ANSWERS }]);
});
