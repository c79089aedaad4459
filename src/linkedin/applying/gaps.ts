import { textOf } from "../../page/page-text.ts";
import { find, findAll } from "../../page/snapshot.ts";
import { isNextStep } from "../attributes.ts";
import { dialogsOf, isChat } from "../reading/dialogs.ts";
import { isLabelled, knowsLanguage, type Term } from "../vocabulary/index.ts";
import type { GapFinder } from "../words/gap.ts";
import { buttonsIn, plainLines } from "../words/regions.ts";
import { has, MAX_STEP_BUTTONS } from "../words/write-gaps.ts";
import { applicationForm, isFollowField, readApplicationScreen } from "./dialog.ts";
import type { FormField } from "./form-fields.ts";
import { isInput } from "./form-labels.ts";

// The words that the form of an application may miss.

const MAX_MARK_LENGTH = 30;

/** A whole review's required marks can lie around the follow box, so only the input's `required` counts. */
function loneBoxLabel({ kind, inputs, control, label, options }: FormField): string[] {
  if (kind !== "checkbox" || inputs.length > 1 || inputs[0]?.field?.required) return [];
  return control ? [label] : options;
}

/** Words after a question's end, as in "Can you commute? Verplicht", keep it from matching its stored answer. */
function markAfter({ label, form }: FormField): string[] {
  const word = /[?？:.*]\s+\(?(\p{Lu}\p{Ll}+)\)?$/u.exec(label)?.slice(1);
  // A mark that is not one capitalised word is known by being a separate element.
  const spans = findAll(form, ({ tag }) => tag === "span").map((node) => textOf(node));
  return (
    word ?? spans.filter((text) => text && text.length <= MAX_MARK_LENGTH && text !== label && label.endsWith(text))
  );
}

/** Of a form only the step's buttons, marks, lone tick boxes and titles of files are shown, and none of its content. */
export const applicationStep: GapFinder = (seen) => {
  const screen = readApplicationScreen(seen.page, seen.subject.description);
  const dialog = screen?.dialog ?? dialogsOf(seen.page).findLast((node) => !isChat(node));
  if (!dialog || screen?.key === "reminder") return undefined;
  const fields = screen?.fields ?? [];
  const buttons = buttonsIn(dialog).filter(({ role }) => role === "button");
  // A step that is still loading has only the button that closes it.
  const lacksStepButton =
    !has(buttons, "nextStep", "submit") &&
    !buttons.some(isNextStep) &&
    !buttons.every((it) => isLabelled("otherAct", it));
  const stepTerms: Term[] = !lacksStepButton ? [] : screen ? ["nextStep", "submit"] : ["goOn", "nextStep", "submit"];
  const boxes = (lacksStepButton || screen?.submit) && !fields.some(isFollowField) ? fields : [];
  const files = fields.filter(({ kind }) => kind === "file");
  // A field's title can be the step's, so its button for an upload may be all that names the document.
  const titles = files.flatMap((file) => (file.takes ? [] : (file.titles ?? [])));
  // With no stored file and no input, only the line about types shows that a file is asked for.
  const isFileHidden = files.length === 0 && plainLines(dialog).some((line) => /(?<!\.)\bDOCX\b/.test(line));
  const lacksUpload = isFileHidden || files.some(({ upload, takes }) => !upload || !takes);
  const isTicked = boxes.some((field) => loneBoxLabel(field).length > 0 && field.value !== "" && field.value !== "No");
  return {
    about: applicationForm.about,
    parts: [
      { terms: stepTerms, shown: buttons.slice(-MAX_STEP_BUTTONS) },
      { terms: ["followCompany"], shown: boxes.flatMap(loneBoxLabel) },
      { terms: ["required"], shown: fields.flatMap(markAfter) },
      { terms: ["resume", "coverLetter"], shown: titles },
      { terms: lacksUpload ? ["uploadFile", "moreFiles"] : [], shown: buttons },
      {
        terms: screen || find(dialog, isInput) || !lacksStepButton ? [] : ["applyLimit"],
        shown: screen ? [] : plainLines(dialog).slice(0, 2),
      },
    ],
    needed: [
      ...stepTerms,
      "required",
      ...(lacksUpload ? (["uploadFile"] as const) : []),
      ...(isTicked ? (["followCompany"] as const) : []),
      ...(knowsLanguage(seen.page.language) ? [] : (["resume", "coverLetter"] as const)),
    ],
  };
};
