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
  questionAbove,
  type ReadField,
  regionOf,
} from "./form-labels.ts";

/** "12/100", and the same in words after it: "12 of 100 characters". */
const COUNTER = /\d[\d,.]* ?\/ ?\d[\d,.]*(?:[\d\s·]*\p{L}+ \d[\d,.]* \p{L}+)?/u;
const UNKNOWN_INPUT_ROLES = new Set(["searchbox", "slider", "menuitemradio", "menuitemcheckbox"]);

export interface ReadForm {
  fields: Field[];
  /** The nodes that hold the fields' options. */
  parts: PageNode[];
  /** Why the fields cannot be trusted to be the whole step. */
  unread?: string;
}

function labelOf(control: Control, form: PageNode): string {
  const { name, field } = control;
  if (name && name !== field?.placeholder) return name;
  return questionAbove(control, [control], form) || (closest(control, isQuestionWrapper) ? "" : name);
}

function counterLimit(control: Control, form: PageNode): number | undefined {
  const nodes = nodesIn(regionOf([control], form));
  const counters = nodes.slice(nodes.indexOf(control)).map((node) => /^\d[\d,.]* ?\/ ?(\d[\d,.]*)$/.exec(textOf(node)));
  return Number(counters.find(Boolean)?.[1]?.replace(/\D/g, "")) || undefined;
}

/** The new form may draw its suggestions outside the dialog, though never in the page's own content. */
function offersFor(form: PageNode): Field["offers"] {
  const optionsIn = (root: PageNode): NonNullable<Field["offers"]> =>
    findAll(root, isSpot)
      .filter((node) => node.role === "option")
      .map((spot) => ({ label: textOf(spot), spot }));
  const inside = optionsIn(form);
  if (inside.length > 0) return inside;
  const page = closest(form, (node) => !node.parent) ?? form;
  return optionsIn(page).filter(({ spot }) => !closest(spot, ({ role }) => role === "main" || role === "banner"));
}

function textField(control: Control, form: PageNode): ReadField {
  const { role, tag, attrs, field, value = "" } = control;
  const marks = marksOf([control], labelOf(control, form), form);
  const base = { ...marks, control, value, options: [] };
  if (role === "combobox" || field?.suggests) return { ...base, kind: "typeahead", offers: offersFor(form) };
  const isNumber =
    role === "spinbutton" || /^(numeric|decimal)$/.test(attrs?.inputmode ?? "") || isNumberField(control);
  const counted = counterLimit(control, form);
  return {
    ...base,
    kind: isNumber ? "number" : tag === "input" ? "text" : "textarea",
    maxLength: Number(attrs?.maxlength) || counted,
    description: counted ? marks.description?.replace(COUNTER, "").trim() || undefined : marks.description,
  };
}

function selectField(control: Control, form: PageNode): ReadField {
  const { options = [], selected } = control.field ?? {};
  const marks = marksOf([control], labelOf(control, form), form);
  const isPrompt = (label: string, at: number): boolean =>
    says("placeholder", label) ||
    (at === 0 && (isPlaceholder(label) || (marks.required && startsWithPlaceholder(control))));
  const real = options.filter(({ label, isBlank }, at) => label && !isBlank && !isPrompt(label, at));
  const value = real.find((option) => option === options[selected ?? -1])?.label ?? "";
  return { ...marks, kind: "select", control, value, options: real.map(({ label }) => label) };
}

