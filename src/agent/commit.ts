import { type Permit, planChanged } from "../approval/permit.ts";
import type { AppError } from "../errors.ts";
import type { FilledForm } from "./form.ts";
import { FormFiller } from "./form-filler.ts";
import type { Writes } from "./gate.ts";
import { awaitReaction, findEvidence } from "./outcome.ts";
import { describeStep, type Step } from "./plan.ts";
import type { Baseline, ControlName, Scope } from "./types.ts";
import type { Senses, Walk } from "./walk.ts";

export interface CommitOptions {
  /** Runs before anything can be sent. */
  mark(baseline: Baseline): Promise<void>;
  evidenceTimeoutMs: number;
}

export type Outcome =
  | { kind: "completed"; evidence: string }
  /** Proven not sent. */
  | { kind: "refused"; error: AppError }
  /** Nothing was sent: the click only led on to the form. */
  | { kind: "opened"; opener: ControlName }
  /** Nothing was sent: the task was to fill a form, and no more. */
  | { kind: "filled"; form: FilledForm }
  | { kind: "unknown" };

export async function commit(
  { walk, writes }: { walk: Walk; writes: Writes },
  permit: Permit,
  options: CommitOptions,
  senses: Senses,
): Promise<Outcome> {
  const { task } = walk;
  const { viewer, executor, log } = senses;
  await walk.idle();
  const since = Date.now();
  await walk.until((scene) => task.baseline(scene, Date.now() - since));
  let baseline: Baseline = null;
  let before: Scope | undefined;
  let at = 0;
  const mark = async (): Promise<void> => {
    baseline = task.baseline(walk.scene, Date.now() - since) ?? null;
    before = task.scope(walk.scene);
    await options.mark(baseline);
    at = Date.now();
  };
  let delivered: boolean;
  if (task.form) {
    const filler = new FormFiller(permit, { walk, writes }, task.form, viewer);
    const form = await filler.fill();
    if (!task.form.submit) return { kind: "filled", form };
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
  log.debug(`Step: ${describeStep(step)}: done (${Date.now() - at} ms)`);
  walk.record({ step, act: writes.act });
  if (task.followUp) {
    const asked = await walk.until(
      (scene) => task.followUp?.find(scene) ?? ("proof" in (task.evidence(scene, baseline) ?? {}) ? null : undefined),
    );
    if (asked) await executor.followUp(asked);
  }
  const reaction = await awaitReaction(walk, { writes, before, at }, senses);
  if (reaction.kind === "opened") return { kind: "opened", opener: { role, name } };

  log.progress("Looking for evidence");
  // Even a refusal gets one look: an offer that follows a write can look like one that replaced it.
  const timeoutMs = reaction.kind === "refused" ? 1 : options.evidenceTimeoutMs;
  const evidence = await findEvidence({ ...walk.scene, task, baseline, timeoutMs }, senses);
  if (evidence) return { kind: "completed", evidence };
  return reaction.kind === "refused" ? reaction : { kind: "unknown" };
}
