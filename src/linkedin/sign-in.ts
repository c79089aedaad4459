import type { Viewer } from "../agent/viewer.ts";
import type { BrowserSession } from "../browser/session.ts";
import type { Tab } from "../browser/tab.ts";
import { AppError } from "../errors.ts";
import { isChallengeUrl } from "./readers/walls.ts";
import { settledPage } from "./reading.ts";
import { FEED_URL, LOGIN_URL } from "./urls.ts";

const SESSION_COOKIE = "li_at";
const POLL_MS = 300;
const RECHECK_MS = 15_000;

/** Waits while the user signs in by hand, in any window: until the session cookie is there and the feed has no wall. */
export async function awaitSignIn(
  session: BrowserSession,
  viewerOf: (tab: Tab) => Viewer,
  timeoutMs: number,
): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  const own = viewerOf(session.tab);
  await own.open(LOGIN_URL);
  let checked = { urls: "", at: 0 };
  while (Date.now() < deadline) {
    const urls = session.openUrls();
    if (urls.length === 0)
      throw new AppError(
        "LOGIN_REQUIRED",
        "The window was closed before you were signed in.",
        "Run `linkedin login` again.",
      );
    // The cookie is set before a second factor is given, so it proves nothing while a challenge is on show.
    const isDue = urls.join() !== checked.urls || Date.now() - checked.at > RECHECK_MS;
    if (isDue && !urls.some(isChallengeUrl) && (await session.hasCookie(SESSION_COOKIE))) {
      // In a tab of its own, so that the page that the user is filling in stays as it is.
      if (await session.inNewTab((tab) => loadsFeed(viewerOf(tab)))) return;
      checked = { urls: urls.join(), at: Date.now() };
    }
    await own.pause(POLL_MS);
  }
  throw new AppError(
    "LOGIN_REQUIRED",
    "Signing in did not finish in time.",
    "Run `linkedin login` again, and use LinkedIn's own email and password: Google's sign-in refuses automated browsers.",
  );
}

async function loadsFeed(viewer: Viewer): Promise<boolean> {
  try {
    await viewer.open(FEED_URL);
    return (await settledPage(viewer)).url.startsWith(FEED_URL.slice(0, -1));
  } catch (error) {
    if (error instanceof AppError && ["LOGIN_REQUIRED", "CHECKPOINT", "NETWORK"].includes(error.code)) return false;
    throw error;
  }
}
