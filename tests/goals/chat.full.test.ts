import { expect, test } from "vitest";
import { processSandbox, scriptModel } from "../support/fixtures.ts";
import type { Reply } from "../support/model-endpoint.ts";
import { answer, call, urlOf } from "./goals.setup.ts";

test("a chat remembers what the last goal found, and Ctrl-C stops a goal and not the chat", async () => {
  const box = await processSandbox();
  const replies: Reply[] = [{ actions: [call("search_people", { keywords: "recruiter" })] }, answer("Ben Castellan.")];
  // Without a reply the endpoint is busy, so the goal goes on trying.
  const model = await scriptModel(box, () => replies.shift() ?? { http: 503 });
  const chat = box.terminal(["agent", "chat", "--planner", "recipe"]);
  await chat.expect(/You:/);
  await chat.answer("which recruiters do I know?");
  await chat.expect(/Ben Castellan\./);
  await chat.expect(/You:/);
  await chat.answer("and then?");
  await expect.poll(() => model.bodies.length, { timeout: 30_000 }).toBeGreaterThan(2);
  chat.type("\x03");
  await chat.expect(/INTERRUPTED/);
  await chat.expect(/You:/);
  replies.push(
    { actions: [call("draft_message", { url: urlOf("ben-castellan"), text: "Hello Ben." })] },
    answer("It went."),
  );
  await chat.answer("write to him");
  await chat.approve();
  await chat.expect(/It went\./);
  await chat.expect(/You:/);
  await chat.answer("exit");
  expect((await chat.done).status).toBe(0);
  expect(box.ledger()).toEqual([{ kind: "message", to: "ben-castellan", text: "Hello Ben." }]);
});

test("what one goal was allowed to see of conversations is not shown in the next", async () => {
  const box = await processSandbox();
  const model = await scriptModel(box, { actions: [call("get_inbox")] }, answer("Several."), answer("Nothing more."));
  const chat = box.terminal(["agent", "chat", "--planner", "recipe"]);
  for (const [asked, typed] of [
    [/You:/, "who wrote?"],
    [/see your conversations/, "y"],
    [/Several\.[^]*You:/, "anything else?"],
    [/Nothing more\.[^]*You:/, "exit"],
  ] as const) {
    await chat.expect(asked);
    await chat.answer(typed);
  }
  await chat.done;
  expect(model.bodies.map((body) => body.includes("coming to the meetup"))).toEqual([false, true, false]);
});

test("a chat that a script feeds ends with the status of its gravest goal", async () => {
  const box = await processSandbox();
  await scriptModel(box, JSON.stringify({ status: "error", answer: "No." }), answer("Yes."));
  const { status, json } = await box.start(["agent", "chat", "--json"], "one\ntwo\n").done;
  expect([status, json.turns.map(({ ok }: { ok: boolean }) => ok)]).toEqual([1, [false, true]]);
});
