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
