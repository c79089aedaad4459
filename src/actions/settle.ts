import type { Outcome } from "../agent/action-executor.ts";
import { NeedsInput } from "../agent/form.ts";
import { AppError, reasonOf } from "../errors.ts";
import type { Viewer } from "../page/viewer.ts";
import { type Action, doubt, isOpen, type Status } from "./action.ts";
import { resultOf, resultWithoutRunning, type WriteResult } from "./result.ts";
import type { Services } from "./services.ts";

// What is stored and told once an action has run, or cannot.

/** Stores the outcome. If that fails the outcome is still told, and the marker keeps the store safe. */
export async function finish(
  { book }: Services,
  action: Action,
  status: Status,
  { evidence, error, sentBy }: Pick<Action, "evidence" | "sentBy"> & { error?: AppError },
): Promise<WriteResult> {
  const found = { evidence, sentBy, questions: error instanceof NeedsInput ? error.questions : undefined };
  await book.conclude(action.id, { status, error, found });
  return resultOf({ ...action, ...found, status }, error);
}

/** The writes have run, and the site has shown them, refused them, or neither. */
export async function settleOutcome(
  services: Services,
  { tab }: Viewer,
  action: Action,
  outcome: Extract<Outcome, { kind: "completed" | "refused" | "unknown" }>,
): Promise<WriteResult> {
  if (outcome.kind === "completed") return finish(services, action, "COMPLETED", outcome);
  const refusal = outcome.kind === "refused" ? outcome.error : outcome.refusal;
  if (refusal) await services.site.note(refusal, tab);
  if (outcome.kind === "refused") return finish(services, action, "FAILED", outcome);
  const cause = refusal ? `The page could not be checked afterwards. ${refusal.message}` : "The site does not show it.";
  return finish(services, action, "OUTCOME_UNKNOWN", { error: doubt(cause) });
}

/** An error has ended the execution. After the marker, an error does not prove that nothing was sent. */
export function settleError(
  services: Services,
  action: Action,
  error: AppError,
  mayHaveSent: boolean,
): Promise<WriteResult> {
  if (!mayHaveSent && error.code !== "OUTCOME_UNKNOWN") return finish(services, action, "FAILED", { error });
  const cause = error.code === "INTERRUPTED" ? "The command was interrupted at the step that sends." : error.message;
  return finish(services, action, "OUTCOME_UNKNOWN", { error: doubt(cause) });
}

/** An error came before the execution began. Only a refusal uses the approval up. */
export async function settleUnstarted({ book, log }: Services, action: Action, error: AppError): Promise<WriteResult> {
  if (error.class !== "refusal") {
    // Another command may have run it while this one waited.
    const now = await book.find(action.id).catch(() => action);
    if (now.status !== "CONFIRMED") return resultWithoutRunning(now, []);
    await book.noteTrouble(action.id, error);
    return resultOf(action, error);
  }
  try {
    return await book.change(({ get, move }) => {
      const now = get(action.id);
      if (now.status !== "CONFIRMED") return resultWithoutRunning(now, []);
      if (error.code === "INTERRUPTED") move(now, "CANCELLED", error);
      else if (error.code !== "WRONG_STATE") {
        if (error instanceof NeedsInput) now.questions = error.questions;
        move(now, "EXECUTING");
        move(now, "FAILED", error);
      }
      return resultOf(now, error);
    }, "optional");
  } catch (failure) {
    log.warn(reasonOf(failure));
    return resultOf(action, error);
  }
}

/** It has been done by other means, so this action never runs. */
export function closeAsDone({ book }: Services, id: string, evidence: string): Promise<WriteResult> {
  return book.change(({ get, move }) => {
    const action = get(id);
    if (isOpen(action)) move(Object.assign(action, { evidence }), "CANCELLED");
    return { ...resultOf(action), status: "ALREADY_DONE", evidence, error: undefined };
  });
}
