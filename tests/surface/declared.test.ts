import { expect, test } from "vitest";
import { sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";
import { expectKept } from "./golden.ts";

type Json = ReturnType<typeof JSON.parse>;

/** Names and forms only: the prose may be reworded. An operand that was required may become optional. */
function commandFacts(helps: Record<string, string[]>) {
  return Object.entries(helps).flatMap(([command, lines]) => {
    const operands = lines[0]?.replace(/\[(options|command)\]/g, "").match(/[<[].*?[>\]]/g) ?? [];
    const flags = lines.flatMap((line) => /^ {2}(?:-\w, )?(--[\w-]+(?: [<[])?)/.exec(line)?.[1] ?? []);
    const taken = operands.flatMap((operand, at) => [
      `operand ${at}`,
      ...(operand.startsWith("[") ? [`operand ${at} is optional`] : []),
      ...(operand.includes("...") ? [`operand ${at} repeats`] : []),
    ]);
    const needed = operands.filter((operand) => operand.startsWith("<")).length;
    const enough = [0, 1, 2, 3].filter((count) => count >= needed).map((count) => `${count} operands are enough`);
    return [...flags, ...taken, ...enough].map((fact) => `${command}: ${fact}`);
  });
}

test("every command, operand and flag is kept", { timeout: 60_000 }, async () => {
  const box = await sandbox();
  const helps: Record<string, string[]> = {};
  const read = async (path: string[]) => {
    const { stdout, status } = await box.start([...path, "--help"]).done;
    expect(status).toBe(0);
    helps[["linkedin", ...path].join(" ")] = stdout.trimEnd().split("\n");
    const listed = stdout.split("\n\n").filter((part) => !/^(Usage|Example|Arguments)/.test(part));
    for (const [, name] of listed.join("\n").matchAll(/^ {2}([a-z][\w-]*) {2}/gm))
      if (name !== "help") await read([...path, name as string]);
  };
  await read([]);
  expectKept("help", helps, commandFacts);
});

/** A short range of whole numbers admits the same values as a list of them. */
function valuesOf({ enum: listed, type, minimum, maximum }: Json): Json[] {
  const isShortRange = type === "integer" && maximum - minimum < 5;
  return listed ?? (isShortRange ? Array.from({ length: maximum - minimum + 1 }, (_, at) => minimum + at) : []);
}

/** Each property with the types and values that it has. */
function schemaFacts(schema: Json, path: string): string[] {
  return [
    ...[schema.enum ? [] : (schema.type ?? [])].flat().map((type) => `${path}: ${type}`),
    ...valuesOf(schema).map((value: Json) => `${path} may be ${value}`),
    ...(schema.anyOf ?? schema.oneOf ?? []).flatMap((choice: Json) => schemaFacts(choice, path)),
    ...(schema.items ? schemaFacts(schema.items, `${path}[]`) : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, member]) => schemaFacts(member, `${path}.${key}`)),
  ];
}

function toolFacts(tools: Json[]) {
  return tools.flatMap(({ name, inputSchema, outputSchema }) => [
    `${name} requires ${[...(inputSchema.required ?? [])].sort((a, b) => a.localeCompare(b)).join(", ")}`,
    ...schemaFacts(inputSchema, `${name} in`),
    ...schemaFacts(outputSchema ?? {}, `${name} out`),
  ]);
}

test("every MCP tool, argument and result field is kept", async () => {
  const box = await sandbox();
  const [all, readOnly] = [await connectMcp(box), await connectMcp(box, "--read-only")];
  expectKept("tools", all.tools, toolFacts);
  expectKept(
    "read-only-tools",
    readOnly.tools.map(({ name }) => name),
    (names) => names,
  );
  expect(all.faults).toEqual([]);
});
