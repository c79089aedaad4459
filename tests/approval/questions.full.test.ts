import { expect, test, vi } from "vitest";
import { COMMUTE, ORDINARY, ORDINARY_ANSWERS, PHONE, SQL, storeAnswers } from "../support/applying.ts";
import { sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";
import { accessibilityFaults, enrolled, LINK } from "../support/passkeys.ts";

test("an assistant's application takes two approvals, and only the tab that signed can answer its questions", async () => {
  const box = await sandbox();
  const human = await enrolled(box);
  const { page } = human;
  const { call } = await connectMcp(box);
  const { approvalUrl } = await call("prepare_application", { url: ORDINARY });
  await human.answer(approvalUrl);
  await human.sees(PHONE);

  const stranger = await (await page.context().browser()!.newContext()).newPage();
  await stranger.goto(approvalUrl);
  await stranger.getByRole("textbox", { name: PHONE }).fill("666");
  for (const name of ["Continue", "Stop here"]) {
    await stranger.getByRole("button", { name }).click();
    await stranger.getByRole("alert").getByText("Only the tab in which the filling was approved").waitFor();
  }
  await stranger.close();
  expect((await box.run("answers", "list")).json).toMatchObject({ answers: [], forJobs: [] });

  await page.reload();
  await page.getByRole("textbox", { name: PHONE }).fill(" ");
  await human.press("Continue");
  await human.sees("is empty");
  await page.getByRole("textbox", { name: PHONE }).fill("0912345678");
  await page.getByLabel("Remember it").check();
  await human.press("Continue");
  await human.sees(SQL);
  expect(await accessibilityFaults(page)).toEqual([]);
  // The assistant takes the browser meanwhile, and the form is filled again on the same approval.
  expect((await call("auth_status")).signedIn).toBe(true);
  await page.getByRole("textbox", { name: SQL }).fill("7");
  await page.getByRole("group", { name: COMMUTE }).getByLabel("Yes").check();
  await human.press("Continue");

  await human.sees("A submitted application cannot be withdrawn");
  expect(box.ledger()).toEqual([]);
  await human.press("Approve");
  await human.sees("Application submitted");
  expect(box.ledger()).toMatchObject([{ kind: "application", answers: ORDINARY_ANSWERS }]);
  expect(box.readStore().actions).toHaveLength(2);
  expect((await box.run("answers", "list")).json.answers).toEqual([{ question: PHONE, answer: "0912345678" }]);
});

test("stopping at a question on the page leaves it to be answered later", async () => {
  const box = await sandbox();
  const human = await enrolled(box);
  const { call } = await connectMcp(box);
  const { action, approvalUrl } = await call("prepare_application", { url: ORDINARY });
  await human.answer(approvalUrl);
  await human.press("Stop here");
  await human.sees("The form has a question that needs your answer.");
  expect((await call("get_action", { actionId: action.actionId })).action.questions).toMatchObject([{ label: PHONE }]);
  expect(box.ledger()).toEqual([]);
});

test("without a terminal, `confirm` asks the questions on its page", async () => {
  const box = await sandbox();
  const human = await enrolled(box);
  await storeAnswers(box, { [SQL]: "7", [COMMUTE]: "Yes" });
  const run = box.start(["confirm", (await box.run("jobs", "apply", ORDINARY)).json.actionId]);
  await human.answer(await vi.waitUntil(() => LINK.exec(run.output.stderr)?.[0], { timeout: 60_000 }));
  await human.page.getByRole("textbox", { name: PHONE }).fill("0912345678");
  await human.press("Continue");
  await human.sees("A submitted application cannot be withdrawn");
  await human.press("Approve");
  expect((await run.done).status).toBe(0);
  expect(box.ledger()).toMatchObject([{ answers: ORDINARY_ANSWERS }]);
});
