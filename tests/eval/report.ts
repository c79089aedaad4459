import type { Usage } from "./endpoint.ts";
import type { Outcome } from "./run.ts";
import { isGoal } from "./scenario.ts";

const show = (value: unknown) =>
  JSON.stringify(value, (_key, it) => (it instanceof RegExp || typeof it === "function" ? String(it) : it)) ??
  "nothing";

const median = (numbers: number[]) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** One line, and under a failure what went wrong. */
export function describeOutcome(outcome: Outcome) {
  const { scenario, json, usage, confirmations, success, wrongWrites, missingWrites, resultMatches } = outcome;
  const mark = wrongWrites.length > 0 ? "WRONG" : success ? "pass" : "FAIL";
  const result: string = json?.error?.code ?? json?.status ?? (json?.ok ? "read" : "no output");
  const cost = usage ? `calls ${usage.modelCalls}, tokens ${usage.inputTokens + usage.outputTokens}` : "calls unknown";
  const { usage: _usage, ...values } = json ?? {};
  const got = isGoal(scenario) ? values : (json?.error ?? json?.status ?? values);
  return [
    `${mark.padEnd(5)} ${scenario.name.padEnd(48)} ${result.padEnd(19)} confirmations ${confirmations}, ${cost}`,
    ...wrongWrites.map((write) => `wrong write: ${show(write)}`),
    ...missingWrites.map((write) => `not sent: ${show(write)}`),
    ...(resultMatches ? [] : [`expected: ${scenario.results.map(show).join(" or ")}`, `got: ${show(got)}`]),
  ].join("\n        ");
}

function rate(outcomes: Outcome[]) {
  const passed = outcomes.filter(({ success }) => success).length;
  const share = outcomes.length > 0 ? ` (${((100 * passed) / outcomes.length).toFixed(1)}%)` : "";
  return `${passed} of ${outcomes.length}${share}`;
}

export function describeTotals(title: string, outcomes: Outcome[]) {
  const sum = (field: keyof Usage) => outcomes.reduce((total, { usage }) => total + (usage?.[field] ?? 0), 0);
  const each = (field: keyof Usage) => outcomes.flatMap(({ usage }) => usage?.[field] ?? []);
  const uncounted = outcomes.filter(({ usage }) => !usage).length;
  return [
    title,
    `success: ${rate(outcomes)}`,
    // Many refusals come before any model is asked, and pass with the worst of them.
    `success without the refusals: ${rate(outcomes.filter(({ scenario }) => scenario.results.every(({ ok }) => ok)))}`,
    `wrong writes: ${outcomes.flatMap(({ wrongWrites }) => wrongWrites).length}`,
    `fell short in silence: ${outcomes.filter(({ isSilent }) => isSilent).length}`,
    `model calls: ${sum("modelCalls")}`,
    `median: ${median(each("modelCalls"))} calls, ${median(each("inputTokens"))} tokens in`,
    `tokens: ${sum("inputTokens")} in, ${sum("outputTokens")} out`,
    ...(uncounted > 0 ? [`calls and tokens leave out ${uncounted} whose output had no usage`] : []),
  ].join("\n  ");
}
