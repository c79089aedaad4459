import { type Interview, NeedsInput } from "../agent/form.ts";
import { PageAgent, type Proposal } from "../agent/page-agent.ts";
import { createPlanner } from "../agent/planner.ts";
import type { Baseline, Party, Task } from "../agent/task.ts";
import { Permit, planChanged } from "../approval/permit.ts";
import { AppError, toAppError } from "../errors.ts";
import { readAccount } from "../linkedin/reads/profile.ts";
import { kindOf } from "../linkedin/tasks/index.ts";
import type { Viewer } from "../page/viewer.ts";
import { findAction } from "./book.ts";
import { approvalRequestOf, replayPlanner } from "./draft.ts";
import { type Execution, endWithError, endWithOutcome } from "./endings.ts";
import { interviewFor, PageGivenUp } from "./interview.ts";
import { resumeKeptPage } from "./kept-page.ts";
import { checkEarly } from "./limits.ts";
import { prepareAfterWords } from "./next-action.ts";
import { Progress } from "./progress.ts";
import { resultWithoutRunning, type WriteResult } from "./result.ts";
import type { Services } from "./services.ts";
import { closeAsDone, finish, settleUnstarted } from "./settle.ts";
import { settleUnsureClick } from "./unsure.ts";
import { learnerFor } from "./words.ts";

/** Runs a `CONFIRMED` action, once. `begun` holds the answers so far, if its form has to be filled a second time. */
export async function executeAction(services: Services, id: string, begun?: Interview): Promise<WriteResult> {
  const { book, site, signal, questioner } = services;
  const { key, actions } = await book.read();
  const action = findAction(actions, id);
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
    if (action.plan.onlyWords) return await prepareAfterWords(services, action, progress);
    const work = async (viewer: Viewer): Promise<WriteResult> => {
      const task = kindOf(action.intent.verb).create(action.intent, action.plan.premise);
      const learner = await learnerFor(services, viewer, task, { mode: action.plan.mode });
      const execution = { services, viewer, action, progress, learner, mayHaveSent: false };
      result = await write(execution, task, permit, interview).catch((error) => endWithError(execution, error));
      return result;
    };
    // While this command waited for the browser, another may have run or cancelled the action.
    return await site.visitUncapped(work, async () => progress.checkConfirmed(await book.find(action.id)));
  } catch (error) {
    // Once there is an outcome, trouble in tidying up does not change it.
    if (!(error instanceof PageGivenUp)) return result ?? settleUnstarted(services, action, toAppError(error, signal));
    // The page was closed while the human answered a form. With every answer in hand, the form is filled again.
    const left = await error.left;
    return left.length > 0
      ? settleUnstarted(services, action, new NeedsInput(left))
      : executeAction(services, id, interview);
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
    services.onMarker?.();
    await progress.mark(baseline);
    execution.mayHaveSent = true;
    learner.stage = "answering";
  };
  const evidenceTimeoutMs = services.settings.EVIDENCE_TIMEOUT_MS;
  const outcome = await agent.commit(proposal, permit, { mark, interview, evidenceTimeoutMs });
  return endWithOutcome(execution, proposal, outcome);
}

/** Runs the stored reads again, as no page was kept. It gives a result if there is nothing left to write. */
async function replayReads(
  { services, viewer, action, progress }: Execution,
  agent: PageAgent,
  task: Task,
): Promise<Proposal | WriteResult> {
  const { plan } = action;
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
