import type { Field } from "../../agent/form.ts";
import { fold, textOf } from "../../page/page-text.ts";
import {
  type Control,
  childNodes,
  closest,
  contains,
  find,
  findAll,
  isControl,
  isSpot,
  nodesIn,
  type PageNode,
} from "../../page/snapshot.ts";
import { isNumberField, isQuestionWrapper, startsWithPlaceholder } from "../attributes.ts";
import type { Take } from "../reading/reader.ts";
import { says } from "../vocabulary/index.ts";
import { isPlaceholder } from "../vocabulary/placeholders.ts";
import { choiceField } from "./form-choices.ts";
import { documentOf, fileField, opensChooser } from "./form-files.ts";
import {
  isBox,
  isGroup,
  isInput,
  isSameLabel,
  isUpload,
  isUploadButton,
  marksOf,
  markupOf,
  type QuestionMarkup,
  questionAbove,
} from "./form-labels.ts";

/** "12/100", and the same in words after it: "12 of 100 characters". */
const COUNTER = /\d[\d,.]* ?\/ ?\d[\d,.]*(?:[\d\s·]*\p{L}+ \d[\d,.]* \p{L}+)?/u;
const ANSWER_ROLES = /^(listbox|searchbox|slider|menuitemradio|menuitemcheckbox)$/;

export type FormField = Field & QuestionMarkup;

function labelOf(control: Control, markup: QuestionMarkup): string {
  const { name, field } = control;
  if (name && name !== field?.placeholder) return name;
  return questionAbove(control, markup) || (closest(control, isQuestionWrapper) ? "" : name);
}

/** Suggestions may be drawn outside their question, or the dialog. A list left open in another question does not count. */
function suggestionsFor({ container, form }: QuestionMarkup, containers: PageNode[]): Field["suggestions"] {
  const isOtherQuestion = (node: PageNode): boolean => node !== container && containers.includes(node);
  const options = findAll(closest(form, (node) => !node.parent) ?? form, isSpot)
    .filter((spot) => spot.role === "option" && !closest(spot, isOtherQuestion))
    .map((spot) => ({ label: textOf(spot), spot }));
  const inside = options.filter(({ spot }) => contains(form, spot));
  if (inside.length > 0) return inside;
  return options.filter(({ spot }) => !closest(spot, ({ role }) => role === "main" || role === "banner"));
}

function textField(control: Control, markup: QuestionMarkup): Field {
  const { role, tag, attrs, field, value = "" } = control;
  const base = { ...marksOf(markup, labelOf(control, markup), control), control, value, options: [] };
  if (role === "combobox" || field?.suggests) return { ...base, kind: "typeahead" };
  const isNumber =
    role === "spinbutton" || /^(numeric|decimal)$/.test(attrs?.inputmode ?? "") || isNumberField(control);
  const nodes = nodesIn(markup.container);
  const counters = nodes.slice(nodes.indexOf(control)).map((node) => /^\d[\d,.]* ?\/ ?(\d[\d,.]*)$/.exec(textOf(node)));
  const limit = Number(counters.find(Boolean)?.[1]?.replace(/\D/g, "")) || undefined;
  return {
    ...base,
    kind: isNumber ? "number" : tag === "input" ? "text" : "textarea",
    maxLength: Number(attrs?.maxlength) || limit,
    description: limit ? base.description?.replace(COUNTER, "").trim() || undefined : base.description,
  };
}

function selectField(control: Control, markup: QuestionMarkup): Field {
  const { options = [], selected } = control.field ?? {};
  const marks = marksOf(markup, labelOf(control, markup), control);
  const isPrompt = (label: string, at: number): boolean =>
    says("placeholder", label) ||
    (at === 0 && (isPlaceholder(label) || (marks.required && startsWithPlaceholder(control))));
  const real = options.filter(({ label, isBlank }, at) => label && !isBlank && !isPrompt(label, at));
  const value = real.find((option) => option === options[selected ?? -1])?.label ?? "";
  return { ...marks, kind: "select", control, value, options: real.map(({ label }) => label) };
}

/** What the boxes of one question have in common. */
function boxGroupOf(box: PageNode, form: PageNode): unknown {
  const around = closest(box, (node) => isGroup(node) || isQuestionWrapper(node));
  const peers = around && contains(form, around) ? inputsIn(around) : [];
  const isAlike = peers.length > 0 && peers.every(({ role }) => role === box.role);
  if (box.role !== "radio") return isAlike ? around : (box.attrs?.name ?? box);
  // The browser lets one radio button of each name be chosen, whatever is around them.
  return isAlike && peers.some(({ attrs }) => !attrs?.name) ? around : (box.attrs?.name ?? box.parent?.parent);
}

