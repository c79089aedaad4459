import type { CDPSession, Page } from "playwright";
import { AppError } from "../errors.ts";

/** The one site that the browser may visit, and the practice site that stands in for it, if any. */
export interface SiteHosts {
  domain: string;
  origin: string;
  practiceOrigin: string | undefined;
}

function onDomain(url: URL, domain: string): boolean {
  return url.hostname === domain || url.hostname.endsWith(`.${domain}`);
}

export function isAllowed(address: string, hosts: SiteHosts): boolean {
  const url = new URL(address);
  if (hosts.practiceOrigin) return url.origin === hosts.practiceOrigin;
  return url.protocol === "https:" && url.port === "" && onDomain(url, hosts.domain);
}

/** The address to really load for one of the site's. */
export function toLoadable(address: string, hosts: SiteHosts): string {
  const url = new URL(address);
  if (!hosts.practiceOrigin || !onDomain(url, hosts.domain)) return address;
  return `${hosts.practiceOrigin}${url.pathname}${url.search}${url.hash}`;
}

/** The reverse, so that nothing above the browser needs to know of a practice site. */
export function toCanonical(address: string, { practiceOrigin, origin }: SiteHosts): string {
  return practiceOrigin && address.startsWith(`${practiceOrigin}/`)
    ? origin + address.slice(practiceOrigin.length)
    : address;
}

/**
 * With a practice site, not even the browser's own background traffic finds another host. `onlyItsPort` is for a
 * window that has no guard to keep it from the other servers on this computer.
 */
export function offlineArguments({ practiceOrigin }: SiteHosts, { onlyItsPort = false, alsoHost = "" } = {}): string[] {
  if (!practiceOrigin) return [];
  const { host, hostname } = new URL(practiceOrigin);
  const allowed = onlyItsPort ? `MAP ${host} ${host}` : `EXCLUDE ${hostname.replace(/[[\]]/g, "")}`;
  const also = alsoHost && alsoHost !== host ? `, MAP ${alsoHost} ${alsoHost}` : "";
  return ["--no-proxy-server", `--host-resolver-rules=${allowed}${also}, MAP * ~NOTFOUND`];
}

/**
 * Keeps tabs and popups on the site. Frames may come from other hosts, as the site's security checks do. With a
 * practice site, every request to another host is stopped. It works on the browser's own session, because Playwright's
 * routing never sees a redirect's target and a page's session misses popups.
 */
export async function guardHosts(
  page: Page,
  hosts: SiteHosts,
  /** `isPage` says that `page` itself was led there, and not a popup or a frame. */
  onBlocked: (origin: string, isPage: boolean) => void,
): Promise<void> {
  const [session, pageId] = await Promise.all([page.context().browser()?.newBrowserCDPSession(), targetIdOf(page)]);
  if (!session) throw new AppError("BROWSER_UNAVAILABLE", "The host guard could not start.", "Update the browser.");
  const answer = async (requestId: string, url: string, frameId: string, isDocument: boolean): Promise<unknown> => {
    if (isAllowed(url, hosts) || (!hosts.practiceOrigin && (await isInnerFrame(session, frameId))))
      return session.send("Fetch.continueRequest", { requestId });
    const mapped = toLoadable(url, hosts);
    if (mapped !== url && isDocument) {
      const responseHeaders = [{ name: "Location", value: mapped }];
      return session.send("Fetch.fulfillRequest", { requestId, responseCode: 307, responseHeaders });
    }
    if (isDocument) onBlocked(new URL(url).origin, frameId === pageId);
    return session.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
  };
  session.on("Fetch.requestPaused", ({ requestId, request, frameId, resourceType }) => {
    // An answer fails only when its request or the browser is gone, and then nothing is loaded.
    answer(requestId, request.url, frameId, resourceType === "Document").catch(() => undefined);
  });
  await session.send("Fetch.enable", {
    patterns: [hosts.practiceOrigin ? { urlPattern: "*" } : { resourceType: "Document" }],
  });
}

async function targetIdOf(page: Page): Promise<string> {
  const session = await page.context().newCDPSession(page);
  const { targetInfo } = await session.send("Target.getTargetInfo");
  await session.detach();
  return targetInfo.targetId;
}

/** The top frame of a tab or a popup has the id of its target. */
async function isInnerFrame(session: CDPSession, frameId: string): Promise<boolean> {
  const { targetInfos } = await session.send("Target.getTargets");
  return !targetInfos.some(({ targetId, type }) => targetId === frameId && type !== "iframe");
}
