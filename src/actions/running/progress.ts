import type { Finding } from "../../agent/finding.ts";
import { NeedsInput } from "../../agent/form.ts";
import type { Baseline, Party } from "../../agent/task.ts";
import { type AppError, reasonOf } from "../../errors.ts";
import { OWN_IDENTITY } from "../../store/process-identity.ts";
import { type Action, doubt, toStored, wrongState } from "../action.ts";
import { checkSameSubject } from "../draft.ts";
import { checkAllowed } from "../limits.ts";
import { resultOf, resultWithoutRunning, type WriteResult } from "../result.ts";
import type { Services } from "../services.ts";

const STATUS_FOR = { sent: "COMPLETED", unsent: "FAILED", unknown: "OUTCOME_UNKNOWN" } as const;

/** Stores how far the execution of one action has come, so that a crash at any point leaves the truth. */
export class Progress {
  /** What is stored. From `marked` on, only a proof can say that nothing was sent. */
  stage: "approved" | "executing" | "marked";
  private readonly services: Services;
  private readonly action: Action;

  constructor(services: Services, action: Action) {
    this.services = services;
    this.action = action;
    this.stage = action.marker ? "marked" : "approved";
  }

  /** `now` is the action as it is stored. Another command may have run, cancelled or approved it anew. */
  checkConfirmed(now: Action): void {
    if (now.status !== "CONFIRMED" || now.approval?.seal !== this.action.approval?.seal)
      throw wrongState(now, "does not run on this approval");
  }

  /** Makes the last checks, and uses the approval up. `subject` is whom the page shows now. */
  async begin(subject: Party): Promise<void> {
    const { action, services } = this;
    checkSameSubject(action.subject, subject);
    if (this.stage !== "approved") return;
    await services.book.change(({ actions, get, move }) => {
      this.checkConfirmed(get(action.id));
      checkAllowed(actions, action, services.settings);
      move(Object.assign(get(action.id), { runner: OWN_IDENTITY }), "EXECUTING");
    });
    this.stage = "executing";
    const { approval } = action;
    if (approval?.signature) await services.passkeys.spend({ ...approval, ...approval.signature });
  }

  /** Stores that something may be sent from now on. */
  async mark(baseline: Baseline): Promise<void> {
    const { book, signal, onMarker } = this.services;
    onMarker?.();
    await book.change(({ get, note }) => {
      const now = get(this.action.id);
      signal.throwIfAborted();
      if (now.runner !== OWN_IDENTITY) throw wrongState(now, "is no longer this command's to send");
      note(Object.assign(now, { marker: { at: new Date().toISOString(), baseline } }), "MARKED");
    });
    this.stage = "marked";
  }

  /** The marked click has been seen only to open the form. */
  async unmark(): Promise<void> {
    await this.services.book.change(({ get, note }) =>
      note(Object.assign(get(this.action.id), { marker: undefined }), "OPENED"),
    );
    this.stage = "executing";
  }

  /** Stores the marker after a click that was taken for a read. It is too late for any check to refuse. */
  async markLate(): Promise<void> {
    const { book, log, onMarker } = this.services;
    onMarker?.();
    this.stage = "marked";
    try {
      await book.change(({ get, move }) => {
        const now = get(this.action.id);
        now.marker ??= { at: new Date().toISOString(), baseline: null };
        if (now.status === "CONFIRMED") move(Object.assign(now, { runner: OWN_IDENTITY }), "EXECUTING");
      }, "optional");
    } catch (failure) {
      log.warn(`The click could not be recorded. ${reasonOf(failure)}`);
    }
  }

  /** Puts the approval back as it was, if no marker has been stored. Says whether it did. */
  async giveBack(): Promise<boolean> {
    const { book, passkeys, log } = this.services;
    if (this.stage !== "executing") return this.stage === "approved";
    const { id, approval } = this.action;
    try {
      await book.change(({ get, move }) => move(Object.assign(get(id), { approval }), "CONFIRMED"));
    } catch {
      return false;
    }
    this.stage = "approved";
    const nonce = approval?.signature?.nonce;
    if (nonce) await passkeys.refund(nonce).catch((failure) => log.warn(reasonOf(failure)));
    return true;
  }

  /** Nothing was sent, and the action waits for another approval. */
  async waitAgain(changes: Partial<Action> = {}): Promise<WriteResult> {
    await this.services.book.conclude(this.action.id, { status: "PENDING", found: changes });
    return resultOf({ ...this.action, ...changes, status: "PENDING" });
  }

  /** Stores what was found. If that fails it is still told, and the marker keeps the store safe. */
  async conclude(finding: Finding, sentBy?: Action["sentBy"]): Promise<WriteResult> {
    const { kind, requestChecked, warnings } = finding;
    const cause = finding.kind === "sent" ? undefined : finding.error;
    const error = cause && kind === "unknown" && cause.code !== "OUTCOME_UNKNOWN" ? doubt(cause.message) : cause;
    const found = {
      evidence: finding.kind === "sent" ? finding.evidence : undefined,
      questions: error instanceof NeedsInput ? error.questions : undefined,
      warnings: warnings?.length ? warnings : undefined,
      requestChecked,
      sentBy,
    };
    const status = STATUS_FOR[kind];
    await this.services.book.conclude(this.action.id, { status, error, found });
    return resultOf({ ...this.action, ...found, status, error: undefined }, error);
  }

  /** An error has ended the execution. What that means follows from how far it had come. */
  async fail(error: AppError): Promise<WriteResult> {
    // A slow site is no reason to fail the action, so its approval is put back for another try.
    if (error.code === "NETWORK") await this.giveBack();
    if (this.stage === "approved") return this.failUnbegun(error);
    return this.conclude({ kind: this.stage === "marked" ? "unknown" : "unsent", error });
  }

  /** Only a refusal uses the approval up. */
  private async failUnbegun(error: AppError): Promise<WriteResult> {
    const { book, log } = this.services;
    try {
      return await book.change(({ actions, get, move }) => {
        const now = get(this.action.id);
        // Another command may have run it while this one waited.
        if (now.status !== "CONFIRMED") return resultWithoutRunning(now, actions);
        if (error.code === "INTERRUPTED") move(now, "CANCELLED", error);
        else if (error.class !== "refusal") now.error = toStored(error);
        else if (error.code !== "WRONG_STATE") {
          if (error instanceof NeedsInput) now.questions = error.questions;
          move(now, "EXECUTING");
          move(now, "FAILED", error);
        }
        return resultOf(now, error);
      }, "optional");
    } catch (failure) {
      log.debug(reasonOf(failure));
      return resultOf(this.action, error);
    }
  }
}
