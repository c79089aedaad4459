import type { DisplayedLine, Field } from "../../agent/form.ts";
import { fold, type Line, linesOf } from "../../page/page-text.ts";
import { childNodes, closest, type PageNode } from "../../page/snapshot.ts";
import { isToastsTitle } from "../attributes.ts";
import { isHeading } from "../reading/regions.ts";
import { says } from "../vocabulary/index.ts";
import type { ReadForm } from "./form-fields.ts";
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
  const isNotice = /^(alert|status|listbox)$/.test(node.role ?? "");
  return (
    isButton || isNotice || node.tag === "footer" || (node.tag === "section" && childNodes(node).some(isToastsTitle))
  );
}

function isProgress({ text, node }: Line, at: number): boolean {
  return closest(node, ({ role }) => role === "progressbar") !== undefined || (at < TOP_LINES && PROGRESS.test(text));
}

function belongsTo(text: string, { label, description, maxLength, kind, value }: Field): boolean {
  const isCounter = maxLength !== undefined && /^\d[\d,.]*( ?\/ ?| \p{L}+ )\d/u.test(text);
  return isCounter || isSameLabel(text, label) || text === description || (kind === "file" && text === value);
}

/** A step's progress, and its text without the dialog's title, buttons and notices. */
export function readDisplay(
  dialog: PageNode,
  { fields, parts }: ReadForm,
): { progress: string; lines: DisplayedLine[] } {
  const all = linesOf(dialog, isFurniture);
  const isFileFact = (text: string, at: number): boolean =>
    (FILE_FACT.test(text) || says("age", text)) &&
    all.slice(Math.max(0, at - 1), at + 2).some((near) => isDocumentName(near.text));
  const isContent = (line: Line, at: number): boolean =>
    !isProgress(line, at) &&
    !isFileFact(line.text, at) &&
    !isRequiredMark(line.text) &&
    !megabytesIn(line.text) &&
    !says("formNotice", line.text) &&
    fold(line.text) !== fold(dialog.name ?? "");
  const lines = all.filter(isContent).map(({ text, node }) => ({
    text,
    isHeading: closest(node, isHeading) !== undefined,
    isField: closest(node, (part) => parts.includes(part)) !== undefined || fields.some((it) => belongsTo(text, it)),
  }));
  const progress = all.filter(isProgress).map(({ text }) => text);
  return { progress: progress.join(" "), lines };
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
  if (line.isField) return 1;
  for (const { value, kind, boxes } of fields.filter((field) => asks(field, line))) {
    let answer = "";
    for (let end = at + 1; value && end < lines.length && wordsOf(value).startsWith(answer); end++) {
      answer = wordsOf(`${answer} ${lines[end]?.text}`);
      if (answer === wordsOf(value)) return end - at + 1;
    }
    const isEmpty = !value || (kind === "checkbox" && !boxes && value === "No");
    if (isEmpty && (!next || next.isHeading || next.isField || fields.some((field) => asks(field, next)))) return 1;
  }
  return fields.some(({ kind, value }) => kind === "file" && value === line.text) ? 1 : 0;
}

function unknownLines(lines: DisplayedLine[], fields: Field[]): string[] {
  const unknown: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const { text = "", isHeading: heads } = lines[at] ?? {};
    const repeated = repeatedAt(lines, at, fields);
    if (repeated > 0) at += repeated - 1;
    else if (!heads || !(says("nextStep", text) || repeatedAt(lines, at + 1, fields) > 0)) unknown.push(text);
  }
  return unknown;
}

/** What `steps` display beyond the form's fields. A step that the last one repeats is given once. */
export function displayedBeyond(fields: Field[], steps: DisplayedLine[][]): string[] {
  const unknown = steps.map((lines) => unknownLines(lines, fields));
  const last = unknown.pop() ?? [];
  return [...unknown.filter((lines) => lines.some((line) => !last.includes(line))).flat(), ...last];
}
