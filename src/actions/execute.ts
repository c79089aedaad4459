import type { Ending } from "../agent/action-executor.ts";
import { type Interview, NeedsInput } from "../agent/form.ts";
import { PageAgent, type Proposal } from "../agent/page-agent.ts";
import { createPlanner } from "../agent/planner.ts";
import type { Baseline, Party, Task } from "../agent/task.ts";
import { Permit, planChanged } from "../approval/permit.ts";
import { AppError, toAppError } from "../errors.ts";
import { readAccount } from "../linkedin/profile/read-profile.ts";
import { kindOf } from "../linkedin/tasks/index.ts";
import { WordsUnconfirmed } from "../linkedin/words/learner.ts";
import type { WriteLearner } from "../linkedin/words/while-writing.ts";
import type { Viewer } from "../page/viewer.ts";
import type { Action } from "./action.ts";
import { approvalRequestOf, replayPlanner } from "./draft.ts";
import { checkEarly } from "./limits.ts";
import { resultWithoutRunning, type WriteResult } from "./result.ts";
import { reviewAction } from "./review.ts";
import { checkDone, closeAsDone } from "./running/already-done.ts";
import { interviewFor, PageGivenUp } from "./running/interview.ts";
import { resumeKeptPage } from "./running/kept-page.ts";
import { prepareSubmit, prepareTheRest } from "./running/next-action.ts";
import { Progress } from "./running/progress.ts";
import { concludeUnsureClick } from "./running/unsure.ts";
import type { Services } from "./services.ts";
import { learnerFor, withWords, wordsChecked, wordsNamed } from "./words.ts";

/** An approved action while it has the browser. */
interface Execution {
  services: Services;
  viewer: Viewer;
  action: Action;
  progress: Progress;
  learner: WriteLearner;
}

/** Runs a `CONFIRMED` action, once. `begun` holds the answers so far, if its form has to be filled a second time. */
export async function executeAction(services: Services, id: string, begun?: Interview): Promise<WriteResult> {
  const { book, site, signal, questioner } = services;
  const { key, action, actions } = await book.lookUp(id);
  if (action.status !== "CONFIRMED") return resultWithoutRunning(action, actions);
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
      // Preparing now goes on with those words, to steps that need a confirmation of their own.
      await progress.begin(action.subject);
      result = await progress.waitAgain();
      return await reviewAction(services, action.id);
    }
    const work = async (viewer: Viewer): Promise<WriteResult> => {
      const task = kindOf(action.intent.verb).create(action.intent, action.plan.premise);
      const learner = await learnerFor(services, viewer, task, { mode: action.plan.mode });
      const execution = { services, viewer, action, progress, learner };
      result = await write(execution, task, permit, interview).catch((error) => endWithError(execution, error));
      return result;
    };
    // While this command waited for the browser, another may have run or cancelled the action.
    return await site.visitUncapped(work, async () => progress.checkConfirmed(await book.find(action.id)));
  } catch (error) {
    // Once there is an outcome, trouble in tidying up does not change it.
    if (!(error instanceof PageGivenUp)) return result ?? progress.fail(toAppError(error, signal));
    // The page was closed while the human answered a form. With every answer in hand, the form is filled again.
    const isBack = await progress.giveBack();
    const left = await error.left;
    if (left.length > 0) return progress.fail(new NeedsInput(left));
    return isBack ? executeAction(services, id, interview) : progress.fail(error);
  }
}

/** Reaches the writes, uses the approval up, makes the writes, and stores the outcome. */
async function write(execution: Execution, task: Task, permit: Permit, interview?: Interview): Promise<WriteResult> {
  const { services, viewer, action, progress, learner } = execution;
  services.log.progress(`Carrying out the ${kindOf(action.intent.verb).noun}`);
  const agent = new PageAgent(viewer);
  const proposal = (await resumeKeptPage(agent, viewer, action, task)) ?? (await replayReads(execution, agent, task));
  if ("status" in proposal) return proposal;
  await progress.begin(proposal.seen.subject);
  learner.stage = "writing";
  const mark = async (baseline: Baseline): Promise<void> => {
    await learner.confirm();
    await progress.mark(baseline);
    learner.stage = "answering";
  };
  const evidenceTimeoutMs = services.settings.EVIDENCE_TIMEOUT_MS;
  const options = { mark, markLate: () => progress.markLate(), interview, evidenceTimeoutMs };
  return end(execution, proposal, await agent.commit(proposal, permit, options));
}

/** Runs the stored reads again, as no page was kept. It gives a result if there is nothing left to write. */
async function replayReads(
  { services, viewer, action, progress }: Execution,
  agent: PageAgent,
  task: Task,
): Promise<Proposal | WriteResult> {
  const { plan } = action;
  const account = await readAccount(viewer);
  // The lock stays closed for it, since the approved write comes later. The marker is for a request that it does not know.
  const beforeOpener = async (subject: Party): Promise<void> => {
    if (account.url !== action.account.url)
      throw planChanged("Another account is signed in than the one you approved.");
    await progress.begin(subject);
    await progress.mark(null);
  };
  const planner = replayPlanner(plan, createPlanner("recipe", undefined, services.log));
  const found = await agent
    .prepare(task, { account, planner, pastClicks: plan.pastClicks, beforeOpener })
    .catch((error) => concludeUnsureClick(services, error, progress));
  if ("status" in found) return found;
  if (progress.stage === "marked") await progress.unmark();
  if (found.kind === "proposal") return found;
  await checkDone(services, viewer, action.intent);
  if (progress.stage === "executing") await progress.waitAgain();
  return closeAsDone(services, action.id, found.evidence);
}

/** The commit has run to its end. */
async function end(execution: Execution, proposal: Proposal, ending: Ending): Promise<WriteResult> {
  const { services, viewer, action, progress, learner } = execution;
  learner.stage = undefined;
  if (ending.kind === "filled") {
    await learner.succeeded();
    return prepareSubmit(services, viewer, { action, proposal, ...ending, words: learner.unconfirmed });
  }
  if (ending.kind === "opened") {
    await progress.waitAgain();
    return prepareTheRest(services, viewer, { action, proposal, ...ending });
  }
  const finding = await wordsChecked(ending, learner, action);
  if (finding.heard) await services.site.note(finding.heard, viewer.tab);
  if (finding.kind === "unsent" && finding.error.code === "NETWORK" && progress.stage !== "marked")
    return progress.fail(finding.error);
  const { noun, text } = kindOf(action.intent.verb);
  if (
    finding.kind === "sent" &&
    proposal.writes.tentative &&
    !finding.requestChecked &&
    action.intent.text !== undefined
  )
    finding.warnings?.push(`That click sent the ${noun} at once, without your ${text?.noun}.`);
  return progress.conclude(finding);
}

async function endWithError(execution: Execution, thrown: unknown): Promise<WriteResult> {
  const { services, viewer, action, progress, learner } = execution;
  if (progress.stage === "approved" || thrown instanceof PageGivenUp) throw thrown;
  const cause = viewer.tab.isGone ? thrown : await wordsNamed(learner, thrown);
  if (cause instanceof WordsUnconfirmed) {
    // A form has come to new words before anything was sent. The action waits again, with them in its preview.
    if (progress.stage !== "marked") return progress.waitAgain({ plan: withWords(action, learner.unconfirmed).plan });
    await learner.hold();
  }
  const error = viewer.explain(cause);
  await services.site.note(error, viewer.tab);
  return progress.fail(error);
}
