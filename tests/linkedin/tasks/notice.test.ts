import { expect, test } from "vitest";
import { drifted } from "../../drift/layer.ts";
import { sandbox } from "../../support/fixtures.ts";
import { step } from "./notice.setup.ts";

test("a dry run, and a human who declines, leave the notice unanswered", async () => {
  const box = await drifted(await sandbox(), { step });
  const args = ["edit-profile", "--headline", "Hello"];
  const { json } = await box.run(...args, "--dry-run");
  expect(json.plan.steps.at(-1)).toMatchObject({ name: "Continue", effect: "write" });
  const terminal = box.terminal(args);
  await terminal.expect(/Proceed\? \(y\/N\)/);
  await terminal.answer("n");
  await terminal.done;
  expect([box.site.requests.filter(({ path }) => path.endsWith("&noticed")), box.ledger()]).toEqual([[], []]);
});

test("a notice that has changed since it was confirmed is not answered", async () => {
  const drift = { step };
  const box = await drifted(await sandbox(), drift);
  const answered = () => box.site.requests.filter(({ path }) => path.endsWith("&noticed")).length;
  const terminal = box.terminal(["edit-profile", "--headline", "Hello", "--json"]);
  await terminal.approve();
  await terminal.approve((code) => {
    drift.step = { ...step, text: "You will be charged monthly." };
    return code;
  });
  expect([(await terminal.done).json.error.code, answered(), box.ledger()]).toEqual(["PLAN_CHANGED", 1, []]);
});
