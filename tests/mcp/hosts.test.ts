import { readFileSync, writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test, vi } from "vitest";
import { ROOT } from "../support/command.ts";
import { processSandbox, sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";
import { serve } from "../support/server.ts";

test("the printed entry starts the server from another folder, with no PATH, and holds no key", async () => {
  const desktop = process.platform === "linux" ? { DISPLAY: ":none", XAUTHORITY: "/made-up" } : {};
  const box = await processSandbox({}, { LINKEDIN_AGENT_HOME: "state", DASHSCOPE_API_KEY: "sk-made-up", ...desktop });
  const { json, stdout } = await box.run("mcp", "--print-config", "--read-only");
  expect(json.hosts.map(({ title, config }) => [title, ...Object.keys(config)])).toEqual([
    ["Claude Code", "mcpServers"],
    ["Claude Desktop", "mcpServers"],
    ["Cursor", "mcpServers"],
    ["VS Code", "servers"],
  ]);
  expect(stdout).not.toContain("sk-made-up");
  expect(json.warnings.join()).toContain("DASHSCOPE_API_KEY");
  const entry = json.hosts[3].config.servers.linkedin;
  expect([entry.command, entry.args[0], entry.env.LINKEDIN_AGENT_HOME].map(isAbsolute)).toEqual([true, true, true]);
  expect(entry.args.slice(1)).toEqual(["mcp", "--compact", "--read-only"]);
  expect(entry.env).toMatchObject({ LINKEDIN_BASE_URL: box.env.LINKEDIN_BASE_URL, BROWSER: "none", ...desktop });

  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ ...entry, env: { ...entry.env, PATH: "" }, cwd: ROOT }));
  onTestFinished(() => client.close());
  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect(names).toContain("linkedin_get_profile");
  expect(names).not.toContain("linkedin_send_message");
});

test("the server starts beside another project's .env, and takes arguments as any model sends them", async () => {
  const box = await sandbox();
  writeFileSync(join(box.cwd, ".env"), "LLM_PROVIDER=gemini\nLLM_API_KEY=theirs");
  const { tools, call, raw } = await connectMcp(box);
  expect(JSON.stringify(tools.map(({ inputSchema }) => inputSchema))).not.toMatch(/"enum":\[[^"]|"const":|"anyOf":/);
  expect(tools.find(({ name }) => name === "linkedin_search_people")?.inputSchema).toMatchObject({
    type: "object",
    additionalProperties: false,
    properties: { degree: { type: "array", items: { type: "integer", minimum: 1, maximum: 3 } } },
  });
  expect(await call("list_tracked_jobs", { status: "", company: null, text: " ", limit: null })).toMatchObject({
    ok: true,
    total: 0,
  });
  expect((await raw("get_action", { actionId: null })).isError).toBe(true);
  expect((await raw("list_actions", { state: null })).isError).toBe(true);
  expect((await call("list_actions", { limit: 0 })).error).toEqual({
    code: "INVALID_INPUT",
    message: "`limit` must be at least 1.",
    hint: "Correct the call. It takes status, limit, offset.",
  });
  expect((await call("get_action", { actionId: "act_0000" })).error.hint).toContain("linkedin_list_actions");

  const named = ["mcp/action-view.ts", "operations/answers.ts"]
    .map((file) => readFileSync(join(ROOT, "src", file), "utf8"))
    .join()
    .match(/linkedin_\w+/g);
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(named!));
});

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

test("an assistant can list answers and applications, and hide jobs", async () => {
  const { call } = await connectMcp(await sandbox());
  const answer = { question: "Mobile phone number", answer: "912345678" };
  await call("provide_application_answer", answer);
  expect((await call("list_answers")).answers).toMatchObject([answer]);
  expect((await call("remove_answer", { question: answer.question })).removed).toMatchObject(answer);
  expect(await call("list_applications")).toMatchObject({ ok: true, applications: [], total: 0 });
  expect((await call("hide_jobs", { companies: ["Quillstone"] })).hidden.companies).toEqual(["Quillstone"]);
  expect((await call("unhide_jobs", { companies: ["Quillstone"] })).hidden.companies).toEqual([]);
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
