import { fold, labelsOf } from "../page/page-text.ts";
import { type Control, isClickable } from "../page/snapshot.ts";
import type { ControlStep } from "./plan.ts";

/**
 * The control that a step names among `controls`, by its whole accessible name or visible text. Copies count as one,
 * and the first stands for them all, so that every planner's spelling leads to the same control.
 */
export function resolveControl(step: ControlStep, controls: Control[]): Control | "missing" | "ambiguous" {
  const { role, name } = step;
  if (role === undefined && name === undefined) return "missing";
  const named = name === undefined ? controls : controls.filter((control) => labelsOf(control).includes(fold(name)));
  const exact = named.filter((control) => role === undefined || control.role === role);
  // A planner cannot know whether a control that is yet to appear will be a button, a link or a menu item.
  const matches = exact.length > 0 || name === undefined || !isClickable(step) ? exact : named.filter(isClickable);
  const [first] = matches;
  if (!first) return "missing";
  const isCopy = (control: Control): boolean =>
    fold(control.name) === fold(first.name) && isClickable(control) === isClickable(first);
  if (!matches.every(isCopy)) return "ambiguous";
  const copies = controls.filter(isCopy);
  return copies.find((control) => !control.disabled) ?? first;
}
