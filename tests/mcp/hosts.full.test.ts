import { expect, onTestFinished, test, vi } from "vitest";
import { sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";
import { serve } from "../support/pages/server.ts";

test("--read-only names no tool that it lacks, and leaves that work to the user", async () => {
  const box = await sandbox();
  const { actionId } = (await box.run("connect", "ana-ribeiro")).json;
  const { client, tools, call } = await connectMcp(box, "--read-only");
  const pending = await call("get_action", { actionId });
  await box.send("confirm", actionId, "--later");
  const confirmed = await call("get_action", { actionId });
  const missing = await call("get_application", { url: "4000000001" });
  box.site.set({ wall: "authwall" });
  const [status, profile] = [await call("auth_status"), await call("get_profile")];
  expect(pending.nextStep).toContain(`\`linkedin confirm ${actionId}\``);
  expect(confirmed.nextStep).toContain(`\`linkedin actions execute ${actionId}\``);
  expect(missing.error.hint).toContain("`linkedin jobs apply 4000000001`. Only the user can run");
  expect(status.nextStep).toMatch(/^The user can sign in with `linkedin login`\. Only the user can run/);
  expect(profile.error.hint).toContain("`linkedin login`");
  const said = JSON.stringify([client.getInstructions(), tools, pending, confirmed, missing, status, profile]);
  expect(new Set(said.match(/linkedin_\w+/g))).toEqual(new Set(tools.map(({ name }) => name)));
});

test("--compact has one EXECUTE tool, names no other, and runs only what was confirmed", async () => {
  const box = await sandbox();
  const { tools, call } = await connectMcp(box, "--compact");
  const executing = tools.filter(({ description }) => description?.startsWith("EXECUTE"));
  expect(executing.map(({ name }) => name)).toEqual(["linkedin_execute_action"]);
  const { action, nextStep } = await call("prepare_connection_request", { url: "ana-ribeiro" });
  const { actionId } = action;
  expect(nextStep.match(/linkedin_\w+/g)).toEqual(["linkedin_execute_action"]);
  expect(nextStep).toContain("`linkedin confirm`");
  expect((await call("execute_action", { actionId })).error.code).toBe("NOT_CONFIRMED");
  const before = await call("get_status");
  expect(before).toMatchObject({ waiting: [{ actionId }], paused: false });

  await box.send("confirm", actionId, "--later");
  for (const _time of [1, 2]) expect((await call("execute_action", { actionId })).action.status).toBe("COMPLETED");
  expect(box.ledger()).toEqual([{ kind: "invitation", to: "ana-ribeiro" }]);
  expect((await call("get_status")).allowance).not.toEqual(before.allowance);
});

test("a call whose turn does not come in time is told so while the browser is still in use", async () => {
  const asked: string[] = [];
  const silent = await serve((request) => void asked.push(request.url ?? ""));
  onTestFinished(() => silent.close());
  const box = await sandbox({}, { LINKEDIN_BASE_URL: silent.url, BROWSER_WAIT_MS: "0" });
  const { call } = await connectMcp(box);
  const cancel = new AbortController();
  const first = call("get_profile", { url: "ana-ribeiro" }, { signal: cancel.signal });
  await vi.waitFor(() => expect(asked.join()).toContain("ana-ribeiro"), { timeout: 60_000 });
  expect((await call("get_profile", { url: "dev-raman" })).error.code).toBe("BROWSER_BUSY");
  cancel.abort();
  await expect(first).rejects.toThrow(/abort/i);
  expect(asked.join()).not.toContain("dev-raman");
});

test("an EXECUTE call that the host cancels after the click still finds its evidence", async () => {
  const box = await sandbox({ evidenceLagMs: 1500 });
  const actionId = await box.approved("connect", "ana-ribeiro");
  const { call } = await connectMcp(box);
  const cancel = new AbortController();
  box.site.onWrite(() => cancel.abort());
  await expect(call("send_connection_request", { actionId }, { signal: cancel.signal })).rejects.toThrow(/abort/i);
  await vi.waitFor(async () => expect((await call("get_action", { actionId })).action.status).toBe("COMPLETED"), {
    timeout: 60_000,
    interval: 500,
  });
  expect(box.ledger()).toHaveLength(1);
});
