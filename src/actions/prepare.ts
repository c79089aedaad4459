import { PageAgent } from "../agent/page-agent.ts";
import type { Step } from "../agent/plan.ts";
import { createPlanner, fixedPlanner, type Planner, type PlannerMode } from "../agent/planner.ts";
import type { Party } from "../agent/task.ts";
import { AppError, reasonOf, toAppError } from "../errors.ts";
import { readAccount } from "../linkedin/profile/read-profile.ts";
import { type Intent, kindOf } from "../linkedin/tasks/index.ts";
import { WordsUnconfirmed } from "../linkedin/words/learner.ts";
import type { Snapshot } from "../page/snapshot.ts";
import type { Viewer } from "../page/viewer.ts";
import { type Draft, isOpen, type Plan } from "./action.ts";
import { dropAction } from "./decide.ts";
import { pendingAction, toDraft } from "./draft.ts";
import { checkAllowed, checkEarly, withRepeatNamed } from "./limits.ts";
import { withOtherWrites } from "./mending/other-writes.ts";
import { replace, replaceable } from "./mending/replace.ts";
import { refusedBeforeStoring, resultOf, type WriteResult } from "./result.ts";
import { checkDone } from "./running/already-done.ts";
import { keepPage } from "./running/kept-page.ts";
import { concludeUnsureClick, pastClicksOf } from "./running/unsure.ts";
import type { Services } from "./services.ts";
import { draftOfWords, learnerFor, withWords, wordsNamed } from "./words.ts";

export interface WriteRequest {
  intent: Intent;
  again: boolean;
  dryRun: boolean;
  mode: PlannerMode;
  /** The id of an action whose place this one takes. */
  replaces?: string | undefined;
  /** A plan to use in place of a planner. */
  steps?: Step[];
  /** Is given the page at which preparing has ended, with a plan or with a refusal. */
  onLastPage?: (page: Snapshot) => void;
}

/** Plans a write and stores it as `PENDING`. Nothing is sent. */
export async function prepareAction(services: Services, request: WriteRequest): Promise<WriteResult> {
  const { book, model, settings, log, signal } = services;
  const old = request.replaces === undefined ? undefined : await book.lookUp(request.replaces);
  if (old) replaceable(old.actions, old.action, request.intent);
  const planner = request.steps ? fixedPlanner(request.steps, "file") : createPlanner(request.mode, model, log);
  const draft = await draftFor(services, { ...request, mode: request.steps ? "recipe" : request.mode }, planner).catch(
    (error) => Promise.reject(refusedBeforeStoring(toAppError(error, signal))),
  );
  if ("status" in draft) {
    // Nothing is left to send, so the old version must not go either.
    if (old && !request.dryRun) await dropAction(book, old.action.id).catch((error) => log.warn(reasonOf(error)));
    return draft;
  }
  signal.throwIfAborted();
  if (request.dryRun) return { status: "DRY_RUN", ...draft };
  return book.change((entries) => {
    const { actions, note } = entries;
    const action = pendingAction(draft, settings.PENDING_TTL_MINUTES);
    // The same write is never stored twice, so that it cannot be confirmed twice.
    const twin = actions.find((other) => isOpen(other) && other.plan.hash === draft.plan.hash);
    if (twin?.status === "PENDING") Object.assign(twin, draft, { expiresAt: action.expiresAt, error: undefined });
    if (old) replace(entries, old.action.id, twin ?? action);
    if (!twin) {
      actions.push(action);
      note(action, "PENDING");
    }
    return resultOf(withOtherWrites(actions, twin ?? action));
  });
}

/**
 * Runs the read steps of a write. It gives a result in place of a draft if there is nothing left to confirm. `earlier`
 * is the stored plan, if the write has been prepared before.
 */
export async function draftFor(
  services: Services,
  request: WriteRequest,
  planner: Planner,
  earlier?: Plan,
): Promise<Draft | WriteResult> {
  const { book, site, settings, log } = services;
  const { intent, again, dryRun, mode } = request;
  const kind = kindOf(intent.verb);
  await checkEarly(services, intent, dryRun);
  const onSubject = async (subject: Party): Promise<void> => {
    if (!dryRun) checkAllowed((await book.read()).actions, { intent, subject, again }, settings);
  };
  let stopped: Draft | WriteResult | undefined;
  const read = async (viewer: Viewer): Promise<Draft | WriteResult> => {
    log.progress(`Preparing the ${kind.noun}`);
    const account = await readAccount(viewer);
    const { actions } = await book.read();
    const task = kind.create(intent);
    const learner = await learnerFor(services, viewer, task, {
      mode,
      dryRun,
      stage: "preparing",
      words: earlier?.words,
    });
    let lastPage: Snapshot | undefined;
    try {
      const pastClicks = pastClicksOf(actions, earlier);
      const found = await new PageAgent(viewer).prepare(task, { account, planner, pastClicks, onSubject });
      await learner.prepared(found);
      if (found.kind === "done") {
        lastPage = viewer.lastPage;
        await checkDone(services, viewer, intent);
        return { status: "ALREADY_DONE", intent, subject: found.subject, evidence: found.evidence };
      }
      const draft = withRepeatNamed(actions, withWords(toDraft(found, request, mode), learner.unconfirmed));
      if (!dryRun) keepPage(services, viewer, draft, found);
      return draft;
    } catch (thrown) {
      const error = await wordsNamed(learner, thrown);
      if (error instanceof WordsUnconfirmed) return draftOfWords(learner, request);
      learner.stage = undefined;
      stopped = await concludeUnsureClick(services, error, intent).catch(async (cause: unknown) => {
        // The click that the page answered with a write was not what its word said.
        if (cause instanceof AppError && cause.code === "REQUEST_STOPPED") await learner.failed();
        throw cause;
      });
      await learner.failed();
      return stopped;
    } finally {
      lastPage ??= viewer.lastPage;
      if (lastPage) request.onLastPage?.(lastPage);
    }
  };
  // `stopped` may tell that a click has sent something, which trouble in closing the browser must not hide.
  return site.visit(read).catch((error: unknown) => stopped ?? Promise.reject(error));
}
