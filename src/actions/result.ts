import type { Party } from "../agent/task.ts";
import { AppError, type ErrorCode } from "../errors.ts";
import { type Advice, say, sentencesOf, step } from "../text/advice.ts";
import { type Action, type Draft, isOpen, latestOf, type Plan, type Status } from "./action.ts";

/** What came of a write. A stored action keeps its fields beside an error. */
export interface WriteResult extends Pick<Action, "questions" | "nextId" | "requestChecked" | "warnings"> {
  status: Status | "DRY_RUN" | "ALREADY_DONE";
  actionId?: string;
  intent: Draft["intent"];
  subject: Party;
  plan?: Plan;
  evidence?: string;
  error?: AppError;
  /** Until when it waits for a confirmation. */
  expiresAt?: string | undefined;
  /** How the last of the actions that it has led to stands by now. */
  next?: WriteResult;
}

type Cause = Pick<AppError, "code" | "message" | "advice">;

export const NOTHING_SENT = "Nothing was sent.";
const UNSENT: Status[] = ["PENDING", "CONFIRMED", "FAILED", "CANCELLED", "EXPIRED"];

/** No cause says whether anything went out. That is added here, from the status. */
function withOutcome({ code, message, advice }: Cause, action: Action): AppError {
  const { id, status, intent } = action;
  if (status === "OUTCOME_UNKNOWN" && code === "OUTCOME_UNKNOWN") {
    const ways = [
      say`Run ${step("actions check", id)}.`,
      say`Or look on the site, and run ${step("actions resolve", id, "completed")} or ${step("actions resolve", id, "failed")}.`,
    ];
    const next = sentencesOf(advice).length > 0 ? advice : ways;
    return new AppError(code, `It may or may not have been sent. ${message}`, ["Do not send it again.", next]);
  }
  const run = { ...step("actions execute", id), verb: intent.verb };
  const stands = status === "CONFIRMED" ? say`The approval stands until it expires: ${run}.` : [];
  return new AppError(code, UNSENT.includes(status) ? `${message} ${NOTHING_SENT}` : message, [advice, stands]);
}

/** The error of a write that was refused before there was an action. It keeps its class, which may hold more. */
export function refusedBeforeStoring(error: AppError): AppError {
  return Object.assign(error, { message: `${error.message} ${NOTHING_SENT}` });
}

/** `cause` is what has kept the action from going ahead just now. An action that has ended has its own. */
export function resultOf(
  action: Action,
  cause: Cause | undefined = isOpen(action) ? undefined : action.error,
): WriteResult {
  const { id: actionId, status, intent, subject, plan, evidence, questions, nextId, requestChecked, warnings } = action;
  const error = cause && withOutcome(cause, action);
  const expiresAt = status === "PENDING" ? action.expiresAt : undefined;
  const more = { nextId, requestChecked, warnings, expiresAt, error };
  return { status, actionId, intent, subject, plan, evidence, questions, ...more };
}

/** The submit that a filled form has prepared. Any other next action is a replacement. */
export function submitIdOf({ status, nextId }: WriteResult): string | undefined {
  return status === "COMPLETED" ? nextId : undefined;
}

/** All that is stored of how an action stands: also what has held it up, and the action that it led to. */
export function storedResult(action: Action, actions: Action[]): WriteResult {
  const next = latestOf(actions, action);
  return { ...resultOf(action, action.error), next: next === action ? undefined : resultOf(next, next.error) };
}

/** The result of asking an action to run that is in no state to. One that has ended only repeats its result. */
export function resultWithoutRunning(action: Action, actions: Action[]): WriteResult {
  const { id, status } = action;
  const refuse = (code: ErrorCode, message: string, advice: Advice): WriteResult =>
    resultOf(action, new AppError(code, message, advice));
  if (status === "PENDING")
    return refuse(
      "NOT_CONFIRMED",
      `Action ${id} has not been confirmed.`,
      say`Run ${step("confirm", id)} in a terminal.`,
    );
  if (status === "CANCELLED" && action.nextId && action.error)
    return refuse("NOT_CONFIRMED", action.error.message, action.error.advice);
  if (status === "CANCELLED")
    return refuse(
      "NOT_CONFIRMED",
      `Action ${id} was cancelled.`,
      say`Prepare it again with ${step("actions prepare", id)}.`,
    );
  if (status === "EXECUTING")
    return refuse(
      "BROWSER_BUSY",
      `Another command is running action ${id}.`,
      say`See ${step("actions show", id)} in a moment.`,
    );
  return status === "CONFIRMED" ? resultOf(action) : storedResult(action, actions);
}

export interface WriteJson
  extends Pick<WriteResult, "status" | "actionId" | "evidence" | "questions" | "requestChecked"> {
  kind: Draft["intent"]["verb"];
  subject: { name: string; url: string };
  plan?: Pick<Plan, "hash" | "source" | "steps" | "cautions" | "words">;
  premise?: Plan["premise"];
  nextActionId?: string;
  subjectBy?: "model";
  textBy?: "model";
}

export type ActionSummary = Required<Pick<ActionJson, "actionId" | "kind" | "subject" | "createdAt">> & {
  status: ActionJson["status"] | "NEEDS_INPUT";
};

export interface ActionJson extends WriteJson, Pick<Draft["intent"], "text" | "details"> {
  account: { name: string; url: string };
  createdAt: string;
  expiresAt?: string;
  warnings?: string[];
  reason?: AppError;
}

/** The fields that every write and every stored action prints. */
export function writeJson({
  status,
  actionId,
  intent,
  subject,
  evidence,
  plan,
  questions,
  nextId,
  requestChecked,
}: Omit<WriteResult, "error">): WriteJson {
  return {
    status,
    actionId,
    kind: intent.verb,
    subject: { name: subject.name, url: subject.url },
    evidence,
    requestChecked,
    plan: plan && {
      hash: plan.hash,
      source: plan.source,
      steps: plan.steps,
      cautions: plan.cautions,
      words: plan.words,
    },
    premise: plan?.premise,
    subjectBy: intent.origin?.subjectBy,
    textBy: intent.origin?.textBy,
    questions,
    nextActionId: nextId,
  };
}

export function listedStatus({ status, intent, error }: Action): Status | "NEEDS_INPUT" {
  return status === "FAILED" && intent.verb === "fill" && error?.code === "NEEDS_INPUT" ? "NEEDS_INPUT" : status;
}

export function actionSummary(action: Action): ActionSummary {
  const [{ id, intent, subject, createdAt }, status] = [action, listedStatus(action)];
  return { actionId: id, status, kind: intent.verb, subject: { name: subject.name, url: subject.url }, createdAt };
}

/** A stored action in full. */
export function actionJson(action: Action): ActionJson {
  const { id, account, intent, createdAt, approval, warnings } = action;
  return {
    ...writeJson({ ...action, actionId: id }),
    account: { name: account.name, url: account.url },
    text: intent.text,
    details: intent.details,
    createdAt,
    expiresAt: action.status === "PENDING" ? action.expiresAt : approval?.expiresAt,
    warnings,
    reason: resultOf(action, action.error).error,
  };
}
