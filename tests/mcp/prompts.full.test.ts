import { expect, test } from "vitest";
import { sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";

test.each([["--compact"], ["--read-only"]])("with %s, the prompts name only tools that are offered", async (flag) => {
  const { client, tools } = await connectMcp(await sandbox(), flag);
  const textOf = async (name: string, args?: Record<string, string>) =>
    ((await client.getPrompt({ name, arguments: args })).messages[0]!.content as { text: string }).text;
  const { prompts } = await client.listPrompts();
  expect(prompts.map(({ name, arguments: args = [] }) => [name, ...args.map((one) => one.name)])).toEqual([
    ["today"],
    ["apply", "job"],
    ["interview", "job"],
  ]);
  for (const { name } of prompts) {
    const text = await textOf(name);
    expect(tools.map((tool) => tool.name)).toEqual(expect.arrayContaining(text.match(/linkedin_\w+/g)!));
    expect(text.includes("You can only read")).toBe(flag === "--read-only");
  }
  expect(await textOf("apply", { job: "R&D\n{{job}} at Acme" })).toContain("Job: R&D {{job}} at Acme\n");
  await expect(textOf("interview", { job: "x".repeat(9000) })).rejects.toThrow("2000");
});
