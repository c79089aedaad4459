import type { Field } from "../../agent/form.ts";
import { fold, linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  controlsIn,
  find,
  findAll,
  isControl,
  nodesIn,
  type PageNode,
} from "../../page/snapshot.ts";
import type { Take } from "../reading/reader.ts";
import { isHeading } from "../reading/regions.ts";
import { isLabelled, says } from "../vocabulary/index.ts";
import { choiceOf, rowOf } from "./form-choices.ts";
import {
  isBox,
  isGroup,
  isStarred,
  isUpload,
  isUploadButton,
  marksOf,
  type QuestionMarkup,
  textAbove,
} from "./form-labels.ts";

export function isDocumentName(text: string): boolean {
  return /\.(pdf|docx?)$/i.test(text);
}

/** The size that a line such as "DOC, DOCX, PDF (2 MB)" allows. */
export function megabytesIn(text: string): number | undefined {
  return (/(?<!\.)\bDOCX\b/.test(text) && Number(/(\d+(?:\.\d+)?) ?MB/.exec(text)?.[1])) || undefined;
}

function namesIn(node: PageNode): string[] {
  return linesOf(node)
    .map(({ text }) => text)
    .filter(isDocumentName);
}

function cardOf(radio: Control, form: PageNode): PageNode {
  return rowOf(radio, form, (node) => namesIn(node).length > 0 && linesOf(node).length > 1);
}

/** The name of the stored file that a radio button stands for. The button's label may have more words. */
export function documentOf(radio: Control, form: PageNode): string | undefined {
  if (radio.role !== "radio") return undefined;
  const names = namesIn(cardOf(radio, form)).sort((a, b) => a.length - b.length);
  return names.find((name) => radio.name.includes(name)) ?? (names.length === 1 ? names[0] : undefined);
}

/** A button for an upload that has no input beside it. The new form makes one only when the button is clicked. */
export function opensChooser(node: PageNode, form: PageNode): boolean {
  if (!isUploadButton(node)) return false;
  const isPeer = (other: PageNode): boolean => other !== node && (isUpload(other) || isUploadButton(other));
  const around = closest(node, (part) => part === form || find(part, isPeer)) ?? form;
  return findAll(around, isUpload).length < findAll(around, isUploadButton).length;
}

/** The heading above `start`, unless it is the dialog's title or heads an earlier field for a file. */
function headingAbove(start: PageNode, form: PageNode): string | undefined {
  const nodes = nodesIn(form);
  const before = nodes.slice(0, nodes.indexOf(start));
  const nearest = before.findLast(
    (node) => (isHeading(node) && !isDocumentName(textOf(node))) || isUpload(node) || opensChooser(node, form),
  );
  const text = nearest && isHeading(nearest) ? textOf(nearest) : undefined;
  return text && fold(text) !== fold(form.name ?? "") ? text : undefined;
}

function askedFor(texts: string[]): Field["takes"] {
  if (texts.some((text) => says("coverLetter", text))) return "letter";
  return texts.some((text) => says("resume", text)) ? "cv" : undefined;
}

/** Stored files and the control that adds one are one question. */
export function fileField(markup: QuestionMarkup, take: Take): Field {
  const { inputs, container, form } = markup;
  const boxes = inputs.filter(isControl).filter(isBox);
  const cards = boxes.map((box) => cardOf(box, form));
  for (const card of cards) take.text(card);
  const choice = choiceOf(
    boxes,
    boxes.map((box) => documentOf(box, form) ?? box.name),
  );
  const buttons = controlsIn(container).filter(isUploadButton);
  const start = cards[0] ?? buttons[0] ?? inputs[0] ?? form;
  const above = textAbove(start, form).lines.filter((line) => !isDocumentName(line));
  const title = closest(inputs[0], isGroup)?.name || headingAbove(start, form) || above[0] || buttons[0]?.name;
  const titles = [title ?? "Resume", ...above.slice(0, 1), ...buttons.map((button) => textOf(button) || button.name)];
  const takes = askedFor([title ?? "Resume", ...buttons.map(({ name }) => name)]) ?? askedFor(titles);
  const label = takes === "letter" && !says("coverLetter", title ?? "") ? "Cover letter" : (title ?? "Resume");
  const marks = marksOf(markup, label, start);
  const [upload, listing] = [inputs.find(isUpload), textOf(container)];
  // An upload may get no card, and only be named.
  const held = upload?.field?.file ?? "";
  const named = listing.includes(held) && !choice.options.includes(held) ? held : "";
  const limits = [...buttons.map(({ name }) => name), ...linesOf(container).map(({ text }) => text)].map(megabytesIn);
  return {
    ...marks,
    ...choice,
    required: marks.required || above.some(isStarred) || (boxes.length > 0 && takes === "cv"),
    kind: "file",
    takes,
    titles,
    value: choice.value || named || (boxes.length === 0 ? [...new Set(namesIn(container))].join("; ") : ""),
    upload: upload ?? buttons[0] ?? inputs.filter(isControl).find(isUploadButton),
    megabytes: limits.find(Boolean),
    more: controlsIn(form).find((control) => control.role === "button" && isLabelled("moreFiles", control)),
    listing,
  };
}
