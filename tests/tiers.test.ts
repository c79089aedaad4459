import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { FLOWS, PROCESSES, SAFETY, WITHOUT_BROWSER } from "./tiers.ts";

test("every file that the tiers name is there", () => {
  const files = [...WITHOUT_BROWSER, ...SAFETY, ...Object.keys(FLOWS), ...Object.keys(PROCESSES)];
  expect(files.filter((file) => !existsSync(new URL(`${file}.test.ts`, import.meta.url)))).toEqual([]);
});
