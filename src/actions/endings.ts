import type { Outcome } from "../agent/action-executor.ts";
import type { Proposal } from "../agent/page-agent.ts";
import { toAppError } from "../errors.ts";
import { kindOf } from "../linkedin/tasks/index.ts";
import { WordsUnconfirmed, type WriteLearner } from "../linkedin/words/write-learner.ts";
import type { Viewer } from "../page/viewer.ts";
import type { Action } from "./action.ts";
import { PageGivenUp } from "./interview.ts";
import { prepareSubmit, prepareTheRest } from "./next-action.ts";
import type { Progress } from "./progress.ts";
import type { WriteResult } from "./result.ts";
import type { Services } from "./services.ts";
import { finish, settleError, settleOutcome } from "./settle.ts";
import { settleWords, settleWordsOf, waitForWords } from "./words.ts";

// Every way in which an execution can end in the browser, and what follows from each.

/** An approved action while it has the browser. */
export interface Execution {
  services: Services;
  viewer: Viewer;
  action: Action;
  progress: Progress;
  learner: WriteLearner;
  /** Set once the marker before the step that sends has been stored. */
  mayHaveSent: boolean;
}

/** The commit has run to its end. */
export async function endWithOutcome(execution: Execution, proposal: Proposal, outcome: Outcome): Promise<WriteResult> {
  const { services, viewer, action, learner, mayHaveSent } = execution;
  const { log } = services;
  const { noun, text } = kindOf(action.intent.verb);
  learner.stage = undefined;
  if (outcome.kind === "filled") {
    await learner.succeeded();
    return prepareSubmit(services, viewer, { action, proposal, ...outcome, words: learner.unconfirmed });
  }
  if (outcome.kind === "opened") return prepareTheRest(services, viewer, { action, proposal, ...outcome });
  if (outcome.kind === "refused" && outcome.error.code === "NETWORK" && !mayHaveSent) throw outcome.error;
  const doubt = await settleWordsOf(outcome, learner, action);
  if (doubt) return finish(services, action, "OUTCOME_UNKNOWN", { error: doubt });
  if (outcome.kind === "completed" && proposal.writes.tentative && action.intent.text !== undefined)
    log.warn(`That click sent the ${noun} at once, without your ${text?.noun}.`);
  if (outcome.kind === "completed" && outcome.early)
    log.warn("The site submitted the form on a click that should only have led to its next step.");
  return settleOutcome(services, viewer, action, outcome);
}

/** Something was thrown. It is thrown again only while the approval is unused, or has been given back. */
export async function endWithError(execution: Execution, thrown: unknown): Promise<WriteResult> {
  const { services, viewer, action, progress, learner, mayHaveSent } = execution;
  if (!progress.hasBegun) throw thrown;
  if (thrown instanceof PageGivenUp) {
    if (await progress.giveBack().catch(() => false)) throw thrown;
    await thrown.left;
  }
  const cause = viewer.tab.isGone ? viewer.tab.explain(thrown) : await settleWords(learner, thrown);
  if (cause instanceof WordsUnconfirmed && !mayHaveSent) return waitForWords(services, action, learner.unconfirmed);
  if (cause instanceof WordsUnconfirmed) await learner.hold();
  const error = toAppError(cause, services.signal);
  await services.site.note(error, viewer.tab);
  // A slow site is no reason to fail the action, so its approval is put back for another try.
  if (error.code === "NETWORK" && !mayHaveSent && (await progress.giveBack().catch(() => false))) throw error;
  return settleError(services, action, error, mayHaveSent);
}
