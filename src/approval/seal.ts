import { keyedHash } from "./hash.ts";
import type { Signature } from "./signature.ts";

/** What the human is asked to approve: a hash, and the stored action that it belongs to. */
export interface ApprovalRequest {
  key: string;
  hash: string;
  /** Everything stored that decides how the action runs. */
  record: unknown;
}

export interface Approval {
  hash: string;
  expiresAt: string;
  /** Ties it to the stored action. With a signature, it is the challenge that was signed. */
  seal: string;
  signature?: Signature;
}

export function sealOf({ key, hash, record }: ApprovalRequest, expiresAt: string): string {
  return keyedHash(key, { purpose: "approval", hash, record, expiresAt });
}
