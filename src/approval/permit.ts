import { AppError } from "../errors.ts";
import { type Approvable, planHash } from "./hash.ts";
import { type Approval, type ApprovalRequest, sealOf } from "./seal.ts";

export type { Approval, ApprovalRequest };

/** The right to run the writes of one hash, once. The executor does not write without it. */
export class Permit {
  readonly #hash: string;
  #spent = false;

  private constructor(hash: string) {
    this.#hash = hash;
  }

  /** `request` is the action as it is stored now, which must be what was approved. */
  static redeem(approval: Approval, request: ApprovalRequest): Permit {
    if (approval.hash !== request.hash || approval.seal !== sealOf(request, approval.expiresAt)) {
      throw planChanged("The stored action was altered after it was approved.");
    }
    return new Permit(approval.hash);
  }

  /** Uses the permit up on what is about to be done, which must be what was approved. */
  spend(on: Approvable): void {
    if (this.#spent) throw new AppError("NOT_CONFIRMED", "This approval has been used.", "Prepare the action again.");
    this.#spent = true;
    if (planHash(on) !== this.#hash) {
      throw planChanged("The account, the person or the page's controls are no longer the ones you approved.");
    }
  }
}

export function planChanged(reason: string): AppError {
  return new AppError(
    "PLAN_CHANGED",
    `${reason} Nothing was sent.`,
    "Run the command again to see and confirm the new plan.",
  );
}
