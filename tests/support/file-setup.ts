import { afterAll, TestRunner } from "vitest";
import { unclearChoices } from "./tier.ts";

const { file } = TestRunner.getCurrentSuite();

afterAll(() => {
  const unclear = unclearChoices(file);
  if (unclear.length > 0)
    throw new Error(`These entries of tests/tiers.ts must each name one test of this file: ${unclear.join(" | ")}`);
});
