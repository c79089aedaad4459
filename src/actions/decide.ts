import { uptime } from "node:os";
import { type Approval, checkCovers } from "../approval/permit.ts";
import { AppError } from "../errors.ts";
import { say, step } from "../text/advice.ts";
import { type Action, isOpen, wrongState } from "./action.ts";
import type { ActionBook } from "./book.ts";
import { approvalRequestOf } from "./draft.ts";
import { resultOf, resultWithoutRunning, type WriteResult } from "./result.ts";

// The human's decisions about a stored action.

export function approveAction(book: ActionBook, id: string, approval: Approval): Promise<WriteResult> {
  return book.change(({ key, actions, get, move, note }) => {
    const action = get(id);
    if (!isOpen(action)) return resultWithoutRunning(action, actions);
    // Another command may have changed the action while its preview was being read.
    checkCovers(approval, approvalRequestOf(key, action));
    Object.assign(action, { approval, approvedAt: { time: new Date().toISOString(), uptime: uptime() } });
    action.error = undefined;
    if (action.status === "PENDING") move(action, "CONFIRMED");
    else note(action, "CONFIRMED");
    return resultOf(action);
  });
}

export function declineAction(book: ActionBook, id: string, why: string): Promise<WriteResult> {
  const error = new AppError("DECLINED", why, say`To see it again: ${step("actions prepare", id)}.`);
  return book.change(({ actions, get, move }) => {
    const action = get(id);
    if (isOpen(action)) move(action, "CANCELLED", error);
    // Another command may have run it meanwhile.
    return ["CANCELLED", "EXPIRED"].includes(action.status)
      ? resultOf(action, error)
      : resultWithoutRunning(action, actions);
  }, "optional");
}

export function cancelAction(book: ActionBook, id: string): Promise<Action> {
  return book.change(({ get, move }) => {
    const action = get(id);
    if (isOpen(action)) move(action, "CANCELLED");
    else if (action.status !== "CANCELLED") throw wrongState(action, "cannot be cancelled");
    return action;
  }, "optional");
}

/** The action is no longer wanted. One that waits is cancelled, and one that has expired is not offered again. */
export function dropAction(book: ActionBook, id: string): Promise<void> {
  return book.change(({ get, move }) => {
    const action = get(id);
    if (isOpen(action)) move(action, "CANCELLED");
    else if (action.status === "EXPIRED") action.dismissed = true;
  }, "optional");
}

/** Settles an unknown outcome by the word of the human, who has looked. */
export function resolveAction(book: ActionBook, id: string, outcome: "completed" | "failed"): Promise<Action> {
  return book.change(({ get, move }) => {
    const action = get(id);
    if (action.status !== "OUTCOME_UNKNOWN") throw wrongState(action, "has nothing to resolve");
    if (outcome === "completed") move(Object.assign(action, { evidence: "you said so, having looked" }), "COMPLETED");
    else
      move(
        action,
        "FAILED",
        new AppError(
          "NOT_SENT",
          "You have looked on the site.",
          say`Prepare it again with ${step("actions prepare", action.id)}.`,
        ),
      );
    return action;
  });
}
