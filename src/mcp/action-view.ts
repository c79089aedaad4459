import type { Action } from "../actions/action.ts";
import { previewText } from "../actions/preview.ts";
import { actionJson, resultOf, type WriteResult, writeJson } from "../actions/result.ts";
import type { AppError } from "../errors.ts";
import { EXECUTE_TOOLS } from "../operations/index.ts";

interface ActionView {
  action: Record<string, unknown>;
  nextStep: string;
  error?: AppError;
}

function nextStep({ status, actionId: id, intent, questions, nextId }: WriteResult): string {
  const tool = `linkedin_${EXECUTE_TOOLS[intent.verb]}`;
  if (questions)
    return "Nothing was submitted. Ask the user each of `questions`, and never guess. Give their words to linkedin_provide_application_answer, then call linkedin_prepare_application again. In the user's own terminal, `linkedin jobs apply` asks them too.";
  if (nextId)
    return `The form is filled, and not submitted. Show the user linkedin_preview_application, and ask them to run \`linkedin confirm ${nextId}\` in their own terminal. If they add --later, call linkedin_${EXECUTE_TOOLS.submit} afterwards.`;
  switch (status) {
    case "PENDING":
      return `Nothing has been sent. Show the user the preview, and ask them to run \`linkedin confirm ${id}\` in their own terminal, which also carries it out. If several wait, bare \`linkedin confirm\` goes through them all. If they add --later, call ${tool} afterwards. You cannot confirm it, and must not try.`;
    case "CONFIRMED":
      return `The user has approved it. Call ${tool} before the approval expires. Until then, they can run it themselves with \`linkedin actions execute ${id}\`.`;
    case "EXECUTING":
      return "It is being carried out. Call linkedin_get_action in a moment.";
    case "OUTCOME_UNKNOWN":
      return `It may have been sent. Do not prepare it again. Ask the user to run \`linkedin actions check ${id}\`.`;
    case "COMPLETED":
    case "ALREADY_DONE":
      return "It is done. Do not repeat it.";
    default:
      return "Nothing was sent. Prepare it again only if the user asks.";
  }
}

export function viewOfResult(result: WriteResult): ActionView {
  const { intent, plan, error } = result;
  return {
    action: { ...writeJson(result), text: intent.text, preview: plan && previewText({ ...result, plan }) },
    nextStep: nextStep(result),
    error,
  };
}

export function viewOfAction(action: Action): ActionView {
  return {
    action: { ...actionJson(action), preview: previewText(action) },
    nextStep: nextStep(resultOf(action)),
  };
}
