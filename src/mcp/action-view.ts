import type { Action } from "../actions/action.ts";
import { outcomeOf, sentenceOf } from "../actions/outcome.ts";
import { previewText } from "../actions/preview.ts";
import { actionJson, storedResult, type WriteResult, writeJson } from "../actions/result.ts";
import type { App } from "../app.ts";
import type { AppError } from "../errors.ts";
import { type Advice, say, step } from "../text/advice.ts";

interface ActionView {
  action: Record<string, unknown>;
  nextStep: Advice;
  warnings?: string[] | undefined;
  error?: AppError | undefined;
}

export const DEADLINE = "Tell them its deadline, `expiresAt`.";

/** How an assistant is to behave, beyond what anybody would be told. */
function conductFor({ status, actionId = "", intent, questions, nextId, next, expiresAt }: WriteResult): Advice {
  if (next) return conductFor(next);
  if (nextId && status !== "COMPLETED") return "Go by the action that has replaced it.";
  if (questions)
    return [
      say`Ask the user each of \`questions\`, never guess, and give their words to ${step("answers set")}.`,
      "If they approve the next filling and let it run at once, it asks them any further questions itself.",
    ];
  if (status === "PENDING" || nextId) {
    const run = { ...step("actions execute", nextId ?? actionId), verb: nextId ? "submit" : intent.verb };
    return [
      "Show the user the preview. You cannot confirm it, and must not try.",
      expiresAt ? DEADLINE : [],
      say`If several wait, ${step("confirm")} goes through them all.`,
      say`If they confirm it for later, call ${run}.`,
      intent.verb === "fill" && !nextId ? "Confirmed for later, it cannot ask them the form's questions." : [],
    ];
  }
  if (status === "EXECUTING" && intent.verb === "fill") return "The user may be answering the form's questions.";
  if (status === "CONFIRMED" || status === "EXECUTING") return [];
  if (status === "OUTCOME_UNKNOWN") return "It may have been sent. Do not prepare it again.";
  return status === "COMPLETED" || status === "ALREADY_DONE"
    ? "Do not repeat it."
    : "Prepare it again only if the user asks.";
}

/** An error, with its advice, and the evidence are told in fields of their own. */
function nextStep(result: WriteResult): Advice {
  const outcome = outcomeOf(result);
  const sentence = outcome.evidence && outcome.evidence === result.evidence ? `${outcome.text}.` : sentenceOf(outcome);
  return result.error ? conductFor(result) : [sentence, outcome.advice, conductFor(result)];
}

/** The preview holds these, and a result says each thing once. */
const IN_PREVIEW = { plan: undefined, premise: undefined, text: undefined, details: undefined, account: undefined };

export function viewOfResult(result: WriteResult): ActionView {
  const { plan, error, warnings, expiresAt } = result;
  return {
    action: { ...writeJson(result), ...IN_PREVIEW, expiresAt, preview: plan && previewText({ ...result, plan }) },
    nextStep: nextStep(result),
    warnings,
    error,
  };
}

export function viewOfAction(action: Action, result: WriteResult = storedResult(action, [])): ActionView {
  return { action: { ...actionJson(action), ...IN_PREVIEW, preview: previewText(action) }, nextStep: nextStep(result) };
}

export async function viewOfStored({ book }: App, id: string): Promise<ActionView> {
  const { action, actions } = await book.lookUp(id);
  return viewOfAction(action, storedResult(action, actions));
}
