import { expect, test } from "vitest";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import { NOTE } from "./connect.setup.ts";

test("where Connect has no dialog, the click is the commit, and a note is refused", async () => {
  const box = await sandbox({}, { PAGE_TIMEOUT_MS: "4000" });
  expect((await box.send("connect", "jon-weiss", ...NOTE)).json.error.code).toBe("CONNECT_UNAVAILABLE");
  expect(box.ledger()).toEqual([]);
  const { json, confirmations } = await box.send("connect", "jon-weiss");
  expect(json.plan.steps).toEqual([
    { type: "click", role: "button", name: "Invite Jon Weiss to connect", effect: "write" },
  ]);
  expect({ status: json.status, confirmations }).toEqual({ status: "COMPLETED", confirmations: 1 });
  expect(box.ledger()).toEqual([{ kind: "invitation", to: "jon-weiss" }]);
});

test("a dialog that closes while the server stores nothing is not reported as sent", async () => {
  const box = await sandbox({ dropWrites: true }, IMPATIENT);
  expect(await box.send("connect", "ana-ribeiro")).toMatchObject({
    status: 5,
    json: { ok: false, status: "OUTCOME_UNKNOWN" },
  });
});
