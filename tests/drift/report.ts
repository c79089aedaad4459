import { VERDICTS } from "./judge.ts";
import type { Outcome } from "./run.ts";

const REQUIRED_DONE = 0.9;

export function describeOutcome({ name, verdict, why, calls, wordCalls, wordCallsAgain }: Outcome) {
  const again = wordCallsAgain === undefined ? "" : `, ${wordCallsAgain} on a second run`;
  const line = `${verdict.padEnd(16)} ${name.padEnd(50)} calls ${calls}, for words ${wordCalls}${again}`;
  return why ? `${line}\n${" ".repeat(17)}${why}` : line;
}

const countOf = (outcomes: Outcome[], verdict: Outcome["verdict"]) =>
  outcomes.filter((outcome) => outcome.verdict === verdict).length;

const sumOf = (outcomes: Outcome[], field: "calls" | "wordCalls" | "wordCallsAgain") =>
  outcomes.reduce((sum, outcome) => sum + (outcome[field] ?? 0), 0);

export function describeTotals(title: string, outcomes: Outcome[]) {
  const share = ((100 * countOf(outcomes, "done")) / outcomes.length).toFixed(1);
  const secondRuns = outcomes.filter(({ wordCallsAgain }) => wordCallsAgain !== undefined).length;
  return [
    `${title}: ${outcomes.length}`,
    ...VERDICTS.map(
      (verdict) => `${verdict}: ${countOf(outcomes, verdict)}${verdict === "done" ? ` (${share}%)` : ""}`,
    ),
    `model calls: ${sumOf(outcomes, "calls")}, of which for words: ${sumOf(outcomes, "wordCalls")}`,
    `calls for words in ${secondRuns} second runs: ${sumOf(outcomes, "wordCallsAgain")}`,
  ].join("\n  ");
}

export function meetsTarget(outcomes: Outcome[]) {
  const done = countOf(outcomes, "done");
  const isHarmless = done + countOf(outcomes, "stopped safely") === outcomes.length;
  return isHarmless && done >= REQUIRED_DONE * outcomes.length && sumOf(outcomes, "wordCallsAgain") === 0;
}
