import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright";
import { type BrowserOptions, type BrowserSession, type OpenBrowser, openBrowser } from "./session.ts";

const WATCH_MS = 50;
const ANSWER_MS = 5000;
/** The handle to this object dies with its document, so a page that has navigated counts as used too. */
const NOTE_INPUT = `(() => {
  const seen = { input: false };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => { seen.input = true; }, true);
  return seen;
})()`;

interface Kept {
  browser: OpenBrowser;
  isOver(): boolean;
  isUntouched(): Promise<boolean>;
  stopWatching(): void;
}

/**
 * One command's browser, whose page can stay as it is from one use to the next. It closes when the page's time is up,
 * as soon as another command wants it, or before the process is suspended.
 */
export class KeptBrowser {
  private keepMs = 0;
  private kept: Kept | undefined;
  private inUse: OpenBrowser | undefined;
  private closing: Promise<unknown> = Promise.resolve();

  /** As `withBrowser`. The session is that of the last use only if its page was kept, and nobody has used it since. */
  async use<T>(options: BrowserOptions, work: (session: BrowserSession) => Promise<T>): Promise<T> {
    const kept = await this.takeBack();
    const browser = kept ?? (await openBrowser(options));
    this.keepMs = 0;
    this.inUse = browser;
    try {
      if (kept) await options.beforeLaunch?.();
      const result = await work(browser.session);
      if (this.keepMs > 0) this.kept = await watch(browser, this.keepMs, () => void this.close());
      return result;
    } finally {
      this.inUse = undefined;
      if (!this.kept) await browser.close();
    }
  }

  /** Asks, during a use, that the page stay open afterwards. */
  keepFor(ms: number): void {
    this.keepMs = ms;
  }

  /** Lets the page stand during a use, until `wait` is over. If it must be given up, this ends at once, with false. */
  async standUntil(wait: Promise<unknown>, ms: number): Promise<boolean> {
    let giveUp = (): void => undefined;
    const givenUp = new Promise<void>((resolve) => {
      giveUp = resolve;
    });
    const page = this.inUse && (await watch(this.inUse, ms, giveUp));
    if (!page) return false;
    const hasWaited = await Promise.race([wait.then(() => true), givenUp]).finally(() => page.stopWatching());
    return hasWaited === true && (await page.isUntouched()) && !page.isOver();
  }

  async close(): Promise<void> {
    const { kept } = this;
    this.kept = undefined;
    kept?.stopWatching();
    // Whatever was done in the browser is done, so a failure to tidy up must not hide it.
    if (kept) this.closing = Promise.allSettled([kept.browser.close()]);
    await this.closing;
  }

  private async takeBack(): Promise<OpenBrowser | undefined> {
    const { kept } = this;
    if (!kept || !(await kept.isUntouched()) || kept.isOver() || this.kept !== kept) {
      await this.close();
      return undefined;
    }
    kept.stopWatching();
    this.kept = undefined;
    return kept.browser;
  }
}

/** Calls `onOver` once the page may stand no longer. Gives nothing if the page does not answer. */
async function watch(browser: OpenBrowser, ms: number, onOver: () => void): Promise<Kept | undefined> {
  const { tab } = browser.session;
  const [wallStart, start] = [Date.now(), performance.now()];
  const isUntouched = await watchInput(tab.page);
  if (!isUntouched) return undefined;
  // In a visible window, somebody could sign in as another account in a second tab.
  let hasOtherTab = tab.page.context().pages().length > 1;
  const noteTab = (): void => {
    hasOtherTab = true;
  };
  tab.page.context().on("page", noteTab);
  // Ctrl-Z would stop this process with the profile's lock in its hands, so the stop waits until the browser has closed.
  let isSuspending = false;
  const suspend = (): void => {
    isSuspending = true;
    void browser.closed.then(() => process.kill(process.pid, "SIGTSTP"));
  };
  process.once("SIGTSTP", suspend);
  // One clock stands still while the computer sleeps, and the other can be set back.
  const age = (): number => Math.max(Date.now() - wallStart, performance.now() - start);
  const isOver = (): boolean => age() > ms || isSuspending || hasOtherTab || tab.isGone || browser.isWanted();
  const timer = setInterval(() => isOver() && onOver(), WATCH_MS);
  const stopWatching = (): void => {
    clearInterval(timer);
    process.off("SIGTSTP", suspend);
    tab.page.context().off("page", noteTab);
  };
  return { browser, isOver, isUntouched, stopWatching };
}

/** Gives a test of whether the page is still the same document, and has had no click or key. */
async function watchInput(page: Page): Promise<(() => Promise<boolean>) | undefined> {
  const seen = await ifAnswered(page.evaluateHandle<{ input: boolean }>(NOTE_INPUT));
  return seen && (async () => (await ifAnswered(seen.jsonValue()))?.input === false);
}

function ifAnswered<T>(call: Promise<T>): Promise<T | undefined> {
  return Promise.race([call.catch(() => undefined), sleep(ANSWER_MS, undefined, { ref: false })]);
}
