import { showPlainWindow } from "../../browser/plain-window.ts";
import { type BrowserOptions, withBrowser } from "../../browser/session.ts";
import type { Tab } from "../../browser/tab.ts";
import { AppError } from "../../errors.ts";
import type { Viewer } from "../../page/viewer.ts";
import { say, step } from "../../text/advice.ts";
import { FEED_URL, LOGIN_URL, ORIGIN } from "../urls.ts";
import type { NoticePage } from "./notice-page.ts";
import { isChallengeUrl, isRestriction, restrictionAt } from "./walls.ts";

export const SESSION_COOKIE = "li_at";

const KEEP_HINT = say`Run ${step("login")} again, and leave "Keep me logged in" ticked.`;

const isFeed = (url: string): boolean => url.startsWith(FEED_URL.slice(0, -1));
const restrictionAmong = (urls: string[]): AppError | undefined =>
  urls.map((url) => (url.startsWith(`${ORIGIN}/`) ? restrictionAt(url) : undefined)).find(Boolean);

/**
 * Lets the user sign in by hand, and then checks, in a fresh start like that of any later command, that the session
 * has lasted. `onSession` runs before that start loads a page with a session that seems whole. With a `notice`, the window
 * begins there, and no page of the site is loaded unless it is accepted.
 */
export async function signInByHand(
  options: BrowserOptions,
  viewerOf: (tab: Tab) => Viewer,
  onSession: () => Promise<void>,
  notice?: NoticePage,
): Promise<void> {
  options.log.progress("Waiting for you to sign in");
  const { addresses, timedOut } = await showPlainWindow(options, {
    url: notice?.url ?? LOGIN_URL,
    isSecret: notice !== undefined,
    timeoutMs: options.config.settings.LOGIN_TIMEOUT_MS,
    isFinished: (shown) => shown.some(isFeed) || restrictionAmong(shown) !== undefined,
  });
  if (notice && !notice.isAccepted()) throw notAccepted(timedOut);
  const restriction = restrictionAmong(addresses);
  if (restriction) throw restriction;
  const sawFeed = addresses.some(isFeed);
  await withBrowser(options, async (session) => {
    options.log.progress("Checking the session");
    if (!(await session.hasCookie(SESSION_COOKIE))) throw sawFeed ? notKept() : unfinished(timedOut);
    const mayBeWhole = sawFeed || addresses.every((url) => url === notice?.url);
    if (mayBeWhole) await onSession();
    const viewer = viewerOf(session.tab);
    try {
      await viewer.open(FEED_URL);
      if (!isFeed((await viewer.settled()).url)) throw unfinished(timedOut);
    } catch (error) {
      // The cookie is set before a second factor is given. Being asked for that one is not the site saying stop.
      const isAsked = isChallengeUrl(session.tab.url) && !isRestriction(error);
      const isSignedOut = error instanceof AppError && error.code === "LOGIN_REQUIRED";
      throw (isAsked && !sawFeed) || (isSignedOut && !mayBeWhole) ? unfinished(timedOut) : error;
    }
  });
}

function notAccepted(timedOut: boolean): AppError {
  return new AppError(
    "DECLINED",
    `The notice was not accepted ${timedOut ? "in time (LOGIN_TIMEOUT_MS)" : "before its window was closed"}, so the site was not opened.`,
    "Start again only if the user wants to.",
  );
}

function notKept(): AppError {
  return new AppError(
    "LOGIN_REQUIRED",
    "You signed in, but the session's cookie did not last once the window had closed.",
    [KEEP_HINT, "If it was, see whether the browser is set to delete cookies when it closes."],
  );
}

function unfinished(timedOut: boolean): AppError {
  return new AppError(
    "LOGIN_REQUIRED",
    timedOut
      ? "Signing in did not finish in time (LOGIN_TIMEOUT_MS), or its cookie did not last."
      : "The window was closed before you were signed in, or the session's cookie did not last.",
    [KEEP_HINT, "If Google or Apple refuses, use LinkedIn's own email and password."],
  );
}
