// Apart from action.ts, so that `--help` can list them without loading a schema.
export const STATUSES = [
  "PENDING",
  "CONFIRMED",
  "EXECUTING",
  "COMPLETED",
  "FAILED",
  "OUTCOME_UNKNOWN",
  "CANCELLED",
  "EXPIRED",
] as const;

/** A filling that stopped at questions is stored as `FAILED`. Nothing went wrong, so lists give it a word of its own. */
export const LISTED_STATUSES = [...STATUSES, "NEEDS_INPUT"] as const;
