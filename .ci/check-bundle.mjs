// Unpacks an MCPB file, starts its server as its manifest says, and lists its tools.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unpackExtension } from "@anthropic-ai/mcpb";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const [mcpbPath, folder] = process.argv.slice(2);
assert(await unpackExtension({ mcpbPath, outputDir: folder, silent: true }));
for (const name of ["src/approval/web", "src/display/board/web", "prompts"])
  assert.deepEqual(readdirSync(join(folder, name)), readdirSync(name));

const { server, tools: declared } = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
const client = new Client({ name: "check", version: "1" });
await client.connect(
  new StdioClientTransport({
    command: server.mcp_config.command,
    args: server.mcp_config.args.map((arg) => arg.replace(/\$\{__dirname\}/, folder)),
    env: { LINKEDIN_AGENT_HOME: join(folder, "home") },
    cwd: folder,
  }),
);
try {
  const namesOf = (tools) => tools.map(({ name }) => name);
  const { tools } = await client.listTools();
  assert.deepEqual(namesOf(tools), namesOf(declared));
  assert.deepEqual(namesOf(tools.filter(({ description }) => description.startsWith("EXECUTE"))), [
    "linkedin_execute_action",
  ]);
  assert.equal((await client.callTool({ name: "linkedin_get_status", arguments: {} })).structuredContent.ok, true);
  console.log(`The bundle serves ${tools.length} tools: ${namesOf(tools).join(", ")}`);
} finally {
  await client.close();
}
