import { AppError } from "../errors.ts";
import { gather } from "../page/gather.ts";
import { PageInput } from "../page/input.ts";
import { controlsIn, type Snapshot } from "../page/snapshot.ts";
import { answered, type Viewer, type Wait } from "../page/viewer.ts";
import type { Read } from "./gate.ts";
import { learnerOf } from "./learner.ts";
import { describeStep, type Step } from "./plan.ts";
import {
  type DoneStep,
  LIST_END,
  type Party,
  type Place,
  type Scope,
  type ScopedPage,
  type Seen,
  type Task,
} from "./task.ts";

const LOWER_PAGE_MS = 3000;
/** How often one wait may stop to learn words. */
const MAX_LEARNING = 4;
const LACKS_WORDS = Symbol();

/** Enough of a scope to tell that the page has reacted. */
export function fingerprint(scope: Scope | undefined): string {
  return JSON.stringify(scope?.controls.map(({ role, name, value }) => [role, name, value?.trim()]) ?? null);
}

/** One run of a task from its start page: which place it is in, what it has seen there, and the steps taken. */
export class TaskRun {
  readonly viewer: Viewer;
  readonly task: Task;
  /** The last look. */
  seen: Seen;
  /** Whether a write that the lock has stopped ends the run. It does while nothing should be sent. */
  endsAtStops = false;
  /** The last look before another address was opened. */
  private beforeLeaving: Seen | undefined;
  /** The fingerprint of the scope before the last click, until the next look has waited for it to change. */
  private beforeClick: string | undefined;

  private constructor(viewer: Viewer, task: Task, seen: Seen) {
    this.viewer = viewer;
    this.task = task;
    this.seen = seen;
  }

  static async start(viewer: Viewer, task: Task, account: Party, timeoutMs?: number): Promise<TaskRun> {
    const start = typeof task.start === "string" ? task.start : task.start(account);
    await viewer.open(start);
    const identify = (
      page: Snapshot,
      hasWaited = false,
    ): Pick<Seen, "page" | "first" | "account" | "subject"> | undefined => {
      const subject = task.identify(page, account, hasWaited);
      return subject && { page, first: page, account, subject };
    };
    const pastClicks = { direct: false, openers: [] };
    const fresh = { place: task.places[0], trail: [], pastClicks };
    // The words that tell whose page it is may themselves be new.
    const withNewWords = async (): Promise<ReturnType<typeof identify>> => {
      const [page, subject] = [await viewer.look(), { name: "", url: start, aliases: [start] }];
      const hasLearned = await learnerOf(viewer)?.learnAtDeadEnd({ page, first: page, account, subject, ...fresh });
      return hasLearned ? identify(await viewer.look(), true) : undefined;
    };
    const found =
      (await viewer.until(identify, timeoutMs && Math.min(timeoutMs, viewer.timeoutMs))) ??
      identify(await viewer.look(), true) ??
      (await withNewWords());
    if (!found) {
      throw new AppError(
        "LINKEDIN_CHANGED",
        `${start} does not show whose page it is in a form that this version knows.`,
        "Do it in your own browser.",
      );
    }
    const subject = await withAllAliases(viewer, task, found);
    return new TaskRun(viewer, task, { ...found, subject, ...fresh });
  }

  /** A copy of this run for a task that has the same places, such as one made again from the same request. */
  goOnAs(task: Task): TaskRun {
    const place = task.places[this.task.places.indexOf(this.seen.place)] ?? task.places[0];
    return new TaskRun(this.viewer, task, { ...this.seen, place });
  }

  get onStartPage(): Seen {
    return this.beforeLeaving ?? this.seen;
  }

  /** A page that writes something else as it loads is only warned of. One that answers our input so is not used. */
  checkStops(): void {
    if (!this.endsAtStops) return;
    const isOwn = (acts: string[]): boolean => this.task.parts(this.seen).some(({ act }) => acts.includes(act));
    const [stop] = this.viewer.tab.lock.takeStops(({ acts, followsInput }) => followsInput || isOwn(acts));
    if (stop) throw stop.error;
  }

  get scope(): Scope | undefined {
    return this.seen.place.find(this.seen);
  }

  /** Waits for the place, and takes its detours. A string is evidence that the task is done already. */
  async look(): Promise<ScopedPage | string | undefined> {
    const { task, beforeClick } = this;
    this.beforeClick = undefined;
    const found = await this.until(
      (seen) => {
        const done = task.status(seen);
        if (done !== undefined) return done;
        const [detour, scope] = [seen.place.detour?.(seen), this.scope];
        if (detour) return { detour };
        return scope && fingerprint(scope) !== beforeClick ? { task, seen, scope } : undefined;
      },
      { quietMs: this.seen.place.quietMs },
    ).catch((error: unknown) => {
      // A stand-in whose address does not exist has shown nothing, like one that stays empty.
      if (error instanceof AppError && error.code === "NOT_FOUND" && isAfterStandIn(this.seen)) return null;
      throw error;
    });
    if (found === null) return undefined;
    if (typeof found !== "object" || !found.detour) return found ?? this.scopeWhere(() => true, 0);
    const url = found.detour === "scroll" ? undefined : found.detour.goTo;
    await (url ? this.take({ kind: "read", step: { type: "navigate", url }, url }) : this.scrollList());
    return this.look();
  }

