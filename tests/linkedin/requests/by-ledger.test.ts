import { expect, test } from "vitest";
import { filled, ORDINARY_ANSWERS, storeAnswers } from "../../support/applying.ts";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import { confirmed, TEXT, testMisbehaviours } from "./misbehaving.ts";

testMisbehaviours(true);

test("the approved write itself is stopped before the marker", async () => {
  const box = await sandbox({}, IMPATIENT);
  await storeAnswers(box, ORDINARY_ANSWERS);
  const id = await filled(box, "4000000001", "--follow");
  box.site.set({ misbehaves: "next-submits" });
  const { json } = await box.send("confirm", id);
  expect([json.status, json.error.code, box.site.writeRequests]).toEqual(["FAILED", "REQUEST_STOPPED", []]);
  expect(box.readStore().actions.at(-1).marker).toBeUndefined();
});

test("a page that writes as it loads is read with a warning, and is not used for that kind of write", async () => {
  const box = await sandbox({ writesOnLoad: true }, IMPATIENT);
  const { json } = await box.run("profile", "ana-ribeiro", "--brief");
  expect([json.profile.name, json.warnings]).toEqual(["Ana Ribeiro", [expect.stringContaining("REQUEST_STOPPED")]]);
  expect((await box.send("connect", "ana-ribeiro")).json.error.code).toBe("REQUEST_STOPPED");
  expect((await box.send("message", "nora-quist", TEXT)).json.status).toBe("COMPLETED");
  expect(box.ledger()).toEqual([{ kind: "message", to: "nora-quist", text: TEXT }]);
});

test("a write in a form that is not known goes under the other rules, and says that it was not checked", async () => {
  const { box, write, json } = await confirmed("save", {});
  expect([json.status, json.requestChecked, box.ledger()]).toEqual(["COMPLETED", false, [write]]);
});
