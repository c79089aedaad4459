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
import { isFollowBox, isNextStep, isQuestionWrapper, isSubmit, isToastsTitle } from "../attributes.ts";
import { isChat } from "../reading/dialogs.ts";
import { type Reader, runReader } from "../reading/reader.ts";
import { isHeading } from "../reading/regions.ts";
import { isLabelled, says } from "../vocabulary/index.ts";
import { readStepText } from "./form-display.ts";
import { type FormField, readFields } from "./form-fields.ts";
import { isInput, isStepButton } from "./form-labels.ts";

export interface ApplicationScreen extends Screen {
  dialog: PageNode;
  fields: FormField[];
}

function titleOf(dialog: PageNode): string {
  const heading = find(dialog, isHeading);
  return fold(`${dialog.name} ${heading ? textOf(heading) : ""}`);
}

/** The Save of each entry that holds something. The button lies with the entry's fields, not in the form's footer. */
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

function holdsForm(dialog: PageNode): unknown {
  return find(dialog, (part) => part.tag === "form" || part.field || part.tag === "footer" || isStepButton(part));
}

export const applicationForm: Reader<Omit<ApplicationScreen, "displayed">> = {
  about: "a step of the form that applies for a job",
  region: ({ root }) => find(root, (node) => isDialog(node) && !isChat(node) && holdsForm(node)),
  read(dialog, take) {
    // The marks and alerts of a whole review can lie around the follow box.
    const fields = readFields(dialog, take).map((field) =>
      isFollowField(field) ? { ...field, required: false, problem: undefined, isRejected: false } : field,
    );
    const { progress, lines } = readStepText(dialog, fields, take);
    // The frame of a step that is still loading already has its button, which would skip the step.
    const isLoading = fields.length === 0 && lines.some(({ text }) => says("loading", text));
    const buttons = isLoading ? [] : controlsIn(dialog).filter(isClickable);
    const submit = submitAmong(buttons);
    const next = buttons.findLast((button) => isNextStep(button) || isLabelled("nextStep", button));
    // Where Submit is in sight the form is at its end, whatever else there is.
    const advance = submit || fields.length + lines.length === 0 ? undefined : next;
    const titles = findAll(dialog, (node) => isHeading(node) && !isToastsTitle(node)).map((node) => textOf(node));
    const first = fields[0]?.label ?? lines[0]?.text;
    const key = JSON.stringify([progress, titles.slice(0, 2), first, (submit ?? advance)?.name]);
    return { dialog, key, fields, saves: savesIn(dialog, fields), advance, submit };
  },
};

/** The text around a file or a typeahead tells how the entry went, so it differs from one filling to the next. */
function isInQuestion(node: PageNode, { kind, inputs, container }: FormField): boolean {
  const question = closest(inputs[0], isQuestionWrapper) ?? container;
  return kind !== "file" && kind !== "typeahead" && contains(question, node) && !closest(node, isHeading);
}

/** The step on show of the form whose title names `company`, or the safety reminder that may come before it. */
export function readApplicationScreen(page: Snapshot, company: string | undefined): ApplicationScreen | undefined {
  const dialogs = findAll(page.root, isDialog).filter((dialog) => !isChat(dialog));
  for (const dialog of dialogs) {
    const goOn = controlsIn(dialog).find((control) => isLabelled("goOn", control));
    if (goOn && !find(dialog, isInput) && !isLabelled("submit", goOn))
      return { dialog, key: "reminder", fields: [], displayed: [], advance: goOn };
  }
  const dialog = dialogs.findLast((node) => company && titleOf(node).includes(fold(company)) && holdsForm(node));
  if (!dialog) return undefined;
  const { value, left, notRead, unreadRows } = runReader(applicationForm, { ...page, root: dialog });
  if (!value) return undefined;
  const { submit, fields } = value;
  const showsEntries =
    submit || fields.length === 0 || controlsIn(dialog).some((control) => isLabelled("editEntry", control));
  // What a question says beyond its label and options is previewed too, since the answer is given to all of it.
  const displayed = left
    .filter(({ node }) => showsEntries || fields.some((field) => isInQuestion(node, field)))
    .map(({ text, node }) => ({ text, isHeading: closest(node, isHeading) !== undefined }));
  const inputs = unreadRows.map(({ name, attrs, tag }) => `the input ${JSON.stringify(name || (attrs?.type ?? tag))}`);
  return { ...value, displayed, unread: inputs[0] ?? notRead[0] };
}

export function isFollowField({ kind, label, control }: Field): boolean {
  return (
    kind === "checkbox" &&
    control !== undefined &&
    (isFollowBox(control) || (!control.field?.required && says("followCompany", label)))
  );
}