/** What the boxes of one question have in common. */
function kinOf(box: PageNode, form: PageNode): unknown {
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

/** Something that takes an answer in a way that no reader here knows, such as a date picker or a drawn drop-down. */
function isUnknownInput(node: PageNode, fields: ReadField[]): boolean {
  const { tag, role = "", attrs } = node;
  if (role === "radiogroup" && !find(node, isBox)) return textOf(node) !== "" && !find(node, isUploadButton);
  if (isInput(node)) return !isBox(node) && !isUpload(node) && tag !== "select" && node.value === undefined;
  if (tag === "input" || tag === "select" || tag === "textarea")
    return !/^(button|submit|reset|image)$/.test(attrs?.type ?? "");
  if (role === "listbox") return !fields.some(({ kind }) => kind === "typeahead");
  return UNKNOWN_INPUT_ROLES.has(role) || attrs?.["aria-haspopup"] === "listbox";
}

function faultOf({ label, kind, several, boxes, ticked = [], options }: ReadField): string | undefined {
  if (!label) return `a field of the kind "${kind}" has no question that can be read`;
  const question = JSON.stringify(label);
  if (!several && ticked.filter(Boolean).length > 1) return `${question} shows more than one choice`;
  if (!boxes) return undefined;
  // The site lets two stored files have one name.
  const areDistinct = kind === "file" || new Set(options.map(fold)).size === options.length;
  if (!areDistinct || options.some((option) => !option || isSameLabel(option, label)))
    return `the options of ${question} cannot be told apart`;
  return undefined;
}

/** The questions of one step of a form, in order. Each input belongs to exactly one, or the step is `unread`. */
export function readFields(form: PageNode): ReadForm {
  const inputs = inputsIn(form);
  const addsFile = (node: PageNode): boolean => isUpload(node) || node.role === "button";
  const lists = inputs.filter((node) => isControl(node) && documentOf(node, form)).map((radio) => kinOf(radio, form));
  // A stored file whose name has no ending is known by the list that it is in.
  const isStored = (node: PageNode): boolean => node.role === "radio" && lists.includes(kinOf(node, form));
  const files = new Set(inputs.filter((node) => addsFile(node) || isStored(node)));
  const kin = (node: PageNode): unknown => {
    if (!files.has(node)) return isBox(node) ? kinOf(node, form) : node;
    // Stored files belong to the nearest control for an upload, which as a rule comes after them.
    const around = closest(node, (part) => inputs.some((input) => addsFile(input) && contains(part, input))) ?? form;
    const near = inputs.filter((input) => contains(around, input));
    return near.slice(near.indexOf(node)).find(addsFile) ?? near.findLast(addsFile) ?? form;
  };
  const questions = new Map<unknown, PageNode[]>();
  for (const input of inputs) questions.set(kin(input), [...(questions.get(kin(input)) ?? []), input]);
  const read = [...questions.values()].map((members) => {
    const controls = members.filter(isControl);
    const [first] = controls;
    if (!first || files.has(first)) return fileField(members, form);
    if (isBox(first)) return choiceField(first, controls, form);
    return first.tag === "select" ? selectField(first, form) : textField(first, form);
  });
  const counts = new Map<string, number>();
  const fields = read.map(({ parts: _parts, ...field }) => {
    const name = `${field.kind} ${field.label}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return { ...field, key: `${counts.get(name)} ${name}` };
  });
  const unknown = find(form, (node) => isUnknownInput(node, read));
  const unread = unknown
    ? `it has an input of an unknown kind (${JSON.stringify(unknown.name || (unknown.attrs?.type ?? unknown.tag))})`
    : (read.map(faultOf).find(Boolean) ?? splitQuestion(read));
  return { fields, parts: read.flatMap(({ parts = [] }) => parts), unread };
}

/** Boxes in one question's wrapper that were read as several questions, one of which may have lost an option. */
function splitQuestion(fields: ReadField[]): string | undefined {
  const homes = fields.map(({ boxes, control, kind }) => {
    const box = kind === "radio" || kind === "checkbox" ? (boxes?.[0] ?? control) : undefined;
    return closest(box, (node) => node.role === "radiogroup" || isQuestionWrapper(node));
  });
  const twice = homes.findIndex((home, at) => home && homes.lastIndexOf(home) !== at);
  return twice < 0 ? undefined : `the options of ${JSON.stringify(fields[twice]?.label)} are of different kinds`;
}
