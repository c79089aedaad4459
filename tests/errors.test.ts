import { expect, test } from "vitest";
import { AppError, ERRORS, type ErrorCode, endsSeries } from "../src/errors.ts";

test("a series ends at a stop, a limit, an unknown outcome or an interruption, and at nothing else", () => {
  const codes = Object.keys(ERRORS) as ErrorCode[];
  expect(codes.filter((code) => endsSeries(new AppError(code, "", ""))).sort()).toEqual([
    "BROWSER_BUSY",
    "CHECKPOINT",
    "CONSENT_REQUIRED",
    "INTERRUPTED",
    "INVITATION_LIMIT",
    "LIMIT_REACHED",
    "LOGIN_REQUIRED",
    "OUTCOME_UNKNOWN",
    "PAUSED",
    "RATE_LIMITED",
    "STORE_BUSY",
  ]);
});
