import { readFileSync } from "node:fs";
import { join } from "node:path";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { ROOT } from "../support/commands/command.ts";
import { sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";

type Json = ReturnType<typeof JSON.parse>;

test("each command's help has the operands and flags that docs/reference.md gives it", async () => {
  const box = await sandbox();
  const [, commands = ""] = readFileSync(join(ROOT, "docs/reference.md"), "utf8").split(/^## /m);
  const rows = [...commands.matchAll(/^\| `([a-z -]+)(.*?)` \|.*\| (.*) \|$/gm)];
  expect(rows.length).toBeGreaterThan(70);
  for (const [, name = "", operands = "", flags = ""] of rows) {
    const { stdout } = await box.start([...name.trim().split(" "), "--help"]).done;
    const usages = [operands, ...(flags.match(/--[^`]+/g) ?? [])];
    expect([name, usages.filter((usage) => !stdout.includes(usage))]).toEqual([name, []]);
  }
});

/** A schema in one line, much as TypeScript would write its type. */
function typeOf(schema: Json): string {
  const { type, items, properties, required = [] } = schema;
  const choices = schema.enum ?? (schema.anyOf ?? schema.oneOf)?.map(typeOf);
  if (choices) return choices.join("|");
  if (items) return `[${typeOf(items)}]`;
  if (!properties) return [type].flat().join("|");
  const fields = Object.entries(properties).map(
    ([key, member]) => `${key}${required.includes(key) ? "" : "?"}: ${typeOf(member)}`,
  );
  return `{${fields.join(", ")}}`;
}

test("each tool's arguments have their types, and its result its fields", async () => {
  const { tools, faults } = await connectMcp(await sandbox());
  const lines = tools.map(
    ({ name, inputSchema, outputSchema }) =>
      `${name} ${typeOf(inputSchema)}\n  ${Object.keys(outputSchema?.properties ?? {}).join(", ")}\n`,
  );
  await expect(lines.join("")).toMatchFileSnapshot("snapshots/tools.txt");
  expect(faults).toEqual([]);
});

test("the compact list of tools costs an assistant little", async () => {
  const { tools } = await connectMcp(await sandbox(), "--compact");
  const listed = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  expect(listed.length).toBeLessThanOrEqual(58);
  expect(countTokens(JSON.stringify(listed))).toBeLessThanOrEqual(7500);
});
