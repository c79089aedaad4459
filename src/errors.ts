import { type Advice, flag, forTerminal, say, step } from "./text/advice.ts";

/** Every error code with its exit status, and its cause and remedy for the reference. Scripts rely on them, so codes are only ever added. */
export const ERRORS = {
  PLAN_REJECTED: [
    1,
    "A plan had a step that is not allowed",
    "Use the built-in plan with `--planner recipe`, or correct yours",
  ],
  NO_PLAN: [
    1,
    "The model gave no usable plan or answer",
    "Try again, or use the built-in plan with `--planner recipe`",
  ],
  PLAN_CHANGED: [1, "The page no longer matches what you approved", "Prepare it again, and read the new preview"],
  REQUEST_STOPPED: [1, "The page tried to send something else than was approved", "Do it by hand"],
  NOT_CONFIRMED: [1, "The action has no valid approval", "Run `linkedin confirm`"],
  EXPIRED: [1, "The action or its approval is too old", "Run `linkedin actions prepare`"],
  DUPLICATE: [1, "The same went to the same person within a day", "Add `--again` if you mean it"],
  BLOCKED_BY_UNKNOWN: [1, "An earlier write to them may have gone out", "Run `linkedin actions check`"],
  TEXT_TOO_LONG: [1, "The page takes a shorter text", "Shorten it"],
  TEXT_ALTERED: [1, "The page changed the text as it was typed", "Reword it, or send it by hand"],
  NOTE_QUOTA: [1, "The account has no invitation notes left", "Invite without a note"],
  EMAIL_REQUIRED: [1, "The site asks for the person's email address", "Invite them by hand"],
  CONNECT_UNAVAILABLE: [1, "The profile offers no way to connect", "Look at it in your browser"],
  INCOMING_INVITATION: [1, "They have invited you already", "Run `linkedin invitations accept`"],
  NOT_CONNECTED: [1, "Only a connection can be messaged", "Invite them first"],
  SITE_REFUSED: [1, "The site has refused the write", "Look at it on the site"],
  DRAFT_PRESENT: [1, "The text box holds a draft of yours, or an attachment", "Send or clear it on the site"],
  THREAD_CHANGED: [
    1,
    "The conversation changed after the preview, or a ref's row can no longer be told",
    "Read it or list the inbox, and try again",
  ],
  NEEDS_INPUT: [1, "A form needs answers, or several things match", "Give what the message asks for"],
  EXTERNAL_APPLICATION: [1, "The job has no Easy Apply", "Apply at the link that is given"],
  JOB_CLOSED: [1, "The job takes no more applications", "Choose another"],
  NOT_FOUND: [1, "The page or the record does not exist", "Check the link or the id"],
  NOT_SENT: [1, "The write did not go out", "Prepare it again, or do it by hand"],
  WRONG_STATE: [1, "The action or job is in no state for that", "Look at its status"],
  LINKEDIN_CHANGED: [1, "The page was not understood", "Do it by hand, and send us what `linkedin report` saves"],
  PAGE_TOO_LARGE: [1, "The page is beyond the size limits", "Use your browser for it"],
  HOST_BLOCKED: [1, "The page led away from the site", "Open it in your browser"],
  MODEL_UNAVAILABLE: [1, "No model is set up, or it did not answer", "Run `linkedin doctor`"],
  BROWSER_UNAVAILABLE: [1, "The browser is missing, or it stopped", "Run `linkedin doctor`"],
  NETWORK: [1, "A page did not load", "Check the connection, and try again"],
  STORE_DAMAGED: [1, "A stored file cannot be trusted", "Restore the file that is named"],
  STORE_UNWRITABLE: [1, "A file could not be written", "Check the disk's space and the permissions"],
  CHECK_FAILED: [1, "A check of `doctor` failed", "Follow the advice beside it"],
  INTERNAL_ERROR: [1, "A fault in this program", "Run `linkedin status`, and report it"],
  INVALID_INPUT: [2, "An argument, link, text or file is not valid", "Correct it; see `--help`"],
  INVALID_CONFIG: [2, "A setting is not valid", "Correct the setting that is named"],
  TERMINAL_REQUIRED: [2, "The command has to ask you", "Run it yourself, in a terminal"],
  DECLINED: [4, "You said no, or mistyped the code", "Run it again if you mean it"],
  OUTCOME_UNKNOWN: [5, "It may have been sent", "Do not retry. Run `linkedin actions check`"],
  CONSENT_REQUIRED: [6, "You have not accepted the notice", "Run `linkedin login`"],
  LOGIN_REQUIRED: [6, "You are not signed in", "Run `linkedin login`"],
  CHECKPOINT: [6, "The site asks for a security check", "Pass it yourself, then run `linkedin resume`"],
  RATE_LIMITED: [6, "The site says that there were too many requests", "Wait, then run `linkedin resume`"],
  INVITATION_LIMIT: [6, "The site's weekly limit on invitations is reached", "Wait until the hold ends"],
  PAUSED: [6, "The site said stop earlier", "See `linkedin status`, then run `linkedin resume`"],
  LIMIT_REACHED: [7, "One of your own limits is reached", "Wait; `linkedin status` shows what is left"],
  BROWSER_BUSY: [7, "Another command is using the browser", "Try again when it has ended"],
  STORE_BUSY: [7, "Another command is using the records", "Try again when it has ended"],
  INTERRUPTED: [130, "It was stopped before anything was sent", "Run it again"],
} as const;

