import { createPlanner } from "../agent/planner.ts";
import { AppError, toAppError } from "../errors.ts";
import { isOpen } from "./action.ts";
import { declineAction } from "./decide.ts";
import { checkSameSubject, replayPlanner } from "./draft.ts";
import { checkEarly } from "./limits.ts";
import { draftFor } from "./prepare.ts";
import { resultOf, resultWithoutRunning, type WriteResult } from "./result.ts";
import { closeAsDone } from "./running/already-done.ts";
import type { Services } from "./services.ts";

/** Replays a stored action's reads, so that the preview which follows shows the page as it is now. */
export async function reviewAction(services: Services, id: string): Promise<WriteResult> {
  const { book, model, log, signal } = services;
  const { action: stored, actions } = await book.lookUp(id);
  if (!isOpen(stored)) return resultWithoutRunning(stored, actions);
  const { intent, again, plan } = stored;
  try {
    // A sealed plan stays as it is, and a click that might send is never replayed before the human is asked.
    // Executing refuses any drift in either.
    if (stored.status === "CONFIRMED" || plan.pastClicks.openers.length > 0) {
      await checkEarly(services, intent);
      if (stored.error) await book.noteTrouble(stored.id, undefined);
      return resultOf(stored);
    }
    const planner = replayPlanner(plan, createPlanner(model ? plan.mode : "recipe", model, log));
    const draft = await draftFor(services, { intent, again, dryRun: false, mode: plan.mode }, planner, plan);
    if ("status" in draft) {
      const closed = draft.evidence && (await closeAsDone(services, stored.id, draft.evidence));
      return closed && draft.status === "ALREADY_DONE" ? closed : draft;
    }
    checkSameSubject(stored.subject, draft.subject);
    if (draft.account.url !== stored.account.url)
      draft.plan.cautions.push(`This was prepared under another account, ${stored.account.url}.`);
    else if (draft.plan.hash !== plan.hash && !plan.onlyWords)
      draft.plan.cautions.push("The page has changed since this was prepared. These are the steps as they are now.");
    return await book.change(({ actions: now, get, note }) => {
      const action = get(stored.id);
      if (action.status !== "PENDING") return resultWithoutRunning(action, now);
      Object.assign(action, draft, { error: undefined });
      if (draft.plan.hash !== plan.hash) note(action, "REPLANNED");
      return resultOf(action);
    });
  } catch (error) {
    if (error instanceof AppError && error.code === "DECLINED")
      return declineAction(book, stored.id, "You did not confirm the new words.");
    const cause = toAppError(error, signal);
    await book.noteTrouble(stored.id, cause);
    // Another command may have run it meanwhile.
    const now = await book.lookUp(stored.id).catch(() => ({ action: stored, actions }));
    return isOpen(now.action) ? resultOf(now.action, cause) : resultWithoutRunning(now.action, now.actions);
  }
}
