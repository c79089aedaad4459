import type { ModelRequest } from "../model/types.ts";
import { readPackageFile } from "../package-file.ts";
import type { Situation } from "./gate.ts";
import { fold, textOf } from "./page-text.ts";
import { describeStep, NAME_PLACEHOLDER, type Step } from "./plan.ts";
import { type Control, isClickable } from "./snapshot.ts";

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

/** The task's scope as the model reads it. The content of a text box is never in it. */
export function describeScope({ task, scene, scope }: Situation): string {
  const kindOf = (control: Control): string => (isClickable(control) ? task.effectOf(control, scene).kind : "field");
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
      const text = textOf(control);
      return [
        `${control.id} ${control.role} ${quote(control.name, MAX_NAME_LENGTH)}`,
        text && fold(text) !== fold(control.name) && `shows ${quote(text, MAX_NAME_LENGTH / 2)}`,
        control.disabled && "[disabled]",
        kindOf(control) === "otherAct" && "[off-limits]",
      ]
        .filter(Boolean)
        .join(" ");
    });
  return [
    `Place: ${scope.place}. Language: ${defuse(clip(scene.page.language, 12)) || "not stated"}.`,
    ...(scope.text.length > 0 ? [`Text: ${quote(scope.text.join(" | "), MAX_TEXT_LENGTH)}`] : []),
    ...controls,
    ...(scope.form?.sendsOnEnter ? ["This form has no Send button: Enter sends."] : []),
  ].join("\n");
}

export async function planRequest(situation: Situation, problem: string | undefined): Promise<ModelRequest> {
  const { task, scene, scope } = situation;
  const { now, later } = task.recipe(scene, scope);
  const anonymous = (text: string): string => defuse(clip(text.replaceAll(scene.subject.name, NAME_PLACEHOLDER), 160));
  const history = scene.trail
    .map(({ step }) => `${describeStep(step)}: done`)
    .concat(problem ? [`FAILED ${problem}`] : []);
  const hint = [...now, ...later].map((step: Step) => anonymous(JSON.stringify(step)));
  const [system, user] = await Promise.all([loadTemplate("plan-system"), loadTemplate("plan-user")]);
  const content = user({
    goal: task.goal,
    page: describeScope(situation),
    history: history.slice(-MAX_HISTORY).map(anonymous),
    hint,
  });
  return { system: system({}), messages: [{ role: "user", content }] };
}
