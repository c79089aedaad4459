import { expect, test } from "vitest";
import { sandbox, scriptModel } from "../support/fixtures.ts";
import { open, reply } from "./goal.setup.ts";

const task = (verb: string, link: string, text?: string) => reply({ task: { verb, link, text } });
const DEV = "https://www.linkedin.com/in/dev-raman/";

test("a question is answered by reading, with only the links that were on the pages", async () => {
  const box = await sandbox();
  const links = ["/jobs/view/4000000021/", "/jobs/view/4999999999/"];
  const answer = reply({ status: "completed", answer: "One. See https://evil.example/x.", links });
  const model = await scriptModel(box, open("/my-items/saved-jobs/"), reply({ actions: [{ type: "scroll" }] }), answer);
  const { json } = await box.run("agent", "run", "which of my saved jobs are remote?");
  expect(json.links).toMatchObject([
    { url: "https://www.linkedin.com/jobs/view/4000000021/", text: expect.stringContaining("Remote") },
  ]);
  expect(json.answer).not.toContain("evil");
  expect(model.bodies[1]).toContain("/jobs/view/4000000004/");
  expect(Math.max(...model.bodies.map((body) => body.length))).toBeLessThan(7000);
  expect(box.ledger()).toEqual([]);
});

test("a goal that spells out a message becomes that task, with its confirmation", async () => {
  const box = await sandbox();
  await scriptModel(box, task("message", DEV, "See you at 5!"));
  const result = await box.send("agent", "run", `message ${DEV} saying "See you at 5!"`, "--planner", "recipe");
  expect(result).toMatchObject({ confirmations: 1, json: { status: "COMPLETED" } });
  expect(box.ledger()).toEqual([{ kind: "message", to: "dev-raman", text: "See you at 5!" }]);
});

test.for([
  ["writes its own text", [task("message", DEV, "See you at six")]],
  ["picks another person", [task("message", "ben-castellan", "See you")]],
  ["cuts the link short", [task("message", "https://www.linkedin.com/in/dev", "See you")]],
  ["takes a word for a link", [task("connect", "saying")]],
  ["opens an invitation link", [open("/preload/custom-invite/?vanityName=ben-castellan")]],
  ["opens the inbox", [open("/messaging/")]],
  ["opens an application", [open("/jobs/view/4000000001/apply/")]],
  ["clicks on a page", [open("/jobs/view/4000000005/"), reply({ actions: [{ type: "click", name: "Save" }] })]],
  ["asks for a write after reading a page", [open("/jobs/view/4000000005/"), task("message", DEV, "See you")]],
] as const)("a model that %s is rejected", async ([, replies]) => {
  const box = await sandbox();
  await scriptModel(box, ...replies);
  const result = await box.send("agent", "run", `message ${DEV} saying See you`);
  expect(result).toMatchObject({ confirmations: 0, json: { error: { code: "PLAN_REJECTED" } } });
  expect(box.ledger()).toEqual([]);
});
