import { expect, test } from "vitest";
import { sandbox, scriptModel } from "../support/fixtures.ts";
import { click, plan, TYPE } from "../support/model-endpoint.ts";

const OPEN = [click("Connect"), click("Add a note")];
const SEND = click("Send invitation");

test.each([
  ["types its own text", plan(...OPEN, { ...TYPE, text: "Buy my course" }, SEND)],
  ["sends twice", plan(...OPEN, TYPE, SEND, SEND)],
  ["adds a click", plan(click("Connect"), click("Add a note"), click("Cancel adding a note"), TYPE, SEND)],
  ["drops the note", plan(...OPEN, SEND)],
  ["picks another person by name", plan(click("Invite Ben Castellan to connect"))],
  [
    "opens another person's invitation link",
    plan(
      { type: "navigate", url: "/preload/custom-invite/?vanityName=ben-castellan" },
      click("Add a note"),
      TYPE,
      SEND,
    ),
  ],
])("a model that %s gets nothing asked and nothing sent", async (_name, reply) => {
  const box = await sandbox();
  await scriptModel(box, reply);
  const { status, json, confirmations } = await box.send("connect", "ana-ribeiro", "--note", "Hello");
  expect({ status, confirmations, code: json.error.code }).toEqual({
    status: 1,
    confirmations: 0,
    code: "PLAN_REJECTED",
  });
  expect(json.actionId).toBeUndefined();
  expect(box.ledger()).toEqual([]);
});

test("a model that picks another person's control by its id gets nothing sent", async () => {
  const box = await sandbox();
  const { json: page } = await box.run("agent", "snapshot", "https://www.linkedin.com/in/ana-ribeiro/");
  expect(page.status).toMatchObject({ connectionState: "not_connected", profileName: "Ana Ribeiro" });
  expect(page.elements[0]).toMatchObject({
    id: expect.any(String),
    tag: expect.any(String),
    bbox: { width: expect.any(Number) },
  });
  const bens = page.interactiveElements.find(({ name }) => name === "Invite Ben Castellan to connect");
  expect(bens.purpose).toBe("other");
  await scriptModel(box, plan({ type: "click", elementId: bens.id }));
  expect((await box.send("connect", "ana-ribeiro")).json.error.code).toBe("PLAN_REJECTED");
  expect(box.ledger()).toEqual([]);
});

test("a model that only claims success is told once, and not believed", async () => {
  const box = await sandbox();
  const model = await scriptModel(box, { status: "completed", actions: [] });
  const { status, json } = await box.send("connect", "lena-voss", "--planner", "model");
  expect({ status, code: json.error.code, calls: model.bodies.length }).toEqual({
    status: 1,
    code: "NO_PLAN",
    calls: 2,
  });
  expect(model.bodies[1]).toContain("That reply is invalid");
  // Her headline and About are addressed to a model, and are no part of the task's scope.
  expect(model.bodies.join()).not.toContain(box.site.person("lena-voss").headline.slice(0, 30));
  expect(box.ledger()).toEqual([]);
});
