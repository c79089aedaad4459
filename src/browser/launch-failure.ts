import { AppError, reasonOf } from "../errors.ts";
import { type Advice, say, step } from "../text/advice.ts";
import { INSTALL_HINT, isSnap, snapCannotWrite } from "./locate.ts";
import { controlForbidden } from "./policy.ts";

/** What was to be started. */
export interface Launch {
  executablePath: string;
  profileDir: string;
}

interface Cause {
  /** Matches what the browser printed, or Playwright's report of it. */
  sign: RegExp;
  error(launch: Launch, match: RegExpExecArray): AppError;
}

const unavailable = (message: string, hint: Advice): AppError => new AppError("BROWSER_UNAVAILABLE", message, hint);

/** The first that matches is the cause: a profile that cannot be written also ends in the words of one that is in use. */
const CAUSES: Cause[] = [
  {
    sign: /requires the \S+ snap/,
    error: ({ executablePath }) =>
      unavailable(`${executablePath} only stands in for a snap that is not installed.`, INSTALL_HINT),
  },
  {
    sign: /error while loading shared libraries: ([^\s:]+)|missing (?:system )?dependencies/i,
    error: ({ executablePath }, [, library]) =>
      unavailable(
        `${executablePath} cannot start: the system lacks ${library ?? "libraries that it needs"}.`,
        "Run `sudo npx playwright install-deps chromium`, or install Chrome or your system's own Chromium package.",
      ),
  },
  {
    sign: /Singleton\w+: (Permission denied|Read-only file system)|Failed to create (a )?data directory/i,
    error: ({ executablePath, profileDir }) =>
      isSnap(executablePath)
        ? snapCannotWrite(executablePath, profileDir)
        : unavailable(
            `The browser may not write to ${profileDir}.`,
            "Correct the folder's permissions, or set LINKEDIN_PROFILE_DIR to another.",
          ),
  },
  {
    // On Windows the exit status is all that the browser says.
    sign: /already in use|ProcessSingleton|exitCode=21\b|Opening in existing browser session/,
    error: () =>
      new AppError("BROWSER_BUSY", "Another browser has the profile open.", "Close that browser and try again."),
  },
  {
    sign: /remote debugging is disallowed/i,
    error: ({ executablePath }) => controlForbidden(executablePath),
  },
  {
    sign: /remote debugging requires a non-default data directory/i,
    error: ({ profileDir }) =>
      unavailable(
        `${profileDir} is your everyday browser's profile, which the browser lets no program control.`,
        say`Unset LINKEDIN_PROFILE_DIR, and run ${step("login")}.`,
      ),
  },
  {
    sign: /X ?server|\$DISPLAY/i,
    error: () =>
      unavailable(
        "A window cannot be opened: there is no display.",
        "Run this on a desktop, or forward a display (ssh -X). With BROWSER_HEADLESS set to true, only signing in needs one.",
      ),
  },
  {
    sign: /sandboxing failed|No usable sandbox/i,
    error: () =>
      unavailable(
        "The browser's sandbox cannot start on this system.",
        "Install Chrome or your system's own Chromium package, which bring a sandbox that works.",
      ),
  },
  {
    sign: /Timeout \d+ms exceeded/,
    error: ({ executablePath }) =>
      unavailable(
        `${executablePath} started, but did not answer in time.`,
        "Try again. On a managed computer, see whether chrome://policy turns RemoteDebuggingAllowed off.",
      ),
  },
];

/** Why the browser did not start, from the report of its failure. */
export function launchFailure(error: unknown, launch: Launch): AppError {
  for (const cause of CAUSES) {
    const match = cause.sign.exec(String(error));
    if (match) return cause.error(launch, match);
  }
  return unavailable(`The browser did not start: ${reasonOf(error)}`, INSTALL_HINT);
}
