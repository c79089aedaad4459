import { expect, test } from "vitest";
import { ONE_PAGE, ORDINARY, ORDINARY_ANSWERS, PREFILLED, storeAnswers } from "../../support/applying.ts";
import { sandbox } from "../../support/fixtures.ts";
import { application } from "./applying.setup.ts";

test.for([
  { layout: "new", plainApplyLabel: true, nativeApplyDialog: true, chatStealsFocus: true },
  { layout: "classic", safetyReminder: true, noAppliedPopup: true },
] as const)("in the $layout layout, two confirmations submit the stored answers once", async (switches) => {
  const box = await sandbox(switches);
  await storeAnswers(box, ORDINARY_ANSWERS);
  const { json, confirmations, screen } = await box.send("jobs", "apply", ORDINARY);
  const answers = { ...PREFILLED, ...ORDINARY_ANSWERS };
  expect(box.ledger()).toEqual([
    { kind: "application", to: ORDINARY, answers, cv: "Sam-Okafor-CV.pdf", follow: false },
  ]);
  expect([json.status, confirmations]).toEqual(["COMPLETED", 2]);
  expect(screen).toMatch(
    /Application, to confirm[\s\S]*sam\.okafor@example\.com[\s\S]*Sam-Okafor-CV\.pdf[\s\S]*unticked/,
  );

  const { state, fields } = await application(box, ORDINARY);
  expect(state).toBe("SUBMITTED");
  expect(Object.fromEntries(fields.map(({ label, value }) => [label, value]))).toMatchObject(answers);
  expect((await box.run("jobs", "list", "--status", "submitted")).json.jobs).toMatchObject([{ id: ORDINARY }]);
  expect(await box.send("jobs", "apply", ORDINARY)).toMatchObject({
    confirmations: 0,
    json: { status: "ALREADY_DONE" },
  });
  expect((await box.run("applications", "abandon", ORDINARY)).json.error.code).toBe("WRONG_STATE");
});

test("the first confirmation never submits, even a form of one page", async () => {
  const box = await sandbox();
  const run = box.terminal(["jobs", "apply", ONE_PAGE, "--json"]);
  await run.approve();
  await run.expect(/Proceed\?/);
  await run.answer("n");
  expect(await run.done).toMatchObject({ status: 4, json: { kind: "submit", status: "CANCELLED" } });
  expect(box.ledger()).toEqual([]);
});

test("a CV of the wrong type or size is refused before the browser starts", async () => {
  const box = await sandbox();
  const files = [box.file("cv.txt", "Sam"), box.file("cv.pdf", "Sam"), box.file("big.pdf", "%PDF".padEnd(6_000_000))];
  for (const file of [...files, "missing.pdf"])
    expect((await box.run("jobs", "apply", ORDINARY, "--cv", file)).json.error.code).toBe("INVALID_INPUT");
  expect(box.site.requests).toEqual([]);
});
