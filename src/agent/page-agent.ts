import { planHash } from "../approval/hash.ts";
import type { Permit } from "../approval/permit.ts";
import { AppError } from "../errors.ts";
import type { Log } from "../log.ts";
import { ActionExecutor, checkForm } from "./action-executor.ts";
import { approvable } from "./approvable.ts";
import { type CommitOptions, commit, type Outcome } from "./commit.ts";
import type { FilledForm } from "./form.ts";
import { admit, isAmong, type Move, nextMove, type Read, type Writes } from "./gate.ts";
import { type EvidenceSearch, findEvidence, lookOnce } from "./outcome.ts";
import { actsOnControl, describeStep, type Step } from "./plan.ts";
import type { Planner } from "./planner.ts";
import type { Lessons, Party, PlanSource, Scene, Task } from "./types.ts";
import { ClickWatch } from "./unsure-click.ts";
import type { Viewer } from "./viewer.ts";
import { fingerprint, type Senses, type Sight, Walk } from "./walk.ts";

const MAX_TURNS = 40;
/** How long a control is waited for once its place is in sight, before the planner is asked again. */
const PATIENCE_MS = 1500;
const MAX_WAIT_MS = 10_000;

export interface Briefing {
  account: Party;
  planner: Planner;
  lessons: Lessons;
  /** Runs once the subject is known and the task is not done already. It may refuse. */
  onSubject?(subject: Party): Promise<void>;
  /** Runs before one of the lessons' openers is clicked, which may send this time. It may refuse. */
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
  walk: Walk;
  writes: Writes;
  /** The scene in which the writes came in sight. */
  scene: Scene;
  source: PlanSource;
  lessons: Lessons;
  /** What the plan holds for after a tentative commit. */
  sequel: Step[];
  /** The planner's steps from the first write on. */
  steps: [Step, ...Step[]];
  /** Set once the form has been filled, and stands at its last screen. */
  filled?: FilledForm;
}

/** The loop to which every task is handed: look, plan, read, until the writes are in sight. It knows no site. */
export class PageAgent {
  private readonly senses: Senses;

  constructor(viewer: Viewer, log: Log) {
    this.senses = { viewer, log, executor: new ActionExecutor(viewer) };
  }

  /**
   * Runs read steps only. With `from`, it goes on where that walk stands. If a click in a form has not led on, it
   * throws an `UnsureClick`.
   */
  async prepare(task: Task, briefing: Briefing, from?: Walk): Promise<AlreadyDone | Proposal> {
    const clicks = new ClickWatch(this.senses.viewer);
    const found = await this.readOn(task, briefing, clicks, from).catch((error: unknown) => {
      clicks.check({ error });
      throw error;
    });
    if (found.kind === "done") clicks.check(found);
    return found;
  }

  private async readOn(
    task: Task,
    briefing: Briefing,
    clicks: ClickWatch,
    from?: Walk,
  ): Promise<AlreadyDone | Proposal> {
    const { account, planner } = briefing;
    let { lessons } = briefing;
    let walk = from ?? (await Walk.begin(task, account, this.senses));
    const { subject } = walk.scene;
    let steps: Step[] = [];
    let problem: string | undefined;
    let stale: string | undefined;
    let waitMs = 0;

    for (let turn = 0; turn < MAX_TURNS; turn++) {
      const last = walk.scene.trail.at(-1);
      const wasStandIn = last?.opened !== undefined && last.step.type === "click";
      const sight = await this.observe(walk, stale).catch((error) => {
        // A stand-in that does not exist has shown nothing, like one that stays empty.
        if (wasStandIn && error instanceof AppError && error.code === "NOT_FOUND") return undefined;
        throw error;
      });
      stale = undefined;
      if (typeof sight === "string") return { kind: "done", subject, evidence: sight };
      clicks.update();
      if (turn === 0) await briefing.onSubject?.(subject);
      if (!sight) {
        if (!wasStandIn || !task.clickMayCommit || lessons.direct) throw walk.deadEnd();
        lessons = { ...lessons, direct: true };
        steps = walk.scene.trail.map((done) => done.step);
        walk = await Walk.begin(task, account, this.senses);
        continue;
      }
      if (steps.length === 0) {
        const situation = { task, lessons, ...sight };
        steps = admit(await planner.plan(situation, problem), situation);
        problem = undefined;
        if (steps.length === 0 && !(await this.awaitChange(walk, sight))) throw walk.deadEnd();
      }
      const [step, ...rest] = steps;
      if (!step) continue;

      // A text box can come before the text that it holds.
      if (task.premise && step.type === "type") await walk.idle();
      const move = await this.decide([step, ...rest], walk, lessons, Math.min(PATIENCE_MS + waitMs, MAX_WAIT_MS));
      waitMs = step.type === "wait" ? (step.durationMs ?? 0) : 0;
      if (move.kind === "writes")
        return this.propose(walk, move, { source: planner.source, lessons, sequel: rest, steps: [step, ...rest] });
      if (move.kind === "unresolved") {
        this.senses.log.debug(`Step: ${move.problem}`);
        [steps, problem] = [[], move.problem];
      } else if (move.kind === "replace") steps = [...move.steps, ...rest];
      else if (await this.take(move, walk, { ...briefing, lessons }, clicks)) {
        steps = rest;
        if (actsOnControl(step) && !move.url) stale = fingerprint(sight.scope);
      }
    }
    throw new AppError("NO_PLAN", `No way to the end was found in ${MAX_TURNS} steps.`, "Try --planner recipe.");
  }

