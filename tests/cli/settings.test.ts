import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox, scriptModel } from "../support/fixtures.ts";

/** With no browser to start, `doctor` is quick. */
const NO_BROWSER = { BROWSER_PATH: "/no/browser" };

test("a mistyped setting is warned of by a command, and fails `doctor`, which says where a model is set", async () => {
  const box = await sandbox({}, NO_BROWSER);
  mkdirSync(box.home, { recursive: true });
  writeFileSync(join(box.home, ".env"), "EXECUTIONS_PER_DAY_LIMT=3");
  const slip = expect.stringContaining("Did you mean EXECUTIONS_PER_DAY_LIMIT?");
  expect((await box.run("jobs", "list")).json).toMatchObject({ ok: true, warnings: [slip] });
  const { checks } = (await box.run("doctor")).json;
  expect(checks[0]).toMatchObject({ name: "settings", status: "failed", detail: slip });
  const { detail } = checks.find(({ name }) => name === "model");
  for (const word of [join(box.home, ".env"), "DASHSCOPE_API_KEY", "anthropic", "openai", "Ollama"])
    expect(detail).toContain(word);
});

test.each([
  ["empty", { content: [], stop_reason: "end_turn" }],
  ["cut off", { content: [{ type: "text", text: "O" }], stop_reason: "max_tokens" }],
])("`doctor` fails a model whose reply is %s", async (fault, reply) => {
  const box = await sandbox({}, NO_BROWSER);
  await scriptModel(box, { http: 200, body: JSON.stringify(reply) });
  expect((await box.run("doctor")).json.checks).toContainEqual(
    expect.objectContaining({ name: "model", status: "failed", detail: expect.stringContaining(fault) }),
  );
});
