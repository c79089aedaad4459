import { readFileSync, writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../support/commands/command.ts";
import { processSandbox, sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";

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
