import { OPTION_SEPARATOR } from "../../agent/form.ts";
import { type Control, closest, contains, find, type PageNode } from "../../page/snapshot.ts";
import { isQuestionWrapper } from "../attributes.ts";
import { says } from "../vocabulary/index.ts";
import {
  isBox,
  isGroup,
  isInput,
  isSameLabel,
  isStarred,
  marksOf,
  plainLabel,
  questionAbove,
  type ReadField,
  regionOf,
  respaced,
  wordingOf,
} from "./form-labels.ts";

/** One variant of the new form draws a box of its own around each input. The two are one option. */
function frameOf(box: Control): PageNode {
  return closest(box.parent, isBox) ?? box;
}

export function isTicked(box: Control): boolean {
  return Boolean(box.field?.checked || frameOf(box).field?.checked);
}

export function chosen(boxes: Control[], options: string[]): string {
  return options.filter((_, at) => boxes[at] && isTicked(boxes[at])).join(OPTION_SEPARATOR);
}

/** The least around `box` that passes `isEnough`, or else the most that holds no other input and is no group. */
export function rowOf(box: Control, form: PageNode, isEnough: (row: PageNode) => unknown): PageNode {
  let row = frameOf(box);
  const isOther = (node: PageNode): boolean => isInput(node) && !contains(node, box);
  while (!isEnough(row) && row.parent && row.parent !== form && !find(row.parent, isOther)) {
    if (isGroup(row.parent)) break;
    row = row.parent;
  }
  return row;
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

function loneBox(box: Control, label: string, row: PageNode, form: PageNode): ReadField {
  const value = isTicked(box) ? "Yes" : "No";
  return { ...marksOf([box], label, form, row), kind: "checkbox", control: box, value, options: ["Yes", "No"] };
}

/** Radio buttons or tick boxes that answer one question. */
export function choiceField(first: Control, boxes: Control[], form: PageNode): ReadField {
  const read = boxes.map((box) => optionOf(box, form));
  const { row = first, text = "" } = read[0] ?? {};
  const around = closest(first, isGroup);
  const group = around && contains(regionOf(boxes, form), around) ? around : undefined;
  const question = group?.name || sharedName(read) || questionAbove(row, boxes, form);
  const several = first.role !== "radio" || undefined;
  if (several && boxes.length === 1) {
    if (!group && (first.name || !closest(first, isQuestionWrapper)))
      return loneBox(first, first.name || (wordingOf(row).length === 1 ? text : ""), row, form);
    const follows = !group?.name && !isStarred(question) && says("followCompany", text);
    if (follows || (question ? isSameLabel(question, text) : first.name)) return loneBox(first, text, row, form);
  }
  const options = read.map((option) => option.text);
  return {
    ...marksOf(boxes, question, form, row),
    kind: several ? "checkbox" : "radio",
    several,
    boxes,
    ticked: boxes.map(isTicked),
    options,
    value: chosen(boxes, options),
    parts: read.map((option) => option.row),
  };
}
