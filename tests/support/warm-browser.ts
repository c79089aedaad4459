import { AsyncLocalStorage } from "node:async_hooks";
import type { Browser, BrowserType, CDPSession } from "playwright";
import { loadChromium } from "../../src/browser/chromium.ts";

// Starting Chromium costs more than most tests do. Inside `inWarmBrowser`, the product's request for a browser is
// answered with a new, empty context in one that is running already. Cookies do not outlast a command there.

const isWanted = new AsyncLocalStorage<true>();
/** The host guard watches a whole browser, so each is lent to one command at a time. */
const idle: Browser[] = [];
let isInstalled = false;

function install() {
  const chromium = loadChromium();
  const launchOwn = chromium.launchPersistentContext.bind(chromium);
  chromium.launchPersistentContext = (profile, options = {}) =>
    isWanted.getStore() ? lend(chromium, options) : launchOwn(profile, options);
  isInstalled = true;
}

async function lend(chromium: BrowserType, options: Parameters<BrowserType["launchPersistentContext"]>[1] & {}) {
  const { executablePath, chromiumSandbox, args, viewport, acceptDownloads, serviceWorkers } = options;
  const browser = idle.pop() ?? (await chromium.launch({ executablePath, chromiumSandbox, args }));
  const sessions: CDPSession[] = [];
  const openSession = Object.getPrototypeOf(browser).newBrowserCDPSession.bind(browser);
  browser.newBrowserCDPSession = async () => {
    const session = await openSession();
    sessions.push(session);
    return session;
  };
  const context = await browser.newContext({ viewport, acceptDownloads, serviceWorkers });
  const close = context.close.bind(context);
  context.close = async () => {
    await close();
    await Promise.all(sessions.map((session) => session.detach()));
    idle.push(browser);
  };
  return context;
}

export function inWarmBrowser<T>(work: () => T): T {
  if (!isInstalled) install();
  return isWanted.run(true, work);
}
