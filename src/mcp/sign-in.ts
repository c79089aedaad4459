import { setTimeout as sleep } from "node:timers/promises";
import type { App } from "../app.ts";
import { ApprovalServer } from "../approval/approval-server.ts";
import { hasOwnBrowser, openLink } from "../approval/open-link.ts";
import { AppError, toAppError } from "../errors.ts";
import { readAccount } from "../linkedin/profile/read-profile.ts";
import type { Log } from "../system/log.ts";
import type { Advice } from "../text/advice.ts";

/** Hosts give up on a call after 60 seconds, and a person may take longer to sign in. */
const ANSWER_WITHIN_MS = 40_000;
/** An ending that nobody has asked about by then is no answer to a later call. */
const NEWS_MS = 120_000;

const NEXT_STEPS = {
  waiting:
    "A browser window is open on the user's computer, or about to be. Ask them to read the notice there and to sign in, then call linkedin_sign_in again, which waits for them. Only they can do that, and you must not try.",
  signedIn: "The user is signed in.",
  offered:
    "The user is signed in. A page in their own browser offers to create a passkey, with which they approve what is sent without a terminal. Ask them to answer it before you prepare anything.",
  noPasskey:
    "The user is signed in, and has no passkey, so they confirm each write in their own terminal. `linkedin passkey add`, run by them, creates one.",
};

export interface SignInState {
  signedIn: boolean;
  nextStep: string;
}

interface Attempt {
  shown: Promise<void>;
  /** Those that no result has carried yet. */
  warnings: Advice[];
  /** It comes once the user is signed in or has failed to, while a passkey may still be on offer. */
  outcome: Promise<SignInState | AppError>;
  finished: Promise<void>;
  finishedAt?: number;
  isTold?: boolean;
}

/** Signing in without a terminal. It outlives the call that began it, and its links never reach a result or the log. */
export class SignIn {
  private readonly openApp: (log: Log) => App;
  private readonly log: Log;
  private attempt: Attempt | undefined;

  /** The services of `openApp` stop only with the server. */
  constructor(openApp: (log: Log) => App, log: Log) {
    this.openApp = openApp;
    this.log = log;
  }

  /** The first call opens the window and answers once it shows. Later ones wait for the user. */
  async call({ log, signal }: App): Promise<SignInState> {
    const last = this.attempt;
    const isOver = last?.finishedAt !== undefined && (last.isTold || Date.now() - last.finishedAt > NEWS_MS);
    const attempt = last && !isOver ? last : this.begin();
    this.attempt = attempt;
    log.progress("Waiting for the user to sign in");
    const outcome = await Promise.race([
      attempt.outcome,
      ...(attempt === last ? [] : [attempt.shown]),
      sleep(ANSWER_WITHIN_MS, undefined, { signal, ref: false }),
    ]);
    for (const warning of attempt.warnings.splice(0)) log.warn(warning);
    if (!outcome) return { signedIn: false, nextStep: NEXT_STEPS.waiting };
    attempt.isTold = true;
    if (outcome instanceof AppError) throw outcome;
    return outcome;
  }

  /** Waits for the window and the page to close, once the server's signal has stopped them. */
  async closed(): Promise<void> {
    await this.attempt?.finished;
  }

  private begin(): Attempt {
    const warnings: Advice[] = [];
    const app = this.openApp({
      progress: (activity) => this.log.progress(activity),
      debug: (message) => this.log.debug(message),
      warn: (message) => {
        warnings.push(message);
        this.log.warn(message);
      },
    });
    let onShown = (): void => undefined;
    const shown = new Promise<void>((resolve) => (onShown = resolve));
    const step = signInAndLook(app, onShown);
    const outcome = step.then(
      (next) => ({ signedIn: true, nextStep: NEXT_STEPS[next] }),
      (error: unknown) => toAppError(error, app.signal),
    );
    const finished = step
      .then((next) => (next === "offered" ? offerPasskey(app) : undefined))
      // A failure to sign in is the outcome, and is told there.
      .catch(() => undefined)
      .then(() => void (attempt.finishedAt = Date.now()));
    const attempt: Attempt = { shown, warnings, outcome, finished };
    return attempt;
  }
}

/** A session that cannot be tried, because the notice has not been accepted in this home, may well be whole. */
async function sessionOf({ site }: App): Promise<"whole" | "untried" | "none"> {
  if (!(await site.hasSessionCookie())) return "none";
  try {
    await site.visit(readAccount);
    return "whole";
  } catch (error) {
    if (error instanceof AppError && error.code === "LOGIN_REQUIRED") return "none";
    if (error instanceof AppError && error.code === "CONSENT_REQUIRED") return "untried";
    throw error;
  }
}

async function signInAndLook(app: App, onShown: () => void): Promise<keyof typeof NEXT_STEPS> {
  const before = await sessionOf(app);
  if (before !== "whole") await app.site.signInAfterNotice(onShown);
  if ((await app.passkeys.list()).length > 0) return "signedIn";
  // Only somebody who has just given the site their password has shown who they are.
  return before === "none" && hasOwnBrowser() ? "offered" : "noPasskey";
}

/** In the user's own browser, since that is where they will approve. */
async function offerPasskey(app: App): Promise<void> {
  const approvalServer = new ApprovalServer({
    ...app,
    showLink: (url, isWatched) => isWatched || openLink(url, app.config),
  });
  // With no key known, the new one is refused if another has been added meanwhile.
  const error = await approvalServer.enrol([]).then(
    () => undefined,
    (thrown: unknown) => toAppError(thrown, app.signal),
  );
  if (error && !app.signal.aborted) app.log.warn(`No passkey was created. ${error.message}`);
  await approvalServer.leave(error);
}
