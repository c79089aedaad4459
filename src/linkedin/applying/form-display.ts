import type { DisplayedLine, Field } from "../../agent/form.ts";
import { fold, type Line, linesOf } from "../../page/page-text.ts";
import { childNodes, closest, contains, findAll, type PageNode } from "../../page/snapshot.ts";
import { isToastsTitle } from "../attributes.ts";
import type { Take } from "../reading/reader.ts";
import { isHeading } from "../reading/regions.ts";
import { says } from "../vocabulary/index.ts";
import type { FormField } from "./form-fields.ts";
import { isDocumentName, megabytesIn } from "./form-files.ts";
import { isRequiredMark, isSameLabel } from "./form-labels.ts";

// What a form displays that no input holds, such as work history taken from the profile.

/** "33%", "33 percent complete", "2/4 pages" or "2 de 4 páginas". */
const PROGRESS = /^\d{1,3} ?%$|^\d{1,3} ?(%|percent) complete$|^\d{1,2}( ?\/ ?| \p{L}+ )\d{1,2} \p{L}+$/u;
/** How far down the dialog its progress is, at most. */
const TOP_LINES = 5;
/** A stored file's type, size or date, which change with each upload. */
const FILE_FACT = /^(PDF|DOCX?)$|^[\d.,]+ ?[KM]?B\b|\d+[/.]\d+[/.]\d+$/;

function isFurniture(node: PageNode): boolean {
  const isButton = node.role === "button" && linesOf(node).length <= 1;
  const isNotice = /^(alert|status|listbox|progressbar)$/.test(node.role ?? "");
  return (
    isButton || isNotice || node.tag === "footer" || (node.tag === "section" && childNodes(node).some(isToastsTitle))
  );
}

function belongsTo(
  { text, node }: Line,
  { label, description, maxLength, kind, value, container }: FormField,
): boolean {
  const isCounter = maxLength !== undefined && /^\d[\d,.]*( ?\/ ?| \p{L}+ )\d/u.test(text);
  const isContent = isCounter || (kind === "file" && text === value);
  return isSameLabel(text, label) || text === description || (isContent && contains(container, node));
}

/** Takes a step's progress and its fields' labels and hints, and skips its title, buttons and notices. */
export function readStepText(dialog: PageNode, fields: FormField[], take: Take): { progress: string; lines: Line[] } {
  for (const node of findAll(dialog, isFurniture)) take.skip(node, "furniture");
  const all = linesOf(dialog, isFurniture);
  const progress = [
    ...findAll(dialog, ({ role }) => role === "progressbar"),
    ...all.slice(0, TOP_LINES).filter(({ text }) => PROGRESS.test(text)),
  ];
  const isFileFact = (text: string, at: number): boolean =>
    (FILE_FACT.test(text) || says("age", text)) &&
    all.slice(Math.max(0, at - 1), at + 2).some((near) => isDocumentName(near.text));
  const isNotice = ({ text }: Line): unknown =>
    isRequiredMark(text) || megabytesIn(text) || says("formNotice", text) || fold(text) === fold(dialog.name ?? "");
  const lines = all.filter((line, at) => !progress.includes(line) && !isFileFact(line.text, at) && !isNotice(line));
  const ofFields = (line?: Line): unknown => line && fields.some((field) => belongsTo(line, field));
  const headsField = (line: Line): unknown => closest(line.node, isHeading) && ofFields(lines[lines.indexOf(line) + 1]);
  for (const line of all) {
    if (ofFields(line)) take.text(line);
    else if (!lines.includes(line) || headsField(line)) take.skip(line, "furniture");
  }
  return { progress: progress.map((part) => take.text(part)).join(" "), lines };
}

function wordsOf(text: string): string {
  return (fold(text).match(/[\p{L}\p{N}+#-]+/gu) ?? []).join(" ");
}

/** How many lines from `at` on only repeat a field: its question, and then the very answer that it holds. */
function repeatedAt(lines: DisplayedLine[], at: number, fields: Field[]): number {
  const asks = ({ label }: Field, { text }: DisplayedLine): boolean =>
    isSameLabel(text, label) || isSameLabel(text, label.replace(/ \(\d+\)$/, ""));
  const [line, next] = [lines[at], lines[at + 1]];
  if (!line) return 0;
  for (const { value, kind, boxes } of fields.filter((field) => asks(field, line))) {
    let answer = "";
    for (let end = at + 1; value && end < lines.length && wordsOf(value).startsWith(answer); end++) {
      answer = wordsOf(`${answer} ${lines[end]?.text}`);
      if (answer === wordsOf(value)) return end - at + 1;
    }
    const isEmpty = !value || (kind === "checkbox" && !boxes && value === "No");
    if (isEmpty && (!next || next.isHeading || fields.some((field) => asks(field, next)))) return 1;
  }
  return fields.some(({ kind, value }) => kind === "file" && value === line.text) ? 1 : 0;
}

function unknownLines(lines: DisplayedLine[], fields: Field[]): string[] {
  const unknown: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const { text = "", isHeading: isTitle } = lines[at] ?? {};
    const repeated = repeatedAt(lines, at, fields);
    if (repeated > 0) at += repeated - 1;
    else if (!isTitle || !(says("nextStep", text) || repeatedAt(lines, at + 1, fields) > 0)) unknown.push(text);
  }
  return unknown;
}

/** What `steps` display beyond the form's fields. A step that the last one repeats is given once. */
export function displayedBeyond(fields: Field[], steps: DisplayedLine[][]): string[] {
  const unknown = steps.map((lines) => unknownLines(lines, fields));
  const last = unknown.pop() ?? [];
  return [...unknown.filter((lines) => lines.some((line) => !last.includes(line))).flat(), ...last];
}
