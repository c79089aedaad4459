import { createHash } from "node:crypto";
import { basename, extname, resolve } from "node:path";
import * as z from "zod";
import { type PreviewRow, row } from "../../approval/decision.ts";
import { planChanged } from "../../approval/permit.ts";
import { AppError } from "../../errors.ts";
import { expandHome, MEGABYTE, readBytes } from "../../system/text-file.ts";
import { counted } from "../../text/phrases.ts";
import { isAttachable } from "../messaging/attachments.ts";
import type { Request } from "./kind.ts";

// The files that go to the site: a CV, a cover letter, a message's attachment.

/** The most that any form takes. Many state a smaller size, which is checked there. */
const MAX_CV_MEGABYTES = 5;
const MAX_MEGABYTES = 20;

/** The types that the site takes for a CV, each with the bytes that such a file starts with. */
const TYPES: Record<string, { mimeType: string; start: string }> = {
  ".pdf": { mimeType: "application/pdf", start: "%PDF" },
  ".doc": { mimeType: "application/msword", start: "\xd0\xcf\x11\xe0" },
  ".docx": { mimeType: "application/vnd.openxmlformats-officedocument.wordprocessingml.document", start: "PK" },
};

export const uploadSchema = z.object({ name: z.string(), path: z.string(), bytes: z.number(), sha256: z.string() });
export type Upload = z.infer<typeof uploadSchema>;

const detailsSchema = z.object({ attachment: uploadSchema }).optional();

function sha256Of(content: Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

/** What is stored of a file, so that a later change to it is noticed. */
function uploadOf(path: string, content: Buffer): Upload {
  return { name: basename(path), path: resolve(expandHome(path)), bytes: content.length, sha256: sha256Of(content) };
}

/** Checks a CV's or cover letter's type and size, and notes its content. */
export function describeCv(path: string, noun = "CV"): Upload {
  const type = TYPES[extname(path).toLowerCase()];
  const refuse = (cause: string): AppError =>
    new AppError(
      "INVALID_INPUT",
      `${path} ${cause}.`,
      `The site takes a PDF, DOC or DOCX file of at most ${MAX_CV_MEGABYTES} MB.`,
    );
  if (!type) throw refuse(`is not of a type that the site takes for a ${noun}`);
  const content = readBytes(path, MAX_CV_MEGABYTES);
  if (content.length === 0) throw refuse("is empty");
  if (!content.subarray(0, 1024).toString("latin1").includes(type.start))
    throw refuse("does not hold what its name says");
  return uploadOf(path, content);
}

/** Checks a file that is to go with a message, and notes its content. The result is the request's `details`. */
export function describeAttachment(path: string): { attachment: Upload } {
  const [name, content] = [basename(path), readBytes(path, MAX_MEGABYTES)];
  const refuse = (cause: string, hint: string): AppError => new AppError("INVALID_INPUT", `${path} ${cause}.`, hint);
  if (content.length === 0) throw refuse("is empty", "Check that it is the right file.");
  if (!isAttachable(name))
    throw refuse(
      "is not of a type that the site takes",
      "Attach a PDF, a Word, Excel, PowerPoint or .txt file, a picture, or an MP4 or MOV video.",
    );
  if (/\p{Cc}|\p{Bidi_Control}/u.test(name)) throw refuse("has hidden characters in its name", "Rename it.");
  return { attachment: uploadOf(path, content) };
}

export function attachmentOf({ details }: Pick<Request, "details">): Upload | undefined {
  return detailsSchema.parse(details)?.attachment;
}

/** Refuses a file that has changed since it was described. It is read once, so that what is compared is what goes. */
export function loadUpload({ name, path, sha256 }: Upload): { name: string; mimeType: string; buffer: Buffer } {
  let buffer: Buffer;
  try {
    buffer = readBytes(path, MAX_MEGABYTES);
  } catch {
    throw planChanged(`The file ${name} can no longer be read.`);
  }
  if (sha256Of(buffer) !== sha256) throw planChanged(`The file ${name} has changed since this was prepared.`);
  return { name, mimeType: TYPES[extname(name).toLowerCase()]?.mimeType ?? "", buffer };
}

/** Such as "cv.pdf, 1.2 MB". */
export function nameAndSize({ name, bytes }: Pick<Upload, "name" | "bytes">): string {
  return `${name}, ${bytes < MEGABYTE ? counted(bytes, "byte") : `${(bytes / MEGABYTE).toFixed(1)} MB`}`;
}

export function attachmentRows(request: Request): PreviewRow[] {
  const file = attachmentOf(request);
  if (!file) return [];
  const hash = { text: `SHA-256 ${file.sha256}`, style: "faint" } as const;
  return [row("Attached", { text: nameAndSize(file), style: "strong" }, file.path, hash)];
}
