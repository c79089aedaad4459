import type { ApprovalServer } from "../approval/approval-server.ts";
import type { Decision, Notice } from "../approval/decision.ts";
import { hashOf } from "../approval/hash.ts";
import type { Sheet } from "../approval/page-view.ts";
import {
  type Approval,
  type ApprovalRequest,
  planChanged,
  signedApproval,
  signedContentOf,
} from "../approval/permit.ts";
import { toAppError } from "../errors.ts";
import { kindOf } from "../linkedin/tasks/index.ts";
import { capitalised } from "../text/phrases.ts";
import { type Action, isOpen, wrongState } from "./action.ts";
import type { ActionBook } from "./book.ts";
import { approveAction, declineAction } from "./decide.ts";
import { approvalRequestOf } from "./draft.ts";
import { executeAction } from "./execute.ts";
import { withOtherWrites } from "./mending/other-writes.ts";
import { outcomeOf } from "./outcome.ts";
import { previewOf } from "./preview.ts";
import { resultOf, resultWithoutRunning, storedResult, type WriteResult } from "./result.ts";
import type { Services } from "./services.ts";

// From a prepared action to its outcome, wherever the human is asked.

const WATCH_MS = 1000;

export const SAID_NO = "You said no.";

export interface ActionDecision {
  action: Action;
  decision: Decision;
  request: ApprovalRequest;
  /** It aborts once an answer would be in vain, because the action has expired, ended or changed. */
  until: AbortSignal;
}

export interface Asker {
  /** Gives the approval, or why there is none. */
  ask(asked: ActionDecision): Promise<Approval | string>;
  /** The action has come as far as it will for now. A page that is open shows its sheet, and how it stands. */
  show(sheet: Sheet): Promise<void> | undefined;
  /** The approved click has sent nothing, and the rest is about to be asked. */
  onOpenedForm?(): void;
}

/** Asks for a passkey, and in no other way. */
export function askerAt(approvalServer: ApprovalServer): Asker {
  return {
    async ask({ decision, request, until }) {
      const signed = await approvalServer.sign(decision, { until });
      return signed ? signedApproval(request, signed) : SAID_NO;
    },
    show: (sheet) => approvalServer.show(sheet),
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
  while (result.actionId && !result.error && (result.status === "PENDING" || result.status === "CONFIRMED")) {
    const id = result.actionId;
    if (hasOpenedForm(before, result)) asker.onOpenedForm?.();
    before = result;
    result = await decide(services, asker, id);
    const runs = !later && !result.error && result.status === "CONFIRMED";
    if (runs) result = await executeAction(services, id);
    if (!runs) break;
  }
  const action = result.actionId && (await services.book.find(result.actionId).catch(() => undefined));
  if (action) await asker.show(sheetOf(services, action));
  return result;
}

/** An action also waits again after new words, and then no such click has been made. */
function hasOpenedForm(before: WriteResult, now: WriteResult): boolean {
  return (now.plan?.pastClicks.openers.length ?? 0) > (before.plan?.pastClicks.openers.length ?? 0);
}

async function decide(services: Services, asker: Asker, id: string): Promise<WriteResult> {
  const { book } = services;
  const { key, action, actions } = await book.lookUp(id);
  if (!isOpen(action)) return resultWithoutRunning(action, actions);
  const request = approvalRequestOf(key, action);
  const decision = { ...signedContentOf(request), ...sheetOf(services, withOtherWrites(actions, action)) };
  const moot = new AbortController();
  const look = async (): Promise<void> => {
    const now = await book.find(id);
    if (now.status !== action.status) throw wrongState(now, "no longer waits for this answer");
    if (hashOf(approvalRequestOf(key, now)) !== hashOf(request))
      throw planChanged("The stored action has changed since it was shown.");
  };
  const watch = setInterval(() => void look().catch((error) => moot.abort(error)), WATCH_MS).unref();
  try {
    const answer = await asker.ask({ action, decision, request, until: moot.signal });
    return await (typeof answer === "string" ? declineAction(book, id, answer) : approveAction(book, id, answer));
  } catch (error) {
    const cause = toAppError(error);
    // These tell of the asking. Any other tells why the action itself did not go ahead.
    if (!["WRONG_STATE", "DECLINED", "INTERRUPTED"].includes(cause.code)) await book.noteTrouble(id, cause);
    const now = await book.lookUp(id).catch(() => ({ action, actions }));
    return isOpen(now.action) ? resultOf(now.action, cause) : resultWithoutRunning(now.action, now.actions);
  } finally {
    clearInterval(watch);
  }
}

/** The preview, with the way to read how the action stands. The page keeps no idea of its own about that. */
function sheetOf({ book, log }: Services, action: Action): Sheet {
  const { id, intent, subject } = action;
  return {
    kind: "approve",
    title: capitalised(kindOf(intent.verb).noun),
    rows: previewOf(action, log.isVerbose ? "all" : "writes"),
    stored: { id, name: subject.name, read: () => noticeOf(book, id) },
  };
}

async function noticeOf(book: ActionBook, id: string): Promise<Notice> {
  const { action, actions } = await book.lookUp(id);
  const result = storedResult(action, actions);
  const { evidence, ...outcome } = outcomeOf(result);
  const { questions, warnings } = (result.error ? undefined : result.next) ?? result;
  const asked = questions ? [`It asks: ${questions.map(({ label }) => label).join("; ")}`] : [];
  if (!evidence) return { ...outcome, advice: [asked, outcome.advice], warnings };
  return { ...outcome, text: `${outcome.text}.`, advice: `${capitalised(evidence)}.`, warnings };
}
