import type { Desk } from "../approval/desk.ts";
import { outcomeOfError } from "../approval/desk.ts";
import { hashOf } from "../approval/hash.ts";
import type { Outcome } from "../approval/page-view.ts";
import { type Approval, type ApprovalRequest, matterOf, planChanged, signedApproval } from "../approval/permit.ts";
import type { Question } from "../approval/question.ts";
import { toAppError } from "../errors.ts";
import { kindOf } from "../linkedin/tasks/index.ts";
import { capitalised } from "../words.ts";
import { type Action, hasSentEarly, isOpen, wrongState } from "./action.ts";
import { findAction } from "./book.ts";
import { approveAction, declineAction } from "./decide.ts";
import { approvalRequestOf } from "./draft.ts";
import { executeAction } from "./execute.ts";
import { previewOf } from "./preview.ts";
import { resultOf, resultWithoutRunning, type WriteResult } from "./result.ts";
import type { Services } from "./services.ts";

// From a prepared action to its outcome, wherever the human is asked.

const WATCH_MS = 1000;

export const SAID_NO = "You said no.";

export interface ActionQuestion {
  question: Question;
  request: ApprovalRequest;
  /** It aborts once an answer would be in vain, because the action has expired, ended or changed. */
  until: AbortSignal;
}

export interface Asker {
  /** Gives the approval, or why there is none. */
  ask(asked: ActionQuestion): Promise<Approval | string>;
  tell(outcome: Outcome): void;
  /** The approved click has sent nothing, and the rest is about to be asked. */
  onOpenedForm?(): void;
}

/** Asks for a passkey, and in no other way. */
export function askerAt(desk: Desk): Asker {
  return {
    async ask({ question, request, until }) {
      const signed = await desk.sign(question, { until });
      return signed ? signedApproval(request, signed) : SAID_NO;
    },
    tell: (outcome) => desk.tell(outcome),
  };
}

/** Asks about a prepared action and runs it. A click that only opened a form leaves the rest to be asked about. */
export async function askAndRun(
  services: Services,
  asker: Asker,
  prepared: WriteResult,
  later = false,
): Promise<WriteResult> {
  let [before, result] = [prepared, prepared];
  if (result.error || result.status === "ALREADY_DONE") asker.tell(outcomeOf(result));
  while (result.actionId && !result.error && (result.status === "PENDING" || result.status === "CONFIRMED")) {
    const id = result.actionId;
    if (hasOpenedForm(before, result)) asker.onOpenedForm?.();
    before = result;
    result = await decide(services, asker, id);
    const runs = !later && !result.error && result.status === "CONFIRMED";
    if (runs) result = await executeAction(services, id);
    asker.tell(outcomeOf(result));
    if (!runs) break;
  }
  return result;
}

/** An action also waits again after new words, and then no such click has been made. */
function hasOpenedForm(before: WriteResult, now: WriteResult): boolean {
  return (now.plan?.lessons.openers.length ?? 0) > (before.plan?.lessons.openers.length ?? 0);
}

async function decide({ book, log }: Services, asker: Asker, id: string): Promise<WriteResult> {
  const { key, actions } = await book.read();
  const action = findAction(actions, id);
  if (!isOpen(action)) return resultWithoutRunning(action);
  const request = approvalRequestOf(key, action);
  const title = capitalised(kindOf(action.intent.verb).noun);
  const question = { ...matterOf(request), title, rows: previewOf(action, log.isVerbose ? "all" : "writes") };
  const moot = new AbortController();
  const look = async (): Promise<void> => {
    const now = await book.find(id);
    if (now.status !== action.status) throw wrongState(now, "no longer waits for this answer");
    if (hashOf(approvalRequestOf(key, now)) !== hashOf(request))
      throw planChanged("The stored action has changed since it was shown.");
  };
  const watch = setInterval(() => void look().catch((error) => moot.abort(error)), WATCH_MS).unref();
  try {
    const answer = await asker.ask({ question, request, until: moot.signal });
    return await (typeof answer === "string" ? declineAction(book, id, answer) : approveAction(book, id, answer));
  } catch (error) {
    const now = error === moot.signal.reason ? await book.find(id).catch(() => action) : action;
    return isOpen(now) ? resultOf(now, toAppError(error)) : resultWithoutRunning(now);
  } finally {
    clearInterval(watch);
  }
}

/** What the approval page says of a result. */
export function outcomeOf(result: WriteResult): Outcome {
  const { status, intent, subject, evidence, error, questions } = result;
  if (error) {
    const asked = questions?.map(({ label }) => label).join("; ");
    return { ...outcomeOfError(error), ...(asked && { hint: `It asks: ${asked}` }) };
  }
  const verb: Action["intent"]["verb"] = hasSentEarly(result) ? "submit" : intent.verb;
  const hint = evidence && `${capitalised(evidence)}.`;
  if (status === "COMPLETED") return { tone: "done", text: `${kindOf(verb).done(subject.name)}.`, hint };
  if (status === "ALREADY_DONE") return { tone: "done", text: `Nothing to do for ${subject.name}.`, hint };
  if (status === "CONFIRMED") return { tone: "done", text: "Approved, and not sent yet." };
  if (!result.plan?.lessons.openers.length)
    return { tone: "declined", text: "Nothing has been sent yet. There is more to confirm." };
  return { tone: "declined", text: "That click only opened the form. Nothing has been sent." };
}
