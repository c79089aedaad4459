import { PageAgent } from "../agent/page-agent.ts";
import type { Step } from "../agent/plan.ts";
import { createPlanner, fixedPlanner, type Planner, type PlannerMode } from "../agent/planner.ts";
import type { Party, PastClicks } from "../agent/task.ts";
import { AppError, toAppError } from "../errors.ts";
import { readAccount } from "../linkedin/reads/profile.ts";
import { type Intent, TASK_KINDS } from "../linkedin/tasks/index.ts";
import type { Word } from "../linkedin/vocabulary/lexicon.ts";
import { WordsUnconfirmed, WriteLearner } from "../linkedin/words/write-learner.ts";
import type { Snapshot } from "../page/snapshot.ts";
import type { Viewer } from "../page/viewer.ts";
import { type Draft, isOpen } from "./action.ts";
import { declineAction } from "./decide.ts";
import { checkSameSubject, pendingAction, replayPlanner, toDraft } from "./draft.ts";
import { keepPage } from "./kept-page.ts";
import { checkAllowed, checkCaps, checkUnknowns, withRepeatNamed } from "./limits.ts";
import { resultOf, resultWithoutRunning, type WriteResult } from "./result.ts";
import type { Services } from "./services.ts";
import { closeAsDone } from "./settle.ts";
import { recordUnapproved, settleUnsureClick } from "./unsure.ts";
import { draftOfWords, settleWords, withWords, wordSources } from "./words.ts";

export interface WriteRequest {
  intent: Intent;
  again: boolean;
  dryRun: boolean;
  mode: PlannerMode;
  /** A plan to use in place of a planner. */
  steps?: Step[];
  /** Is given the page at which preparing has ended, with a plan or with a refusal. */
  onLastPage?: (page: Snapshot) => void;
}

/** The checks that need no browser. */
export async function checkEarly({ book, site, settings }: Services, intent: Intent, dryRun = false): Promise<void> {
  TASK_KINDS[intent.verb].check?.(intent);
  await site.standing.checkVisit();
  if (intent.verb === "connect") await site.standing.checkInvitations();
  if (dryRun) return;
  const { actions } = await book.read();
  checkUnknowns(actions, [intent.subject]);
  checkCaps(actions, intent.verb, settings);
}

/** Runs the read steps of a write. It gives a result in place of a draft if there is nothing left to confirm. */
async function draftFor(
  services: Services,
  request: WriteRequest,
  planner: Planner,
  pastClicks: PastClicks,
  proposed: Word[] = [],
): Promise<Draft | WriteResult> {
  const { book, site, settings, log } = services;
  const { intent, again, dryRun } = request;
  await checkEarly(services, intent, dryRun);
  const onSubject = async (subject: Party): Promise<void> => {
    if (!dryRun) checkAllowed((await book.read()).actions, { intent, subject, again }, settings);
  };
  // Set if a click that was taken for a read has sent, or may have.
  let unapproved: WriteResult | undefined;
  const read = async (viewer: Viewer): Promise<Draft | WriteResult> => {
    log.progress(`Preparing the ${TASK_KINDS[intent.verb].noun}`);
    const account = await readAccount(viewer);
    const { actions } = await book.read();
    const senders = actions.flatMap(({ sentBy, status }) => (sentBy && status !== "FAILED" ? sentBy : []));
    const task = TASK_KINDS[intent.verb].create(intent);
    const learner = await WriteLearner.attach(viewer, wordSources(services, request.mode, dryRun), task, "preparing");
    learner.propose(proposed);
    try {
      const found = await new PageAgent(viewer).prepare(task, {
        account,
        planner,
        pastClicks: { ...pastClicks, ...(senders.length > 0 && { senders }) },
        onSubject,
      });
      if (found.kind === "done") await learner.confirmStatus();
      await learner.succeeded();
      if (found.kind === "done")
        return { status: "ALREADY_DONE", intent, subject: found.subject, evidence: found.evidence };
      const draft = withRepeatNamed(actions, withWords(toDraft(found, request, request.mode), learner.unconfirmed));
      if (!dryRun) keepPage(services, viewer, draft, found);
      return draft;
    } catch (thrown) {
      const error = await settleWords(learner, thrown);
      if (error instanceof WordsUnconfirmed) return draftOfWords(learner, request);
      learner.stage = undefined;
      unapproved = await settleUnsureClick(services, viewer, error, (click) =>
        recordUnapproved(services, intent, click),
      );
      await learner.failed();
      return unapproved;
    } finally {
      if (viewer.lastPage) request.onLastPage?.(viewer.lastPage);
    }
  };
  // Trouble in closing the browser must not hide that something was sent.
  return site.visit(read).catch((error: unknown) => unapproved ?? Promise.reject(error));
}

