import { AppError } from "../errors.ts";
import type { Click } from "./finding.ts";
import { isAmong, type Read } from "./gate.ts";
import { hasLedOn } from "./reaction.ts";
import type { ControlName, Party, Scope } from "./task.ts";
import type { TaskRun } from "./task-run.ts";

interface WatchedClick {
  control: ControlName;
  /** The place as it was before the click. */
  before: Scope;
  at: number;
}

/** A click that should only have led on did not, so it may have sent. Whoever catches this finds out, and records it. */
export class UnsureClick extends AppError {
  readonly control: ControlName;
  readonly run: TaskRun;
  readonly click: Click;

  constructor(run: TaskRun, control: ControlName, click: Click) {
    super(
      "OUTCOME_UNKNOWN",
      `The click on ${JSON.stringify(control.name)} did not lead on, and may have sent.`,
      "Look on the site before you try again.",
    );
    this.control = control;
    this.run = run;
    this.click = click;
  }
}

/** Only its label says that a click in a form is a read, so it is kept in mind until the page shows where it led. */
export class ClickWatch {
  private readonly run: TaskRun;
  private readonly beforeOpener: ((subject: Party) => Promise<void>) | undefined;
  private click: WatchedClick | undefined;

  constructor(run: TaskRun, beforeOpener?: (subject: Party) => Promise<void>) {
    this.run = run;
    this.beforeOpener = beforeOpener;
  }

  /** Takes a read step, and watches it if it is a click in a form or on an opener. Says whether it was taken. */
  async take(read: Read): Promise<boolean> {
    const { run, click: earlier } = this;
    const before = run.scope;
    if (!read.control || !before) return run.take(read);
    // A click that is held back for its words is not made, so it must not be watched.
    await run.viewer.words?.beforeInput(read.control);
    const control = { role: read.control.role, name: read.control.name };
    if (isAmong(control, run.seen.pastClicks.openers)) {
      if (!this.beforeOpener) throw new Error("An opener is clicked only on an approval");
      await this.beforeOpener(run.seen.subject);
    } else if (!before.form) return run.take(read);
    this.click = { control, before, at: performance.now() };
    const isTaken = await run.take(read);
    if (!isTaken) this.click = earlier;
    return isTaken;
  }

  /** Forgets the click if the last look shows where it led. */
  update(): void {
    const scope = this.click && this.run.scope;
    if (this.click && scope && hasLedOn(scope, this.click.before, this.run.seen)) this.click = undefined;
  }

  /** Throws if preparing has ended, with `cause` or as done already, after a click that is not accounted for. */
  check(cause: AppError | undefined): void {
    this.update();
    if (!this.click) return;
    const { run } = this;
    const { control, at } = this.click;
    const isStillOpen = run.scope?.form !== undefined && run.viewer.tab.traffic.waitingSince < at;
    const isHeldBack = isStillOpen || cause?.code === "REQUEST_STOPPED" || run.task.refusal?.(run.seen) !== undefined;
    throw new UnsureClick(run, control, { at, baseline: null, cause, isHeldBack });
  }
}
