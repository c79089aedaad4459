import { AsyncLocalStorage } from "node:async_hooks";
import type { BrowserType, CDPSession } from "playwright";
import { loadChromium } from "../../../src/browser/chromium.ts";

// Starting Chromium costs more than most tests do. Inside `inWarmBrowser`, the product's request for a browser is
// answered with one that is running already, emptied. Cookies do not outlast a command there.

const isWanted = new AsyncLocalStorage<AbortSignal>();
/** The host guard watches a whole browser, so each is lent to one command at a time. */
const idle: Awaited<ReturnType<typeof start>>[] = [];
const TAB_EVENTS = ["crash", "request", "requestfinished", "requestfailed", "response", "websocket"];
/** Drawing and networking need no processes of their own, whose messages cost a good part of a page load. */
export const FEW_PROCESSES = [
  "--disable-gpu",
  "--disable-software-rasterizer",
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
];
let isInstalled = false;

function install() {
  const chromium = loadChromium();
  const launchOwn = chromium.launchPersistentContext.bind(chromium);
  chromium.launchPersistentContext = (profile, options = {}) =>
    isWanted.getStore() ? lend(chromium, options) : launchOwn(profile, options);
  isInstalled = true;
}

type LaunchOptions = NonNullable<Parameters<BrowserType["launchPersistentContext"]>[1]>;

async function start(chromium: BrowserType, options: LaunchOptions) {
  const { executablePath, chromiumSandbox, viewport, acceptDownloads, serviceWorkers } = options;
  // It serves one practice site after another, each on a port of its own.
  const args = ["--no-proxy-server", "--host-resolver-rules=EXCLUDE 127.0.0.1, MAP * ~NOTFOUND", ...FEW_PROCESSES];
  const browser = await chromium.launch({ executablePath, chromiumSandbox, args });
  const context = await browser.newContext({ viewport, acceptDownloads, serviceWorkers });
  const page = await context.newPage();
  const sessions: CDPSession[] = [];
  const openSession = browser.newBrowserCDPSession.bind(browser);
  browser.newBrowserCDPSession = async () => {
    const session = await openSession();
    sessions.push(session);
    return session;
  };
  const openPageSession = context.newCDPSession.bind(context);
  context.newCDPSession = async (target) => {
    const session = await openPageSession(target);
    sessions.push(session);
    return session;
  };
  return { browser, context, page, sessions };
}

async function lend(chromium: BrowserType, options: LaunchOptions) {
  const warm = idle.pop() ?? (await start(chromium, options));
  const { browser, context, page, sessions } = warm;
  context.close = async () => {
    try {
      // Work that an interruption cut short may still be using the page, so only a command that ended by itself gives it back.
      if (isWanted.getStore()?.aborted !== false || context.pages().length !== 1) return await browser.close();
      await page.evaluate("try { localStorage.clear(); sessionStorage.clear(); } catch {}");
      await Promise.all([context.clearCookies(), page.goto("about:blank", { timeout: 10_000 })]);
      // The command has detached some of them itself.
      await Promise.allSettled(sessions.splice(0).map((session) => session.detach()));
      for (const event of TAB_EVENTS) page.removeAllListeners(event);
      idle.push(warm);
    } catch {
      await browser.close();
    }
  };
  return context;
}

export function inWarmBrowser<T>(work: () => T, interruption = new AbortController().signal): T {
  if (!isInstalled) install();
  return isWanted.run(interruption, work);
}
