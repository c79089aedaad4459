import { AppError } from "../errors.ts";
import { hasLedOn } from "./outcome.ts";
import type { ControlName, Scope } from "./types.ts";
import type { Viewer } from "./viewer.ts";
import type { Walk } from "./walk.ts";

interface Click {
  control: ControlName;
  walk: Walk;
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
  readonly walk: Walk;
  readonly ending: Ending;
  readonly signs: Signs;

  constructor({ control, walk }: Click, ending: Ending, signs: Signs) {
    super(
      "OUTCOME_UNKNOWN",
      `The click on ${JSON.stringify(control.name)} did not lead on, and may have sent.`,
      "Look on the site before you try again.",
    );
    this.control = control;
    this.walk = walk;
    this.ending = ending;
    this.signs = signs;
  }
}

/** Keeps the last click in a form in mind until the page has shown that it only led on. */
export class ClickWatch {
  private readonly viewer: Viewer;
  private click: Click | undefined;

  constructor(viewer: Viewer) {
    this.viewer = viewer;
  }

  /** Watches the click that `take` makes. `take` says whether it reached its control. */
  async watch(click: Omit<Click, "at">, take: () => Promise<boolean>): Promise<boolean> {
    const earlier = this.click;
    this.click = { ...click, at: performance.now() };
    const isTaken = await take();
    if (!isTaken) this.click = earlier;
    return isTaken;
  }

  /** Forgets the click if the scene that was last seen shows where it led. */
  update(): void {
    if (!this.click) return;
    const { walk, before } = this.click;
    const scope = walk.task.scope(walk.scene);
    if (scope && hasLedOn(scope, before, walk)) this.click = undefined;
  }

  /** Throws if preparing has come to this end after a click that is not accounted for. */
  check(ending: Ending): void {
    this.update();
    if (!this.click) return;
    const { walk, at } = this.click;
    const { task, scene } = walk;
    const { traffic } = this.viewer.tab;
    const isStillOpen = task.scope(scene)?.form !== undefined && traffic.waitingSince < at;
    const heldBack = isStillOpen || task.refusal(scene) !== undefined;
    throw new UnsureClick(this.click, ending, { sentData: traffic.sendsSince(at) !== "none", heldBack });
  }
}
