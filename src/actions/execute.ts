import type { Outcome } from "../agent/commit.ts";
import { PageAgent } from "../agent/page-agent.ts";
import { createPlanner } from "../agent/planner.ts";
import type { Baseline } from "../agent/types.ts";
import type { Viewer } from "../agent/viewer.ts";
import { Permit } from "../approval/permit.ts";
import { AppError, type ErrorCode, reasonOf, toAppError } from "../errors.ts";
import { readAccount } from "../linkedin/profile.ts";
import { TASK_KINDS } from "../linkedin/tasks/index.ts";
import { OWN_IDENTITY } from "../store/process-identity.ts";
import { type Action, unknownOutcome, wrongState } from "./action.ts";
import { findAction } from "./book.ts";
import { approvalRequestOf, checkSameSubject, replayPlanner } from "./draft.ts";
import { finish, prepareSubmit, prepareTheRest } from "./endings.ts";
import { checkAllowed } from "./limits.ts";
import { checkEarly, closeAsDone } from "./prepare.ts";
import { resultOf, resultWithoutRunning, type WriteResult } from "./result.ts";
import type { Services } from "./services.ts";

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

async function replayAndWrite(
  services: Services,
  viewer: Viewer,
  { action, permit, stillConfirmed }: Run,
): Promise<WriteResult> {
  const { book, site, settings, log, signal } = services;
  const { id, intent, plan } = action;
  const kind = TASK_KINDS[intent.verb];
  const agent = new PageAgent(viewer, log);
  log.progress(`Carrying out the ${kind.noun}`);
  const planner = replayPlanner(plan, createPlanner("recipe", undefined, log));
  const proposal = await agent.prepare(kind.create(intent, plan.premise), {
    account: await readAccount(viewer),
    planner,
    lessons: plan.lessons,
  });
  if (proposal.kind === "done" && !proposal.byOpener) return closeAsDone(services, id, proposal.evidence);
  if (proposal.kind === "done") {
    log.warn(
      `The click that opened the form before has now sent the ${kind.noun} at once${intent.text === undefined ? "" : `, without your ${kind.text?.noun}`}.`,
    );
    await book.change(
      ({ get, move }) =>
        move(
          Object.assign(get(id), { runner: OWN_IDENTITY, marker: { at: new Date().toISOString(), baseline: null } }),
          "EXECUTING",
        ),
      "optional",
    );
    return finish(services, action, "COMPLETED", { evidence: proposal.evidence });
  }
  checkSameSubject(action.subject, proposal.walk.scene.subject);

  await book.change(({ actions, get, move }) => {
    stillConfirmed(get(id));
    checkAllowed(actions, action, settings);
    move(Object.assign(get(id), { runner: OWN_IDENTITY }), "EXECUTING");
  });
  let marked = false;
  const mark = async (baseline: Baseline): Promise<void> => {
    await book.change(({ get, note }) => {
      signal.throwIfAborted();
      if (get(id).runner !== OWN_IDENTITY) throw wrongState(get(id), "is no longer this command's to send");
      note(Object.assign(get(id), { marker: { at: new Date().toISOString(), baseline } }), "MARKED");
    });
    marked = true;
  };
  let outcome: Outcome;
  try {
    outcome = await agent.commit(proposal, permit, { mark, evidenceTimeoutMs: settings.EVIDENCE_TIMEOUT_MS });
  } catch (thrown) {
    const error = toAppError(viewer.tab.isGone ? viewer.tab.explain(thrown) : thrown, signal);
    await site.note(error, viewer.tab);
    if (!marked && error.code === "OUTCOME_UNKNOWN")
      return finish(services, action, "OUTCOME_UNKNOWN", { error: unknownOutcome(action, error.message) });
    if (!marked) return finish(services, action, "FAILED", { error });
    const cause = error.code === "INTERRUPTED" ? "the command was interrupted at the step that sends." : error.message;
    return finish(services, action, "OUTCOME_UNKNOWN", { error: unknownOutcome(action, cause) });
  }
  switch (outcome.kind) {
    case "completed":
      if (proposal.writes.tentative && intent.text !== undefined)
        log.warn(`That click sent the ${kind.noun} at once, without your ${kind.text?.noun}.`);
      return finish(services, action, "COMPLETED", { evidence: outcome.evidence });
    case "refused":
      await site.note(outcome.error, viewer.tab);
      return finish(services, action, "FAILED", outcome);
    case "unknown":
      return finish(services, action, "OUTCOME_UNKNOWN", {
        error: unknownOutcome(action, "the site does not show it."),
      });
    case "filled":
      return prepareSubmit(services, { action, proposal, form: outcome.form });
    case "opened":
      return prepareTheRest(services, agent, { action, proposal, opener: outcome.opener });
  }
}

/** Nothing has been typed or clicked. Decides what becomes of the approval. */
async function stopBeforeExecuting({ book, log }: Services, action: Action, error: AppError): Promise<WriteResult> {
  const keepsApproval = PASSING.includes(error.code) || error.exitStatus === 6 || error.exitStatus === 7;
  if (keepsApproval) {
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
