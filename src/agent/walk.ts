import { AppError } from "../errors.ts";
import type { Log } from "../log.ts";
import type { ActionExecutor } from "./action-executor.ts";
import type { Read } from "./gate.ts";
import { gather } from "./gather.ts";
import { describeStep } from "./plan.ts";
import { controlsIn, type Snapshot } from "./snapshot.ts";
import { type DoneStep, type Party, type Scene, type Scope, SOUGHT, type Task } from "./types.ts";
import type { Viewer, Wait } from "./viewer.ts";

const LOWER_PAGE_MS = 3000;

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
    await senses.viewer.open(task.startUrl);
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

  /** The same way so far, for a task that starts as this one does. */
  goOnAs(task: Task): Walk {
    return new Walk(task, this.scene, this.senses);
  }

  /** Looks until `read` gives something of the scene, or the time is up. */
  until<T>(read: (scene: Scene) => T | undefined, wait?: number | Wait): Promise<T | undefined> {
    return this.senses.viewer.until((page: Snapshot) => {
      this.scene = { ...this.scene, page };
      return read(this.scene);
    }, wait);
  }

  scopeWhere(test: (scope: Scope) => unknown, timeoutMs?: number): Promise<Sight | undefined> {
    return this.until((scene) => {
      const scope = this.task.scope(scene);
      return scope && test(scope) ? { scene, scope } : undefined;
    }, timeoutMs);
  }

  /** Gives the page's own requests time to be answered. */
  async idle(): Promise<void> {
    await this.until(() => true, { quietMs: 1 });
  }

  /** Why the task cannot go on. A page that is still loading is slow, and has not changed. */
  deadEnd(): AppError {
    const { viewer } = this.senses;
    return viewer.tab.traffic.isLoading ? viewer.stillLoading() : this.task.deadEnd(this.scene);
  }

  /** Runs a read step on the last snapshot. False if its control had changed, and nothing was done. */
  async take(read: Read): Promise<boolean> {
    const started = performance.now();
    const done = await this.senses.executor.read(read);
    this.senses.log.debug(
      `Step: ${describeStep(read.step)}: ${done ? "done" : "it changed"} (${Math.round(performance.now() - started)} ms)`,
    );
    if (done) this.record({ step: read.step, act: read.act, opened: read.url });
    return done;
  }

  /** Scrolls a list that loads in batches, for as long as the task seeks and the list grows. */
  async seek(): Promise<void> {
    const { viewer } = this.senses;
    const { ending } = await gather(viewer, {
      read: (page) => {
        this.scene = { ...this.scene, page };
        return { rows: controlsIn(page.root) };
      },
      key: ({ name, attrs }) => `${name} ${attrs?.href}`,
      isEnough: () => !this.task.seeks?.(this.scene),
    });
    // What was not found in a part of the list may be in the rest.
    if (ending === "loading") throw viewer.stillLoading();
    if (ending === "failed") throw new AppError("NETWORK", "A part of the list failed to load.", "Try again.");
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