/** A box that only frames another is left out. */
function inputsIn(root: PageNode): PageNode[] {
  const isFrame = (node: PageNode): boolean => isBox(node) && childNodes(node).some((child) => find(child, isBox));
  return findAll(root, (node) => (isInput(node) && !isFrame(node)) || opensChooser(node, root));
}

/** The inputs of a step, by question. */
function questionsIn(form: PageNode): (QuestionMarkup & { isFile: boolean })[] {
  const inputs = inputsIn(form);
  const addsFile = (node: PageNode): boolean => isUpload(node) || node.role === "button";
  const lists = inputs
    .filter((node) => isControl(node) && documentOf(node, form))
    .map((radio) => boxGroupOf(radio, form));
  // A stored file whose name has no ending is known by the list that it is in.
  const isFile = (node: PageNode): boolean =>
    addsFile(node) || (node.role === "radio" && lists.includes(boxGroupOf(node, form)));
  const questionOf = (node: PageNode): unknown => {
    if (!isFile(node)) return isBox(node) ? boxGroupOf(node, form) : node;
    // Stored files belong to the nearest control for an upload, which as a rule comes after them.
    const around = closest(node, (part) => inputs.some((input) => addsFile(input) && contains(part, input))) ?? form;
    const near = inputs.filter((input) => contains(around, input));
    return near.slice(near.indexOf(node)).find(addsFile) ?? near.findLast(addsFile) ?? form;
  };
  const keys = inputs.map(questionOf);
  const questions = [...new Set(keys)].map((key) => inputs.filter((_, at) => keys[at] === key));
  return questions.map((members) => ({ ...markupOf(members, form), isFile: members.some(isFile) }));
}

/** Anything that takes an answer, even in a way that no field here is read from, such as a date picker. */
function takesAnswer(node: PageNode): boolean {
  const { tag, role = "", attrs } = node;
  if (role === "radiogroup") return textOf(node) !== "" && !find(node, (part) => isBox(part) || isUploadButton(part));
  if (/^(input|select|textarea)$/.test(tag)) return !/^(button|submit|reset|image)$/.test(attrs?.type ?? "");
  return isInput(node) || ANSWER_ROLES.test(role) || attrs?.["aria-haspopup"] === "listbox";
}

/** Whether `field` gives what `node` holds. */
function accountsFor({ kind, inputs }: FormField, node: PageNode): boolean {
  if (node.role === "listbox" && !isInput(node)) return kind === "typeahead";
  if (isBox(node)) return inputs.some((input) => contains(node, input));
  return inputs.includes(node) && (kind === "file" || kind === "select" || node.value !== undefined);
}

/** The part of a question that is in doubt. */
function unclearPart(field: FormField, earlier: FormField[]): string | undefined {
  const { label, kind, several, boxes, ticked = [], options } = field;
  if (!label) return `the question of a field of the kind "${kind}"`;
  if (!several && ticked.filter(Boolean).length > 1) return `the choice at ${JSON.stringify(label)}`;
  const wrapperOf = ({ kind, inputs }: FormField): unknown =>
    /^(radio|checkbox)$/.test(kind) &&
    closest(inputs[0], (node) => node.role === "radiogroup" || isQuestionWrapper(node));
  // Boxes in one wrapper that were read as two questions may have lost an option.
  const isSplit = wrapperOf(field) && earlier.some((other) => wrapperOf(other) === wrapperOf(field));
  // The site lets two stored files have one name.
  const hasTwins = kind !== "file" && new Set(options.map(fold)).size < options.length;
  const areUnclear = boxes && (hasTwins || options.some((option) => !option || isSameLabel(option, label)));
  return isSplit || areUnclear ? `the options of ${JSON.stringify(label)}` : undefined;
}

/** The questions of one step of a form, in order. An input that none of them accounts for is an unread row. */
export function readFields(form: PageNode, take: Take): FormField[] {
  const questions = questionsIn(form);
  const containers = questions.map(({ container }) => container);
  const fields: FormField[] = [];
  for (const markup of questions) {
    const first = markup.inputs.find(isControl);
    const readerOf = (input: Control): typeof choiceField =>
      isBox(input) ? choiceField : input.tag === "select" ? selectField : textField;
    const read = !first || markup.isFile ? fileField(markup, take) : readerOf(first)(first, markup, take);
    const field = { ...read, ...markup };
    if (field.kind === "typeahead") field.suggestions = suggestionsFor(markup, containers);
    const unclear = unclearPart(field, fields);
    if (unclear) take.notRead(unclear);
    fields.push(field);
  }
  take.rows(findAll(form, takesAnswer), (node) => fields.find((field) => accountsFor(field, node)));
  return fields;
}