/** Plans a write and stores it as `PENDING`. Nothing is sent. */
export async function prepareAction(services: Services, request: WriteRequest): Promise<WriteResult> {
  const { book, model, settings, log, signal } = services;
  const planner = request.steps ? fixedPlanner(request.steps, "file") : createPlanner(request.mode, model, log);
  const draft = await draftFor(services, { ...request, mode: request.steps ? "recipe" : request.mode }, planner, {
    direct: false,
    openers: [],
  });
  if ("status" in draft) return draft;
  signal.throwIfAborted();
  if (request.dryRun) return { status: "DRY_RUN", ...draft };
  return book.change(({ actions, note }) => {
    const action = pendingAction(draft, settings.PENDING_TTL_MINUTES);
    const twin = actions.find((other) => isOpen(other) && other.plan.hash === draft.plan.hash);
    if (twin)
      return resultOf(twin.status === "PENDING" ? Object.assign(twin, draft, { expiresAt: action.expiresAt }) : twin);
    actions.push(action);
    note(action, "PENDING");
    return resultOf(action);
  });
}

/** Replays a stored action's reads, so that the preview which follows shows the page as it is now. */
export async function reviewAction(services: Services, id: string): Promise<WriteResult> {
  const { book, model, log, signal } = services;
  const stored = await book.find(id);
  if (!isOpen(stored)) return resultWithoutRunning(stored);
  const { intent, again, plan } = stored;
  try {
    // A sealed plan stays as it is, and a click that might send is never replayed before the human is asked.
    // Executing refuses any drift in either.
    if (stored.status === "CONFIRMED" || plan.lessons.openers.length > 0) {
      await checkEarly(services, intent);
      return resultOf(stored);
    }
    const planner = replayPlanner(plan, createPlanner(model ? plan.mode : "recipe", model, log));
    const draft = await draftFor(
      services,
      { intent, again, dryRun: false, mode: plan.mode },
      planner,
      plan.lessons,
      plan.words,
    );
    if ("status" in draft) {
      const closed = draft.evidence && (await closeAsDone(services, stored.id, draft.evidence));
      return closed && draft.status === "ALREADY_DONE" ? closed : draft;
    }
    checkSameSubject(stored.subject, draft.subject);
    if (draft.account.url !== stored.account.url)
      draft.plan.cautions.push(`This was prepared under another account, ${stored.account.url}.`);
    else if (draft.plan.hash !== plan.hash && !plan.onlyWords)
      draft.plan.cautions.push("The page has changed since this was prepared. These are the steps as they are now.");
    return await book.change(({ get, note }) => {
      const action = get(stored.id);
      if (action.status !== "PENDING") return isOpen(action) ? resultOf(action) : resultWithoutRunning(action);
      Object.assign(action, draft);
      if (draft.plan.hash !== plan.hash) note(action, "REPLANNED");
      return resultOf(action);
    });
  } catch (error) {
    if (error instanceof AppError && error.code === "DECLINED")
      return declineAction(book, stored.id, "You did not confirm the new words.");
    return resultOf(stored, toAppError(error, signal));
  }
}
