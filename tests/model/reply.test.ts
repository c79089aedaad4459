import fc from "fast-check";
import { expect, test } from "vitest";
import { planReplySchema } from "../../src/agent/plan.ts";
import { parseReply } from "../../src/model/reply.ts";

const tricky = fc.oneof(
  fc.string(),
  fc.constantFrom('}]"{', "</think>", "```", '{"actions":[{"type":"scroll"}]}', "\\"),
);
const plans = fc.record({
  reasoning: tricky,
  status: fc.constant("in_progress"),
  actions: fc.array(fc.record({ type: fc.constant("click"), role: fc.constant("button"), name: tricky }), {
    minLength: 1,
    maxLength: 5,
  }),
});
const packagings = fc.constantFrom<(json: string) => string>(
  (json) => json,
  (json) => `\`\`\`json\n${json}\n\`\`\``,
  (json) => `I will type {{text}} {like so}.\n${json}\nThat is all }`,
  (json) => `<think>Perhaps {"actions":[{"type":"scroll"}]}</think>\n${json}`,
  (json) => JSON.stringify(json),
);

test("a plan comes out of any packaging unchanged", () => {
  fc.assert(
    fc.property(plans, packagings, (plan, pack) => {
      expect(parseReply(pack(JSON.stringify(plan, null, 1)), planReplySchema)).toEqual({ ok: true, value: plan });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a plan that is cut off anywhere is never repaired", () => {
  fc.assert(
    fc.property(plans, fc.nat(), (plan, cut) => {
      const json = JSON.stringify(plan);
      expect(parseReply(json.slice(0, cut % json.length), planReplySchema).ok).toBe(false);
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test.each([
  ["deep nesting", `{"a":${"[".repeat(500_000)}`, /nested/],
  [
    "too many steps",
    JSON.stringify({ actions: Array.from({ length: 21 }, () => ({ type: "scroll" })) }),
    /more than 20 steps/,
  ],
  ["two different plans", '{"actions":[{"type":"scroll"}]} or {"actions":[{"type":"wait"}]}', /several/],
  ["thinking that never ends", '<think>{"actions":[{"type":"scroll"}]}', /no JSON/],
  ["an unknown step", '{"actions":[{"type":"eval"}]}', /actions\.0/],
])("%s is refused, with its problem", (_name, reply, problem) => {
  expect(parseReply(reply, planReplySchema)).toEqual({ ok: false, problem: expect.stringMatching(problem) });
});
