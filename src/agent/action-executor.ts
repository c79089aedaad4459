import { type Permit, planChanged } from "../approval/permit.ts";
import { PageInput } from "../page/input.ts";
import { approvable, type CommitTools, commitOf } from "./commits/commit.ts";
import { type Finding, findOutcome } from "./finding.ts";
import type { FilledForm, Interview } from "./form.ts";
import { describeStep, type Step } from "./plan.ts";
import { awaitReaction } from "./reaction.ts";
import type { Baseline, ControlName, Scope } from "./task.ts";
import type { TaskRun } from "./task-run.ts";

const HISTORY_MS = 3000;
/** For a page to begin asking for a history. A request for it is then waited for, however long it takes. */
const NO_HISTORY_MS = 300;

export interface CommitOptions {
  /** Stores, durably, that something may be sent from now on. */
  mark(baseline: Baseline): Promise<void>;
  /** Stores the same after a click that should not have sent. */
  markLate(): Promise<unknown>;
  evidenceTimeoutMs: number;
  interview?: Interview;
}

export type Ending =
  | Finding
  /** Nothing was sent: the click only led on to the form. */
  | { kind: "opened"; opener: ControlName }
  /** Nothing was sent: the task was to fill a form, and no more. */
  | { kind: "filled"; form: FilledForm };

/** The only way to a write: spends the permit, lets the place's commit act on the page, and finds out what came of it. */
export async function executeWrites(
  { run, writes, filled }: Pick<CommitTools, "run" | "writes" | "filled">,
  permit: Permit,
  options: CommitOptions,
): Promise<Ending> {
  const { task, viewer } = run;
  const { lock } = viewer.tab;
  run.endsAtStops = true;
  await awaitBaseline(run);
  permit.spend(approvable(task, run.seen, writes));

  let baseline: Baseline = null;
  let before: Scope | undefined;
  const input = new PageInput(viewer);
  const mark = async (): Promise<void> => {
    run.checkStops();
    before = run.scope;
    baseline = task.baseline?.(run.seen, true) ?? null;
    await options.mark(baseline);
    run.endsAtStops = false;
    lock.open(task.parts(run.seen));
  };
  const send: CommitTools["send"] = async (type, control, form) => {
    if (!lock.isOpen) throw new Error("The marker must be stored before the input that sends");
    const committed = { kind: "committed", at: performance.now(), before } as const;
    if (!(await input.input(type === "press" ? "enter" : "click", control, form)))
      return { ...committed, cause: planChanged("The form changed at the last moment.") };
    const step: Step = type === "press" ? { type, key: "Enter" } : { type, role: control.role, name: control.name };
    viewer.log.debug(`Step: ${describeStep(step)}: done (${Math.round(performance.now() - committed.at)} ms)`);
    run.record({ step, act: writes.act }, writes.to);
    return committed;
  };
  const { interview, evidenceTimeoutMs } = options;
  const result = await commitOf(task, writes).run({ run, writes, filled, input, mark, send, interview });

  if (result.kind === "filled") return result;
  if (result.kind === "formGone") {
    const { error: cause } = result;
    const click = { at: lock.inputAt ?? 0, baseline, cause, isHeldBack: cause.code === "REQUEST_STOPPED" };
    const finding = await findOutcome(run, { ...click, onDoubt: () => options.markLate() }, evidenceTimeoutMs);
    const early = "The site submitted the form on a click that should only have led to its next step.";
    return finding.kind === "sent" ? { ...finding, warnings: [early, ...(finding.warnings ?? [])] } : finding;
  }
  let { cause } = result;
  try {
    // A page can act on the press alone, so even an input that was held back may have a request under way.
    if (cause) await run.idle();
    else if ((await awaitReaction(run, { ...result, tentative: writes.tentative })) === "opened") {
      lock.reset();
      const { role, name } = writes.commit.control;
      return { kind: "opened", opener: { role, name } };
    }
  } catch (error) {
    cause = viewer.explain(error);
  }
  return findOutcome(run, { ...result, baseline, cause }, evidenceTimeoutMs);
}

/** A conversation that shows no message may be new, or its history may be late. */
async function awaitBaseline(run: TaskRun): Promise<void> {
  const { task, viewer } = run;
  await run.idle();
  if (!task.baseline) return;
  if (task.baseline(run.seen, false) === null) await run.until(() => true, { quietMs: NO_HISTORY_MS });
  if ((await run.until((seen) => task.baseline?.(seen, false), HISTORY_MS)) !== undefined) return;
  if (viewer.tab.traffic.isLoading) throw viewer.stillLoading();
  await run.until((seen) => task.baseline?.(seen, true));
}
