import { randomInt } from "node:crypto";
import { type Approval, type ApprovalRequest, sealOf } from "./seal.ts";

/** Without the letters and digits that are mistaken for each other. */
const CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

export function freshCode(): string {
  return Array.from({ length: 6 }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
}

export function isCode(typed: string, code: string): boolean {
  return typed.trim().toUpperCase() === code;
}

/** It counts only while there is no passkey. Only the terminal's code may import it; a test holds that. */
export function approvalByCode(request: ApprovalRequest, ttlMinutes: number): Approval {
  const expiresAt = new Date(Date.now() + ttlMinutes * 60_000).toISOString();
  return { hash: request.hash, expiresAt, seal: sealOf(request, expiresAt) };
}
