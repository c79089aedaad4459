import { planHash } from "../approval/hash.ts";
import type { Permit } from "../approval/permit.ts";
import { AppError } from "../errors.ts";
import type { Viewer } from "../page/viewer.ts";
import { flag, say } from "../text/advice.ts";
import { type CommitOptions, type Ending, executeWrites } from "./action-executor.ts";
import { approvable, commitOf } from "./commits/commit.ts";
import type { FilledForm } from "./form.ts";
import { admit, type Move, nextMove, type Writes } from "./gate.ts";
import { describeStep, type Step } from "./plan.ts";
import type { Planner, PlanSource } from "./planner.ts";
import type { Party, PastClicks, Seen, Task } from "./task.ts";
import { fingerprint, TaskRun } from "./task-run.ts";
import { ClickWatch } from "./unsure-click.ts";

const MAX_TURNS = 40;
/** How long a control is waited for once its place is in sight, before the planner is asked again. */
const PATIENCE_MS = 1500;
const MAX_WAIT_MS = 10_000;

export interface PrepareOptions {
  account: Party;
  planner: Planner;
  pastClicks?: PastClicks;
  /** Runs once the subject is known and the task is not done already. It may refuse. */
  onSubject?(subject: Party): Promise<void>;
  /** Runs before a click that only opened the form last time, and may send this time. It may refuse. */
  beforeOpener?: (subject: Party) => Promise<void>;
}

export interface AlreadyDone {
  kind: "done";
  subject: Party;
  evidence: string;
}

/** The reads have been run, the commit control is in sight, and nothing has been sent. */
export interface Proposal {
  kind: "proposal";
  run: TaskRun;
  writes: Writes;
  /** The page on which the writes came in sight. */
  seen: Seen;
  source: PlanSource;
  /** The planner's steps from the first write on. */
  steps: [Step, ...Step[]];
  /** Set once the form has been filled, and stands at its last screen. */
  filled?: FilledForm;
}

/** The loop to which every task is handed. It knows no site. */
export class PageAgent {
  private readonly viewer: Viewer;

  constructor(viewer: Viewer) {
    this.viewer = viewer;
  }

  /**
   * Runs read steps only, until the writes are in sight. With `from`, it goes on where that run stands. If a click in
   * a form has not led on, it throws an `UnsureClick`.
   */
  async prepare(task: Task, options: PrepareOptions, from?: TaskRun): Promise<AlreadyDone | Proposal> {
    const run = from ?? (await TaskRun.start(this.viewer, task, options.account));
    if (options.pastClicks) run.seen = { ...run.seen, pastClicks: options.pastClicks };
    run.endsAtStops = true;
    const clicks = new ClickWatch(run, options.beforeOpener);
    const read = (): Promise<AlreadyDone | Proposal> =>
      readUntilWrites(run, options, clicks).catch(async (error: unknown) => {
        clicks.check(this.viewer.explain(error));
        // No label is asked about twice in one visit, so this ends.
        if (await run.learnsFrom(error)) return read();
        throw error;
      });
    const found = await read();
    if (found.kind === "done") clicks.check(undefined);
    return found;
  }

  /** Looks at a proposal's page again, loading nothing. Gives nothing unless the same writes are still in sight. */
  async resume(task: Task, earlier: Proposal): Promise<Proposal | undefined> {
    const run = earlier.run.goOnAs(task);
    const before = run.scope;
    run.seen = { ...run.seen, page: await this.viewer.look() };
    const { seen } = run;
    const scope = task.status(seen) === undefined ? run.scope : undefined;
    if (!scope) return undefined;
    if (earlier.filled) return fingerprint(scope) === fingerprint(before) ? { ...earlier, run } : undefined;
    const writes = nextMove(earlier.steps, { task, seen, scope });
    const hash = planHash(approvable(earlier.run.task, earlier.seen, earlier.writes));
    if (writes.kind !== "writes" || planHash(approvable(task, seen, writes)) !== hash) return undefined;
    commitOf(task, writes).check?.(scope);
    return { ...earlier, run, writes, seen };
  }

  /** Runs the writes of a proposal, and finds out what came of them. */
  commit(proposal: Proposal, permit: Permit, options: CommitOptions): Promise<Ending> {
    return executeWrites(proposal, permit, options);
  }
}

/** The loop: look, plan, ask the gate, act. `clicks` takes each read, and notices one that may have sent after all. */
async function readUntilWrites(
  run: TaskRun,
  options: PrepareOptions,
  clicks: ClickWatch,
): Promise<AlreadyDone | Proposal> {
  const { planner } = options;
  let steps: Step[] = [];
  let problem: string | undefined;
  let waitMs = 0;

  for (let turn = 0; turn < MAX_TURNS; turn++) {
    // Look. This gives the evidence if the task is done already, and nothing if the expected place has not appeared.
    const here = await run.look();
    if (typeof here === "string") return { kind: "done", subject: run.seen.subject, evidence: here };
    clicks.update();
    if (turn === 0) await options.onSubject?.(run.seen.subject);
    if (!here) {
      steps = await run.fallBack();
      continue;
    }

    // Plan. `problem` tells the planner why its last step could not be taken.
    if (steps.length === 0) steps = admit(await planner.plan(here, problem), here);
    problem = undefined;
    const [step, ...rest] = steps;
    if (!step) {
      await run.awaitChange(here.scope, 2 * PATIENCE_MS);
      continue;
    }

    // Ask the gate whether the next step is a read or a write. It throws if the step is not allowed.
    const move = await askGate(run, [step, ...rest], Math.min(PATIENCE_MS + waitMs, MAX_WAIT_MS));
    waitMs = step.type === "wait" ? (step.durationMs ?? 0) : 0;

    // Act, or stop before the writes.
    if (move.kind === "writes") {
      commitOf(run.task, move).check?.(run.scope);
      return { kind: "proposal", run, writes: move, seen: run.seen, source: planner.source, steps: [step, ...rest] };
    }
    if (move.kind === "unresolved") [steps, problem] = [[], move.problem];
    else if (move.kind === "replace") steps = [...move.steps, ...rest];
    else if (await clicks.take(move)) steps = rest;
  }
  throw new AppError(
    "NO_PLAN",
    `No way to the end was found in ${MAX_TURNS} steps.`,
    say`Try ${flag("--planner", "recipe")}.`,
  );
}

/** Asks about the next step on the page as it is now, and gives a late control time to appear. */
async function askGate(run: TaskRun, steps: [Step, ...Step[]], patienceMs: number): Promise<Move> {
  const { task } = run;
  // The premise is read with the writes, and may load after them: a text box can appear empty, and be filled later.
  if (task.premise && steps[0].type === "type") await run.idle();
  let move: Move = { kind: "unresolved", problem: `${describeStep(steps[0])}: its place is no longer in sight` };
  await run.scopeWhere((scope) => {
    move = nextMove(steps, { task, seen: run.seen, scope });
    return move.kind !== "unresolved";
  }, patienceMs);
  if (move.kind === "unresolved") run.viewer.log.debug(`Step: ${move.problem}`);
  return move;
}
