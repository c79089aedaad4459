import type { AppError } from "../errors.ts";
import type { Form } from "./form.ts";
import type { Step } from "./plan.ts";
import type { Control, Snapshot } from "./snapshot.ts";

/** The acting account, or whom an action is for, as read from their page. */
export interface Party {
  name: string;
  url: string;
  /** Every address that means the same party, `url` among them. */
  aliases: string[];
  description?: string;
}

/** A step that has been run, under the page's own role and name. */
export interface DoneStep {
  step: Step;
  /** What the task called this step, so that it can tell how far things have come. */
  act?: string;
  /** The address that it opened, if any. */
  opened?: string;
}

/** All that a task's functions may go by. */
export interface Scene {
  page: Snapshot;
  /** The start page before any step. A dialog or menu that was already there is not ours. */
  first: Snapshot;
  account: Party;
  subject: Party;
  trail: readonly DoneStep[];
}

/** The part of a page that belongs to the subject. It is all that a planner sees, and all that a step may touch. */
export interface Scope {
  place: string;
  text: string[];
  controls: Control[];
  /** Set where the place is the task's form, the only place to write in. */
  form?: {
    editor?: Control;
    /** The most characters that the editor takes, where the page says so. */
    limit?: number;
    /** Whether the form is sent with Enter, having no Send button. */
    sendsOnEnter?: boolean;
    /** The controls that say whose form it is. They must be unchanged at the very moment of the commit. */
    witnesses?: Control[];
    /** The text takes the place of what the editor holds. Otherwise that is a draft, and is left alone. */
    replaces?: boolean;
    /** Switches that are on, and must be off at the commit. */
    untick?: Control[];
  };
}

/** What using a control does, as far as the task knows. */
export type Effect =
  | { kind: "read"; act: string; loadsPage?: boolean }
  /** It might write at once, so `url` is opened in its place. */
  | { kind: "standIn"; act: string; url: string }
  | { kind: "commit" }
  | { kind: "otherAct" }
  | { kind: "unknown" };

/** The last thing that the page showed before the commit, which evidence must be later than. */
export type Baseline = string | null;

export const SOUGHT = "sought";

export type Premise = Record<string, string>;

/** One kind of write, for one subject: data and pure functions. Refusals are thrown as `AppError`s. */
export interface Task {
  verb: string;
  /** The user's exact text. With it the writes are one `type` and one commit; without it, one commit. */
  text?: string;
  /** Whatever else the user has given that decides what is sent. It is hashed. */
  details?: unknown;
  startUrl: string;
  /** For the model. It names the subject and the text by their placeholders only. */
  goal: string;

  /** The subject, once the start page shows them. */
  identify(page: Snapshot, account: Party): Party | undefined;
  /** Whether more must be known of the subject, which the lower part of their page may tell. */
  lacksAlias?(subject: Party): boolean;
  /** Asked of every scene while preparing. Gives the evidence if it is already done. */
  precondition(scene: Scene): string | undefined;
  /** The owner check. None while the place that should come next is not in sight, or is someone else's. */
  scope(scene: Scene): Scope | undefined;
  /** An address to open because the place in sight cannot prove whose it is. */
  detour?(scene: Scene): string | undefined;
  /** Whether the subject may be further down a list. Once its end is reached, the trail has the act `SOUGHT`. */
  seeks?(scene: Scene): boolean;

  effectOf(control: Control, scene: Scene): Effect;
  /** Whether a control of this name does something else, or is another person's, wherever it may be. */
  forbids(name: string, subject: Party): boolean;
  /** The steps that come to the same as opening `url`. None if it is no route of this task. */
  route(url: string, scene: Scene): Step[] | undefined;
  /** Whether a stand-in that showed nothing may give way to the click itself, as the commit. */
  clickMayCommit?: boolean;

  /** The built-in plan: what can be done in this scene, and what usually follows. */
  recipe(scene: Scene, scope: Scope): { now: Step[]; later: Step[] };
  /** Why there is no way on from this scene. */
  deadEnd(scene: Scene): AppError;

  /** What the page says that an approval relies on, such as the text to be replaced. It is shown and hashed. */
  premise?(scene: Scene): Premise | undefined;
  /** The site's own "are you sure?" after the commit. One approval covers both clicks. */
  followUp?: { name: string; find(scene: Scene): Control | undefined };
  /** With a form, the click that the plan ends in only opens it. */
  form?: Form;

  /** None while what precedes the write may still be loading. */
  baseline(scene: Scene, hasWaited: boolean): Baseline | undefined;
  /** The site's refusal of the commit, in so many words. */
  refusal(scene: Scene): AppError | undefined;
  /** On a page loaded afresh: the proof that it was done, or the read step that leads towards it. */
  evidence(scene: Scene, baseline: Baseline): { proof: string } | { next: Step } | undefined;
}

export type PlanSource = "model" | "recipe" | "file";

export interface ControlName {
  role: string;
  name: string;
}

/** What earlier runs of one action have shown about the site. */
export interface Lessons {
  /** The stand-in showed nothing, so the click itself is the commit. */
  direct: boolean;
  /** Controls that were confirmed, clicked, and proved only to open the form. They are clicked only after an approval. */
  openers: ControlName[];
  /** Controls that are named like reads, and have sent before. They count as unknown. */
  senders?: ControlName[];
}
