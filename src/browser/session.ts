import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext } from "playwright";
import type { Config } from "../config.ts";
import { AppError, reasonOf } from "../errors.ts";
import type { Log } from "../log.ts";
import { makePrivateFolder } from "../store/folder.ts";
import { acquireLock } from "../store/lock.ts";
import { guardHosts, type Territory, toLoadable } from "./host-guard.ts";
import { INSTALL_HINT, locateBrowser, refuseDowngrade } from "./locate.ts";
import { createPacer } from "./pacing.ts";
import { Tab } from "./tab.ts";

const ORPHAN_WAIT_MS = 8000;

export interface BrowserOptions {
  config: Config;
  territory: Territory;
  purpose: string;
  log: Log;
  signal: AbortSignal;
  /** A visible window for the human's own use, in which the real site may lead to other hosts. */
  forHuman?: boolean;
  /** Runs once the lock is held, since the last holder may have changed what is allowed. */
  beforeLaunch?(): Promise<void>;
}

export interface BrowserSession {
  tab: Tab;
  /** Cookies are known by name only; their values are never looked at. */
  hasCookie(name: string): Promise<boolean>;
  clearCookies(): Promise<void>;
  /** The addresses of all open windows and tabs. */
  openUrls(): string[];
  inNewTab<T>(work: (tab: Tab) => Promise<T>): Promise<T>;
}

/** Runs `work` while no other command uses the browser profile. */
export async function withProfileLock<T>(options: BrowserOptions, work: () => Promise<T>): Promise<T> {
  const { config, purpose, log, signal } = options;
  // Beside the profile, because several homes may name the same one.
  const release = await acquireLock(`${config.profileDir}.lock`, {
    purpose,
    signal,
    waitMs: config.settings.BROWSER_WAIT_MS,
    onWait: (holder) => log.warn(`Waiting for ${holder}, which is using the browser.`),
    busy: (holder) =>
      new AppError("BROWSER_BUSY", `The browser is in use by ${holder}.`, "Let it finish, or end it, and try again."),
  });
  try {
    return await work();
  } finally {
    release();
  }
}

/** Runs `work` in the browser, and closes it afterwards. An interruption closes it at once, which ends the work. */
export function withBrowser<T>(options: BrowserOptions, work: (session: BrowserSession) => Promise<T>): Promise<T> {
  const { config, territory, log, signal } = options;
  return withProfileLock(options, async () => {
    await options.beforeLaunch?.();
    log.progress("Starting the browser");
    const context = await launch(options);
    let closing: Promise<void> | undefined;
    const close = (): Promise<void> =>
      (closing ??= context.close().catch((error) => log.debug(`Closing the browser: ${reasonOf(error)}`)));
    const onAbort = (): void => void close();
    signal.addEventListener("abort", onAbort);
    try {
      signal.throwIfAborted();
      const pacer = createPacer(config.stateDir, config.settings.MIN_NAVIGATION_INTERVAL_MS, signal);
      const tab = new Tab(context.pages()[0] ?? (await context.newPage()), territory, pacer);
      if (!options.forHuman || territory.practiceOrigin) {
        await guardHosts(context, territory, (origin) => {
          tab.blocked = origin;
          log.debug(`Host guard: did not load ${origin}`);
        });
      }
      const site = toLoadable(`${territory.origin}/`, territory);
      return await work({
        tab,
        hasCookie: async (name) => (await context.cookies(site)).some((cookie) => cookie.name === name),
        clearCookies: () =>
          context.clearCookies({ domain: new RegExp(`(^|\\.)${territory.domain.replaceAll(".", "\\.")}$`) }),
        openUrls: () => context.pages().map((page) => page.url()),
        async inNewTab(inTab) {
          const page = await context.newPage();
          try {
            return await inTab(new Tab(page, territory, pacer));
          } finally {
            await page.close();
          }
        },
      });
    } finally {
      signal.removeEventListener("abort", onAbort);
      await close();
    }
  });
}

async function launch({ config, territory, signal, forHuman }: BrowserOptions): Promise<BrowserContext> {
  const executablePath = await locateBrowser(config.settings);
  const [{ chromium }] = await Promise.all([import("playwright"), refuseDowngrade(executablePath, config.profileDir)]);
  makePrivateFolder(config.profileDir);
  const headless = !forHuman && config.settings.BROWSER_HEADLESS;
  const deadline = Date.now() + ORPHAN_WAIT_MS;
  for (;;) {
    signal.throwIfAborted();
    try {
      return await chromium.launchPersistentContext(config.profileDir, {
        executablePath,
        headless,
        viewport: forHuman ? null : { width: 1280, height: 900 },
        // Chromium refuses to run its sandbox as root.
        chromiumSandbox: process.getuid?.() !== 0,
        acceptDownloads: false,
        // A service worker answers requests itself, out of the host guard's sight.
        serviceWorkers: "block",
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
        args: territory.practiceOrigin ? offlineArguments(territory.practiceOrigin) : [],
      });
    } catch (error) {
      // The browser of a killed command outlives it by a moment.
      if (!/already in use|ProcessSingleton/.test(String(error)) || Date.now() > deadline) throw launchFailure(error);
      await sleep(200, undefined, { signal });
    }
  }
}

/** With a practice site, not even the browser's own background traffic finds another host. */
function offlineArguments(practiceOrigin: string): string[] {
  const host = new URL(practiceOrigin).hostname.replace(/[[\]]/g, "");
  return ["--no-proxy-server", `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${host}`];
}

function launchFailure(error: unknown): AppError {
  const report = String(error);
  const fail = (message: string, hint: string): AppError => new AppError("BROWSER_UNAVAILABLE", message, hint);
  if (/already in use|ProcessSingleton/.test(report)) {
    return new AppError("BROWSER_BUSY", "Another browser has the profile open.", "Close that browser and try again.");
  }
  if (/X ?server|\$DISPLAY/i.test(report)) {
    return fail(
      "A window cannot be opened: there is no display.",
      "Run this on a desktop, or forward a display (ssh -X).",
    );
  }
  if (/sandboxing failed|No usable sandbox/i.test(report)) {
    return fail(
      "The browser's sandbox cannot start on this system.",
      "Install Chrome or your system's own Chromium package, which bring a sandbox that works.",
    );
  }
  return fail(`The browser did not start: ${reasonOf(error)}`, INSTALL_HINT);
}
