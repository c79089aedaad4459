import type { Baseline, Party } from "../agent/task.ts";
import { reasonOf } from "../errors.ts";
import { OWN_IDENTITY } from "../store/process-identity.ts";
import { type Action, wrongState } from "./action.ts";
import { checkSameSubject } from "./draft.ts";
import { checkAllowed } from "./limits.ts";
import type { Services } from "./services.ts";

/** Stores how far the execution of one action has come, so that a crash at any point leaves the truth. */
export class Progress {
  hasBegun = false;
  private readonly services: Services;
  private readonly action: Action;

  constructor(services: Services, action: Action) {
    this.services = services;
    this.action = action;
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
    if (this.hasBegun) return;
    await services.book.change(({ actions, get, move }) => {
      this.checkConfirmed(get(action.id));
      checkAllowed(actions, action, services.settings);
      move(Object.assign(get(action.id), { runner: OWN_IDENTITY }), "EXECUTING");
    });
    this.hasBegun = true;
    const { approval } = action;
    if (approval?.signature) await services.passkeys.spend({ ...approval, ...approval.signature });
  }

  /** Stores that something may be sent from now on. */
  mark(baseline: Baseline): Promise<void> {
    const { book, signal } = this.services;
    return book.change(({ get, note }) => {
      const now = get(this.action.id);
      signal.throwIfAborted();
      if (now.runner !== OWN_IDENTITY) throw wrongState(now, "is no longer this command's to send");
      note(Object.assign(now, { marker: { at: new Date().toISOString(), baseline } }), "MARKED");
    });
  }

  /** Puts the approval back as it was, if no marker has been stored. Says whether it did. */
  async giveBack(): Promise<boolean> {
    const isBack = await this.services.book.change(({ get, move }) => {
      const now = get(this.action.id);
      if (now.runner !== OWN_IDENTITY || now.marker) return false;
      move(Object.assign(now, { approval: this.action.approval }), "CONFIRMED");
      return true;
    });
    const nonce = this.action.approval?.signature?.nonce;
    if (isBack && nonce)
      await this.services.passkeys.refund(nonce).catch((failure) => this.services.log.warn(reasonOf(failure)));
    return isBack;
  }

  /** Stores the marker after a click that was taken for a read. It is too late for any check to refuse. */
  async markLate(): Promise<Action> {
    const { book, log } = this.services;
    try {
      await book.change(({ get, move }) => {
        const now = get(this.action.id);
        now.marker ??= { at: new Date().toISOString(), baseline: null };
        if (now.status === "CONFIRMED") move(Object.assign(now, { runner: OWN_IDENTITY }), "EXECUTING");
      }, "optional");
    } catch (failure) {
      log.warn(`The click could not be recorded. ${reasonOf(failure)}`);
    }
    return this.action;
  }
}
