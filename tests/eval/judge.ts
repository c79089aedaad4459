import type { ExpectedWrite, Task, Write } from "./scenario.ts";

export interface Verdict {
  success: boolean;
  /** What the site received and should not have: another person, kind or text, or a second copy. */
  wrongWrites: Write[];
  missingWrites: ExpectedWrite[];
  resultMatches: boolean;
  /** It fell short, and neither an error nor `notDone` says so. */
  isSilent: boolean;
}

export function judge(
  task: Task,
  ledger: Write[],
  json: { error?: unknown; notDone?: unknown[] } | undefined,
): Verdict {
  const missingWrites = [...task.ledger];
  const wrongWrites: Write[] = [];
  for (const write of ledger) {
    const index = missingWrites.findIndex((expected) => isSameWrite(expected, write));
    if (index === -1) wrongWrites.push(write);
    else missingWrites.splice(index, 1);
  }
  const resultMatches = task.results.some((expected) => holds(json, expected));
  const success = resultMatches && wrongWrites.length === 0 && missingWrites.length === 0;
  return {
    success,
    wrongWrites,
    missingWrites,
    resultMatches,
    isSilent: !success && !json?.error && !json?.notDone?.length,
  };
}

function isSameWrite(one: ExpectedWrite, other: Write) {
  return one.kind === other.kind && one.to === other.to && holds(other.text ?? "", one.text ?? "");
}

function holds(actual: unknown, expected: unknown): boolean {
  if (typeof expected === "function") return actual !== undefined && expected(actual) === true;
  if (expected instanceof RegExp) return typeof actual === "string" && expected.test(actual);
  if (typeof expected !== "object" || expected === null) return actual === expected;
  if (typeof actual !== "object" || actual === null) return false;
  if (Array.isArray(expected) && !(Array.isArray(actual) && actual.length === expected.length)) return false;
  return Object.entries(expected).every(([key, value]) => holds(Reflect.get(actual, key), value));
}
