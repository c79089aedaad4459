import type { Outcome } from "../agent/commit.ts";
import { PageAgent, type Proposal } from "../agent/page-agent.ts";
import { createPlanner } from "../agent/planner.ts";
import type { Baseline, Party } from "../agent/types.ts";
import { UnsureClick } from "../agent/unsure-click.ts";
import type { Viewer } from "../agent/viewer.ts";
import { Permit, planChanged } from "../approval/permit.ts";
import { AppError, type ErrorCode, reasonOf, toAppError } from "../errors.ts";
import { readAccount } from "../linkedin/profile.ts";
import { TASK_KINDS } from "../linkedin/tasks/index.ts";
import { type Action, unknownOutcome, wrongState } from "./action.ts";
import { findAction } from "./book.ts";
import { approvalRequestOf, replayPlanner } from "./draft.ts";
import { closeAsDone, finish } from "./endings.ts";
import { resumeKeptPage } from "./kept-page.ts";
import { prepareSubmit, prepareTheRest } from "./next-action.ts";
import { checkEarly } from "./prepare.ts";
import { Progress } from "./progress.ts";
import { resultOf, resultWithoutRunning, type WriteResult } from "./result.ts";
import type { Services } from "./services.ts";
import { settleUnsureClick } from "./unsure.ts";

/** These say nothing of the action itself, so its approval stays, as it does for exit statuses 6 and 7. */
const PASSING: ErrorCode[] = [
  "NETWORK",
  "BROWSER_UNAVAILABLE",
  "BLOCKED_BY_UNKNOWN",
  "STORE_UNWRITABLE",
  "STORE_DAMAGED",
];

/** Runs a `CONFIRMED` action, once. */
export async function executeAction(services: Services, id: string): Promise<WriteResult> {
  const { book, site, signal } = services;
  const { key, actions } = await book.read();
  const action = findAction(actions, id);
  if (action.status !== "CONFIRMED") return resultWithoutRunning(action);
  const stillConfirmed = (now: Action): void => {
    if (now.status !== "CONFIRMED" || now.approval?.seal !== action.approval?.seal)
      throw wrongState(now, "does not run on this approval");
  };
  let result: WriteResult | undefined;
  try {
    if (!action.approval)
      throw new AppError("NOT_CONFIRMED", `Action ${action.id} has no approval.`, "Prepare it again, and confirm it.");
    const permit = Permit.redeem(action.approval, approvalRequestOf(key, action));
    await checkEarly(services, action.intent);
    return await site.visit(
      async (viewer) => {
        result = await replayAndWrite(services, viewer, { action, permit, stillConfirmed });
        return result;
      },
      async () => stillConfirmed(await book.find(action.id)),
    );
  } catch (error) {
    // Once there is an outcome, trouble in tidying up does not change it.
    return result ?? stopBeforeExecuting(services, action, toAppError(error, signal));
  }
}

interface Run {
  action: Action;
  permit: Permit;
  stillConfirmed: (now: Action) => void;
}

