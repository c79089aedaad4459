import { expect, test } from "vitest";
import { sandbox } from "../support/fixtures.ts";

test("an approval for later runs once, though several processes race for it", async () => {
  const box = await sandbox({}, { BROWSER_WAIT_MS: "90000" });
  const id = await box.approved("message", "dev-raman", "Hello");
  expect(box.ledger()).toEqual([]);
  const results = await Promise.all([1, 2, 3].map(() => box.run("actions", "execute", id)));
  expect(box.ledger()).toEqual([{ kind: "message", to: "dev-raman", text: "Hello" }]);
  expect(results.map(({ json }) => json.status)).toEqual(["COMPLETED", "COMPLETED", "COMPLETED"]);
});

test("a stored action that was altered after approval, or approved by editing the file, does not run", async () => {
  const box = await sandbox();
  const id = await box.approved("message", "dev-raman", "Hello");
  const approved = JSON.stringify(box.readStore());
  const loads = box.site.requests.length;
  for (const [from, to] of [
    ["Hello", "Goodbye"],
    ["dev-raman", "ben-castellan"],
    ['"again":false', '"again":true'],
    ['"openers":[]', '"openers":[{"role":"button","name":"Anything"}]'],
    [/"expiresAt":"\d{4}(?=[^"]*","seal")/g, '"expiresAt":"2999'],
    [/"seal":"\w+"/g, '"seal":"forged"'],
  ] as const) {
    box.writeStore(JSON.parse(approved.replaceAll(from, to)));
    expect(await box.run("actions", "execute", id)).toMatchObject({
      status: 1,
      json: { status: "FAILED", error: { code: "PLAN_CHANGED" } },
    });
  }
  expect(box.site.requests).toHaveLength(loads);
});

test("an approval expires, and the action can be prepared again from its stored text", async () => {
  const box = await sandbox({}, { CONFIRMATION_TTL_MINUTES: "0.001" });
  const id = await box.approved("message", "dev-raman", "Hello");
  expect(await box.run("actions", "execute", id)).toMatchObject({
    status: 1,
    json: { status: "EXPIRED", error: { code: "EXPIRED" } },
  });
  const { actionId } = (await box.run("actions", "prepare", id)).json;
  expect((await box.run("actions", "show", actionId)).json).toMatchObject({ status: "PENDING", text: "Hello" });
  expect((await box.run("actions", "cancel", actionId)).json.status).toBe("CANCELLED");
  expect(await box.send("confirm", actionId)).toMatchObject({ status: 1, confirmations: 0 });
  expect(box.ledger()).toEqual([]);
});

test("a write step that differs from the approved one does not run", async () => {
  const box = await sandbox();
  const id = await box.approved("message", "dev-raman", "Hello");
  box.site.set({ enterToSend: true });
  expect(await box.run("actions", "execute", id)).toMatchObject({
    status: 1,
    json: { status: "FAILED", error: { code: "PLAN_CHANGED" } },
  });
  expect(box.ledger()).toEqual([]);
});
