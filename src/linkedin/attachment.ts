import { basename } from "node:path";
import * as z from "zod";
import { AppError } from "../errors.ts";
import { MEGABYTE, readBytes } from "../text-file.ts";
import { counted } from "../words.ts";
import { type CvFile, cvFileSchema, fileRecord, loadCv } from "./cv.ts";
import { isAttachable } from "./readers/attachments.ts";
import type { PreviewRow, Request } from "./tasks/kind.ts";

const MAX_MEGABYTES = 20;

const detailsSchema = z.object({ attachment: cvFileSchema }).optional();

export type AttachedFile = CvFile;

/** Checks a file that is to go with a message, and notes its content. The result is the request's `details`. */
export function describeFile(path: string): { attachment: AttachedFile } {
  const [name, content] = [basename(path), readBytes(path, MAX_MEGABYTES)];
  const refuse = (cause: string, hint: string): AppError => new AppError("INVALID_INPUT", `${path} ${cause}.`, hint);
  if (content.length === 0) throw refuse("is empty", "Check that it is the right file.");
  if (!isAttachable(name))
    throw refuse("is not of a type that the site takes", "Attach a document such as a PDF, a picture, or a ZIP file.");
  if (/\p{Cc}|\p{Bidi_Control}/u.test(name)) throw refuse("has hidden characters in its name", "Rename it.");
  return { attachment: fileRecord(path, content) };
}

export function attachmentOf({ details }: Pick<Request, "details">): AttachedFile | undefined {
  return detailsSchema.parse(details)?.attachment;
}

/** Refuses a file that has changed since it was described. */
export function loadAttachment(file: AttachedFile): ReturnType<typeof loadCv> {
  return loadCv(file, MAX_MEGABYTES);
}

export function attachmentRows(request: Request): PreviewRow[] {
  const file = attachmentOf(request);
  if (!file) return [];
  const size = file.bytes < MEGABYTE ? counted(file.bytes, "byte") : `${(file.bytes / MEGABYTE).toFixed(1)} MB`;
  const lines = [{ text: `${file.name}, ${size}`, style: "strong" } as const, { text: file.path }];
  return [{ label: "Attached", lines: [...lines, { text: `SHA-256 ${file.sha256}`, style: "faint" }] }];
}
