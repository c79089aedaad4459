import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext } from "playwright";
import { reasonOf } from "../errors.ts";
import type { Config } from "../settings/config.ts";
import type { Log } from "../system/log.ts";
import { loadChromium } from "./chromium.ts";
import { offlineArguments, type SiteHosts, toLoadable } from "./host-guard.ts";
import { interceptRequests } from "./interception.ts";
import { launchFailure } from "./launch-failure.ts";
import { locateBrowser, refuseUnfit } from "./locate.ts";
import { createPacer, type Pacer } from "./pacing.ts";
import { prepareProfile } from "./profile.ts";
import { lockProfile } from "./profile-lock.ts";
import { RequestLock } from "./request-lock.ts";
import { removeServiceWorkers } from "./service-workers.ts";
import { Tab } from "./tab.ts";
import type { Recognise } from "./writes.ts";

const ORPHAN_WAIT_MS = 8000;
/** A browser that a policy keeps from being controlled never answers. An MCP host waits 60 seconds. */
const LAUNCH_TIMEOUT_MS = 45_000;

export interface BrowserOptions {
  config: Config;
  hosts: SiteHosts;
  recognise: Recognise;
  purpose: string;
  log: Log;
  signal: AbortSignal;
  /** Whether it shows its window. */
  visible?: boolean;
  /** Runs once the lock is held, since the last holder may have changed what is allowed. */
  beforeLaunch?(): Promise<void>;
}

export interface BrowserSession {
  tab: Tab;
  pacer: Pacer;
  /** Cookies are known by name only; their values are never looked at. */
  hasCookie(name: string): Promise<boolean>;
  clearCookies(): Promise<void>;
}

export interface OpenBrowser {
  session: BrowserSession;
  /** Whether another command is waiting for the profile. */
  isWanted(): boolean;
  close(): Promise<void>;
  /** Settles once it is closed, and the profile is free. */
  closed: Promise<void>;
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
  let noteClosed = (): void => undefined;
  const closed = new Promise<void>((resolve) => {
    noteClosed = resolve;
  });
  const close = async (): Promise<void> => {
    signal.removeEventListener("abort", onAbort);
    await closeContext();
    lock.release();
    noteClosed();
  };
  try {
    await options.beforeLaunch?.();
    log.progress("Starting the browser");
    context = await launch(options);
    signal.addEventListener("abort", onAbort);
    signal.throwIfAborted();
    return { session: await sessionOf(context, options), isWanted: () => lock.isWanted(), close, closed };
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
  const { config, hosts, log, signal } = options;
  const pacer = createPacer(config.stateDir, config.settings.MIN_NAVIGATION_INTERVAL_MS, signal);
  const lock = new RequestLock(options.recognise);
  const tab = new Tab(context.pages()[0] ?? (await context.newPage()), hosts, pacer, lock);
  const onBlocked = (origin: string, isPage: boolean): void => {
    if (isPage) tab.blocked = origin;
    log.debug(`Did not load ${origin}, which is not the site`);
  };
  const site = toLoadable(`${hosts.origin}/`, hosts);
  await Promise.all([
    interceptRequests(tab.page, { hosts, lock, onBlocked }),
    removeServiceWorkers(tab.page, new URL(site).origin),
  ]);
  return {
    tab,
    pacer,
    hasCookie: async (name) => (await context.cookies(site)).some((cookie) => cookie.name === name),
    clearCookies: () => context.clearCookies({ domain: new RegExp(`(^|\\.)${hosts.domain.replaceAll(".", "\\.")}$`) }),
  };
}

async function launch({ config, hosts, log, signal, visible }: BrowserOptions): Promise<BrowserContext> {
  const executablePath = locateBrowser(config.settings);
  // The browser tells its version while Playwright loads.
  const versionChecked = refuseUnfit(executablePath, config.profileDir);
  const chromium = loadChromium();
  await versionChecked;
  prepareProfile(config, log);
  const deadline = performance.now() + ORPHAN_WAIT_MS;
  for (;;) {
    signal.throwIfAborted();
    try {
      return await chromium.launchPersistentContext(config.profileDir, {
        executablePath,
        headless: !visible,
        timeout: LAUNCH_TIMEOUT_MS,
        viewport: { width: 1280, height: 900 },
        // Chromium refuses to run its sandbox as root.
        chromiumSandbox: process.getuid?.() !== 0,
        acceptDownloads: false,
        serviceWorkers: "block",
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
        args: offlineArguments(hosts),
      });
    } catch (error) {
      const failure = launchFailure(error, { executablePath, profileDir: config.profileDir });
      // The browser of a killed command outlives it by a moment.
      if (failure.code !== "BROWSER_BUSY" || performance.now() > deadline) throw failure;
      await sleep(200, undefined, { signal });
    }
  }
}
