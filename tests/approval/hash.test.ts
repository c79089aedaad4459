import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson, planHash } from "../../src/approval/hash.ts";

const text = fc.string({ unit: "binary", maxLength: 6 });
const write = fc.record({ type: text, role: text, name: text, text, key: text });
const approvable = fc.record({
  account: text,
  intent: fc.record({ verb: text, subject: text, text }),
  writes: fc.array(write, { minLength: 1, maxLength: 3 }),
});

const reversedKeys = (value: unknown) =>
  JSON.parse(JSON.stringify(value), (_key, member) =>
    member && typeof member === "object" && !Array.isArray(member)
      ? Object.fromEntries(Object.entries(member).reverse())
      : member,
  );

test("canonical JSON does not depend on the order of keys, and keeps the value", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(canonicalJson(reversedKeys(value))).toBe(canonicalJson(value));
      expect(JSON.parse(canonicalJson(value))).toEqual(JSON.parse(JSON.stringify(value)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("the hash changes with the account, any part of the intent, and any argument of any write", () => {
  fc.assert(
    fc.property(approvable, (plan) => {
      const changed = (object: Record<string, string>) =>
        Object.keys(object).map((key) => ({ ...object, [key]: `${object[key]} ` }));
      const variants = [
        { ...plan, account: `${plan.account} ` },
        { ...plan, writes: [...plan.writes, plan.writes[0]] },
        ...changed(plan.intent).map((intent) => ({ ...plan, intent })),
        ...plan.writes.flatMap((step, at) =>
          changed(step).map((other) => ({ ...plan, writes: plan.writes.with(at, other as typeof step) })),
        ),
      ];
      expect(variants.map((variant) => planHash(variant as typeof plan))).not.toContain(planHash(plan));
    }),
    { seed: 2, numRuns: 200 },
  );
});

const leaf = fc.oneof(text, fc.boolean(), fc.integer(), fc.constant(null));
const key = fc.oneof(text, fc.constantFrom("__proto__", "toJSON", "0", "10", "text", "premise"));
const { details } = fc.letrec((tie) => ({
  details: fc.oneof(
    { maxDepth: 3 },
    leaf,
    fc.array(tie("details"), { maxLength: 3 }),
    fc.dictionary(key, tie("details"), { maxKeys: 3 }),
  ),
}));

/** Every value that differs from this one in one place: a leaf, a key, a member less or more, or an order. */
function neighbours(value: unknown): unknown[] {
  if (Array.isArray(value)) {
    const isMirror = canonicalJson(value) === canonicalJson(value.toReversed());
    return [
      [...value, null],
      ...(isMirror ? [] : [value.toReversed()]),
      ...value.flatMap((item, at) => [
        value.toSpliced(at, 1),
        ...neighbours(item).map((other) => value.with(at, other)),
      ]),
    ];
  }
  if (value === null || typeof value !== "object")
    return [JSON.stringify(value), typeof value === "string" ? `${value} ` : ""];
  const entries = Object.entries(value);
  return [
    [...entries, ["a longer key", ""]],
    ...entries.flatMap(([name, member], at) => [
      entries.toSpliced(at, 1),
      entries.with(at, [`${name} renamed`, member]),
      ...neighbours(member).map((other) => entries.with(at, [name, other])),
    ]),
  ].map((changed) => Object.fromEntries(changed));
}

test("the hash changes with every part of the details and the premise, and not with the order of their keys", () => {
  fc.assert(
    fc.property(approvable, details, fc.dictionary(key, text, { maxKeys: 3 }), (plan, given, premise) => {
      const hashWith = (parts: object) => planHash({ ...plan, intent: { ...plan.intent, ...parts } });
      const others = [
        { premise },
        { details: given },
        { details: { details: given, premise } },
        ...neighbours(given).map((other) => ({ details: other, premise })),
        ...neighbours(premise).map((other) => ({ details: given, premise: other })),
      ];
      const hash = hashWith({ details: given, premise });
      expect(others.map(hashWith)).not.toContain(hash);
      expect(hashWith(reversedKeys({ details: given, premise }))).toBe(hash);
    }),
    { seed: 4, numRuns: 200 },
  );
});

test("element ids and descriptions are not in the hash", () => {
  fc.assert(
    fc.property(approvable, text, (plan, noise) => {
      const writes = plan.writes.map((step) => ({ ...step, elementId: noise, description: noise }));
      expect(planHash(reversedKeys({ ...plan, writes }))).toBe(planHash(plan));
    }),
    { seed: 3, numRuns: 200 },
  );
});