  /** Runs a step that the gate has found to be a read. False if its control had changed, and nothing was done. */
  async take({ step, act, to, url, control, loadsPage }: Read): Promise<boolean> {
    const { viewer, task, seen } = this;
    const started = performance.now();
    const place = to ?? (url ? task.places.find((candidate) => candidate.route?.(url, seen)) : undefined);
    let isDone = true;
    if (url) this.beforeLeaving ??= seen;
    if (url) await viewer.open(url);
    else if (step.type === "scroll") await answered(viewer.current.scroll());
    else if (control) {
      const click = (): Promise<boolean> => new PageInput(viewer).input("click", control);
      isDone = await (loadsPage ? viewer.tab.paced(click) : click());
      if (isDone) this.beforeClick = fingerprint(this.scope);
    }
    const ms = Math.round(performance.now() - started);
    viewer.log.debug(`Step: ${describeStep(step)}: ${isDone ? "done" : "it changed"} (${ms} ms)`);
    if (isDone) this.record({ step, act, opened: url }, place);
    return isDone;
  }

  record(done: DoneStep, place: Place = this.seen.place): void {
    this.seen = { ...this.seen, place, trail: [...this.seen.trail, done] };
  }

  /** The place has not appeared. Starts over if it has a fallback, and gives the steps to take again. */
  async fallBack(): Promise<Step[]> {
    const { place, trail, account } = this.seen;
    const pastClicks = place.fallback?.(this.seen);
    if (!pastClicks) throw this.deadEnd();
    this.seen = { ...(await TaskRun.start(this.viewer, this.task, account)).seen, pastClicks };
    return trail.map(({ step }) => step);
  }

  /** Waits for `scope` to change, since there is no plan for it as it is. */
  async awaitChange(scope: Scope, patienceMs: number): Promise<void> {
    // A form gets the whole time, since it may be some other dialog that came before the right one.
    const timeoutMs = Math.min(scope.form ? Infinity : patienceMs, this.viewer.timeoutMs);
    if (!(await this.scopeWhere((now) => fingerprint(now) !== fingerprint(scope), timeoutMs))) throw this.deadEnd();
  }

  /** Looks until `read` gives something, or the time is up. Words that the page lacks are learned before it is read. */
  async until<T>(read: (seen: Seen) => T | undefined, wait?: number | Wait): Promise<T | undefined> {
    const { viewer } = this;
    const learner = learnerOf(viewer);
    for (let round = 0; ; round++) {
      const found = await viewer.until((page) => {
        this.seen = { ...this.seen, page };
        this.checkStops();
        return learner?.lacks(this.seen) && round < MAX_LEARNING ? LACKS_WORDS : read(this.seen);
      }, wait);
      if (found !== LACKS_WORDS) return found;
      // What was missing may only have been late.
      this.seen = { ...this.seen, page: await viewer.settled(learner?.quietMs) };
      await learner?.learn(this.seen);
      // Readers keep what they have made of a snapshot, so new words need a new one.
      await viewer.look();
    }
  }

  /** Whether new words have been learned where `error` says that no plan leads on. */
  async learnsFrom(error: unknown): Promise<boolean> {
    if (!(error instanceof AppError) || !["NO_PLAN", "LINKEDIN_CHANGED"].includes(error.code)) return false;
    if (!(await learnerOf(this.viewer)?.learnAtDeadEnd(this.seen))) return false;
    this.seen = { ...this.seen, page: await this.viewer.look() };
    return true;
  }

  scopeWhere(test: (scope: Scope) => unknown, timeoutMs?: number): Promise<ScopedPage | undefined> {
    return this.until((seen) => {
      const { task, scope } = this;
      return scope && test(scope) ? { task, seen, scope } : undefined;
    }, timeoutMs);
  }

  /** Gives the page's own requests time to be answered. */
  async idle(): Promise<void> {
    await this.until(() => true, { quietMs: 1 });
  }

  /** Why the task cannot go on. A page that is still loading is slow, and has not changed. */
  deadEnd(): AppError {
    return this.viewer.tab.traffic.isLoading ? this.viewer.stillLoading() : this.seen.place.deadEnd(this.seen);
  }

  /** Scrolls a list that loads in batches, for as long as the place asks for it and the list grows. */
  async scrollList(): Promise<void> {
    const { ending } = await gather(this.viewer, {
      read: (page) => {
        this.seen = { ...this.seen, page };
        return { rows: controlsIn(page.root) };
      },
      key: ({ name, attrs }) => `${name} ${attrs?.href}`,
      isEnough: () => this.seen.place.detour?.(this.seen) !== "scroll",
    });
    // What was not found in a part of the list may be in the rest.
    if (ending === "loading") throw this.viewer.stillLoading();
    if (ending === "failed") throw new AppError("NETWORK", "A part of the list failed to load.", "Try again.");
    if (ending === "tooLong")
      throw new AppError("PAGE_TOO_LARGE", "The list is too long to be read to its end.", "Do it in your own browser.");
    this.record({ step: { type: "scroll" }, act: LIST_END });
  }
}

/** Whether the last step opened an address in place of a click. */
export function isAfterStandIn({ trail }: Seen): boolean {
  const last = trail.at(-1);
  return last?.opened !== undefined && last.step.type === "click";
}

async function withAllAliases(
  viewer: Viewer,
  task: Task,
  { subject, account }: Pick<Seen, "subject" | "account">,
): Promise<Party> {
  if (!task.lacksAlias?.(subject)) return subject;
  await viewer.scrollToEnd();
  const fuller = await viewer.until((page) => {
    const found = task.identify(page, account);
    return found?.url === subject.url && !task.lacksAlias?.(found) ? found : undefined;
  }, LOWER_PAGE_MS);
  return fuller ?? subject;
}
