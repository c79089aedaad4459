import { type Field, OPTION_SEPARATOR } from "../../agent/form.ts";
import { fold, linesOf } from "../../page/page-text.ts";
import { type Control, closest, contains, find, isControl, type PageNode } from "../../page/snapshot.ts";
import { isQuestionWrapper } from "../attributes.ts";
import type { Take } from "../reading/reader.ts";
import { says } from "../vocabulary/index.ts";
import {
  groupOf,
  isBox,
  isGroup,
  isInput,
  isSameLabel,
  isStarred,
  marksOf,
  plainLabel,
  type QuestionMarkup,
  questionAbove,
  respaced,
  wordingOf,
} from "./form-labels.ts";

/** One variant of the new form draws a second box around each input. The two are one option. */
function frameOf(box: Control): PageNode {
  return closest(box.parent, isBox) ?? box;
}

export function choiceOf(boxes: Control[], options: string[]): Pick<Field, "boxes" | "ticked" | "options" | "value"> {
  const ticked = boxes.map((box) => Boolean(box.field?.checked || frameOf(box).field?.checked));
  return { boxes, ticked, options, value: options.filter((_, at) => ticked[at]).join(OPTION_SEPARATOR) };
}

/** The smallest node around `box` that passes `isEnough`, or else the largest that is no group and has no other input. */
export function rowOf(box: Control, form: PageNode, isEnough: (row: PageNode) => unknown): PageNode {
  const isOther = (node: PageNode): boolean => isInput(node) && !contains(node, box);
  const isTooLarge = (node = form): unknown => node === form || isGroup(node) || find(node, isOther);
  return closest(frameOf(box), (row) => isEnough(row) || isTooLarge(row.parent)) ?? box;
}

interface Option {
  row: PageNode;
  text: string;
  /** The box's name, where that is something else than the text beside it. */
  otherName: string;
}

function optionOf(box: Control, form: PageNode): Option {
  const name = box.name || (frameOf(box).name ?? "");
  const row = rowOf(box, form, (node) => wordingOf(node).length > 0);
  const lines = wordingOf(row);
  if (lines.length > 0 && ![...lines, lines.join(" ")].some((line) => isSameLabel(line, name)))
    return { row, text: lines.join(" "), otherName: name };
  const shown = respaced(name, row);
  return { row, text: shown === plainLabel(name) ? name : shown, otherName: "" };
}

/** The name that the boxes share, which the new form takes from their question. */
function sharedName(options: Option[]): string {
  const names = options.map(({ otherName }) => otherName).filter(Boolean);
  return new Set(names).size === 1 && names.length >= Math.min(options.length, 2) ? (names[0] ?? "") : "";
}

/** Radio buttons or tick boxes that answer one question. */
export function choiceField(first: Control, markup: QuestionMarkup, take: Take): Field {
  const boxes = markup.inputs.filter(isControl);
  const options = boxes.map((box) => optionOf(box, markup.form));
  for (const { row, text } of options)
    for (const line of linesOf(row)) if (fold(text).includes(fold(plainLabel(line.text)))) take.text(line);
  const { row = first, text = "" } = options[0] ?? {};
  const group = groupOf(markup);
  const question = group?.name || sharedName(options) || questionAbove(row, markup);
  const several = first.role !== "radio" || undefined;
  const choice = choiceOf(
    boxes,
    options.map((option) => option.text),
  );
  const loneBox = (label: string): Field => {
    const value = choice.ticked?.[0] ? "Yes" : "No";
    return { ...marksOf(markup, label, row), kind: "checkbox", control: first, value, options: ["Yes", "No"] };
  };
  if (several && boxes.length === 1) {
    if (!group && (first.name || !closest(first, isQuestionWrapper)))
      return loneBox(first.name || (wordingOf(row).length === 1 ? text : ""));
    const follows = !group?.name && !isStarred(question) && says("followCompany", text);
    if (follows || (question ? isSameLabel(question, text) : first.name)) return loneBox(text);
  }
  return { ...marksOf(markup, question, row), ...choice, kind: several ? "checkbox" : "radio", several };
}
