import type { Field } from "../../agent/form.ts";
import type { Seen } from "../../agent/task.ts";
import { textOf } from "../../page/page-text.ts";
import { find, findAll, type PageNode } from "../../page/snapshot.ts";
import { isNextStep } from "../attributes.ts";
import { dialogsOf, isChat } from "../reading/dialogs.ts";
import { isLabelled, knowsLanguage, type Term } from "../vocabulary/index.ts";
import type { GapFinder } from "../words/gap.ts";
import { buttonsIn, plainLines } from "../words/regions.ts";
import { has, MAX_STEP_BUTTONS } from "../words/write-gaps.ts";
import { isFollowField, readApplicationScreen } from "./dialog.ts";
import { isInput } from "./form-labels.ts";

// The words that the form of an application may miss.

const MAX_MARK_LENGTH = 30;

function loneBoxLabel(field: Field): string[] {
  // The marks of a whole review can lie around the box, so only its own count.
  const [box, other] = field.control ? [field.control] : (field.boxes ?? []);
  if (field.kind !== "checkbox" || other || box?.field?.required) return [];
  return field.control ? [field.label] : field.options;
}

/** Words after a question's end, as in "Can you commute? Verplicht", keep it from matching its stored answer. */
function marksAfter(fields: Field[], dialog: PageNode): string[] {
  // In any other form than one capitalised word, the mark is known by having an element of its own.
  const apart = findAll(dialog, ({ tag }) => tag === "span")
    .map((node) => textOf(node))
    .filter((text) => text && text.length <= MAX_MARK_LENGTH);
  return fields.flatMap(
    ({ label }) =>
      /[?？:.*]\s+\(?(\p{Lu}\p{Ll}+)\)?$/u.exec(label)?.slice(1) ??
      apart.filter((text) => text !== label && label.endsWith(text)),
  );
}

/** Of a form only the step's buttons, marks, lone tick boxes and titles of files are shown, and none of its content. */
export const applicationStep: GapFinder = (seen) => {
  const screen = readApplicationScreen(seen.page, seen.subject.description);
  const dialog = screen?.dialog ?? lastDialog(seen);
  if (!dialog || screen?.key === "reminder") return undefined;
  const fields = screen?.fields ?? [];
  const all = buttonsIn(dialog).filter(({ role }) => role === "button");
  const buttons = all.slice(-MAX_STEP_BUTTONS);
  // A step that is still loading has only the button that closes it.
  const lacksWay =
    !has(all, "nextStep", "submit") && !all.some(isNextStep) && !all.every((it) => isLabelled("otherAct", it));
  const ways: Term[] = !lacksWay ? [] : screen ? ["nextStep", "submit"] : ["goOn", "nextStep", "submit"];
  const boxes = (lacksWay || screen?.submit) && !fields.some(isFollowField) ? fields : [];
  const files = fields.filter(({ kind }) => kind === "file");
  // A field's title can be the step's, so its button for an upload may be all that names the document.
  const titles = files.flatMap((file) => (file.takes ? [] : (file.titles ?? [])));
  // With no stored file and no input, only the line about types shows that a file is asked for.
  const isFileHidden = files.length === 0 && plainLines(dialog).some((line) => /(?<!\.)\bDOCX\b/.test(line));
  const lacksUpload = isFileHidden || files.some(({ upload, takes }) => !upload || !takes);
  const isTicked = boxes.some((field) => loneBoxLabel(field).length > 0 && field.value !== "" && field.value !== "No");
  return {
    about: "a step of the form that applies for a job",
    parts: [
      { terms: ways, shown: buttons },
      { terms: ["followCompany"], shown: boxes.flatMap(loneBoxLabel) },
      { terms: ["required"], shown: marksAfter(fields, dialog) },
      { terms: ["resume", "coverLetter"], shown: titles },
      { terms: lacksUpload ? ["uploadFile", "moreFiles"] : [], shown: all },
      {
        terms: screen || find(dialog, isInput) || !lacksWay ? [] : ["applyLimit"],
        shown: screen ? [] : plainLines(dialog).slice(0, 2),
      },
    ],
    needed: [
      ...ways,
      "required",
      ...(lacksUpload ? (["uploadFile"] as const) : []),
      ...(isTicked ? (["followCompany"] as const) : []),
      ...(knowsLanguage(seen.page.language) ? [] : (["resume", "coverLetter"] as const)),
    ],
  };
};

function lastDialog({ page }: Seen): PageNode | undefined {
  return dialogsOf(page).findLast((dialog) => !isChat(dialog));
}
