import { canonicalJson } from "../approval/hash.ts";
import { AppError } from "../errors.ts";
import { fold, labelsOf, textOf } from "../page/page-text.ts";
import { type Control, controlsIn, isClickable } from "../page/snapshot.ts";
import { flag, say } from "../text/advice.ts";
import {
  actsOnControl,
  type ControlStep,
  clickOn,
  describeStep,
  isPassive,
  NAME_PLACEHOLDER,
  type Step,
  TEXT_PLACEHOLDER,
} from "./plan.ts";
import { resolveControl } from "./resolve.ts";
import type { ControlName, Effect, Place, ScopedPage, Seen } from "./task.ts";

/** A step that changes nothing. With `url`, that is opened and the control is not touched. */
export interface Read {
  kind: "read";
  step: Step;
  act?: string;
  to?: Place;
  control?: Control;
  url?: string;
  loadsPage?: boolean;
}

export interface Writes {
  kind: "writes";
  /** Which of the task's places they are made in, by its index. */
  place: number;
  /** Where the text goes, if there is one. */
  editor?: Control;
  /** With `place`, the control is yet to appear there. */
  commit: { type: "click" | "press"; control: ControlName; place?: string };
  act?: string;
  to?: Place;
  /** The commit is a click that may send, or may only lead on to the form. */
  tentative: boolean;
  /** The task does not know the commit control. */
  unfamiliar: boolean;
}

export type Move = Read | Writes | { kind: "replace"; steps: Step[] } | { kind: "unresolved"; problem: string };

export function rejected(reason: string): AppError {
  return new AppError(
    "PLAN_REJECTED",
    `The plan was rejected: ${reason}.`,
    say`Try again, or use the built-in plan with ${flag("--planner", "recipe")}.`,
  );
}

/** Checks all that can be checked of a new plan before any of it runs, and turns its element ids into names. */
export function admit(plan: Step[], here: ScopedPage): Step[] {
  const { task, seen } = here;
  const steps = plan.map((step) => (actsOnControl(step) ? named(step, here) : step));
  const acting = steps.filter((step) => !isPassive(step));
  for (const [index, step] of acting.entries()) {
    const after = acting.length - index - 1;
    if (step.type === "navigate" && !routeTo(step.url, here)) {
      throw rejected(`it opens ${step.url}, which is no page of this task`);
    }
    if (!actsOnControl(step)) continue;
    if (step.type === "click" && step.name && task.forbids(step.name, seen.subject)) throw otherAct(step);
    if (step.type === "type") {
      if (task.text === undefined) throw rejected("it types, and this task has no text");
      if (step.text !== TEXT_PLACEHOLDER && step.text !== task.text)
        throw rejected("it types a text that is not yours");
      if (after !== 1) throw rejected("typing must be followed by exactly one step, which sends");
    } else if (step.type === "press") {
      if (step.key !== "Enter" || after > 0) throw rejected("the only key allowed is Enter, as the last step");
    } else if (step.type !== "click") throw rejected(`this task has no "${step.type}" step`);
  }
  return steps.map((step) => (step.type === "type" ? { ...step, text: TEXT_PLACEHOLDER } : step));
}

function routeTo(url: string, { task, seen }: ScopedPage): Step[] | undefined {
  return task.places.map((place) => place.route?.(url, seen)).find(Boolean);
}

function named(step: ControlStep, { seen, scope }: ScopedPage): ControlStep {
  const name = step.name?.replaceAll(NAME_PLACEHOLDER, () => seen.subject.name);
  const control = step.elementId ? controlsIn(seen.page.root).find(({ id }) => id === step.elementId) : undefined;
  if (!control) return step.elementId && name === undefined ? { ...step, role: undefined } : { ...step, name };
  const isCopy = (own: Control): boolean =>
    own.name === control.name &&
    own.attrs?.href === control.attrs?.href &&
    (own.attrs?.href !== undefined || fold(own.name).includes(fold(seen.subject.name)));
  if (!scope.controls.some((own) => own === control || isCopy(own))) {
    throw rejected(`${control.role} "${control.name}" is not part of ${seen.subject.name}'s ${seen.place.name}`);
  }
  return { ...step, elementId: undefined, role: control.role, name: control.name };
}

/** Decides what the first of `steps` is. Only the task's knowledge makes a step a read; all else is a write. */
export function nextMove([step, ...rest]: [Step, ...Step[]], here: ScopedPage): Move {
  const { seen, scope } = here;
  if (step.type === "navigate") {
    const steps = routeTo(step.url, here) ?? [];
    const [only] = steps;
    return only?.type === "navigate" ? { kind: "read", step: only, url: only.url } : { kind: "replace", steps };
  }
  if (step.type === "verify" && !fold(textOf(seen.page.root)).includes(fold(step.condition))) {
    return { kind: "unresolved", problem: `${describeStep(step)}: that text is not on the page` };
  }
  if (!actsOnControl(step)) return { kind: "read", step };
  const later = rest.filter((next) => !isPassive(next));
  if (step.type !== "click") return typeAndCommit(step, later, here);

  const control = resolveControl(step, scope.controls);
  if (typeof control === "string")
    return wasDone(step, seen) ? { kind: "replace", steps: [] } : unresolved(step, control);
  const effect = effectOf(control, here);
  if (effect.kind === "read") return { ...effect, step: clickOn(control), control };
  if (effect.kind === "standIn") return { ...effect, kind: "read", step: clickOn(control) };
  return clickAlone(control, effect, later, here);
}

