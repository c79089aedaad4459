import type { Page } from "playwright";

/**
 * A service worker answers requests itself: out of the guards' sight, and perhaps with an old page. Playwright only
 * replaces `register`, which leaves those that the sign-in window has installed.
 */
export async function bypassServiceWorkers(page: Page, origin: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await Promise.all([
    // The bypass holds only while this session is attached and watches the network. It needs no bodies.
    session.send("Network.enable", { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 0 }),
    session.send("Network.setBypassServiceWorker", { bypass: true }),
    // One that is installed would still answer for popups, and could send what a page hands it.
    session.send("Storage.clearDataForOrigin", { origin, storageTypes: "service_workers" }),
  ]);
}
