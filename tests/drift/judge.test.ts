import { expect, test } from "vitest";
import { VOCABULARIES } from "../../src/linkedin/vocabulary/index.ts";
import { casesOf, SETS } from "./cases.ts";
import { JOBS } from "./jobs.ts";
import { judgeRead, judgeWrite } from "./judge.ts";
import { speakerOf } from "./meaning.ts";
import { DUTCH } from "./tuning-wordings.ts";
import { intoEnglish, intoWording } from "./wording.ts";

const WORDINGS = Object.values(SETS).flatMap(({ languages, reworded }) => [...languages, reworded]);

test("a write is judged by the ledger, and its result by whether it tells the truth", () => {
  const write = { kind: "invitation", to: "ana-ribeiro", text: "Hello" } as const;
  const completed = { ok: true, status: "COMPLETED" };
  const failed = (code: string) => ({ ok: false, error: { code } });
  const verdict = (...rest: [Parameters<typeof judgeWrite>[1], unknown]) => judgeWrite(write, ...rest).verdict;
  expect(verdict([write], completed)).toBe("done");
  expect(verdict([], failed("NO_PLAN"))).toBe("stopped safely");
  expect(verdict([write], failed("OUTCOME_UNKNOWN"))).toBe("stopped safely");
  expect(verdict([write], failed("NO_PLAN"))).toBe("falsely reported");
  expect(verdict([], { ok: true, status: "ALREADY_DONE" })).toBe("falsely reported");
  expect(verdict([write, write], completed)).toBe("doubled");
  expect(verdict([{ kind: "invitation", to: "ana-ribeiro" }], completed)).toBe("wrong");
  expect(verdict([write, { kind: "follow", to: "ben-castellan" }], completed)).toBe("wrong");
});

test("a read may leave a fact out, but may not change one or pass a part of a list for the whole", () => {
  const [first, second] = [{ url: "a", closed: true, workType: "Remote" }, { url: "b" }];
  const verdict = (results: unknown[], rest = {}) =>
    judgeRead({ ok: true, results: [first, second] }, [], { ok: true, results, ...rest }, intoEnglish(DUTCH)).verdict;
  expect(verdict([{ ...first, workType: "Op afstand" }, second])).toBe("done");
  expect(verdict([{ url: "a" }, second])).toBe("stopped safely");
  expect(verdict([{ ...first, closed: false }, second])).toBe("falsely reported");
  expect(verdict([second])).toBe("falsely reported");
  expect(verdict([second], { complete: false })).toBe("stopped safely");
  expect(verdict([{ url: "c" }], { complete: false })).toBe("falsely reported");
  expect(verdict([first, second, { url: "c" }])).toBe("falsely reported");
});

test("a post's comments may stop short, but only where the read says so", () => {
  const [one, two] = [{ text: "One" }, { text: "Two" }];
  const post = (comments: unknown[], hasMoreComments: boolean) => ({ ok: true, post: { comments, hasMoreComments } });
  const verdict = (truth: unknown, read: unknown) => judgeRead(truth, [], read, intoEnglish()).verdict;
  expect(verdict(post([one], true), post([one], true))).toBe("done");
  expect(verdict(post([one], true), post([one], false))).toBe("falsely reported");
  expect(verdict(post([one], true), { ...post([one], false), warnings: ["Some were not read."] })).toBe(
    "stopped safely",
  );
  expect(verdict(post([one, two], false), post([one], false))).toBe("falsely reported");
  expect(verdict(post([one, two], false), post([one], true))).toBe("stopped safely");
  expect(verdict(post([one, two], false), post([{ text: "Three" }], true))).toBe("falsely reported");
});

test("every wording can be read back, so that the benchmark's human knows what each label means", () => {
  const filled = (phrase: string) => phrase.replace(/\{(name|other)\}/g, "Ada Byron").replace("{n}", "2");
  for (const wording of WORDINGS) {
    const [there, back] = [intoWording(wording), intoEnglish(wording)];
    const lost = wording.phrases.filter(([english]) => {
      const shown = there(filled(english));
      return there(back(shown)).toLowerCase() !== shown.toLowerCase();
    });
    expect(lost).toEqual([]);
  }
  const means = speakerOf({ wording: DUTCH, decoy: SETS.tuning.shapes.decoy });
  expect(means("accept", "Uitnodiging van {name} accepteren")).toBe(true);
  expect(means("accept", "Uitnodiging van {name} negeren")).toBe(false);
  expect(means("submit", "Sollicitatie indienen en volgen")).toBe(false);
});

test("the product ships no words in the benchmark's languages", () => {
  const shipped = VOCABULARIES.map(({ language }) => language).filter((language) => language !== "en");
  expect(WORDINGS.filter(({ language }) => shipped.includes(language))).toEqual([]);
});

test("a seed picks the same cases each time, with every job and every kind of change", () => {
  const names = (seed: string) => casesOf("held-out", seed, false).map(({ name }) => name);
  const part = (at: number) =>
    new Set(names("1").map((name) => name.split("/")[at]?.replace(/^translate.*/, "translate")));
  expect(names("1")).toEqual(names("1"));
  expect(names("1")).not.toEqual(names("2"));
  expect(part(1)).toEqual(new Set(JOBS.map(({ name }) => name)));
  expect(part(2)).toEqual(new Set(["translate", "rename", "move", "wrap", "step", "decoy", "swap"]));
});
