import { expect, test } from "vitest";
import { ORDINARY, ORDINARY_ANSWERS, storeAnswers } from "../support/applying.ts";
import { sandbox } from "../support/fixtures.ts";
import { accessibilityFaults, enrolled, linkOf } from "../support/passkeys.ts";

test("Skip leaves an action of the queue waiting", async () => {
  const box = await sandbox();
  const human = await enrolled(box);
  const { actionId } = (await box.run("connect", "ana-ribeiro")).json;
  await box.run("connect", "cleo-marsh");
  const command = box.terminal(["confirm"]);
  await human.answer(command, "Skip");
  await human.sees("2 of 2");
  await human.press("Approve");
  expect((await command.done).status).toBe(0);
  expect(box.ledger()).toEqual([{ kind: "invitation", to: "cleo-marsh" }]);
  expect((await box.run("status")).json.waiting).toMatchObject([{ actionId }]);
});

test("an application is approved twice on one page, the second time with all its answers in sight", async () => {
  const box = await sandbox();
  const { page, sees, press } = await enrolled(box);
  await storeAnswers(box, ORDINARY_ANSWERS);
  const command = box.terminal(["jobs", "apply", ORDINARY, "--json"]);
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(await linkOf(command));
  await press("Approve");
  await sees("A submitted application cannot be withdrawn");
  for (const text of ["sam.okafor@example.com", "0912345678", "Sam-Okafor-CV.pdf"]) await sees(text);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(box.ledger()).toEqual([]);
  await press("Approve");
  await sees("Application submitted");
  expect((await command.done).status).toBe(0);
  expect(box.ledger()).toMatchObject([{ kind: "application", answers: ORDINARY_ANSWERS }]);
});
