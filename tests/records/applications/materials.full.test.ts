import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { ONE_PAGE, ORDINARY, ORDINARY_ANSWERS, SQL, storeAnswers, VARIED } from "../../support/applying.ts";
import { sandbox } from "../../support/fixtures.ts";
import { connectMcp } from "../../support/mcp.ts";

const OLDER_CV = "Sam-Okafor-CV-2024.pdf";

test("applying warns of a job that the user has marked as applied to", async () => {
  const box = await sandbox();
  await box.run("jobs", "mark", ONE_PAGE, "applied");
  const { json } = await box.run("jobs", "apply", ONE_PAGE);
  expect(json).toMatchObject({ status: "PENDING", warnings: [expect.stringContaining("marked this job as applied")] });
});

test("a job's own answer goes into that job's form alone, and can be removed and forgotten", async () => {
  const box = await sandbox();
  await storeAnswers(box, ORDINARY_ANSWERS);
  await box.run("answers", "set", SQL, "3", "--job", ORDINARY);
  await box.run("answers", "set", SQL, "9", "--job", VARIED);
  await box.send("jobs", "apply", ORDINARY);
  expect(box.ledger()).toMatchObject([{ answers: { [SQL]: "3" } }]);
  const { actionId } = (await box.run("jobs", "apply", ONE_PAGE)).json;
  expect((await box.run("actions", "show", actionId)).json.details.answers).toContainEqual({
    question: SQL,
    answer: "7",
  });

  expect((await box.run("answers", "set", SQL, "8")).json.exceptJobs).toEqual([VARIED]);
  await box.run("answers", "remove", SQL, "--job", VARIED);
  await box.run("answers", "set", "Referrer", "https://www.linkedin.com/in/ana-ribeiro/", "--job", VARIED);
  expect((await box.send("forget", "ana-ribeiro")).json.erased.answers).toBe(1);
  const { answers, forJobs } = (await box.run("answers", "list")).json;
  expect([answers.length, forJobs]).toEqual([3, [{ question: SQL, answer: "3", job: ORDINARY }]]);
});

test("over MCP a wrong CV name leads to a choice, which stands though the name is given again", async () => {
  const box = await sandbox();
  await storeAnswers(box, ORDINARY_ANSWERS);
  const { call } = await connectMcp(box);
  const fill = async () => {
    const { actionId } = (await call("prepare_application", { url: ORDINARY, cvName: "Nobody.pdf" })).action;
    await box.send("confirm", actionId, "--later");
    return (await call("fill_application", { actionId })).action;
  };
  const [{ label, options }] = (await fill()).questions;
  expect(options).toContain(OLDER_CV);
  expect((await call("provide_application_answer", { question: label, answer: OLDER_CV })).answer.job).toBe(ORDINARY);
  await box.send("confirm", (await fill()).nextActionId);
  expect(box.ledger()).toMatchObject([{ cv: OLDER_CV }]);
});

test("the default CV is used where none is given, and a missing one is named before any page loads", async () => {
  const box = await sandbox();
  const { call } = await connectMcp(box);
  const path = box.file("usual.pdf", "%PDF-1.4");
  await call("set_default_cv", { cv: path });
  const { action } = await call("prepare_application", { url: ORDINARY });
  expect(action.preview).toMatch(/usual\.pdf[\s\S]*the default, given by an assistant/);
  await box.send("jobs", "apply", ONE_PAGE);
  expect(box.ledger()).toMatchObject([{ to: ONE_PAGE, cv: "usual.pdf" }]);

  rmSync(path);
  const loads = box.site.requests.length;
  expect((await box.run("jobs", "apply", VARIED)).json.error.hint).toContain("linkedin jobs cv");
  expect(box.site.requests).toHaveLength(loads);
  expect((await box.run("jobs", "cv", "--cv-name", OLDER_CV)).json.defaultCv).toEqual({ name: OLDER_CV });
  expect((await box.run("jobs", "cv", "--clear")).json).not.toHaveProperty("defaultCv");
});

test("saving jobs and sending each have their own cap", async () => {
  const box = await sandbox({}, { EXECUTIONS_PER_HOUR_LIMIT: "1", SAVES_PER_HOUR_LIMIT: "1" });
  await box.send("jobs", "save", ORDINARY);
  expect((await box.run("jobs", "save", VARIED)).json.error.hint).toContain("SAVES_PER_HOUR_LIMIT");
  await box.send("connect", "ana-ribeiro");
  box.env.SAVES_PER_HOUR_LIMIT = "2";
  await box.send("jobs", "unsave", ORDINARY);
  expect(box.ledger().map(({ kind }) => kind)).toEqual(["save", "invitation", "unsave"]);
  expect((await box.run("status")).json.allowance).toMatchObject({ hour: { used: 1 }, savesPerHour: { used: 2 } });
});