async function replayAndWrite(services: Services, viewer: Viewer, run: Run): Promise<WriteResult> {
  const { site, settings, log, signal } = services;
  const { action, permit } = run;
  const { intent, plan } = action;
  const kind = TASK_KINDS[intent.verb];
  const agent = new PageAgent(viewer, log);
  const progress = new Progress(services, action, run.stillConfirmed);
  log.progress(`Carrying out the ${kind.noun}`);
  const task = kind.create(intent, plan.premise);
  const resumed = await resumeKeptPage(agent, viewer, action, task);
  // Nobody can have signed in since a kept page's account was read: see `KeptBrowser`.
  const account = resumed?.scene.account ?? (await readAccount(viewer));
  const beforeOpener = async (subject: Party): Promise<void> => {
    if (account.url !== action.account.url)
      throw planChanged("Another account is signed in than the one you approved.");
    await progress.begin(subject);
    await progress.mark(null);
  };
  const planner = replayPlanner(plan, createPlanner("recipe", undefined, log));
  let isCommitted = false;
  const mark = async (baseline: Baseline): Promise<void> => {
    services.onMarker?.();
    await progress.mark(baseline);
    isCommitted = true;
  };
  try {
    const briefing = { account, planner, lessons: plan.lessons, beforeOpener };
    const proposal =
      resumed ??
      (await agent.prepare(task, briefing).catch((error: unknown) => {
        if (!(error instanceof UnsureClick)) throw error;
        return settleUnsureClick(services, viewer, error, () => progress.markLate());
      }));
    if ("status" in proposal) return proposal;
    if (proposal.kind === "done" && progress.hasBegun) return await finish(services, action, "COMPLETED", proposal);
    if (proposal.kind === "done") return await closeAsDone(services, action.id, proposal.evidence);
    await progress.begin(proposal.walk.scene.subject);
    const outcome = await agent.commit(proposal, permit, { mark, evidenceTimeoutMs: settings.EVIDENCE_TIMEOUT_MS });
    if (outcome.kind === "refused" && outcome.error.code === "NETWORK" && !isCommitted) throw outcome.error;
    return await conclude(services, viewer, { action, proposal, outcome });
  } catch (thrown) {
    if (!progress.hasBegun) throw thrown;
    const error = toAppError(viewer.tab.isGone ? viewer.tab.explain(thrown) : thrown, signal);
    await site.note(error, viewer.tab);
    // A slow site says nothing of the action itself.
    if (error.code === "NETWORK" && !isCommitted && (await progress.giveBack().catch(() => false))) throw error;
    if (!isCommitted && error.code !== "OUTCOME_UNKNOWN") return finish(services, action, "FAILED", { error });
    const cause = error.code === "INTERRUPTED" ? "the command was interrupted at the step that sends." : causeOf(error);
    return finish(services, action, "OUTCOME_UNKNOWN", { error: unknownOutcome(action, cause) });
  }
}

/** An error's message without its word that nothing was sent, which no longer holds after the marker. */
function causeOf({ message }: AppError): string {
  return message.replace(/ Nothing was (sent|submitted)\.$/, "");
}

async function conclude(
  services: Services,
  viewer: Viewer,
  { action, proposal, outcome }: { action: Action; proposal: Proposal; outcome: Outcome },
): Promise<WriteResult> {
  const { site, log } = services;
  const { intent } = action;
  const kind = TASK_KINDS[intent.verb];
  switch (outcome.kind) {
    case "completed":
      if (proposal.writes.tentative && intent.text !== undefined)
        log.warn(`That click sent the ${kind.noun} at once, without your ${kind.text?.noun}.`);
      if (outcome.early) log.warn("The site submitted the form on a click that should only have led to its next step.");
      return finish(services, action, "COMPLETED", outcome);
    case "refused":
      await site.note(outcome.error, viewer.tab);
      return finish(services, action, "FAILED", outcome);
    case "unknown": {
      const { refusal } = outcome;
      if (refusal) await site.note(refusal, viewer.tab);
      const cause = refusal
        ? `the page could not be checked afterwards. ${causeOf(refusal)}`
        : "the site does not show it.";
      return finish(services, action, "OUTCOME_UNKNOWN", { error: unknownOutcome(action, cause) });
    }
    case "filled":
      return prepareSubmit(services, viewer, { action, proposal, form: outcome.form });
    case "opened":
      return prepareTheRest(services, viewer, { action, proposal, opener: outcome.opener });
  }
}

/** Nothing can have been sent. Decides what becomes of the approval. */
async function stopBeforeExecuting({ book, log }: Services, action: Action, error: AppError): Promise<WriteResult> {
  const keepsApproval = PASSING.includes(error.code) || error.exitStatus === 6 || error.exitStatus === 7;
  if (keepsApproval) {
    // Another command may have run it while this one waited.
    const now = await book.find(action.id).catch(() => action);
    if (now.status !== "CONFIRMED") return resultWithoutRunning(now);
    const hint = `${error.hint} The approval stands until it expires: \`linkedin actions execute ${action.id}\`.`;
    return resultOf(action, new AppError(error.code, error.message, hint));
  }
  try {
    return await book.change(({ get, move }) => {
      const now = get(action.id);
      if (now.status !== "CONFIRMED") return resultWithoutRunning(now);
      if (error.code === "INTERRUPTED") move(now, "CANCELLED", error);
      else if (error.code !== "WRONG_STATE") {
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