export type ErrorCode = keyof typeof ERRORS;

/** What an error means for the work in hand. Policy goes by this; an exit status is only for scripts. */
type ErrorClass = "passing" | "limit" | "stop" | "refusal";

const CLASSES: Record<Exclude<ErrorClass, "refusal">, ErrorCode[]> = {
  // It says nothing of the action itself, which may go ahead later. Other pages may still be loaded.
  passing: ["NETWORK", "BROWSER_UNAVAILABLE", "STORE_UNWRITABLE", "STORE_DAMAGED", "BLOCKED_BY_UNKNOWN"],
  // It passes too, but until then the next action would meet it as well.
  limit: ["LIMIT_REACHED", "INVITATION_LIMIT", "BROWSER_BUSY", "STORE_BUSY"],
  // No further page is loaded until the user has acted.
  stop: ["CONSENT_REQUIRED", "LOGIN_REQUIRED", "CHECKPOINT", "RATE_LIMITED", "PAUSED"],
};

export function isErrorCode(code: unknown): code is ErrorCode {
  return typeof code === "string" && Object.hasOwn(ERRORS, code);
}

const HOW_TO_REPORT = say`For a bug report, ${step("report")} saves a scrubbed copy of the page.`;

/** The one error that users see: the cause in `message`, and what to do in `advice`. */
export class AppError extends Error {
  readonly code: ErrorCode;
  readonly advice: Advice;
  /** The advice in a terminal's words. */
  readonly hint: string;
  /** What a name that is unclear may mean. */
  declare candidates?: { name: string; url?: string; about?: string }[];

  constructor(code: ErrorCode, message: string, advice: Advice) {
    super(message);
    this.code = code;
    // Only the user can see the page, so each such error tells them how to show it to us.
    const lacksReport = code === "LINKEDIN_CHANGED" && !forTerminal(advice).includes(forTerminal(HOW_TO_REPORT));
    this.advice = lacksReport ? [advice, HOW_TO_REPORT] : advice;
    this.hint = forTerminal(this.advice);
  }

  get exitStatus(): number {
    return ERRORS[this.code][0];
  }

  /** An error of no other class is a refusal: the action does not go ahead as it is. */
  get class(): ErrorClass {
    return (["passing", "limit", "stop"] as const).find((name) => CLASSES[name].includes(this.code)) ?? "refusal";
  }

  toJSON(): Pick<AppError, "code" | "message" | "hint" | "candidates"> {
    return { code: this.code, message: this.message, hint: this.hint, candidates: this.candidates };
  }
}

/** Whether one page has failed, and another may yet load. A wall or a dead browser is no such failure. */
export function isPageFailure(error: unknown): error is AppError {
  return error instanceof AppError && ["NETWORK", "NOT_FOUND", "LINKEDIN_CHANGED"].includes(error.code);
}

/** Whether a command that works through several things leaves the rest untried after this error. */
export function endsSeries({ class: kind, code }: AppError): boolean {
  return kind === "stop" || kind === "limit" || code === "OUTCOME_UNKNOWN" || code === "INTERRUPTED";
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
  if (error instanceof AppError && (error.code === "INTERRUPTED" || !signal?.aborted)) return error;
  if (signal?.aborted) return interrupted();
  return new AppError(
    "INTERNAL_ERROR",
    `Something unexpected went wrong: ${reasonOf(error)}`,
    say`Run ${step("status")} to see where things stand, and report this with the output of ${flag("--verbose")}.`,
  );
}

export function interrupted(): AppError {
  return new AppError("INTERRUPTED", "Interrupted.", "Try again when you are ready.");
}