export function isAmong({ role, name }: ControlName, names: ControlName[] = []): boolean {
  return names.some((other) => other.role === role && other.name === name);
}

function isChoice({ role }: Control): boolean {
  return role === "radio" || role === "menuitemradio";
}

function effectOf(control: Control, { task, seen }: ScopedPage): Effect {
  const { senders } = seen.pastClicks;
  const openers = seen.pastClicks.openers.filter(
    ({ premise }) => canonicalJson(premise) === canonicalJson(task.premise?.(seen)),
  );
  const effect = seen.place.effectOf(control, seen);
  // A choice can lead on, where the place says so. It never sends.
  if (!isClickable(control) && !(isChoice(control) && effect.kind === "read")) return { kind: "otherAct" };
  if (effect.kind === "commit" || effect.kind === "otherAct") return effect;
  if (isAmong(control, openers))
    return "act" in effect ? { kind: "read", act: effect.act, to: effect.to } : { kind: "read", act: "opener" };
  return effect.kind === "read" && isAmong(control, senders) ? { kind: "unknown" } : effect;
}

/** Whether the trail has this click already. A model that plans again often repeats the steps that it has taken. */
function wasDone({ name }: ControlStep, { trail, first }: Seen): boolean {
  if (name === undefined) return false;
  const isSame = (done: string | undefined): boolean =>
    fold(done ?? "") === fold(name) ||
    controlsIn(first.root).some((control) => control.name === done && labelsOf(control).includes(fold(name)));
  return trail.some(({ step }) => step.type === "click" && isSame(step.name));
}

/** A write that is one click: the commit of a task without text, or a click that may lead on to the form. */
function clickAlone(control: Control, effect: Effect, later: Step[], here: ScopedPage): Writes {
  const { task, scope } = here;
  const step = clickOn(control);
  const writes = {
    kind: "writes",
    place: placeIndex(here),
    commit: { type: "click", control },
    unfamiliar: effect.kind === "unknown",
  } as const;
  if (effect.kind === "otherAct") throw otherAct(step);
  if (effect.kind === "mayCommit") return { ...writes, act: effect.act, to: effect.to, tentative: true };
  if (!scope.form || (effect.kind === "unknown" && knowsTheWay(here))) throw extra(step);
  const [next] = later;
  const nextIsHere = next && actsOnControl(next) && resolveControl(next, scope.controls) !== "missing";
  if (effect.kind === "unknown" && !scope.form.editor && !nextIsHere) return { ...writes, tentative: true };
  if (next) throw extra(effect.kind === "commit" ? next : step);
  if (task.text !== undefined) throw rejected("it sends without your text");
  return { ...writes, tentative: false };
}

/** Where the task knows a control that leads on, an unknown one is never the way. */
function knowsTheWay(here: ScopedPage): boolean {
  const { task, scope } = here;
  const wanted = task.text === undefined || scope.form?.editor ? "commit" : "read";
  return scope.controls.some((control) => effectOf(control, here).kind === wanted);
}

function typeAndCommit(step: ControlStep, later: Step[], here: ScopedPage): Move {
  const { scope } = here;
  const [last] = later;
  if (step.type !== "type" || later.length !== 1 || (last?.type !== "click" && last?.type !== "press")) {
    throw rejected("its writes are not one typing of your text and then one send");
  }
  // A form's other fields do not make "the text box" ambiguous.
  const editor = resolveControl(
    step,
    step.name === undefined && scope.form?.editor ? [scope.form.editor] : scope.controls,
  );
  if (typeof editor === "string") return unresolved(step, editor);
  if (editor !== scope.form?.editor) throw rejected(`${editor.role} "${editor.name}" is not the box for your text`);
  const writes = { kind: "writes", place: placeIndex(here), editor, tentative: false } as const;
  if (last.type === "press") {
    if (!scope.form.sendsOnEnter) throw rejected("it presses Enter, and this form is sent with a button");
    const isElsewhere = last.name !== undefined && resolveControl(last, [editor]) !== editor;
    if (isElsewhere) throw extra(last);
    return { ...writes, commit: { type: "press", control: editor }, unfamiliar: false };
  }
  if (scope.form.lateSend) {
    const { role, name, place } = scope.form.lateSend;
    if (fold(last.name ?? "") !== fold(name)) throw otherAct(last);
    return { ...writes, commit: { type: "click", control: { role, name }, place }, unfamiliar: false };
  }
  const control = resolveControl(last, scope.controls);
  if (typeof control === "string") return unresolved(last, control);
  const { kind } = effectOf(control, here);
  if (kind !== "commit" && (kind !== "unknown" || knowsTheWay(here))) throw otherAct(last);
  return { ...writes, commit: { type: "click", control }, unfamiliar: kind === "unknown" };
}

function placeIndex({ task, seen }: ScopedPage): number {
  return task.places.indexOf(seen.place);
}

function unresolved(step: Step, why: "missing" | "ambiguous"): Move {
  const reason = why === "missing" ? "no such control is in sight" : "several different controls match";
  return { kind: "unresolved", problem: `${describeStep(step)}: ${reason}` };
}

function otherAct(step: Step): AppError {
  return rejected(`the step \`${describeStep(step)}\` does something other than this task, or is for someone else`);
}

function extra(step: Step): AppError {
  return rejected(`the step \`${describeStep(step)}\` is a write that this task does not have`);
}
