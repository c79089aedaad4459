import { createHash } from "node:crypto";
import { basename, extname, resolve } from "node:path";
import * as z from "zod";
import { planChanged } from "../approval/permit.ts";
import { AppError } from "../errors.ts";
import { expandHome, readBytes } from "../text-file.ts";

/** The most that any form takes. Many state a smaller size, which is checked there. */
const MAX_MEGABYTES = 5;

/** The types that the site takes, each with the bytes that such a file starts with. */
const TYPES: Record<string, { mimeType: string; start: string }> = {
  ".pdf": { mimeType: "application/pdf", start: "%PDF" },
  ".doc": { mimeType: "application/msword", start: "\xd0\xcf\x11\xe0" },
  ".docx": { mimeType: "application/vnd.openxmlformats-officedocument.wordprocessingml.document", start: "PK" },
};

export const cvFileSchema = z.object({ name: z.string(), path: z.string(), bytes: z.number(), sha256: z.string() });
export type CvFile = z.infer<typeof cvFileSchema>;

function sha256Of(content: Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

/** What is stored of a file, so that a later change to it is noticed. */
export function fileRecord(path: string, content: Buffer): CvFile {
  return { name: basename(path), path: resolve(expandHome(path)), bytes: content.length, sha256: sha256Of(content) };
}

/** Checks a CV's or cover letter's type and size, and notes its content. */
export function describeCv(path: string, noun = "CV"): CvFile {
  const type = TYPES[extname(path).toLowerCase()];
  const refuse = (cause: string): AppError =>
    new AppError(
      "INVALID_INPUT",
      `${path} ${cause}.`,
      `The site takes a PDF, DOC or DOCX file of at most ${MAX_MEGABYTES} MB.`,
    );
  if (!type) throw refuse(`is not of a type that the site takes for a ${noun}`);
  const content = readBytes(path, MAX_MEGABYTES);
  if (content.length === 0) throw refuse("is empty");
  if (!content.subarray(0, 1024).toString("latin1").includes(type.start))
    throw refuse("does not hold what its name says");
  return fileRecord(path, content);
}

/** The file to upload. It is read once, so that what is compared is what goes. */
export function loadCv(
  { name, path, sha256 }: CvFile,
  maxMegabytes = MAX_MEGABYTES,
): { name: string; mimeType: string; buffer: Buffer } {
  let buffer: Buffer;
  try {
    buffer = readBytes(path, maxMegabytes);
  } catch {
    throw planChanged(`The file ${name} can no longer be read.`);
  }
  if (sha256Of(buffer) !== sha256) throw planChanged(`The file ${name} has changed since this was prepared.`);
  return { name, mimeType: TYPES[extname(name).toLowerCase()]?.mimeType ?? "", buffer };
}
