import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext } from "playwright";
import type { Config } from "../config.ts";
import { AppError, reasonOf } from "../errors.ts";
import type { Log } from "../log.ts";
import { makePrivateFolder } from "../store/folder.ts";
import { loadChromium } from "./chromium.ts";
import { guardHosts, type Territory, toLoadable } from "./host-guard.ts";
import { INSTALL_HINT, locateBrowser, refuseDowngrade } from "./locate.ts";
import { createPacer } from "./pacing.ts";
import { lockProfile } from "./profile-lock.ts";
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

export interface OpenBrowser {
  session: BrowserSession;
  /** Whether another command is waiting for the profile. */
  isWanted(): boolean;
  close(): Promise<void>;
}

/** Takes the profile's lock and starts the browser. An interruption closes it at once, which ends any work in it. */
export async function openBrowser(options: BrowserOptions): Promise<OpenBrowser> {
  const { log, signal } = options;
  const lock = await lockProfile(options);
  let context: BrowserContext | undefined;
  let closing: Promise<void> | undefined;
  const closeContext = (): Promise<void> | undefined =>
    (closing ??= context?.close().catch((error) => log.debug(`Closing the browser: ${reasonOf(error)}`)));
  const onAbort = (): void => void closeContext();
  const close = async (): Promise<void> => {
    signal.removeEventListener("abort", onAbort);
    await closeContext();
    lock.release();
  };
  try {
    await options.beforeLaunch?.();
    log.progress("Starting the browser");
    context = await launch(options);
    signal.addEventListener("abort", onAbort);
    signal.throwIfAborted();
    return { session: await sessionOf(context, options), isWanted: () => lock.isWanted(), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Runs `work` in a browser of its own, and closes it afterwards. */
export async function withBrowser<T>(
  options: BrowserOptions,
  work: (session: BrowserSession) => Promise<T>,
): Promise<T> {
  const browser = await openBrowser(options);
  try {
    return await work(browser.session);
  } finally {
    await browser.close();
  }
}

async function sessionOf(context: BrowserContext, options: BrowserOptions): Promise<BrowserSession> {
  const { config, territory, log, signal } = options;
  const pacer = createPacer(config.stateDir, config.settings.MIN_NAVIGATION_INTERVAL_MS, signal);
  const tab = new Tab(context.pages()[0] ?? (await context.newPage()), territory, pacer);
  if (!options.forHuman || territory.practiceOrigin) {
    await guardHosts(context, territory, (origin) => {
      tab.blocked = origin;
      log.debug(`Host guard: did not load ${origin}`);
    });
  }
  const site = toLoadable(`${territory.origin}/`, territory);
  return {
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
  };
}

async function launch({ config, territory, signal, forHuman }: BrowserOptions): Promise<BrowserContext> {
  const executablePath = locateBrowser(config.settings);
  // The browser tells its version while Playwright loads.
  const versionChecked = refuseDowngrade(executablePath, config.profileDir);
  const chromium = loadChromium();
  await versionChecked;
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
