import type { Field, Screen } from "../../agent/form.ts";
import { fold, linesOf, textOf } from "../../agent/page-text.ts";
import {
  closest,
  controlsIn,
  find,
  findAll,
  isClickable,
  isDialog,
  type PageNode,
  type Snapshot,
} from "../../agent/snapshot.ts";
import { isFollowBox, isNextStep } from "../attributes.ts";
import { isLabelled, says } from "../vocabulary/index.ts";
import { isChat } from "./dialogs.ts";
import { isWayOn, readFields } from "./form-fields.ts";
import { isHeading } from "./regions.ts";

export interface ApplicationScreen extends Screen {
  dialog: PageNode;
}

function titleOf(dialog: PageNode): string {
  const heading = find(dialog, isHeading);
  return fold(`${dialog.name} ${heading ? textOf(heading) : ""}`);
}

/** The step on show of the form whose title names `company`, or the safety reminder that may come before it. */
export function readApplicationScreen(page: Snapshot, company: string | undefined): ApplicationScreen | undefined {
  const dialogs = findAll(page.root, isDialog).filter((dialog) => !isChat(dialog));
  for (const dialog of dialogs) {
    const goOn = controlsIn(dialog).find((control) => isLabelled("goOn", control));
    if (goOn && readFields(dialog).length === 0 && !isLabelled("submit", goOn))
      return { dialog, key: "reminder", fields: [], advance: goOn };
  }
  const dialog = dialogs.findLast(
    (node) =>
      company &&
      titleOf(node).includes(fold(company)) &&
      find(node, (part) => part.tag === "form" || part.field || part.tag === "footer" || isWayOn(part)),
  );
  if (!dialog) return undefined;
  // The marks and alerts of a whole review can lie around the follow box.
  const fields = readFields(dialog).map((field) =>
    isFollowField(field) ? { ...field, required: false, problem: undefined, isRejected: false } : field,
  );
  const buttons = controlsIn(dialog).filter(isClickable);
  const submit = buttons.findLast((button) => isLabelled("submit", button));
  // Where Submit is in sight the form is at its end, whatever else there is.
  const advance = submit
    ? undefined
    : buttons.findLast((button) => isNextStep(button) || isLabelled("nextStep", button));
  const progress = linesOf(dialog).find(
    ({ text, node }) => closest(node, ({ role }) => role === "progressbar") ?? /^\d+(%|\/\d+ )/.test(text),
  );
  const step = findAll(dialog, isHeading)
    .slice(0, 2)
    .map((heading) => textOf(heading));
  const key = JSON.stringify([progress?.text, step, fields[0]?.key, (submit ?? advance)?.name]);
  return { dialog, key, fields, advance, submit };
}

export function isFollowField({ kind, label, control }: Field): boolean {
  return (
    kind === "checkbox" &&
    control !== undefined &&
    (isFollowBox(control) || (!control.field?.required && says("followCompany", label)))
  );
}
