import { AppError } from "../errors.ts";
import { hasLedOn } from "./evidence.ts";
import { isAmong, type Read } from "./gate.ts";
import type { ControlName, Party, Scope } from "./task.ts";
import type { TaskRun } from "./task-run.ts";

interface Click {
  control: ControlName;
  /** The place as it was before the click. */
  before: Scope;
  at: number;
}

/** How preparing ended: the page showed the task as done, or something was thrown. */
type Ending = { evidence: string } | { error: unknown };

/** What the page did after the click. */
interface Signs {
  sentData: boolean;
  /** It kept its form open, or refused in so many words. */
  heldBack: boolean;
}

/** A click that should only have led on did not, so it may have sent. Whoever catches this finds out, and records it. */
export class UnsureClick extends AppError {
  readonly control: ControlName;
  readonly run: TaskRun;
  readonly ending: Ending;
  readonly signs: Signs;

  constructor(run: TaskRun, control: ControlName, ending: Ending, signs: Signs) {
    super(
      "OUTCOME_UNKNOWN",
      `The click on ${JSON.stringify(control.name)} did not lead on, and may have sent.`,
      "Look on the site before you try again.",
    );
    this.control = control;
    this.run = run;
    this.ending = ending;
    this.signs = signs;
  }
}

/** Only its label says that a click in a form is a read, so it is kept in mind until the page shows where it led. */
export class ClickWatch {
  private readonly run: TaskRun;
  private readonly beforeOpener: ((subject: Party) => Promise<void>) | undefined;
  private click: Click | undefined;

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
    await run.viewer.words?.beforeInput?.(read.control);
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

  /** Throws if preparing has come to this end after a click that is not accounted for. */
  check(ending: Ending): void {
    this.update();
    if (!this.click) return;
    const { run } = this;
    const { control, at } = this.click;
    const { traffic } = run.viewer.tab;
    const isStillOpen = run.scope?.form !== undefined && traffic.waitingSince < at;
    const heldBack = isStillOpen || run.task.refusal?.(run.seen) !== undefined;
    throw new UnsureClick(run, control, ending, { sentData: traffic.sendsSince(at) !== "none", heldBack });
  }
}
