import type { HeldFile } from "../../agent/task.ts";
import { fold, linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  controlsIn,
  find,
  findAll,
  isEditor,
  isSpot,
  type PageNode,
  type Spot,
} from "../../page/snapshot.ts";
import { isLabelled, nameIn, says, type Term } from "../vocabulary/index.ts";
import type { ReadMessage } from "./messages.ts";

// Files in a message box that have not been sent, and files in the messages that have.

const IMAGES = "png|jpe?g|gif|webp|bmp|heic|heif|tiff?|svg";
/** What the message box takes. */
const TAKEN = `${IMAGES}|ai|psd|pdf|docx?|pp[ts]x?|xlsx?|txt|eml|mov|mp4`;
/** It once took more, which older messages and drafts still hold. */
const TYPES = `${TAKEN}|csv|zip|rar|7z|odt|rtf|md|pub|html`;
const SIZE = String.raw`\d[\d.,]*\s?(?:[kmg]i?[bo]|b|bytes?)\b`;
const FILE_LINE = new RegExp(String.raw`^(.+?\.(?:${TYPES}))(?:[\s·•,(-]*${SIZE}.*|\s*[×✕·•].*)?$`, "i");

const isOfType = (name: string, types: string): boolean => new RegExp(`.\\.(${types})$`, "i").test(name);

export function isAttachable(name: string): boolean {
  return isOfType(name, TAKEN);
}

/** "Remove cv.pdf" reads like a recipient's chip, and is none. */
export function removesFile(control: Control): boolean {
  return isLabelled("removeAttachment", control) || isOfType(nameIn("chip", control.name) ?? "", TYPES);
}

/**
 * The files that would go with the next message. `isElsewhere` passes the parts of `region` that are not the box's own.
 * Outside its form, a file's name counts only beside its size or a button that removes it.
 */
export function readHeldFiles(region: PageNode, isElsewhere: (node: PageNode) => boolean): HeldFile[] {
  const isSkipped = (node: PageNode): boolean => isEditor(node) || isElsewhere(node);
  const buttons = controlsIn(region).filter((control) => control.role === "button" && !closest(control, isSkipped));
  const removers = buttons.filter(removesFile);
  const named = linesOf(region, (node) => isSkipped(node) || node.role === "button").flatMap(({ node, text }) => {
    const name = FILE_LINE.exec(text)?.[1];
    const holdsOnlyIt = (part: PageNode | undefined): part is PageNode =>
      part !== undefined &&
      !find(part, isSkipped) &&
      linesOf(part, ({ role }) => role === "button").filter((line) => FILE_LINE.test(line.text)).length === 1;
    let card = node;
    while (holdsOnlyIt(card.parent)) card = card.parent;
    const isInForm = closest(node, ({ tag }) => tag === "form");
    const own = controlsIn(card).filter(({ role }) => role === "button");
    const remove =
      own.find((button) => removesFile(button) || (name && button.name.includes(name))) ??
      (isInForm && own.length === 1 && own[0]?.attrs?.type !== "submit" ? own[0] : undefined);
    const isHeld = remove ?? isInForm ?? new RegExp(SIZE, "i").test(textOf(card));
    if (!name || !isHeld) return [];
    const shows = (term: Term): boolean =>
      linesOf(card).some((line) => !line.text.includes(name) && says(term, line.text));
    const isBusy = shows("uploading") || find(card, ({ role }) => role === "progressbar") !== undefined;
    return [{ name, remove, isReady: !isBusy && !shows("uploadFailed") }];
  });
  // A picture is shown without its name, except perhaps on its button.
  const unnamed = removers.filter((button) => named.every(({ remove }) => remove !== button));
  return [...named, ...unnamed.map((remove) => ({ name: remove.name, remove, isReady: true }))];
}

/** The field that takes a file of this name, or else the button that asks for one. */
export function findUpload(form: PageNode, name: string): Spot | Control | undefined {
  const isImage = new RegExp(`\\.(${IMAGES})$`, "i").test(name);
  const takes = (type: string): boolean =>
    type.startsWith(".") ? fold(name).endsWith(type) : type.startsWith("image/") ? isImage : true;
  const fields = findAll(form, isSpot).filter(({ tag }) => tag === "input");
  const typesOf = ({ field }: Spot): string[] => (field?.accept ?? "").toLowerCase().split(/\s*,\s*/);
  // Of the site's two fields, the second takes any file, and shows a picture by its name.
  if (fields.length > 0) return fields.findLast((field) => typesOf(field).some(takes));
  return controlsIn(form).find((control) => isLabelled("attachFile", control));
}

/** Whether a message holds a file of that name. Its text could name one that it does not hold. */
export function holdsFile({ body: { attachments = [] } }: ReadMessage, name: string): boolean {
  return attachments.some((held) =>
    (held.name ?? "").split(" · ").some((part) => fold(FILE_LINE.exec(part)?.[1] ?? part) === fold(name)),
  );
}
