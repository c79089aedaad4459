import type { ModelRequest } from "../model/types.ts";
import { fold, textOf } from "../page/page-text.ts";
import { type Control, isClickable } from "../page/snapshot.ts";
import { readPackageFile } from "../system/package-file.ts";
import { actsOnControl, describeStep, NAME_PLACEHOLDER, type Step } from "./plan.ts";
import type { ScopedPage } from "./task.ts";

const MAX_CONTROLS = 14;
const MAX_NAME_LENGTH = 80;
const MAX_TEXT_LENGTH = 240;
const MAX_HISTORY = 6;

export type Template = (values: Record<string, unknown>) => string;

export async function loadTemplate(name: string): Promise<Template> {
  const { default: handlebars } = await import("handlebars");
  const template = handlebars.compile(readPackageFile(`prompts/${name}.md`), { noEscape: true, strict: true });
  return (values) => template(values).trim();
}

/** Page text cannot open or close a tag of the prompt. */
export function defuse(text: string): string {
  return text.replaceAll("<", "‹").replaceAll(">", "›");
}

function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

function quote(text: string, length: number): string {
  return JSON.stringify(defuse(clip(text, length)));
}

/** Gives a text of the page back, or nothing if a member may have written it. The subject's name is no secret. */
function screened({ task, seen: { page, subject } }: ScopedPage, text: string): string {
  const label = subject.name ? text.replaceAll(subject.name, "{name}") : text;
  return page.mayShowModel?.(label, [task.text, subject.description]) ? text : "";
}

/** The task's scope as the model reads it. The content of a text box is never in it. */
export function describeScope(here: ScopedPage): string {
  const { seen, scope } = here;
  const lines = scope.text.flatMap((line) => screened(here, line) || []);
  const kindOf = (control: Control): string =>
    isClickable(control) ? seen.place.effectOf(control, seen).kind : "field";
  const distinct = scope.controls.filter(
    (control, at) =>
      scope.controls.findIndex(({ role, name }) => role === control.role && name === control.name) === at,
  );
  // Where there are too many, those that cannot be used go first, and then those furthest from the end.
  const spare = [
    ...distinct.filter((c) => kindOf(c) === "otherAct"),
    ...distinct.filter((c) => kindOf(c) === "unknown"),
  ];
  const left = new Set(spare.slice(0, Math.max(0, distinct.length - MAX_CONTROLS)));
  const controls = distinct
    .filter((control) => !left.has(control))
    .map((control) => {
      const [name, text] = [screened(here, control.name), screened(here, textOf(control))];
      return [
        `${control.id} ${control.role} ${quote(name, MAX_NAME_LENGTH)}`,
        text && fold(text) !== fold(name) && `shows ${quote(text, MAX_NAME_LENGTH / 2)}`,
        control.disabled && "[disabled]",
        kindOf(control) === "otherAct" && "[off-limits]",
      ]
        .filter(Boolean)
        .join(" ");
    });
  return [
    `Place: ${seen.place.name}. Language: ${defuse(clip(seen.page.language, 12)) || "not stated"}.`,
    ...(lines.length > 0 ? [`Text: ${quote(lines.join(" | "), MAX_TEXT_LENGTH)}`] : []),
    ...controls,
  ].join("\n");
}

/** The recipe's steps. They stand outside the untrusted blocks, so a control of the page goes by its id alone. */
function hintOf({ seen, scope }: ScopedPage, problem: string | undefined): string[] {
  const { now, later = [] } = seen.place.recipe(seen, scope);
  // The recipe looks further only because it knows no control here, and one of these may be its control renamed.
  const mayBeRenamed = scope.controls.some(
    (control) => seen.place.effectOf(control, seen).kind === "standIn" && !now.some((step) => isStepOn(step, control)),
  );
  const lineOf = (step: Step): string => {
    if (!actsOnControl(step) || step.name === undefined) return JSON.stringify(step);
    if (problem && fold(problem).includes(fold(JSON.stringify(step.name))))
      return `Here the usual name has failed: ${step.type} the control in <page> that means the same.`;
    const control = scope.controls.find((candidate) => isStepOn(step, candidate));
    // Later steps are not on the page yet, and their names come from the vocabulary.
    if (!control) return defuse(JSON.stringify(now.includes(step) ? { ...step, name: undefined } : step));
    const line = JSON.stringify({ ...step, role: undefined, name: undefined, elementId: control.id });
    const isDetour = mayBeRenamed && seen.place.effectOf(control, seen).kind === "read";
    return isDetour ? `Only if no control in <page> is the next step under another name: ${line}` : line;
  };
  return [...now, ...later].map(lineOf);
}

function isStepOn(step: Step, { role, name }: Control): boolean {
  return actsOnControl(step) && step.role === role && step.name === name;
}

export async function planRequest(here: ScopedPage, problem: string | undefined): Promise<ModelRequest> {
  const { task, seen, scope } = here;
  const anonymous = (text: string): string => defuse(clip(text.replaceAll(seen.subject.name, NAME_PLACEHOLDER), 160));
  // A step that gave a control's id is described by the control's name.
  const withheld = scope.controls.filter(({ name }) => !screened(here, name)).map(({ name }) => JSON.stringify(name));
  const history = seen.trail
    .map(({ step }) => `${describeStep(step)}: done`)
    .concat(problem ? [`FAILED ${problem}`] : [])
    .map((line) => withheld.reduce((rest, name) => rest.replaceAll(name, '""'), line));
  const [system, user] = await Promise.all([loadTemplate("plan-system"), loadTemplate("plan-user")]);
  const content = user({
    goal: task.goal,
    page: describeScope(here),
    history: history.slice(-MAX_HISTORY).map(anonymous),
    sendsOnEnter: scope.form?.sendsOnEnter === true,
    hint: hintOf(here, problem),
  });
  return { system: system({}), messages: [{ role: "user", content }] };
}
