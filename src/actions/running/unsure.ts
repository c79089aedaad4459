import { findOutcome } from "../../agent/finding.ts";
import type { PastClicks } from "../../agent/task.ts";
import { UnsureClick } from "../../agent/unsure-click.ts";
import { hashOf } from "../../approval/hash.ts";
import { reasonOf } from "../../errors.ts";
import { type Intent, kindOf } from "../../linkedin/tasks/index.ts";
import { OWN_IDENTITY } from "../../store/process-identity.ts";
import { type Action, doubt, type Plan } from "../action.ts";
import { pendingAction } from "../draft.ts";
import type { WriteResult } from "../result.ts";
import type { Services } from "../services.ts";
import { Progress } from "./progress.ts";

// What becomes of a click that was made as a read, and may have sent.

/** What `earlier` has found out about the site's controls, and which of them have ever sent on such a click. */
export function pastClicksOf(actions: Action[], earlier: Plan | undefined): PastClicks {
  const senders = actions.flatMap(({ sentBy, status }) => (sentBy && status !== "FAILED" ? sentBy : []));
  return { direct: false, openers: [], ...earlier?.pastClicks, ...(senders.length > 0 && { senders }) };
}

/**
 * Finds out what an `UnsureClick` has done, and stores that: in the action that is running, or else in one of its own
 * for what was asked. Where nothing was sent, it throws what had ended the preparing. Any other error is thrown again.
 */
export async function concludeUnsureClick(
  services: Services,
  thrown: unknown,
  under: Progress | Intent,
): Promise<WriteResult> {
  if (!(thrown instanceof UnsureClick)) throw thrown;
  const { run, control, click } = thrown;
  let recording: Promise<Progress> | undefined;
  const record = (): Promise<Progress> =>
    (recording ??=
      under instanceof Progress
        ? under.markLate().then(() => under)
        : recordUnapproved(services, under, thrown).then((action) => new Progress(services, action)));
  const finding = await findOutcome(run, { ...click, onDoubt: record }, services.settings.EVIDENCE_TIMEOUT_MS);
  if (finding.kind === "unsent") {
    if (under instanceof Progress && under.stage === "marked") await under.unmark();
    throw finding.error;
  }
  if (finding.heard) await services.site.note(finding.heard, run.viewer.tab);
  const clicked = `${JSON.stringify(control.name)} should only have opened the form`;
  if (finding.kind === "unknown")
    return (await record()).conclude(
      { ...finding, error: doubt(`${clicked}, but the page sent something, and did not go on.`) },
      control,
    );
  const { noun, text } = kindOf(run.task.verb);
  const without = run.task.text === undefined ? "" : `, without your ${text?.noun}`;
  const early = `A click that should only have opened the form sent the ${noun} at once${without}. From now on that click needs your confirmation.`;
  return (await record()).conclude({ ...finding, warnings: [early, ...(finding.warnings ?? [])] }, control);
}

/** Stores what nobody approved as an action of its own, so that it counts, blocks and is audited like any other. */
async function recordUnapproved(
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
    pastClicks: { direct: false, openers: [] },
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
