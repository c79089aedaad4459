import { expect, test } from "vitest";
import { sandbox, sandboxOfPages, scriptModel } from "../support/fixtures.ts";

const reply = (fields: object) => JSON.stringify({ status: "in_progress", ...fields });
const open = (url: string) => reply({ actions: [{ type: "navigate", url }] });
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

test("the model is told where a list is cut short", async () => {
  const box = await sandboxOfPages({
    "/search/results/people/": `<main><ul><li><p><a href="/in/ada/">Ada Byron</a></p></li></ul>
      <p>You've reached the monthly limit for profile searches.</p></main>`,
    "/my-items/saved-jobs/": `<main><p>Saved · 13</p>
      <ul><li><p><a href="/jobs/view/4100000001/">Clerk</a></p><p>Fernhill</p></li></ul></main>`,
  });
  const pages = ["/search/results/people/?keywords=ada", "/my-items/saved-jobs/"].map(open);
  const model = await scriptModel(box, ...pages, reply({ status: "completed", answer: "I cannot tell." }));
  await box.run("agent", "run", "how many are there?");
  expect(model.bodies[1]).toContain("reached the monthly limit");
  expect(model.bodies[2]).toContain("other rows, which were not read");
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

test("without a model it says so, and a model that never answers is stopped", async () => {
  const box = await sandbox();
  expect((await box.run("agent", "run", "who am I?")).json.error.message).toContain("needs a model");
  await scriptModel(box, open("/company/quillstone/"));
  expect((await box.run("agent", "run", "who am I?")).json.error.code).toBe("NO_PLAN");
  expect(box.site.requests.filter(({ path }) => path.startsWith("/company/"))).toHaveLength(6);
});
