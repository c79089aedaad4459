import { type RunnerTask, type RunnerTestFile, TestRunner } from "vitest";
import { FLOWS, PROCESSES, SAFETY, VARIANTS, WITHOUT_BROWSER } from "../tiers.ts";

const keyOf = (file: RunnerTestFile) => file.name.replace(/^tests\/|\.test\.ts$/g, "");
const chosenIn = (file: RunnerTestFile) => [FLOWS, PROCESSES].flatMap((tier) => tier[keyOf(file)] ?? []);

/**
 * In `npm test`, skips the running test unless `tiers.ts` chooses it. Says whether the test may start a browser.
 * Whatever starts commands or a browser calls this first.
 */
export function enterTier(): { mayBrowse: boolean } {
  const test = TestRunner.getCurrentTest();
  if (process.env.MODE !== "quick" || test?.type !== "test") return { mayBrowse: true };
  const isAmong = (parts: string[] = []) => parts.some((part) => test.fullTestName.includes(part));
  const key = keyOf(test.file);
  const isChosen = SAFETY.includes(key) ? !isAmong(VARIANTS[key]) : isAmong(chosenIn(test.file));
  if (!isChosen && !WITHOUT_BROWSER.includes(key)) test.context.skip("left to `npm run test:full`");
  return { mayBrowse: isChosen };
}

function namesIn(task: RunnerTask): string[] {
  return task.type === "suite" ? task.tasks.flatMap(namesIn) : [task.fullTestName];
}

/** The entries for this file that name no test, or several. A renamed test would otherwise leave `npm test` unnoticed. */
export function unclearChoices(file: RunnerTestFile): string[] {
  const names = namesIn(file);
  return [...chosenIn(file), ...(VARIANTS[keyOf(file)] ?? [])].filter(
    (part) => names.filter((name) => name.includes(part)).length !== 1,
  );
}
