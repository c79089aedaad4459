import type { Part } from "../browser/writes.ts";
import type { AppError } from "../errors.ts";
import type { Control, Snapshot, Spot } from "../page/snapshot.ts";
import type { Commit } from "./commits/commit.ts";
import type { Step } from "./plan.ts";

/** One kind of write, for one subject: data and pure functions. Refusals are thrown as `AppError`s. */
export interface Task {
  verb: string;
  /** The user's exact text. With it the writes are one `type` and one commit; without it, one commit. */
  text?: string;
  /** Whatever else the user has given that decides what is sent. It is hashed. */
  details?: unknown;
  /** The address of the first place. */
  start: string | ((account: Party) => string);
  /** For the model, with placeholders for the subject and the text. Without a goal, no model is asked. */
  goal?: string;
  /** The subject, once the start page shows them. `hasWaited` is set on the last look, when the time is up. */
  identify(page: Snapshot, account: Party, hasWaited?: boolean): Party | undefined;
  /** Whether more must be known of the subject, which the lower part of their page may tell. */
  lacksAlias?(subject: Party): boolean;
  /** Asked at every look while preparing. Gives the evidence if it is done already, and throws if it cannot be done. */
  status(seen: Seen): string | undefined;
  /** Its screens, in order. */
  places: [Place, ...Place[]];
  /** Whether a control of this name does something else, or is another person's, wherever it may be. */
  forbids(name: string, subject: Party): boolean;
  /** What the page says that an approval relies on, such as the text to be replaced. It is shown and hashed. */
  premise?(seen: Seen): Premise | undefined;
  /** What the page shows before the write, such as the last message. None while that may still be loading. */
  baseline?(seen: Seen, hasWaited: boolean): Baseline | undefined;
  /** What its requests may say. The browser lets out no other write. */
  parts(seen: Seen): Part[];
  /** The error, if the page says outright that the site has refused the write. It proves nothing by itself. */
  refusal?(seen: Seen): AppError | undefined;
  /** The address at which the page, just after the commit, says that the write can be seen. */
  receipt?(seen: Seen): string | undefined;
  /** On a page loaded afresh: the proof that it was done, or the read step that leads towards it. */
  evidence(seen: Seen, baseline: Baseline, receipt?: string): string | Step | undefined;
  /** On the page that has the evidence: how many new copies of the write it shows. */
  copies?(seen: Seen, baseline: Baseline): number;
}

/** One screen of a task: a top card, a dialog, a composer. */
export interface Place {
  name: string;
  /** The subject's part of the place. None while the place is not in sight, or is someone else's. */
  find(seen: Seen): Scope | undefined;
  /** For a place that is drawn in stages: how long the page must have stood still before it is planned on. */
  quietMs?: number;
  /** What comes before planning here: an address that shows more, or scrolling a list, which ends in `LIST_END`. */
  detour?(seen: Seen): { goTo: string } | "scroll" | undefined;
  effectOf(control: Control, seen: Seen): Effect;
  /** The built-in plan: what can be done now, and as a hint for a model what usually follows. */
  recipe(seen: Seen, scope: Scope): { now: Step[]; later?: Step[] };
  /** If `url` is an address of this place, the steps that come to the same as opening it. */
  route?(url: string, seen: Seen): Step[] | undefined;
  /** If the place does not appear: what that shows about the site. The task then starts over, knowing it. */
  fallback?(seen: Seen): PastClicks | undefined;
  /** Why there is no way on from here. */
  deadEnd(seen: Seen): AppError;
  /** How the write is made, if it is made here. */
  commit?: Commit;
}

/** All that a task's functions may go by. */
export interface Seen {
  page: Snapshot;
  /** The start page before any step. A dialog or menu that was already there is not ours. */
  first: Snapshot;
  account: Party;
  subject: Party;
  /** Where the steps so far have led. */
  place: Place;
  trail: readonly DoneStep[];
  pastClicks: PastClicks;
}

/** The part of a page that belongs to the subject. It is all that a planner sees, and all that a step may touch. */
export interface Scope {
  text: string[];
  controls: Control[];
  /** Set once the place is ready to be written in. */
  form?: {
    editor?: Control;
    /** The most characters that the editor takes, where the page says so. */
    limit?: number;
    /** Whether the form is sent with Enter, having no Send button. */
    sendsOnEnter?: boolean;
    /** Set if the button that sends appears only after typing. It is then approved by its place, and found by it. */
    lateSend?: LateSend;
    /** The controls that say whose form it is. They must be unchanged at the very moment of the commit. */
    witnesses?: Control[];
    /** The fields that must then hold what they held at the last look. */
    fields?: Control[];
    /** The files that would be sent with it, and the way to add the task's own. */
    files?: HeldFile[];
    upload?: Spot | Control;
  };
}

export interface HeldFile {
  name: string;
  /** False while the page says that it is being uploaded, or that this has failed. */
  isReady: boolean;
  remove?: Control;
}

/** A button under its usual role and name, and where it appears, as in "under the comment box". */
interface LateSend extends ControlName {
  place: string;
  /** The one button in that place, once it is there. */
  control?: Control;
}

/** A page on which the task's place has been found. */
export interface ScopedPage {
  task: Task;
  seen: Seen;
  scope: Scope;
}

/** What using a control does. `act` names the step in the trail, and `to` is the place that it leads to. */
export type Effect =
  | { kind: "read"; act: string; to?: Place; loadsPage?: boolean }
  /** It might write at once, so `url` is opened in its place. */
  | { kind: "standIn"; act: string; to: Place; url: string }
  /** It either writes at once or leads on, so it needs an approval of its own. */
  | { kind: "mayCommit"; act: string; to: Place }
  | { kind: "commit" | "otherAct" | "unknown" };

/** A step that has been run, under the page's own role and name. */
export interface DoneStep {
  step: Step;
  act?: string;
  /** The address that it opened, if any. */
  opened?: string;
}

/** The act in the trail once a list has been scrolled as far as was needed, or to its end. */
export const LIST_END = "listEnd";

/** The acting account, or whom an action is for, as read from their page. */
export interface Party {
  name: string;
  url: string;
  /** Every address that means the same party, `url` among them. */
  aliases: string[];
  description?: string;
  /** Of a thing that a person has written: that person's address. Forgetting them forgets this too. */
  author?: string;
}

/** The last thing that the page showed before the commit, which evidence must be later than. */
export type Baseline = string | null;

export type Premise = Record<string, string>;

export interface ControlName {
  role: string;
  name: string;
}

/** What earlier runs have shown about the site's controls. */
export interface PastClicks {
  /** The address that should open a place showed nothing, so the task takes its other way there. */
  direct: boolean;
  /**
   * Controls that were confirmed, clicked, and proved only to open the form. They are clicked only after an approval,
   * and only under the premise of their own confirmation, such as a notice's text.
   */
  openers: (ControlName & { premise?: Premise })[];
  /** Controls that are named like reads, and have sent before. They count as unknown. */
  senders?: ControlName[];
}
