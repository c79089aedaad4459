import { AppError } from "../../errors.ts";
import { fold } from "../../page/page-text.ts";
import type { UploadFile } from "../form.ts";
import type { HeldFile, Scope } from "../task.ts";
import type { CommitTools } from "./commit.ts";

/** An upload can be several requests, one after the other. */
export const UPLOAD_QUIET_MS = 400;

export interface Attachment {
  name: string;
  /** Gives the approved content, or throws. */
  load(): UploadFile;
}

const isNamed = (held: HeldFile, { name }: Attachment): boolean => fold(held.name).includes(fold(name));

/** Whether the form holds `file`, uploaded, and no other. Without `file`, whether the form holds none. */
export function holdsOnly({ form }: Scope, file: Attachment | undefined): boolean {
  const [held, other] = form?.files ?? [];
  return file ? held !== undefined && !other && held.isReady && isNamed(held, file) : !held;
}

/** A file that is there already would go with the message, and even a file of the right name may have other content. */
export function checkAttachments(scope: Scope | undefined, file: Attachment | undefined): void {
  if (scope?.form?.files?.length)
    throw new AppError(
      "DRAFT_PRESENT",
      "The message box already holds an attachment, which would go with your message.",
      "Send or remove it on the site, and try again.",
    );
  if (file && scope?.form && !scope.form.upload)
    throw new AppError(
      "LINKEDIN_CHANGED",
      `This message box has no way to attach ${file.name}.`,
      "Try another type of file, or send the message without it.",
    );
}

/** Uploads the file, and says whether the site has taken it. */
export async function attach({ run, input }: CommitTools, scope: Scope, file: Attachment): Promise<boolean> {
  const { traffic } = run.viewer.tab;
  const since = performance.now();
  if (scope.form?.upload) await input.upload(scope.form.upload, file.load());
  const hasArrived = (): true | undefined =>
    (run.scope && holdsOnly(run.scope, file) && ["none", "answered"].includes(traffic.sendsSince(since))) || undefined;
  const wait = { patienceMs: run.viewer.timeoutMs, quietMs: UPLOAD_QUIET_MS };
  return (await run.until(hasArrived, wait)) !== undefined;
}

/** An unsent file would stay in the box as a draft. */
export async function detach({ run, input }: CommitTools, file: Attachment): Promise<void> {
  const held = (await run.scopeWhere(() => true))?.scope.form?.files?.find((one) => isNamed(one, file));
  if (held?.remove) await input.toggle(held.remove);
}

export function uploadFailed({ name }: Attachment): AppError {
  return new AppError(
    "LINKEDIN_CHANGED",
    `The site did not take the file ${name}.`,
    "Try again, or send the message without it.",
  );
}
