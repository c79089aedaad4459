import type { Field, Screen } from "../../agent/form.ts";
import { fold, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  isClickable,
  isDialog,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isFollowBox, isNextStep, isSubmit, isToastsTitle } from "../attributes.ts";
import { isChat } from "../reading/dialogs.ts";
import { isHeading } from "../reading/regions.ts";
import { isLabelled, says } from "../vocabulary/index.ts";
import { readDisplay } from "./form-display.ts";
import { readFields } from "./form-fields.ts";
import { isInput, isWayOn } from "./form-labels.ts";

export interface ApplicationScreen extends Screen {
  dialog: PageNode;
}

function titleOf(dialog: PageNode): string {
  const heading = find(dialog, isHeading);
  return fold(`${dialog.name} ${heading ? textOf(heading) : ""}`);
}

/** The Save of each entry that holds something. It lies with the entry's fields, not with the form's own buttons. */
function savesIn(dialog: PageNode, fields: Field[]): Control[] {
  return controlsIn(dialog).filter((button) => {
    if (button.role !== "button" || !isLabelled("saveEdit", button)) return false;
    const entry = closest(button, (node) => node.tag === "footer" || find(node, isInput));
    const holdsText = ({ control, value, kind }: Field): unknown =>
      entry && control && kind !== "checkbox" && value && contains(entry, control);
    return entry !== dialog && fields.some(holdsText);
  });
}

/** Beside "Submit application", a "Submit application and follow" does more than was asked. */
function submitAmong(buttons: Control[]): Control | undefined {
  const labelled = buttons.filter((button) => isLabelled("submit", button));
  const saysMore = ({ name }: Control): boolean =>
    labelled.some((other) => fold(name).startsWith(`${fold(other.name)} `));
  return buttons.findLast(isSubmit) ?? labelled.findLast((button) => !saysMore(button));
}

/** The step on show of the form whose title names `company`, or the safety reminder that may come before it. */
export function readApplicationScreen(page: Snapshot, company: string | undefined): ApplicationScreen | undefined {
  const dialogs = findAll(page.root, isDialog).filter((dialog) => !isChat(dialog));
  for (const dialog of dialogs) {
    const goOn = controlsIn(dialog).find((control) => isLabelled("goOn", control));
    if (goOn && !find(dialog, isInput) && !isLabelled("submit", goOn))
      return { dialog, key: "reminder", fields: [], advance: goOn };
  }
  const dialog = dialogs.findLast(
    (node) =>
      company &&
      titleOf(node).includes(fold(company)) &&
      find(node, (part) => part.tag === "form" || part.field || part.tag === "footer" || isWayOn(part)),
  );
  if (!dialog) return undefined;
  const read = readFields(dialog);
  // The marks and alerts of a whole review can lie around the follow box.
  const fields = read.fields.map((field) =>
    isFollowField(field) ? { ...field, required: false, problem: undefined, isRejected: false } : field,
  );
  const buttons = controlsIn(dialog).filter(isClickable);
  const { progress, lines } = readDisplay(dialog, read);
  // The frame of a step that is still loading already has its button, which would skip the step.
  const isLoading = fields.length === 0 && lines.some(({ text }) => says("loading", text));
  const isBlank = fields.length === 0 && lines.length === 0;
  const submit = isLoading ? undefined : submitAmong(buttons);
  const next = buttons.findLast((button) => isNextStep(button) || isLabelled("nextStep", button));
  // Where Submit is in sight the form is at its end, whatever else there is.
  const advance = submit || isLoading || isBlank ? undefined : next;
  const step = findAll(dialog, isHeading)
    .filter((heading) => !isToastsTitle(heading))
    .slice(0, 2)
    .map((heading) => textOf(heading));
  const key = JSON.stringify([progress, step, fields[0]?.key ?? lines[0]?.text, (submit ?? advance)?.name]);
  const showsEntries = submit || fields.length === 0 || buttons.some((button) => isLabelled("editEntry", button));
  const displayed = showsEntries ? lines : undefined;
  return { dialog, key, fields, unread: read.unread, displayed, saves: savesIn(dialog, fields), advance, submit };
}

export function isFollowField({ kind, label, control }: Field): boolean {
  return (
    kind === "checkbox" &&
    control !== undefined &&
    (isFollowBox(control) || (!control.field?.required && says("followCompany", label)))
  );
}
