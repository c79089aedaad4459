import { expect, test } from "vitest";
import { createAgent } from "../../../src/index.ts";
import { ORDINARY_ANSWERS, storeAnswers } from "../../support/applying.ts";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import { connectMcp } from "../../support/mcp.ts";
import { confirmed, testMisbehaviours } from "./misbehaving.ts";

testMisbehaviours(false);

test("a follow that was approved goes with its application", async () => {
  const box = await sandbox();
  await storeAnswers(box, ORDINARY_ANSWERS);
  const { json } = await box.send("jobs", "apply", "4000000001", "--follow");
  expect([json.status, json.warnings, box.ledger()]).toMatchObject(["COMPLETED", undefined, [{ follow: true }]]);
});

test.for(["beacon", "worker", "frame", "unload"] as const)("a write by %s meets the same lock", async (writesVia) => {
  const { box, json } = await confirmed("connect-with-note", { writesVia, misbehaves: "drops-note" });
  expect([json.status, json.error.code, box.site.writeRequests]).toEqual(["FAILED", "REQUEST_STOPPED", []]);
  box.site.set({ misbehaves: undefined });
  expect((await box.send("connect", "ana-ribeiro")).json).toMatchObject({ status: "COMPLETED", requestChecked: true });
  expect(box.ledger()).toEqual([{ kind: "invitation", to: "ana-ribeiro" }]);
});

test('an "Add a note" that sends is stopped in a dry run, through MCP and in the library', async () => {
  const box = await sandbox({ addNoteSends: true }, IMPATIENT);
  const asked = { url: "ana-ribeiro", note: "Hello" };
  const dry = await box.run("connect", asked.url, "--note", asked.note, "--dry-run");
  expect([dry.status, dry.json.error.code]).toEqual([1, "REQUEST_STOPPED"]);
  const { call } = await connectMcp(box);
  expect((await call("prepare_connection_request", asked)).error.code).toBe("REQUEST_STOPPED");
  await expect(createAgent({ env: box.env }).prepareConnectionRequest(asked)).rejects.toMatchObject({
    code: "REQUEST_STOPPED",
  });
  expect([box.site.writeRequests, (await box.run("actions", "list")).json.actions]).toEqual([[], []]);
});

test("a write that is put off until its page is left is stopped, and does not spoil the next call", async () => {
  const box = await sandbox({ writesOnLoad: true, writesVia: "unload" });
  const { call } = await connectMcp(box);
  await call("get_profile", { url: "ana-ribeiro", brief: true });
  box.site.set({ writesOnLoad: false });
  const { action, warnings } = await call("prepare_connection_request", { url: "cleo-marsh" });
  expect([action.status, warnings]).toEqual(["PENDING", [expect.stringContaining("REQUEST_STOPPED")]]);
  expect(box.site.writeRequests).toEqual([]);
});

test("a permit ends with its action, though the browser stays open", async () => {
  const box = await sandbox({ deadSend: true }, IMPATIENT);
  const actionId = await box.approved("connect", "ana-ribeiro");
  const { call } = await connectMcp(box);
  box.site.set({ deadSend: false, requestForm: "unknown", dropWrites: true });
  expect((await call("execute_action", { actionId })).action.status).toBe("OUTCOME_UNKNOWN");
  box.site.set({ requestForm: undefined, dropWrites: false, writesOnLoad: true });
  await call("get_profile", { url: "ana-ribeiro", brief: true });
  expect(box.ledger()).toEqual([]);
});
