import { type Field, OPTION_SEPARATOR } from "../../agent/form.ts";
import { linesOf, textOf } from "../../agent/page-text.ts";
import {
  type Control,
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  isControl,
  isSpot,
  type PageNode,
  type Spot,
} from "../../agent/snapshot.ts";
import { isNumberField } from "../attributes.ts";
import { isLabelled, says } from "../vocabulary/index.ts";
import { isHeading } from "./regions.ts";

type Unkeyed = Omit<Field, "key">;
type Marks = Pick<Field, "label" | "required" | "problem" | "description" | "isRejected">;

const DOCUMENT_NAME = /\.(pdf|docx?)$/i;

const isUpload = (node: PageNode): node is Spot => node.tag === "input" && isSpot(node);
const isInput = (node: PageNode): boolean => (isControl(node) && node.field !== undefined) || isUpload(node);
const isGroup = (node: PageNode): boolean => node.role === "group" || node.role === "radiogroup";

export function isWayOn(node: PageNode): boolean {
  return node.role === "button" && (says("nextStep", node.name ?? "") || says("submit", node.name ?? ""));
}

export function takesCv({ kind, label }: Pick<Field, "kind" | "label">): boolean {
  return kind === "file" && !says("coverLetter", label);
}

/** A question as it is asked: once, and without its required mark. */
export function plainLabel(label: string): string {
  const [, start = "", last = ""] = /^(.*\S)\s+\(?(\p{Lu}\p{Ll}+)\)?$/su.exec(label.trim()) ?? [];
  const unmarked = (says("required", last) ? start : label).replace(/^\s*\*|\*\s*$/g, "").trim();
  return /^(.{8,}?)\s?\1$/s.exec(unmarked)?.[1] ?? unmarked;
}

/** The most around `inputs` that holds no other field: their label, their marks and their error. */
function regionOf(inputs: PageNode[], form: PageNode): PageNode {
  const isForeign = (node: PageNode): boolean =>
    (isInput(node) && !inputs.includes(node)) || node.tag === "footer" || isWayOn(node);
  let region = closest(inputs[0], (node) => inputs.every((input) => contains(node, input))) ?? form;
  while (region !== form && region.parent && !find(region.parent, isForeign)) region = region.parent;
  return region;
}

function marksOf(inputs: PageNode[], name: string, form: PageNode): Marks {
  const region = regionOf(inputs, form);
  const group = closest(inputs[0], isGroup);
  const parts = group && contains(region, group) ? [group, ...inputs] : inputs;
  const lines = linesOf(region, (node) => isHeading(node) || node.role === "alert");
  const alert = findAll(region, ({ role }) => role === "alert")
    .map((node) => textOf(node))
    .find(Boolean);
  const description = parts.map(({ field }) => field?.description).find(Boolean);
  const invalid = parts.find(({ field }) => field?.invalid);
  const label = name || lines[0]?.text || "";
  const isMark = (node: PageNode): boolean =>
    node.children.some((text) => typeof text === "string" && (text.trim() === "*" || says("required", text)));
  return {
    label: plainLabel(label),
    required: parts.some(({ field }) => field?.required) || /\*\s*$/.test(label) || find(region, isMark) !== undefined,
    problem: alert ?? (invalid && (description ?? "The site does not accept the answer.")),
    description,
    // The region of a step's only field can be the whole step, whose alert may as well say that all went well.
    isRejected:
      invalid !== undefined ||
      (alert !== undefined && (alert === description || (region !== form && !find(region, isHeading)))),
  };
}

function textField(control: Control, form: PageNode): Unkeyed {
  const { role, tag, attrs, value = "" } = control;
  const base = { ...marksOf([control], control.name, form), control, value, options: [] };
  if (role === "combobox") {
    const options = findAll(form, isSpot).filter((node) => node.role === "option");
    return { ...base, kind: "typeahead", offers: options.map((spot) => ({ label: textOf(spot), spot })) };
  }
  const isNumber =
    role === "spinbutton" || /^(numeric|decimal)$/.test(attrs?.inputmode ?? "") || isNumberField(control);
  return { ...base, kind: isNumber ? "number" : tag === "input" ? "text" : "textarea" };
}

function selectField(control: Control, form: PageNode): Unkeyed {
  const { options = [], selected } = control.field ?? {};
  const real = options.filter(({ label, isBlank }) => label && !isBlank && !says("placeholder", label));
  const value = real.find((option) => option === options[selected ?? -1])?.label ?? "";
  return {
    ...marksOf([control], control.name, form),
    kind: "select",
    control,
    value,
    options: real.map(({ label }) => label),
  };
}

