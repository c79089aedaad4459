import { type Permit, planChanged } from "../approval/permit.ts";
import { AppError, isPageFailure } from "../errors.ts";
import { PageInput } from "../page/input.ts";
import type { Viewer } from "../page/viewer.ts";
import { approvable, type CommitTools, commitOf } from "./commits/commit.ts";
import { awaitReaction, type EvidenceSearch, findEvidence, lookOnce } from "./evidence.ts";
import type { FilledForm, Interview } from "./form.ts";
import { learnerOf } from "./learner.ts";
import { describeStep, type Step } from "./plan.ts";
import type { Baseline, ControlName, Scope } from "./task.ts";
import type { TaskRun } from "./task-run.ts";

const HISTORY_MS = 3000;

export interface CommitOptions {
  /** Stores, durably, that something may be sent from now on. */
  mark(baseline: Baseline): Promise<void>;
  evidenceTimeoutMs: number;
  interview?: Interview;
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

/** The only way to a write: spends the permit, lets the place's commit act on the page, and looks for evidence. */
export async function executeWrites(
  { run, writes, filled }: Pick<CommitTools, "run" | "writes" | "filled">,
  permit: Permit,
  options: CommitOptions,
): Promise<Outcome> {
  const { task, viewer } = run;
  await awaitBaseline(run);
  permit.spend(approvable(task, run.seen, writes));

  let baseline: Baseline = null;
  let marked: { before: Scope | undefined; at: number } | undefined;
  const input = new PageInput(viewer);
  const mark = async (): Promise<void> => {
    const before = run.scope;
    baseline = task.baseline?.(run.seen, true) ?? null;
    await options.mark(baseline);
    marked = { before, at: performance.now() };
  };
  const send: CommitTools["send"] = async (type, control, form) => {
    if (!marked) throw new Error("The marker must be stored before the input that sends");
    if (!(await input.input(type === "press" ? "enter" : "click", control, form))) return { kind: "stopped" };
    const step: Step = type === "press" ? { type, key: "Enter" } : { type, role: control.role, name: control.name };
    viewer.log.debug(`Step: ${describeStep(step)}: done (${Math.round(performance.now() - marked.at)} ms)`);
    run.record({ step, act: writes.act }, writes.to);
    return { kind: "sent", ...marked };
  };
  const result = await commitOf(task, writes).run({
    run,
    writes,
    filled,
    input,
    mark,
    send,
    interview: options.interview,
  });

  const search = { ...run.seen, task, baseline, timeoutMs: options.evidenceTimeoutMs };
  if (result.kind === "filled") return result;
  if (result.kind === "stopped") return { kind: "refused", error: planChanged("The form changed at the last moment.") };
  if (result.kind === "formGone") {
    const outcome = await checkUnsent(viewer, search, result.error);
    return outcome.kind === "completed" ? { ...outcome, early: true } : outcome;
  }
  const reaction = await awaitReaction(run, { ...result, tentative: writes.tentative, baseline });
  const { role, name } = writes.commit.control;
  if (reaction.kind === "opened") return { kind: "opened", opener: { role, name } };
  // What looks like a refusal may have come after the write, as an offer of Premium can.
  if (reaction.kind === "refused") return checkUnsent(viewer, search, reaction.error);
  viewer.log.progress("Checking whether it went through");
  const evidence = await findEvidence(viewer, { ...search, receipt: task.receipt?.(run.seen) });
  if (evidence) return { kind: "completed", evidence };
  // The site may have refused in words that are not known.
  const refusal = (await learnerOf(viewer)?.learnRefusal(run.seen)) && task.refusal?.(run.seen);
  return refusal ? checkUnsent(viewer, search, refusal) : { kind: "unknown" };
}

/** A conversation that shows no message may be new, or its history may be late. */
async function awaitBaseline(run: TaskRun): Promise<void> {
  const { task, viewer } = run;
  await run.idle();
  if (!task.baseline || (await run.until((seen) => task.baseline?.(seen, false), HISTORY_MS)) !== undefined) return;
  if (viewer.tab.traffic.isLoading) throw viewer.stillLoading();
  await run.until((seen) => task.baseline?.(seen, true));
}

/** A refusal stands only once the page, loaded afresh, has been seen without the write. */
async function checkUnsent(viewer: Viewer, search: EvidenceSearch, refusal: AppError): Promise<Outcome> {
  viewer.log.progress("Checking whether it went through");
  try {
    const evidence = await lookOnce(viewer, search);
    return evidence ? { kind: "completed", evidence } : { kind: "refused", error: refusal };
  } catch (error) {
    return { kind: "unknown", refusal: error instanceof AppError && !isPageFailure(error) ? error : refusal };
  }
}