  /** Looks at a proposal's page again, loading nothing. Gives nothing unless the same writes are still in sight. */
  async resume(task: Task, earlier: Proposal): Promise<Proposal | undefined> {
    const { steps, lessons, writes } = earlier;
    const walk = earlier.walk.goOnAs(task);
    const before = walk.scene;
    const scene = { ...before, page: await this.senses.viewer.look() };
    walk.scene = scene;
    const scope = task.precondition(scene) === undefined ? task.scope(scene) : undefined;
    if (!scope) return undefined;
    if (earlier.filled)
      return fingerprint(scope) === fingerprint(task.scope(before)) ? { ...earlier, walk } : undefined;
    const move = nextMove(steps, { task, scene, scope, lessons });
    if (move.kind !== "writes") return undefined;
    const isSame = planHash(approvable(task, scene, move)) === planHash(approvable(task, earlier.scene, writes));
    return isSame ? this.propose(walk, move, earlier) : undefined;
  }

  /** Runs the writes of a proposal, and finds out what came of them. */
  commit(proposal: Proposal, permit: Permit, options: CommitOptions): Promise<Outcome> {
    return commit(proposal, permit, options, this.senses);
  }

  findEvidence(search: EvidenceSearch): Promise<string | undefined> {
    return findEvidence(search, this.senses);
  }

  lookOnce(search: EvidenceSearch): Promise<string | undefined> {
    return lookOnce(search, this.senses);
  }

  /** Only its label says that a click in a form is a read, so that click is watched, as is one on an opener. */
  private async take(
    read: Read,
    walk: Walk,
    { lessons, beforeOpener }: Briefing,
    clicks: ClickWatch,
  ): Promise<boolean> {
    const before = walk.task.scope(walk.scene);
    if (!read.control || !before) return walk.take(read);
    const control = { role: read.control.role, name: read.control.name };
    if (isAmong(control, lessons.openers)) {
      if (!beforeOpener) throw new Error("An opener is clicked only on an approval");
      await beforeOpener(walk.scene.subject);
    } else if (!before.form) return walk.take(read);
    return clicks.watch({ control, walk, before }, () => walk.take(read));
  }

  /** Waits for the task's scope, to differ from `stale` if that is given. A string is evidence that all is done. */
  private async observe(walk: Walk, stale?: string): Promise<Sight | string | undefined> {
    const { task } = walk;
    const seen = await walk.until((scene): Sight | string | { url?: string } | undefined => {
      const [done, url, scope] = [task.precondition(scene), task.detour?.(scene), task.scope(scene)];
      if (done === undefined && (url || task.seeks?.(scene))) return { url };
      return done ?? (scope && fingerprint(scope) !== stale ? { scene, scope } : undefined);
    });
    if (typeof seen !== "object" || "scope" in seen) return seen ?? walk.scopeWhere(() => true, 0);
    const { url } = seen;
    await (url ? walk.take({ kind: "read", step: { type: "navigate", url }, url }) : walk.seek());
    return this.observe(walk);
  }

  private awaitChange(walk: Walk, { scope }: Sight): Promise<Sight | undefined> {
    // A form with no way on may be some other dialog, which came before the right one.
    const patienceMs = Math.min(scope.form ? Infinity : 2 * PATIENCE_MS, this.senses.viewer.timeoutMs);
    return walk.scopeWhere((now) => fingerprint(now) !== fingerprint(scope), patienceMs);
  }

  /** Asks the gate about the next step, on the page as it is now, and gives a late control time to appear. */
  private async decide(steps: [Step, ...Step[]], walk: Walk, lessons: Lessons, patienceMs: number): Promise<Move> {
    let move: Move = { kind: "unresolved", problem: `${describeStep(steps[0])}: its place is no longer in sight` };
    await walk.scopeWhere((scope) => {
      move = nextMove(steps, { task: walk.task, scene: walk.scene, scope, lessons });
      return move.kind !== "unresolved";
    }, patienceMs);
    return move;
  }

  private propose(
    walk: Walk,
    writes: Writes,
    origin: Pick<Proposal, "source" | "lessons" | "sequel" | "steps">,
  ): Proposal {
    const { task, scene } = walk;
    const scope = task.scope(scene);
    if (scope) checkForm(scope, task.text);
    return { ...origin, kind: "proposal", walk, writes, scene };
  }
}
