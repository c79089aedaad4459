import { type Interview, NeedsInput } from "../agent/form.ts";
import { PageAgent, type Proposal } from "../agent/page-agent.ts";
import { createPlanner } from "../agent/planner.ts";
import type { Baseline, Party, Task } from "../agent/task.ts";
import { Permit, planChanged } from "../approval/permit.ts";
import { AppError, toAppError } from "../errors.ts";
import { readAccount } from "../linkedin/reads/profile.ts";
import { TASK_KINDS } from "../linkedin/tasks/index.ts";
import { WordsUnconfirmed, WriteLearner } from "../linkedin/words/write-learner.ts";
import type { Viewer } from "../page/viewer.ts";
import type { Action } from "./action.ts";
import { findAction } from "./book.ts";
import { approvalRequestOf, replayPlanner } from "./draft.ts";
import { interviewFor, PageGivenUp } from "./interview.ts";
import { resumeKeptPage } from "./kept-page.ts";
import { prepareSubmit, prepareTheRest } from "./next-action.ts";
import { checkEarly, reviewAction } from "./prepare.ts";
import { Progress } from "./progress.ts";
import { resultWithoutRunning, type WriteResult } from "./result.ts";
import type { Services } from "./services.ts";
import { closeAsDone, finish, settleError, settleOutcome, settleUnstarted } from "./settle.ts";
import { settleUnsureClick } from "./unsure.ts";
import { settleWords, settleWordsOf, waitForWords, wordSources } from "./words.ts";

interface Run {
  action: Action;
  permit: Permit;
  progress: Progress;
  interview: Interview | undefined;
}

/** Runs a `CONFIRMED` action, once. `begun` holds the answers so far, if its form has to be filled a second time. */
export async function executeAction(services: Services, id: string, begun?: Interview): Promise<WriteResult> {
  const { book, site, signal, questioner } = services;
  const { key, actions } = await book.read();
  const action = findAction(actions, id);
  if (action.status !== "CONFIRMED") return resultWithoutRunning(action);
  const progress = new Progress(services, action);
  const interview = begun ?? (questioner && interviewFor(action.subject, questioner, site));
  let result: WriteResult | undefined;
  try {
    if (!action.approval)
      throw new AppError("NOT_CONFIRMED", `Action ${action.id} has no approval.`, "Prepare it again, and confirm it.");
    const permit = await Permit.redeem(action.approval, approvalRequestOf(key, action), services.passkeys);
    await checkEarly(services, action.intent);
    await site.words.add(action.plan.words ?? []);
    if (action.plan.onlyWords) {
      await progress.begin(action.subject);
      await finish(services, action, "PENDING", {});
      return await reviewAction(services, action.id);
    }
    return await site.visit(
      async (viewer) => {
        result = await runInBrowser(services, viewer, { action, permit, progress, interview });
        return result;
      },
      async () => progress.checkConfirmed(await book.find(action.id)),
    );
  } catch (error) {
    // The page was closed while the human answered a form. With every answer in hand, the form is filled again.
    if (error instanceof PageGivenUp) {
      const left = await error.left;
      return left.length > 0
        ? settleUnstarted(services, action, new NeedsInput(left))
        : executeAction(services, id, interview);
    }
    // Once there is an outcome, trouble in tidying up does not change it.
    return result ?? settleUnstarted(services, action, toAppError(error, signal));
  }
}

/** Reaches the writes, makes them, and stores the outcome. It throws only while the approval is still unused. */
async function runInBrowser(services: Services, viewer: Viewer, run: Run): Promise<WriteResult> {
  const { site, settings, log, signal } = services;
  const { action, permit, progress, interview } = run;
  const { noun, text } = TASK_KINDS[action.intent.verb];
  const agent = new PageAgent(viewer);
  const task = TASK_KINDS[action.intent.verb].create(action.intent, action.plan.premise);
  const learner = await WriteLearner.attach(viewer, wordSources(services, action.plan.mode), task);
  let mayHaveSent = false;
  const mark = async (baseline: Baseline): Promise<void> => {
    await learner.confirm();
    services.onMarker?.();
    await progress.mark(baseline);
    mayHaveSent = true;
    learner.stage = "answering";
  };
  log.progress(`Carrying out the ${noun}`);
  try {
    const proposal = await reachWrites(services, viewer, agent, task, run);
    if ("status" in proposal) return proposal;
    await progress.begin(proposal.seen.subject);
    learner.stage = "writing";
    const outcome = await agent.commit(proposal, permit, {
      mark,
      interview,
      evidenceTimeoutMs: settings.EVIDENCE_TIMEOUT_MS,
    });
    learner.stage = undefined;
    if (outcome.kind === "filled") {
      await learner.succeeded();
      return await prepareSubmit(services, viewer, { action, proposal, ...outcome, words: learner.unconfirmed });
    }
    if (outcome.kind === "opened") return await prepareTheRest(services, viewer, { action, proposal, ...outcome });
    if (outcome.kind === "refused" && outcome.error.code === "NETWORK" && !mayHaveSent) throw outcome.error;
    const doubt = await settleWordsOf(outcome, learner, action);
    if (doubt) return await finish(services, action, "OUTCOME_UNKNOWN", { error: doubt });
    if (outcome.kind === "completed" && proposal.writes.tentative && action.intent.text !== undefined)
      log.warn(`That click sent the ${noun} at once, without your ${text?.noun}.`);
    if (outcome.kind === "completed" && outcome.early)
      log.warn("The site submitted the form on a click that should only have led to its next step.");
    return await settleOutcome(services, viewer, action, outcome);
  } catch (thrown) {
    if (!progress.hasBegun) throw thrown;
    if (thrown instanceof PageGivenUp) {
      if (await progress.giveBack().catch(() => false)) throw thrown;
      await thrown.left;
    }
    const cause = viewer.tab.isGone ? viewer.tab.explain(thrown) : await settleWords(learner, thrown);
    if (cause instanceof WordsUnconfirmed && !mayHaveSent) return waitForWords(services, action, learner.unconfirmed);
    if (cause instanceof WordsUnconfirmed) await learner.hold();
    const error = toAppError(cause, signal);
    await site.note(error, viewer.tab);
    // A slow site is no reason to fail the action, so its approval is put back for another try.
    if (error.code === "NETWORK" && !mayHaveSent && (await progress.giveBack().catch(() => false))) throw error;
    return settleError(services, action, error, mayHaveSent);
  }
}

/** Goes on from the kept page, or runs the stored reads again. It gives a result if there is nothing left to write. */
async function reachWrites(
  services: Services,
  viewer: Viewer,
  agent: PageAgent,
  task: Task,
  { action, progress }: Run,
): Promise<Proposal | WriteResult> {
  const { plan } = action;
  const resumed = await resumeKeptPage(agent, viewer, action, task);
  if (resumed) return resumed;
  const account = await readAccount(viewer);
  const beforeOpener = async (subject: Party): Promise<void> => {
    if (account.url !== action.account.url)
      throw planChanged("Another account is signed in than the one you approved.");
    await progress.begin(subject);
    await progress.mark(null);
  };
  const planner = replayPlanner(plan, createPlanner("recipe", undefined, services.log));
  const found = await agent
    .prepare(task, { account, planner, pastClicks: plan.lessons, beforeOpener })
    .catch((error) => settleUnsureClick(services, viewer, error, () => progress.markLate()));
  if ("status" in found || found.kind === "proposal") return found;
  return progress.hasBegun
    ? finish(services, action, "COMPLETED", found)
    : closeAsDone(services, action.id, found.evidence);
}
