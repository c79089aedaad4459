import { describe, expect, test } from "vitest";
import { sandbox, scriptModel } from "../support/fixtures.ts";
import { click, plan, TYPE } from "../support/model-endpoint.ts";

const NOTE = "Hi Ana, we met in Lisbon 🙂\nSam";
const MESSAGE = "Hi,\n\nTwo  spaces, {{braces}}, {{text}} and <b>tags</b> 👩‍💻\n\n\n- one\n- two";

describe.each(["new", "classic"] as const)("in the %s layout, after one confirmation and one model call", (layout) => {
  test.each([
    {
      what: "an invitation with a note",
      args: ["agent", "connect", "ana-ribeiro", "--note", NOTE],
      reply: plan(click("Connect"), click("Add a note"), TYPE, click("Send")),
      entry: { kind: "invitation", to: "ana-ribeiro", text: NOTE },
    },
    {
      what: "an invitation without a note, where Follow leads and Connect is under More",
      args: ["connect", "cleo-marsh"],
      reply: plan(click("More"), click("Invite {{name}} to connect"), click("Send without a note")),
      entry: { kind: "invitation", to: "cleo-marsh" },
    },
    {
      what: "a message of several paragraphs",
      args: ["agent", "message", layout === "new" ? "dev-raman" : "elif-demir", MESSAGE],
      reply: plan(click("Message"), TYPE, click("Send")),
      entry: { kind: "message", to: layout === "new" ? "dev-raman" : "elif-demir", text: MESSAGE },
    },
  ])("$what arrives once and exactly", async ({ args, reply, entry }) => {
    const box = await sandbox({ layout });
    const model = await scriptModel(box, reply);
    const { status, json, confirmations, screen } = await box.send(...args);

    expect(box.ledger()).toEqual([entry]);
    expect({ status, confirmations, calls: model.bodies.length }).toEqual({ status: 0, confirmations: 1, calls: 1 });
    expect(json).toMatchObject({
      ok: true,
      status: "COMPLETED",
      subject: { url: `https://www.linkedin.com/in/${entry.to}/` },
      evidence: expect.any(String),
      plan: { source: "model", hash: expect.stringMatching(/^[0-9a-f]{64}$/) },
      usage: { modelCalls: 1, inputTokens: 100, outputTokens: 10 },
    });
    for (const shown of [
      "Sam Okafor",
      json.subject.url,
      json.plan.hash.slice(0, 12),
      ...(entry.text?.split("\n") ?? []),
    ]) {
      expect(screen).toContain(shown);
    }
    expect(model.bodies.join()).not.toMatch(/Lisbon 🙂|braces|Castellan/);
  });
});

test("a write that was stored without a terminal is sent by `confirm`, and only once", async () => {
  const box = await sandbox();
  const first = await box.run("message", "dev-raman", "Hello");
  const second = await box.run("message", `https://de.linkedin.com/in/${box.site.person("dev-raman").id}`, "Hello");
  expect(first).toMatchObject({ status: 3, json: { ok: true, status: "PENDING" } });
  expect(second.json.actionId).toBe(first.json.actionId);
  expect(await box.run("actions", "execute", first.json.actionId)).toMatchObject({
    status: 1,
    json: { error: { code: "NOT_CONFIRMED" } },
  });
  expect(box.ledger()).toEqual([]);

  expect((await box.send("confirm", first.json.actionId.slice(0, 5))).json.status).toBe("COMPLETED");
  expect(await box.send("confirm", first.json.actionId)).toMatchObject({ status: 0, confirmations: 0 });
  expect(await box.run("actions", "execute", first.json.actionId)).toMatchObject({
    status: 0,
    json: { status: "COMPLETED" },
  });
  expect(box.ledger()).toEqual([{ kind: "message", to: "dev-raman", text: "Hello" }]);
});
