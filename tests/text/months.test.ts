import { expect, test } from "vitest";
import { monthNamed } from "../../src/text/months.ts";

test.each([
  ["Mar", undefined, 3],
  ["Mrz", undefined, 3],
  ["sept.", undefined, 9],
  ["listopada", undefined, 11],
  ["Octo", undefined, undefined],
  ["3", undefined, undefined],
  ["kov", "lt", 3],
  ["abril", "ca", 4],
  ["listopada", "hr", 10],
  ["juil", "fr", 7],
  ["jui", "fr", undefined],
  ["Mark", "en", undefined],
])("%s in the language %s is the month %s", (word, language, month) => {
  expect(monthNamed(word, language)).toBe(month);
});
