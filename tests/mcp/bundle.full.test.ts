import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { getMcpConfigForManifest, unpackExtension } from "@anthropic-ai/mcpb";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { loadConfig } from "../../src/settings/config.ts";
import { ROOT } from "../support/commands/command.ts";
import { processSandbox } from "../support/fixtures.ts";

test("the bundle takes its settings from the host's form, which may stay empty", { timeout: 400_000 }, async () => {
  const box = await processSandbox();
  const [mcpbPath, extensionPath] = [join(box.cwd, "server.mcpb"), join(box.cwd, "unpacked")];
  await promisify(execFile)(process.execPath, [".scripts/bundle.mjs", mcpbPath], { cwd: ROOT });
  await unpackExtension({ mcpbPath, outputDir: extensionPath, silent: true });
  const manifest = JSON.parse(readFileSync(join(extensionPath, "manifest.json"), "utf8"));
  expect(manifest.user_config).toMatchObject({
    dashscope_api_key: { sensitive: true },
    llm_api_key: { sensitive: true },
  });
  const entryFor = async (userConfig: Record<string, string>) => {
    const entry = await getMcpConfigForManifest({
      manifest,
      extensionPath,
      systemDirs: {},
      userConfig,
      pathSeparator: "/",
    });
    return { ...entry!, env: { ...entry!.env, LINKEDIN_AGENT_HOME: box.home, LINKEDIN_BASE_URL: box.site.url } };
  };
  expect(loadConfig((await entryFor({})).env, null)).toMatchObject({ model: undefined, notes: [] });

  const entry = await entryFor({ dashscope_api_key: "sk-sp-made-up", dashscope_base_url: "http://127.0.0.1:9" });
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ ...entry, command: process.execPath, stderr: "ignore" }));
  onTestFinished(() => client.close());
  const declared = manifest.prompts.find(({ name }) => name === "apply").text.replace(`\${arguments.job}`, "Cook");
  const { messages } = await client.getPrompt({ name: "apply", arguments: { job: "Cook" } });
  expect(messages).toMatchObject([{ content: { text: declared } }]);
  expect((await client.callTool({ name: "linkedin_get_status" })).structuredContent).toMatchObject({
    ok: true,
    warnings: [expect.stringContaining("Token Plan")],
  });
});
