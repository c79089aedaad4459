import type { Party } from "../agent/task.ts";
import { AppError } from "../errors.ts";
import type { Action, Draft, Plan, Status } from "./action.ts";

/** What came of a write. A stored action keeps its fields beside an error. */
export interface WriteResult extends Pick<Action, "questions" | "nextId"> {
  status: Status | "DRY_RUN" | "ALREADY_DONE";
  actionId?: string;
  intent: Draft["intent"];
  subject: Party;
  plan?: Plan;
  evidence?: string;
  error?: AppError;
}

export function resultOf(action: Action, error?: AppError): WriteResult {
  const { id: actionId, status, intent, subject, plan, evidence, questions, nextId, error: stored } = action;
  return {
    status,
    actionId,
    intent,
    subject,
    plan,
    evidence,
    questions,
    nextId,
    error: error ?? (stored && new AppError(stored.code, stored.message, stored.hint)),
  };
}

/** The result of asking an action to run that is in no state to. A completed one only repeats its result. */
export function resultWithoutRunning(action: Action): WriteResult {
  const { id, status } = action;
  const refuse = (message: string, hint: string): WriteResult =>
    resultOf(action, new AppError("NOT_CONFIRMED", message, hint));
  if (status === "PENDING")
    return refuse(`Action ${id} has not been confirmed.`, `Run \`linkedin confirm ${id}\` in a terminal.`);
  if (status === "CANCELLED")
    return refuse(`Action ${id} was cancelled.`, `Prepare it again with \`linkedin actions prepare ${id}\`.`);
  if (status !== "EXECUTING") return resultOf(action);
  return resultOf(
    action,
    new AppError(
      "BROWSER_BUSY",
      `Another command is running action ${id}.`,
      `See \`linkedin actions show ${id}\` in a moment.`,
    ),
  );
}

export interface WriteJson extends Pick<WriteResult, "status" | "actionId" | "evidence" | "questions"> {
  kind: Draft["intent"]["verb"];
  subject: { name: string; url: string };
  plan?: Pick<Plan, "hash" | "source" | "steps" | "cautions" | "words">;
  premise?: Plan["premise"];
  nextActionId?: string;
}

export type ActionSummary = Required<Pick<ActionJson, "actionId" | "kind" | "subject" | "createdAt">> & {
  status: ActionJson["status"] | "NEEDS_INPUT";
};

export interface ActionJson extends WriteJson, Pick<Draft["intent"], "text" | "details"> {
  account: { name: string; url: string };
  createdAt: string;
  expiresAt?: string;
  reason?: Action["error"];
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
}: Omit<WriteResult, "error">): WriteJson {
  return {
    status,
    actionId,
    kind: intent.verb,
    subject: { name: subject.name, url: subject.url },
    evidence,
    plan: plan && {
      hash: plan.hash,
      source: plan.source,
      steps: plan.steps,
      cautions: plan.cautions,
      words: plan.words,
    },
    premise: plan?.premise,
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
  const { id, account, intent, createdAt, approval, error } = action;
  return {
    ...writeJson({ ...action, actionId: id }),
    account: { name: account.name, url: account.url },
    text: intent.text,
    details: intent.details,
    createdAt,
    expiresAt: action.status === "PENDING" ? action.expiresAt : approval?.expiresAt,
    reason: error,
  };
}
