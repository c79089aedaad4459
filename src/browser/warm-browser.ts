import { setTimeout as sleep } from "node:timers/promises";
import { AppError } from "../errors.ts";
import { type BrowserOptions, type BrowserSession, type OpenBrowser, openBrowser } from "./session.ts";

const WATCH_MS = 100;
/** Longer than a waiting command takes between its tries, so that it gets its turn. */
const GIVE_WAY_MS = 300;
/** MCP hosts give up on a call after 60 seconds, whatever its progress, and the work needs its share of those. */
const MAX_WAIT_MS = 25_000;
/** Time for the call before to tidy up, even where the setting says not to wait. */
const MIN_WAIT_MS = 1000;
/** Playwright keeps every request of a page until the page closes, so a browser that is never idle would fill memory. */
const MAX_CALLS = 40;

/** One browser for many calls, which take turns. It closes when it is idle, or when another command wants it. */
export class WarmBrowser {
  private readonly idleMs: number;
  private open: { browser: OpenBrowser; stop: AbortController; calls: number } | undefined;
  private turns: Promise<unknown> = Promise.resolve();
  private watch: NodeJS.Timeout | undefined;

  constructor(idleMs: number) {
    this.idleMs = idleMs;
  }

  /** As `withBrowser`, but the browser stays open afterwards. */
  use<T>(options: BrowserOptions, work: (session: BrowserSession) => Promise<T>): Promise<T> {
    const { settings } = options.config;
    const waitMs = Math.min(Math.max(settings.BROWSER_WAIT_MS, MIN_WAIT_MS), MAX_WAIT_MS);
    const startBy = performance.now() + waitMs;
    return this.inTurnWithin(waitMs, async () => {
      options.signal.throwIfAborted();
      clearInterval(this.watch);
      // A browser may have died since the last call, without having said so yet.
      if (this.open && (this.open.browser.isWanted() || !(await this.open.browser.session.tab.leave())))
        await this.shut();
      const stop = this.open?.stop ?? new AbortController();
      const onAbort = (): void => stop.abort();
      options.signal.addEventListener("abort", onAbort);
      try {
        options.signal.throwIfAborted();
        if (this.open) await options.beforeLaunch?.();
        // The waits for earlier calls and for another command share one limit.
        const config = { ...options.config, settings: { ...settings, BROWSER_WAIT_MS: startBy - performance.now() } };
        this.open ??= { browser: await openBrowser({ ...options, config, signal: stop.signal }), stop, calls: 0 };
        this.open.calls++;
        return await work(this.open.browser.session);
      } finally {
        options.signal.removeEventListener("abort", onAbort);
        const isStrict = this.open?.browser.session.tab.lock.isStrict;
        const isKept = !stop.signal.aborted && !isStrict && (this.open?.calls ?? 0) < MAX_CALLS;
        if (isKept && (await this.open?.browser.session.tab.leave())) this.watchIdle();
        else await this.shut();
      }
    });
  }

  /** Closes the browser once the calls before this one have ended. */
  close(): Promise<void> {
    return this.inTurn(() => this.shut());
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.turns.then(work);
    this.turns = Promise.allSettled([result]);
    return result;
  }

  /** Work whose turn has not come in time is refused at once, and never runs. */
  private inTurnWithin<T>(waitMs: number, work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        const hint = "Calls that load pages take turns. Wait for the others to end, then make this one again.";
        reject(
          new AppError("BROWSER_BUSY", "The browser is busy with earlier calls, so this one did not start.", hint),
        );
      }, waitMs);
      void this.inTurn(async () => {
        clearTimeout(timer);
        if (!isLate) await work().then(resolve, reject);
      });
    });
  }

  private watchIdle(): void {
    const deadline = performance.now() + this.idleMs;
    this.watch = setInterval(() => {
      const browser = this.open?.browser;
      if (performance.now() < deadline && !browser?.isWanted() && !browser?.session.tab.isGone) return;
      clearInterval(this.watch);
      void this.close();
    }, WATCH_MS);
  }

  private async shut(): Promise<void> {
    const browser = this.open?.browser;
    const isWanted = browser?.isWanted();
    this.open = undefined;
    clearInterval(this.watch);
    await browser?.close();
    if (isWanted) await sleep(GIVE_WAY_MS);
  }
}
