import { AppError } from "../errors.ts";
import type { Log } from "../log.ts";
import type { ActionExecutor } from "./action-executor.ts";
import type { Read } from "./gate.ts";
import { describeStep } from "./plan.ts";
import { controlsIn, type Snapshot } from "./snapshot.ts";
import { type DoneStep, type Party, type Scene, type Scope, SOUGHT, type Task } from "./types.ts";
import type { Viewer } from "./viewer.ts";

const LOWER_PAGE_MS = 3000;
const IDLE_MS = 3000;
const MAX_BATCHES = 20;

export interface Senses {
  viewer: Viewer;
  executor: ActionExecutor;
  log: Log;
}

export interface Sight {
  scene: Scene;
  scope: Scope;
}

/** Enough of a scope to tell that the page has reacted. */
export function fingerprint(scope: Scope | undefined): string {
  return JSON.stringify([scope?.place, scope?.controls.map(({ role, name, value }) => [role, name, value?.trim()])]);
}

/** One way through the site for a task, from its start page: whom it is about, and the steps taken. */
export class Walk {
  readonly task: Task;
  /** The scene as it was last seen. */
  scene: Scene;
  private readonly senses: Senses;

  private constructor(task: Task, scene: Scene, senses: Senses) {
    this.task = task;
    this.scene = scene;
    this.senses = senses;
  }

  static async begin(task: Task, account: Party, senses: Senses, timeoutMs?: number): Promise<Walk> {
    await senses.viewer.open(task.startUrl, timeoutMs);
    const scene = await senses.viewer.until((page) => {
      const subject = task.identify(page, account);
      return subject && { page, first: page, account, subject, trail: [] };
    }, timeoutMs && Math.min(timeoutMs, senses.viewer.timeoutMs));
    if (scene) return new Walk(task, { ...scene, subject: await completed(scene, task, senses.viewer) }, senses);
    throw new AppError(
      "LINKEDIN_CHANGED",
      `${task.startUrl} does not show whose page it is in a form that this version knows. Nothing was sent.`,
      "Run `linkedin doctor --live`, and report what it prints.",
    );
  }

  /** Looks until `read` gives something of the scene, or the time is up. */
  until<T>(read: (scene: Scene) => T | undefined, timeoutMs?: number): Promise<T | undefined> {
    return this.senses.viewer.until((page: Snapshot) => {
      this.scene = { ...this.scene, page };
      return read(this.scene);
    }, timeoutMs);
  }

  scopeWhere(test: (scope: Scope) => unknown, timeoutMs?: number): Promise<Sight | undefined> {
    return this.until((scene) => {
      const scope = this.task.scope(scene);
      return scope && test(scope) ? { scene, scope } : undefined;
    }, timeoutMs);
  }

  /** Gives the page's own requests a short time to be answered. */
  async idle(): Promise<void> {
    await this.until(() => (this.senses.viewer.tab.isWaitingSince(Date.now() - IDLE_MS) ? undefined : true), IDLE_MS);
  }

  /** Runs a read step on the last snapshot. False if its control had changed, and nothing was done. */
  async take(read: Read): Promise<boolean> {
    const started = Date.now();
    const done = await this.senses.executor.read(read);
    this.senses.log.debug(
      `Step: ${describeStep(read.step)}: ${done ? "done" : "it changed"} (${Date.now() - started} ms)`,
    );
    if (done) this.record({ step: read.step, act: read.act, opened: read.url });
    return done;
  }

  /** Scrolls a list that loads in batches, for as long as the task seeks and the list grows. */
  async seek(): Promise<void> {
    const seeks = (scene: Scene): boolean => this.task.seeks?.(scene) ?? false;
    for (let batch = 0; batch < MAX_BATCHES && seeks(this.scene); batch++) {
      const size = controlsIn(this.scene.page.root).length;
      await this.senses.viewer.scrollToEnd();
      const hasChanged = (scene: Scene): true | undefined =>
        controlsIn(scene.page.root).length !== size || !seeks(scene) || undefined;
      if (!(await this.until(hasChanged, LOWER_PAGE_MS))) break;
    }
    this.record({ step: { type: "scroll" }, act: SOUGHT });
  }

  record(done: DoneStep): void {
    this.scene = { ...this.scene, trail: [...this.scene.trail, done] };
  }
}

async function completed({ subject, account }: Scene, task: Task, viewer: Viewer): Promise<Party> {
  if (!task.lacksAlias?.(subject)) return subject;
  await viewer.scrollToEnd();
  const fuller = await viewer.until((page) => {
    const seen = task.identify(page, account);
    return seen?.url === subject.url && !task.lacksAlias?.(seen) ? seen : undefined;
  }, LOWER_PAGE_MS);
  return fuller ?? subject;
}
