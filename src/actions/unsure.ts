import { findEvidence, lookOnce } from "../agent/evidence.ts";
import type { PastClicks } from "../agent/task.ts";
import { UnsureClick } from "../agent/unsure-click.ts";
import { hashOf } from "../approval/hash.ts";
import { AppError, reasonOf, toAppError } from "../errors.ts";
import { type Intent, kindOf } from "../linkedin/tasks/index.ts";
import { WordsUnconfirmed, type WriteLearner } from "../linkedin/words/write-learner.ts";
import type { Viewer } from "../page/viewer.ts";
import { OWN_IDENTITY } from "../store/process-identity.ts";
import { type Action, type Draft, doubt, type Plan } from "./action.ts";
import { pendingAction } from "./draft.ts";
import type { WriteResult } from "./result.ts";
import type { Services } from "./services.ts";
import { finish } from "./settle.ts";
import { draftOfWords, settleWords } from "./words.ts";

// What becomes of a click that was made as a read, and may have sent.

/** What `earlier` has found out about the site's controls, and which of them have ever sent on such a click. */
export function pastClicksOf(actions: Action[], earlier: Plan | undefined): PastClicks {
  const senders = actions.flatMap(({ sentBy, status }) => (sentBy && status !== "FAILED" ? sentBy : []));
  return { direct: false, openers: [], ...earlier?.lessons, ...(senders.length > 0 && { senders }) };
}

/** Preparing has thrown. New words become a draft, and an unsure click is settled. Anything else is thrown again. */
export async function settleStoppedPreparing(
  services: Services,
  viewer: Viewer,
  learner: WriteLearner,
  request: Pick<Draft, "intent" | "again"> & Pick<Plan, "mode">,
  thrown: unknown,
): Promise<Draft | WriteResult> {
  const error = await settleWords(learner, thrown);
  if (error instanceof WordsUnconfirmed) return draftOfWords(learner, request);
  learner.stage = undefined;
  const result = await settleUnsureClick(services, viewer, error, (click) =>
    recordUnapproved(services, request.intent, click),
  );
  await learner.failed();
  return result;
}

/**
 * Looks for evidence, and records and tells what it finds. Where nothing was sent, it throws the error that had ended
 * the preparing. `record` gives the action, stored as executing with its marker. Any other error is thrown again.
 */
export async function settleUnsureClick(
  services: Services,
  viewer: Viewer,
  click: unknown,
  record: (click: UnsureClick) => Promise<Action>,
): Promise<WriteResult> {
  if (!(click instanceof UnsureClick)) throw click;
  const { site, settings, log, signal } = services;
  const { run, ending, control, signs } = click;
  const search = { ...run.seen, task: run.task, baseline: null, timeoutMs: settings.EVIDENCE_TIMEOUT_MS };
  const failed = async (error: unknown): Promise<undefined> => {
    log.debug(`The check of the outcome failed: ${reasonOf(error)}`);
    await site.note(toAppError(error, signal), viewer.tab);
  };
  const cause = "error" in ending ? ending.error : undefined;
  if (cause instanceof AppError) await site.note(cause, viewer.tab);
  // Once the site has said stop, no further page is loaded.
  const mayLook = !(cause instanceof AppError && cause.class === "stop");
  let evidence = "evidence" in ending ? ending.evidence : undefined;
  log.progress("Checking whether it went through");
  if (!evidence && (!signs.sentData || signs.heldBack)) {
    const look = mayLook ? await lookOnce(viewer, search).then((proof) => ({ proof }), failed) : undefined;
    evidence = look?.proof;
    if (!evidence && (look || !signs.sentData)) throw cause;
  }
  const action = await record(click);
  evidence ??= mayLook ? await findEvidence(viewer, search).catch(failed) : undefined;

  const { noun, text } = kindOf(action.intent.verb);
  const without = run.task.text === undefined ? "" : `, without your ${text?.noun}`;
  const clicked = `${JSON.stringify(control.name)} should only have opened the form`;
  if (!evidence) {
    const error = doubt(`${clicked}, but the page sent something, and did not go on.`);
    return finish(services, action, "OUTCOME_UNKNOWN", { error, sentBy: control });
  }
  log.warn(`${clicked}, but it sent the ${noun} at once${without}. From now on that click needs your confirmation.`);
  return finish(services, action, "COMPLETED", { evidence, sentBy: control });
}

/** Stores what nobody approved as an action of its own, so that it counts, blocks and is audited like any other. */
export async function recordUnapproved(
  { book, log }: Services,
  { verb, details }: Intent,
  { control, run }: UnsureClick,
): Promise<Action> {
  const { account, subject } = run.seen;
  // The text was never typed, so it is no part of what may have gone.
  const intent = { verb, subject: subject.url, details };
  const plan: Plan = {
    hash: hashOf({ account: account.url, intent, control }),
    source: "recipe",
    mode: "recipe",
    steps: [{ type: "click", ...control, effect: "write" }],
    sequel: [],
    lessons: { direct: false, openers: [] },
    cautions: ["This was never confirmed: the click was made while preparing, and should only have opened the form."],
  };
  const draft = pendingAction({ intent, again: false, account, subject, plan }, 0);
  const marker = { at: draft.createdAt, baseline: null };
  const action: Action = { ...draft, status: "EXECUTING", runner: OWN_IDENTITY, marker };
  try {
    await book.change(({ actions, note }) => {
      actions.push(action);
      note(action, "UNCONFIRMED_CLICK");
    }, "optional");
  } catch (failure) {
    log.warn(`The click could not be recorded. ${reasonOf(failure)}`);
  }
  return action;
}