function chosen(boxes: Control[], options: string[]): string {
  return options.filter((_, at) => boxes[at]?.field?.checked).join(OPTION_SEPARATOR);
}

function choiceField(boxes: Control[], form: PageNode): Unkeyed {
  const [first] = boxes;
  const group = closest(first, isGroup);
  const question = group && contains(regionOf(boxes, form), group) ? (group.name ?? "") : "";
  if (
    first &&
    first.role !== "radio" &&
    boxes.length === 1 &&
    (!question || plainLabel(question) === plainLabel(first.name))
  ) {
    const value = first.field?.checked ? "Yes" : "No";
    return { ...marksOf(boxes, first.name, form), kind: "checkbox", control: first, value, options: ["Yes", "No"] };
  }
  const options = boxes.map(({ name }) => name);
  const several = first?.role !== "radio" || undefined;
  return {
    ...marksOf(boxes, question, form),
    kind: several ? "checkbox" : "radio",
    several,
    boxes,
    options,
    value: chosen(boxes, options),
  };
}

/** The name of the stored file that a radio button stands for. Its own label has words around that name. */
function documentOf(radio: Control, form: PageNode): string | undefined {
  if (radio.role !== "radio") return undefined;
  const names = linesOf(regionOf([radio], form))
    .map(({ text }) => text)
    .filter((text) => DOCUMENT_NAME.test(text) && radio.name.includes(text));
  return names.sort((a, b) => a.length - b.length)[0];
}

/** Stored files and the field that adds one are one question, which the nearest heading above them asks. */
function fileField(inputs: PageNode[], form: PageNode): Unkeyed {
  const boxes = inputs.filter(isControl);
  const options = boxes.map((box) => documentOf(box, form) ?? "");
  const nodes = findAll(form, () => true);
  const title = nodes
    .slice(0, nodes.indexOf(inputs[0] ?? form))
    .findLast((node) => isHeading(node) && !DOCUMENT_NAME.test(textOf(node)));
  const group = closest(inputs[0], isGroup)?.name;
  const marks = marksOf(inputs, group || (title ? textOf(title) : "Resume"), form);
  const [upload, listing] = [inputs.find(isUpload), textOf(regionOf(inputs, form))];
  // An upload may get no card of its own, and only be named.
  const held = upload?.field?.file ?? "";
  return {
    ...marks,
    required: marks.required || (boxes.length > 0 && takesCv({ kind: "file", label: marks.label })),
    kind: "file",
    boxes,
    options,
    value: chosen(boxes, options) || (listing.includes(held) && !options.includes(held) ? held : ""),
    upload,
    more: controlsIn(form).find((control) => control.role === "button" && isLabelled("moreFiles", control)),
    listing,
  };
}

/** The questions of one step of a form, in order. */
export function readFields(form: PageNode): Field[] {
  const inputs = findAll(form, isInput);
  const isFile = (node: PageNode): unknown => isUpload(node) || (isControl(node) && documentOf(node, form));
  const isBox = ({ role }: PageNode): boolean => role === "radio" || role === "checkbox" || role === "switch";
  // Each run of stored files ends with its own field for an upload.
  const uploadAfter = (node: PageNode): unknown =>
    inputs.slice(inputs.indexOf(node)).find(isUpload) ?? inputs.findLast(isUpload) ?? form;
  const groupOf = (node: PageNode): unknown => {
    if (isFile(node)) return uploadAfter(node);
    const group = closest(node, isGroup);
    const isOwn =
      group &&
      contains(form, group) &&
      controlsIn(group)
        .filter(isInput)
        .every(({ role }) => role === node.role);
    return isBox(node)
      ? isOwn
        ? group
        : (node.attrs?.name ?? (node.role === "radio" ? node.parent?.parent : node))
      : node;
  };
  const groups = new Map<unknown, PageNode[]>();
  for (const input of inputs) {
    const group = groupOf(input);
    groups.set(group, [...(groups.get(group) ?? []), input]);
  }
  const counts = new Map<string, number>();
  return [...groups.values()].flatMap((members) => {
    const controls = members.filter(isControl);
    const [first] = controls;
    const field =
      members.some(isFile) || !first
        ? fileField(members, form)
        : isBox(first)
          ? choiceField(controls, form)
          : first.tag === "select"
            ? selectField(first, form)
            : textField(first, form);
    const name = `${field.kind} ${field.label}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return [{ ...field, key: `${counts.get(name)} ${name}` }];
  });
}
