import type { BrowserContext } from "playwright";
import { AppError } from "../errors.ts";

/** The one site that the browser may visit, and the practice site that stands in for it, if any. */
export interface Territory {
  domain: string;
  origin: string;
  practiceOrigin: string | undefined;
}

function onDomain(url: URL, domain: string): boolean {
  return url.hostname === domain || url.hostname.endsWith(`.${domain}`);
}

export function isAllowed(address: string, territory: Territory): boolean {
  const url = new URL(address);
  if (territory.practiceOrigin) return url.origin === territory.practiceOrigin;
  return url.protocol === "https:" && url.port === "" && onDomain(url, territory.domain);
}

/** The address to really load for one of the site's. */
export function toLoadable(address: string, territory: Territory): string {
  const url = new URL(address);
  if (!territory.practiceOrigin || !onDomain(url, territory.domain)) return address;
  return `${territory.practiceOrigin}${url.pathname}${url.search}${url.hash}`;
}

/** The reverse, so that nothing above the browser needs to know of a practice site. */
export function toCanonical(address: string, { practiceOrigin, origin }: Territory): string {
  return practiceOrigin && address.startsWith(`${practiceOrigin}/`)
    ? origin + address.slice(practiceOrigin.length)
    : address;
}

/**
 * Stops documents from other hosts; with a practice site, every request to them. It works on the browser's own
 * session, because Playwright's routing never sees a redirect's target and a page's session misses popups.
 */
export async function guardHosts(
  context: BrowserContext,
  territory: Territory,
  onBlocked: (origin: string) => void,
): Promise<void> {
  const session = await context.browser()?.newBrowserCDPSession();
  if (!session) throw new AppError("BROWSER_UNAVAILABLE", "The host guard could not start.", "Update the browser.");
  const answer = ({
    requestId,
    url,
    isDocument,
  }: {
    requestId: string;
    url: string;
    isDocument: boolean;
  }): Promise<unknown> => {
    if (isAllowed(url, territory)) return session.send("Fetch.continueRequest", { requestId });
    const mapped = toLoadable(url, territory);
    if (mapped !== url && isDocument) {
      const responseHeaders = [{ name: "Location", value: mapped }];
      return session.send("Fetch.fulfillRequest", { requestId, responseCode: 307, responseHeaders });
    }
    if (isDocument) onBlocked(new URL(url).origin);
    return session.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
  };
  session.on("Fetch.requestPaused", ({ requestId, request, resourceType }) => {
    // An answer fails only when its request or the browser is gone, and then nothing is loaded.
    answer({ requestId, url: request.url, isDocument: resourceType === "Document" }).catch(() => undefined);
  });
  await session.send("Fetch.enable", {
    patterns: [territory.practiceOrigin ? { urlPattern: "*" } : { resourceType: "Document" }],
  });
}
