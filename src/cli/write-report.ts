import { outcomeOf, sentenceOf } from "../actions/outcome.ts";
import { type WriteResult, writeJson } from "../actions/result.ts";
import type { App } from "../app.ts";
import type { Layout } from "../display/layout.ts";
import { preview } from "../display/preview.ts";
import { drawQuestions } from "../display/questions.ts";
import type { AppError, ErrorCode } from "../errors.ts";
import { ExternalApplication } from "../linkedin/applying/form-place.ts";
import { type Intent, kindOf } from "../linkedin/tasks/index.ts";
import { forTerminal } from "../text/advice.ts";
import { capitalised } from "../text/phrases.ts";
import type { Report } from "./report.ts";

/** After these, doing it by hand is bad advice: the request is at fault or called off, or it could go out twice. */
const NOT_BY_HAND: ErrorCode[] = [
  "INVALID_INPUT",
  "INVALID_CONFIG",
  "TERMINAL_REQUIRED",
  "JOB_CLOSED",
  "DECLINED",
  "INTERRUPTED",
  "WRONG_STATE",
  "DUPLICATE",
  "BLOCKED_BY_UNKNOWN",
  "OUTCOME_UNKNOWN",
];

/** A refusal gives the link and the text back, so that the user can finish by hand. */
function withByHand(report: Report, { subject, text }: Intent): Report {
  return {
    ...report,
    json: { ...report.json, byHand: { url: subject, text } },
    afterError: (layout) =>
      [...layout.wrap(`To do it by hand: ${subject}`, 2), ...(text ? layout.quote(text, 2) : [])]
        .map((line) => `  ${line}`)
        .join("\n"),
  };
}

/** Of a write that was refused before it was stored. */
export function refusalReport(error: AppError, intent: Intent, { usage }: App): Report {
  if (error instanceof ExternalApplication) return { json: { applyUrl: error.link, usage }, error };
  const report = { json: { usage }, error };
  return NOT_BY_HAND.includes(error.code) ? report : withByHand(report, intent);
}

export function writeReport(result: WriteResult, { usage, log }: App, afterwards?: string): Report {
  const { error, intent, status, questions } = result;
  for (const warning of result.warnings ?? []) log.warn(warning);
  const json = { ...writeJson(result), usage: { ...usage } };
  const more = afterwards && status === "COMPLETED" ? `\n  ${afterwards}` : "";
  if (!error)
    return {
      json,
      pending: status === "PENDING",
      isWrite: status !== "DRY_RUN",
      text: (layout) => outcomeText(result, layout, log.isVerbose) + more,
    };
  if (questions) return { json, error, afterError: (layout) => drawQuestions(questions, layout) };
  // Doing it by hand could send it twice where it may have gone, or may yet go.
  const isRefusal = ["FAILED", "EXPIRED"].includes(status) && error.code !== "DUPLICATE";
  return isRefusal ? withByHand({ json, error }, intent) : { json, error };
}

function outcomeText(result: WriteResult, layout: Layout, isVerbose = false): string {
  const { status, actionId, intent, subject, plan } = result;
  const { green, bold } = layout.colours;
  const shown = (state: string, steps: "writes" | "all"): string =>
    `${bold(`${capitalised(kindOf(intent.verb).noun)}, ${state}: nothing was sent`)}\n${plan ? preview({ intent, subject, plan }, layout, steps) : ""}`;
  if (status === "DRY_RUN") return shown("as a dry run", "all");
  if (status === "PENDING")
    return `${shown("waiting for you", isVerbose ? "all" : "writes")}\n\nTo go ahead, run this in a terminal: linkedin confirm ${actionId}`;
  const outcome = outcomeOf(result);
  const mark = outcome.tone === "done" || outcome.tone === "waiting" ? green("✓") : "-";
  return `${mark} ${layout.sentence(forTerminal([sentenceOf(outcome), outcome.advice]), 2)}`;
}
