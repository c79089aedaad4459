import type { FilledForm } from "../../agent/form.ts";
import { PageAgent, type Proposal } from "../../agent/page-agent.ts";
import { createPlanner, fixedPlanner } from "../../agent/planner.ts";
import type { ControlName } from "../../agent/task.ts";
import { toAppError } from "../../errors.ts";
import { kindOf } from "../../linkedin/tasks/index.ts";
import type { Word } from "../../linkedin/vocabulary/lexicon.ts";
import type { Viewer } from "../../page/viewer.ts";
import { type Action, actionSchema, wrongState } from "../action.ts";
import { pendingAction, toDraft } from "../draft.ts";
import { withRepeatNamed } from "../limits.ts";
import { resultOf, type WriteResult } from "../result.ts";
import type { Services } from "../services.ts";
import { withWords } from "../words.ts";
import { closeAsDone } from "./already-done.ts";
import { keepPage } from "./kept-page.ts";
import { concludeUnsureClick } from "./unsure.ts";

// The ways in which an execution ends with nothing sent, and with something more to confirm.

/** The confirmed click only opened the form. What is left to do there needs a confirmation of its own. */
export async function prepareTheRest(
  services: Services,
  viewer: Viewer,
  step: { action: Action; proposal: Proposal; opener: ControlName },
): Promise<WriteResult> {
  const { book, model, log, signal } = services;
  const { action, proposal, opener } = step;
  const { plan } = action;
  const { run } = proposal;
  const openers = [...run.seen.pastClicks.openers, { ...opener, premise: plan.premise }];
  const pastClicks = { ...run.seen.pastClicks, openers };
  try {
    const fallback = createPlanner(model ? plan.mode : "recipe", model, log);
    const planner = fixedPlanner(proposal.steps.slice(1), plan.source, fallback);
    const rest = await new PageAgent(viewer)
      .prepare(run.task, { account: run.seen.account, planner, pastClicks }, run)
      .catch((error) => concludeUnsureClick(services, error, action.intent));
    if ("status" in rest) return rest;
    if (rest.kind === "done") return await closeAsDone(services, action.id, rest.evidence);
    return await book.change(({ actions, get, note }) => {
      const now = get(action.id);
      if (now.status !== "PENDING") throw wrongState(now, "cannot go on");
      note(Object.assign(now, withRepeatNamed(actions, toDraft(rest, action, plan.mode))), "REPLANNED");
      keepPage(services, viewer, now, rest);
      return resultOf(now);
    });
  } catch (error) {
    const cause = toAppError(error, signal);
    await book.noteTrouble(action.id, cause);
    return resultOf({ ...action, status: "PENDING" }, cause);
  }
}

/** The form is filled. Submitting it is an action of its own, previewed from the form as it stood. */
export function prepareSubmit(
  services: Services,
  viewer: Viewer,
  { action, proposal, form, words }: { action: Action; proposal: Proposal; form: FilledForm; words: Word[] },
): Promise<WriteResult> {
  const { book, settings } = services;
  const intent = actionSchema.shape.intent.parse(kindOf(action.intent.verb).submitRequest?.(action.intent, form));
  const draft = toDraft(proposal, { intent, again: false }, action.plan.mode, kindOf(intent.verb).create(intent));
  const next = pendingAction(withWords(draft, words), settings.PENDING_TTL_MINUTES);
  keepPage(services, viewer, next, { ...proposal, filled: form });
  return book.change(({ actions, get, move, note }) => {
    const filled = Object.assign(get(action.id), { evidence: "its last step is in sight", nextId: next.id });
    move(filled, "COMPLETED");
    actions.push(next);
    note(next, "PENDING");
    return resultOf(filled);
  }, "optional");
}
