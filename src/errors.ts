/** Every error code with its exit status. Scripts rely on both, so codes are only ever added. */
const EXIT_STATUS = {
  PLAN_REJECTED: 1,
  NO_PLAN: 1,
  PLAN_CHANGED: 1,
  NOT_CONFIRMED: 1,
  EXPIRED: 1,
  DUPLICATE: 1,
  BLOCKED_BY_UNKNOWN: 1,
  TEXT_TOO_LONG: 1,
  TEXT_ALTERED: 1,
  NOTE_QUOTA: 1,
  EMAIL_REQUIRED: 1,
  CONNECT_UNAVAILABLE: 1,
  INCOMING_INVITATION: 1,
  NOT_CONNECTED: 1,
  DRAFT_PRESENT: 1,
  THREAD_CHANGED: 1,
  NEEDS_INPUT: 1,
  EXTERNAL_APPLICATION: 1,
  JOB_CLOSED: 1,
  NOT_FOUND: 1,
  NOT_SENT: 1,
  WRONG_STATE: 1,
  LINKEDIN_CHANGED: 1,
  PAGE_TOO_LARGE: 1,
  HOST_BLOCKED: 1,
  MODEL_UNAVAILABLE: 1,
  BROWSER_UNAVAILABLE: 1,
  NETWORK: 1,
  STORE_DAMAGED: 1,
  STORE_UNWRITABLE: 1,
  CHECK_FAILED: 1,
  INTERNAL_ERROR: 1,
  INVALID_INPUT: 2,
  INVALID_CONFIG: 2,
  TERMINAL_REQUIRED: 2,
  DECLINED: 4,
  OUTCOME_UNKNOWN: 5,
  CONSENT_REQUIRED: 6,
  LOGIN_REQUIRED: 6,
  CHECKPOINT: 6,
  RATE_LIMITED: 6,
  INVITATION_LIMIT: 6,
  PAUSED: 6,
  LIMIT_REACHED: 7,
  BROWSER_BUSY: 7,
  STORE_BUSY: 7,
  INTERRUPTED: 130,
} as const;

export type ErrorCode = keyof typeof EXIT_STATUS;

/** What an error means for the work in hand. Policy goes by this; an exit status is only for scripts. */
export type ErrorClass = "passing" | "stop" | "refusal";

const CLASSES: Record<Exclude<ErrorClass, "refusal">, ErrorCode[]> = {
  // It says nothing of the action itself, which may go ahead later. Other pages may still be loaded.
  passing: [
    "NETWORK",
    "BROWSER_UNAVAILABLE",
    "BROWSER_BUSY",
    "STORE_BUSY",
    "STORE_UNWRITABLE",
    "STORE_DAMAGED",
    "BLOCKED_BY_UNKNOWN",
    "LIMIT_REACHED",
    "INVITATION_LIMIT",
  ],
  // No further page is loaded until the user has acted.
  stop: ["CONSENT_REQUIRED", "LOGIN_REQUIRED", "CHECKPOINT", "RATE_LIMITED", "PAUSED"],
};

export function isErrorCode(code: unknown): code is ErrorCode {
  return typeof code === "string" && Object.hasOwn(EXIT_STATUS, code);
}

/** The one error that users see: the cause in `message`, the next step in `hint`. */
export class AppError extends Error {
  readonly code: ErrorCode;
  readonly hint: string;

  constructor(code: ErrorCode, message: string, hint: string) {
    super(message);
    this.code = code;
    this.hint = hint;
  }

  get exitStatus(): number {
    return EXIT_STATUS[this.code];
  }

  /** An error that is neither passing nor a stop is a refusal: the action does not go ahead as it is. */
  get class(): ErrorClass {
    if (CLASSES.stop.includes(this.code)) return "stop";
    return CLASSES.passing.includes(this.code) ? "passing" : "refusal";
  }

  toJSON(): { code: ErrorCode; message: string; hint: string } {
    return { code: this.code, message: this.message, hint: this.hint };
  }
}

/** Whether one page has failed, and another may yet load. A wall or a dead browser is no such failure. */
export function isPageFailure(error: unknown): error is AppError {
  return error instanceof AppError && ["NETWORK", "NOT_FOUND", "LINKEDIN_CHANGED"].includes(error.code);
}

/** The first line only: libraries append call logs, which can quote the page. */
export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split("\n")[0] ?? "";
}

export function systemCodeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** An interruption breaks whatever was running, so it outranks the error that this caused. */
export function toAppError(error: unknown, signal?: AbortSignal): AppError {
  if (signal?.aborted) return interrupted();
  if (error instanceof AppError) return error;
  return new AppError(
    "INTERNAL_ERROR",
    `Something unexpected went wrong: ${reasonOf(error)}`,
    "Run `linkedin status` to see where things stand, and report this with the output of --verbose.",
  );
}

export function interrupted(): AppError {
  return new AppError("INTERRUPTED", "Interrupted. Nothing was sent.", "Run the command again when you are ready.");
}
