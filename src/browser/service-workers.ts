import type { Page } from "playwright";

/**
 * A service worker answers requests itself: out of the guards' sight, and perhaps with an old page. Playwright only
 * replaces `register`, which leaves those that the sign-in window has installed.
 */
export async function removeServiceWorkers(page: Page, origin: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "service_workers" });
  await session.detach();
}
