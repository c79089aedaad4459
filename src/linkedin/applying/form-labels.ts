import type { Field } from "../../agent/form.ts";
import { fold, linesOf, textOf } from "../../page/page-text.ts";
import {
  closest,
  commonAncestor,
  contains,
  find,
  findAll,
  isControl,
  isSpot,
  type PageNode,
  type Spot,
} from "../../page/snapshot.ts";
import { isNextStep, isQuestionWrapper, isSubmit } from "../attributes.ts";
import { isHeading } from "../reading/regions.ts";
import { isLabelled, says } from "../vocabulary/index.ts";

// Which words of a form belong to which of its inputs.

/** The part of a form that asks one question. */
export interface QuestionMarkup {
  inputs: PageNode[];
  /** The largest node around the inputs that holds no other field. It has their label, marks and error. */
  container: PageNode;
  form: PageNode;
}

type Marks = Pick<Field, "label" | "required" | "problem" | "description" | "isRejected">;

export function isGroup({ role }: PageNode): boolean {
  return role === "group" || role === "radiogroup";
}

export function isBox({ role }: PageNode): boolean {
  return role === "radio" || role === "checkbox" || role === "switch";
}

export function isUpload(node: PageNode): node is Spot {
  return node.tag === "input" && isSpot(node);
}

export function isUploadButton(node: PageNode): boolean {
  return node.role === "button" && isControl(node) && isLabelled("uploadFile", node);
}

export function isInput(node: PageNode): boolean {
  return (isControl(node) && node.field !== undefined) || isUpload(node);
}

export function isStepButton(node: PageNode): boolean {
  const { role, name = "" } = node;
  return role === "button" && (isNextStep(node) || isSubmit(node) || says("nextStep", name) || says("submit", name));
}

/** Where a mark can start: at a capital, or after the end of a sentence. So "Is a visa required" keeps its last word. */
const MARK_START = /\s+(?=\(?\p{Lu}\p{Ll})|(?<=[?？؟.。:：*])\s*(?![\s\p{Ll}])/gu;

/** A question as it is asked: once, and without its required mark. */
export function plainLabel(label: string): string {
  const isMark = (text: string): boolean => says("required", text.trim().replace(/^\((.*)\)$/, "$1"));
  const end = [...label.matchAll(MARK_START)].find(({ index }) => index > 0 && isMark(label.slice(index)))?.index;
  const unmarked = label
    .slice(0, end)
    .replace(/^\s*\*|\*\s*$/g, "")
    .trim();
  return /^(.{8,}?)\s?\1$/s.exec(unmarked)?.[1] ?? unmarked;
}

export function isStarred(text: string): boolean {
  return /\*\s*$/.test(text);
}

export function isRequiredMark(text: string): boolean {
  return text.trim() === "*" || says("required", text);
}

/** Whether two labels differ at most in case, spaces and the required mark. */
export function isSameLabel(one: string, other: string): boolean {
  const bare = (label: string): string => fold(plainLabel(label)).replaceAll(" ", "");
  return bare(one) === bare(other);
}

/** The lines under `node` that may be a label or an option: no error, suggestion, heading or bare mark. */
export function wordingOf(node: PageNode): string[] {
  const isOther = (part: PageNode): boolean =>
    isHeading(part) || part.tag === "button" || /^(alert|status|listbox|option)$/.test(part.role ?? "");
  return linesOf(node, isOther)
    .map(({ text }) => text.replaceAll("\n", " "))
    .filter((text) => !isRequiredMark(text));
}

/** An accessible name loses the spaces around a link inside it, which the text on the page has. */
export function respaced(name: string, around: PageNode): string {
  const plain = plainLabel(name);
  const shown = wordingOf(around).find((line) => isSameLabel(line, name) && plainLabel(line).length > plain.length);
  return shown ? plainLabel(shown) : plain;
}

function holdsOtherInput(node: PageNode, inputs: PageNode[]): unknown {
  return find(node, (part) => isInput(part) && !inputs.some((input) => contains(part, input)));
}

export function markupOf(inputs: PageNode[], form: PageNode): QuestionMarkup {
  const isTooLarge = (node: PageNode): unknown =>
    holdsOtherInput(node, inputs) ||
    find(node, (part) => part.tag === "footer" || isStepButton(part)) ||
    findAll(node, isUploadButton).length > 1;
  const container = closest(commonAncestor(inputs), (node) => node === form || isTooLarge(node.parent ?? node));
  return { inputs, container: container ?? form, form };
}

/** The group, such as a fieldset, that holds this question alone. */
export function groupOf({ inputs, container }: QuestionMarkup): PageNode | undefined {
  const group = closest(inputs[0], isGroup);
  return group && contains(container, group) ? group : undefined;
}

/** The nearest text above `start` and below the field before it, with the node that holds both. */
export function textAbove(start: PageNode, form: PageNode): { lines: string[]; holder: PageNode } {
  const isField = (child: PageNode | string): unknown =>
    typeof child !== "string" && find(child, (part) => isInput(part) || isUploadButton(part));
  for (let node = start; node !== form && node.parent; node = node.parent) {
    const before = node.parent.children.slice(0, node.parent.children.indexOf(node));
    const last = before.findLastIndex(isField);
    const lines = wordingOf({ ...node.parent, children: before.slice(last + 1) });
    if (lines.length > 0 || last >= 0) return { lines, holder: node.parent };
  }
  return { lines: [], holder: form };
}

/**
 * The question of inputs that do not name it, from the text above `start`. That text could also be the step's title
 * or a hint to the field before, so there is none unless its position or last character marks a question.
 */
export function questionAbove(start: PageNode, { inputs, form }: QuestionMarkup): string {
  const { lines, holder } = textAbove(start, form);
  const wrapper = closest(start, isQuestionWrapper);
  if (wrapper && contains(wrapper, holder)) return lines[0] ?? "";
  const isAlone = !holdsOtherInput(holder, inputs);
  const asking = (isAlone ? lines : lines.slice(-1)).filter((line) => /[*?？]\s*$/.test(line));
  if (asking.length === 1) return asking[0] ?? "";
  return isAlone && holdsOtherInput(form, inputs) && asking.length === 0 ? (lines[0] ?? "") : "";
}

/** What a form says of the question `name`, whose first input or option is `start`. */
export function marksOf(markup: QuestionMarkup, name: string, start: PageNode): Marks {
  const { inputs, container, form } = markup;
  const parts = [groupOf(markup) ?? [], inputs].flat();
  const alert = findAll(container, ({ role }) => role === "alert")
    .map((node) => textOf(node))
    .find(Boolean);
  const description = parts.map(({ field }) => field?.description).find(Boolean);
  const invalid = parts.find(({ field }) => field?.invalid);
  const isMark = (node: PageNode): boolean =>
    node.children.some((text) => typeof text === "string" && isRequiredMark(text));
  const labels = [name, ...textAbove(start, form).lines.filter((line) => isSameLabel(line, name))];
  return {
    label: respaced(name, container),
    required:
      parts.some(({ field }) => field?.required) || labels.some(isStarred) || find(container, isMark) !== undefined,
    problem: alert ?? (invalid && (description ?? "The site does not accept the answer.")),
    description,
    // The container of a step's only field can be the whole step, whose alert may as well say that all went well.
    isRejected:
      invalid !== undefined ||
      (alert !== undefined && (alert === description || (container !== form && !find(container, isHeading)))),
  };
}
