import { AppError } from "../errors.ts";
import type { SignedContent } from "./decision.ts";
import { type Approvable, planHash } from "./hash.ts";
import { idOf, type Passkeys } from "./passkeys.ts";
import { type Approval, type ApprovalRequest, sealOf } from "./seal.ts";
import { challengeOf, type Signed, verifySigned } from "./signature.ts";

export type { Approval, ApprovalRequest };

export function signedContentOf({ hash, record }: ApprovalRequest): SignedContent {
  return { purpose: "action", hash, record };
}

/** Anyone can make one. It is worth only what its signature is, which is verified when it is redeemed. */
export function signedApproval(request: ApprovalRequest, { signature, expiresAt }: Signed): Approval {
  return {
    hash: request.hash,
    expiresAt,
    seal: challengeOf(signedContentOf(request), signature.nonce, expiresAt),
    signature,
  };
}

/** `request` is the action as it is stored now, which must be what was approved. */
export function checkCovers({ hash, seal, signature, expiresAt }: Approval, request: ApprovalRequest): void {
  const expected = signature ? signedApproval(request, { signature, expiresAt }).seal : sealOf(request, expiresAt);
  if (hash !== request.hash || seal !== expected)
    throw planChanged("The stored action was altered after it was approved.");
}

/** How it was given, for the audit log. */
export function approvedBy({ signature }: Approval): string {
  return signature ? `passkey ${idOf(signature)}` : "code";
}

/** The right to run the writes of one hash, once. The executor does not write without it. */
export class Permit {
  readonly #hash: string;
  #spent = false;

  private constructor(hash: string) {
    this.#hash = hash;
  }

  static async redeem(approval: Approval, request: ApprovalRequest, passkeys: Passkeys): Promise<Permit> {
    checkCovers(approval, request);
    const { signature, expiresAt } = approval;
    const keys = await passkeys.list();
    if (signature) await verifySigned({ signature, expiresAt }, signedContentOf(request), keys);
    // The key of a seal lies beside the actions, so any program could have made it.
    else if (keys.length > 0) {
      throw new AppError(
        "NOT_CONFIRMED",
        "There is a passkey, and it has not signed this action.",
        "Prepare it again, and approve it with your passkey.",
      );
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
  return new AppError("PLAN_CHANGED", reason, "Ask for it again, to see and confirm the new plan.");
}
