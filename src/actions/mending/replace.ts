import { AppError } from "../../errors.ts";
import { type Intent, kindOf } from "../../linkedin/tasks/index.ts";
import { say, step } from "../../text/advice.ts";
import { type Action, isOpen, latestOf, toStored, wrongState } from "../action.ts";
import type { Entries } from "../book.ts";

// One action takes the place of another: after an edit, an expiry, or new answers to a form.

const ENDED_UNSENT: Action["status"][] = ["EXPIRED", "CANCELLED", "FAILED"];

/**
 * The action that a new one would follow: `old`, or the last of those that have replaced it and come to nothing.
 * It throws if the new one could go out as well as an earlier version.
 */
export function replaceable(actions: Action[], old: Action, intent: Intent): Action {
  const { id, nextId, status } = old;
  if (!isOpen(old) && !ENDED_UNSENT.includes(status)) throw wrongState(old, "is not prepared again");
  const [was, is] = [kindOf(old.intent.verb), kindOf(intent.verb)];
  if (was.text?.noun !== is.text?.noun)
    throw new AppError(
      "INVALID_INPUT",
      `Action ${id} is of another kind (${was.noun}), so this ${is.noun} cannot replace it.`,
      say`Check the id, or drop that action with ${step("actions cancel", id)}.`,
    );
  const latest = latestOf(actions, old);
  if (!nextId || ENDED_UNSENT.includes(latest.status)) return latest;
  throw new AppError(
    "WRONG_STATE",
    `Action ${id} has been replaced by action ${latest.id}, which is ${latest.status}.`,
    say`See ${step("actions show", latest.id)}.`,
  );
}

/** Ends `old`, and links it to `next`. The change that stores `next` does this, so the two never wait together. */
export function replace({ actions, get, move, note }: Entries, oldId: string, next: Action): void {
  const old = get(replaceable(actions, get(oldId), next.intent).id);
  if (old.id === next.id) return;
  const replaced = new AppError(
    isOpen(old) ? "DECLINED" : (old.error?.code ?? "DECLINED"),
    `${old.status === "FAILED" ? `${old.error?.message ?? ""} ` : ""}This version was replaced by action ${next.id}.`,
    say`See ${step("actions show", next.id)}.`,
  );
  if (isOpen(old)) move(old, "CANCELLED");
  note(old, "REPLACED");
  Object.assign(old, { nextId: next.id, error: toStored(replaced) });
}
