import { expect, test } from "vitest";
import { IMPATIENT, sandbox } from "../support/fixtures.ts";
import { BARE, invite, UNSEEN } from "./unsure-clicks.setup.ts";

test('an "Add a note" that sends in a dry run is told and recorded, and never clicked unconfirmed again', async () => {
  const box = await sandbox(UNSEEN, IMPATIENT);
  const { json, stdout } = await box.run(...invite("ana-ribeiro"), "--dry-run");
  expect(box.ledger()).toEqual(BARE);
  expect(json).toMatchObject({ status: "COMPLETED", warnings: [expect.stringContaining("without your note")] });
  expect(stdout).not.toMatch(/nothing was sent/i);
  const stored = (await box.run("actions", "show", json.actionId)).json;
  expect([stored.status, stored.text]).toEqual(["COMPLETED", undefined]);
  expect((await box.run("status")).json.allowance.invitationsPerWeek.used).toBe(1);

  const next = (await box.run(...invite("cleo-marsh"))).json;
  expect(next.status).toBe("PENDING");
  expect(next.plan.steps.at(-1)).toMatchObject({ name: "Add a note", effect: "write" });
  expect(box.ledger()).toEqual(BARE);
});
