import { expect, test } from "vitest";
import { type Json, serverWith } from "./results.setup.ts";

test("a write's result says its text and its evidence once", async () => {
  const { box, call } = await serverWith([]);
  const text = "Thank you for the introduction, it was a great help, Dev";
  const draft = await call("draft_message", { url: "dev-raman", text });
  const { actionId } = draft.action;
  await box.send("confirm", actionId, "--later");
  const [sent, shown] = [await call("execute_action", { actionId }), await call("get_action", { actionId })];
  const countIn = (result: Json, part: string) => JSON.stringify(result).split(part).length - 1;
  expect([draft, sent, shown].map((result) => countIn(result, text))).toEqual([1, 1, 1]);
  expect([sent, shown].map((result) => countIn(result, sent.action.evidence))).toEqual([1, 1]);
  expect(JSON.stringify(draft).length).toBeLessThan(1000);
});
