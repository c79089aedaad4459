import { expect, test } from "vitest";
import { sandbox } from "../support/fixtures.ts";

test("a repeat says that it went before, and when; an approval that did not say so is no approval of a repeat", async () => {
  const box = await sandbox();
  const { url } = (await box.run("thread", "nora-quist")).json.thread;
  const unaware = await box.approved("message", "nora-quist", "Hello", "--again");
  const first = (await box.send("reply", url, "Hello")).json;
  expect((await box.run("actions", "execute", unaware)).json.error.code).toBe("DUPLICATE");
  const { json, screen } = await box.send("message", "nora-quist", "Hello", "--again");
  expect(screen.replace(/\s+/g, " ")).toMatch(
    new RegExp(`already went to Nora Quist on \\d{4}-\\d\\d-\\d\\d at \\d\\d:\\d\\d UTC \\(action ${first.actionId}`),
  );
  expect([json.status, box.ledger().length]).toEqual(["COMPLETED", 2]);
});
