import { type Permit, planChanged } from "../approval/permit.ts";
import { AppError, isPageFailure } from "../errors.ts";
import type { FilledForm } from "./form.ts";
import { FormFiller } from "./form-filler.ts";
import type { Writes } from "./gate.ts";
import { awaitReaction, findEvidence, lookOnce } from "./outcome.ts";
import { describeStep, type Step } from "./plan.ts";
import type { Baseline, ControlName, Scope } from "./types.ts";
import type { Senses, Walk } from "./walk.ts";

const HISTORY_MS = 3000;

export interface CommitOptions {
  /** Runs before anything can be sent. */
  mark(baseline: Baseline): Promise<void>;
  evidenceTimeoutMs: number;
}

export type Outcome =
  /** With `early`, the site sent the form on a click that should only have led on. */
  | { kind: "completed"; evidence: string; early?: true }
  /** Proven not sent. */
  | { kind: "refused"; error: AppError }
  /** Nothing was sent: the click only led on to the form. */
  | { kind: "opened"; opener: ControlName }
  /** Nothing was sent: the task was to fill a form, and no more. */
  | { kind: "filled"; form: FilledForm }
  /** With `refusal`, the site said no, and the look that would have borne that out has failed. */
  | { kind: "unknown"; refusal?: AppError };

export async function commit(
  { walk, writes, filled }: { walk: Walk; writes: Writes; filled?: FilledForm },
  permit: Permit,
  options: CommitOptions,
  senses: Senses,
): Promise<Outcome> {
  const { task } = walk;
  const { viewer, executor, log } = senses;
  await walk.idle();
  // A conversation that shows no message may be new, or its history may be late.
  if ((await walk.until((scene) => task.baseline(scene, false), HISTORY_MS)) === undefined) {
    if (viewer.tab.traffic.isLoading) throw viewer.stillLoading();
    await walk.until((scene) => task.baseline(scene, true));
  }
  let baseline: Baseline = null;
  let before: Scope | undefined;
  let at = 0;
  const mark = async (): Promise<void> => {
    baseline = task.baseline(walk.scene, true) ?? null;
    before = task.scope(walk.scene);
    await options.mark(baseline);
    at = performance.now();
  };
  let delivered: boolean;
  if (task.form) {
    const filler = new FormFiller(permit, { walk, writes }, task.form, viewer);
    try {
      const form = filled ? filler.goOnFrom(filled) : await filler.fill();
      if (!task.form.submit) return { kind: "filled", form };
    } catch (error) {
      if (!hasLostForm(error, walk)) throw error;
      const outcome = await checkUnsent(error, walk, { ...options, baseline }, senses);
      return outcome.kind === "completed" ? { ...outcome, early: true } : outcome;
    }
    delivered = await filler.submit(mark);
  } else {
    delivered = await executor.write(permit, walk.scene, writes, {
      task,
      mark,
      scopeWhere: (test) => walk.scopeWhere(test),
    });
  }
  if (!delivered) return { kind: "refused", error: planChanged("The form changed at the last moment.") };

  const { role, name } = task.form?.submit ?? writes.commit.control;
  const step: Step = writes.commit.type === "click" ? { type: "click", role, name } : { type: "press", key: "Enter" };
  log.debug(`Step: ${describeStep(step)}: done (${Math.round(performance.now() - at)} ms)`);
  walk.record({ step, act: writes.act });
  if (task.followUp) {
    const asked = await walk.until(
      (scene) => task.followUp?.find(scene) ?? ("proof" in (task.evidence(scene, baseline) ?? {}) ? null : undefined),
      viewer.timeoutMs,
    );
    if (asked) await executor.followUp(asked);
  }
  const reaction = await awaitReaction(walk, { writes, before, at }, senses);
  if (reaction.kind === "opened") return { kind: "opened", opener: { role, name } };

  // An offer that follows a write can look like one that replaced it.
  if (reaction.kind === "refused") return checkUnsent(reaction.error, walk, { ...options, baseline }, senses);

  log.progress("Looking for evidence");
  const evidence = await findEvidence({ ...walk.scene, task, baseline, timeoutMs: options.evidenceTimeoutMs }, senses);
  return evidence ? { kind: "completed", evidence } : { kind: "unknown" };
}

/** Whether the form was opened and is gone, so that one of the clicks in it may have sent it. */
function hasLostForm(error: unknown, { task, scene }: Walk): error is AppError {
  const isOpened = scene.trail.some(({ act }) => act === "form");
  return error instanceof AppError && error.exitStatus === 1 && isOpened && !task.scope(scene);
}

/** A refusal stands only once the page, loaded afresh, has been seen without the write. */
async function checkUnsent(
  refusal: AppError,
  { task, scene }: Walk,
  { baseline, evidenceTimeoutMs }: CommitOptions & { baseline: Baseline },
  senses: Senses,
): Promise<Outcome> {
  senses.log.progress("Looking for evidence");
  try {
    const evidence = await lookOnce({ ...scene, task, baseline, timeoutMs: evidenceTimeoutMs }, senses);
    return evidence ? { kind: "completed", evidence } : { kind: "refused", error: refusal };
  } catch (error) {
    return { kind: "unknown", refusal: error instanceof AppError && !isPageFailure(error) ? error : refusal };
  }
}
