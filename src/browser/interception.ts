import type { CDPSession, Page } from "playwright";
import { AppError } from "../errors.ts";
import { isAllowed, type SiteHosts, toLoadable } from "./host-guard.ts";
import type { RequestLock, Sent } from "./request-lock.ts";

/** The parts of the protocol's `Fetch.requestPaused` that are used. It comes for a request, and again for its answer. */
interface Paused {
  requestId: string;
  frameId: string;
  resourceType: string;
  request: { url: string; method: string; postDataEntries?: { bytes?: string }[] };
  redirectedRequestId?: string;
  responseStatusCode?: number;
  responseErrorReason?: string;
}

/** Every kind of request that can load a page or carry a body. Scripts, styles, images, fonts and media are only fetched. */
const GUARDED_TYPES = ["Document", "XHR", "Fetch", "Ping", "CSPViolationReport", "Other"] as const;

interface Guards {
  hosts: SiteHosts;
  lock: RequestLock;
  /** `isPage` says that the agent's own page was led there, and not a popup or a frame. */
  onBlocked(origin: string, isPage: boolean): void;
}

/**
 * Puts the browser's requests before the host guard and the lock. It works on the browser's own session, because
 * Playwright's routing never sees a redirect's target, and a page's session misses popups, workers and a page that closes.
 */
export async function interceptRequests(page: Page, guards: Guards): Promise<void> {
  const [session, pageId] = await Promise.all([browserSessionOf(page), targetIdOf(page)]);
  const { hosts, lock } = guards;
  /** The requests whose answers are wanted, by their ids. */
  const awaited = new Map<string, Sent>();
  const refuse = (requestId: string): Promise<unknown> =>
    session.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });

  /** Tabs and popups stay on the site. Frames may come from other hosts, as the site's security checks do. */
  async function onRequest(paused: Paused): Promise<unknown> {
    const { requestId, request, frameId, resourceType } = paused;
    const isDocument = resourceType === "Document";
    const mayLeaveSite = async (): Promise<boolean> =>
      !hosts.practiceOrigin && (!isDocument || (await isInnerFrame(frameId)));
    if (isAllowed(request.url, hosts) || (await mayLeaveSite())) return askLock(paused);
    const mapped = toLoadable(request.url, hosts);
    if (mapped !== request.url && isDocument) {
      const responseHeaders = [{ name: "Location", value: mapped }];
      return session.send("Fetch.fulfillRequest", { requestId, responseCode: 307, responseHeaders });
    }
    if (isDocument) guards.onBlocked(new URL(request.url).origin, frameId === pageId);
    return refuse(requestId);
  }

  function askLock({ requestId, request, redirectedRequestId = "" }: Paused): Promise<unknown> {
    const { method, url, postDataEntries } = request;
    const body =
      postDataEntries && Buffer.concat(postDataEntries.map(({ bytes = "" }) => Buffer.from(bytes, "base64")));
    // A write that the site itself sends on to another address is still the one request.
    const first = awaited.get(redirectedRequestId);
    const decision = first?.parts.length && method !== "GET" ? first : lock.decide({ method, url, body });
    awaited.delete(redirectedRequestId);
    if (decision === "stop") return refuse(requestId);
    const wantsAnswer = decision !== "pass" && lock.isOpen;
    if (wantsAnswer) awaited.set(requestId, decision);
    return session.send("Fetch.continueRequest", { requestId, interceptResponse: wantsAnswer });
  }

  async function onAnswer({ requestId, responseStatusCode: status = 0 }: Paused): Promise<unknown> {
    const sent = awaited.get(requestId);
    const isRedirect = status >= 300 && status < 400;
    if (!isRedirect) awaited.delete(requestId);
    const hasBody = sent?.readsAnswer && status > 0 && !isRedirect;
    const read = hasBody
      ? await session.send("Fetch.getResponseBody", { requestId }).catch(() => undefined)
      : undefined;
    sent?.answered(status, read && Buffer.from(read.body, read.base64Encoded ? "base64" : "utf8").toString());
    return session.send("Fetch.continueRequest", { requestId });
  }

  /** The top frame of a tab or a popup has the id of its target. */
  async function isInnerFrame(frameId: string): Promise<boolean> {
    const { targetInfos } = await session.send("Target.getTargets");
    return !targetInfos.some(({ targetId, type }) => targetId === frameId && type !== "iframe");
  }

  session.on("Fetch.requestPaused", (paused) => {
    const isAnswer = (paused.responseStatusCode ?? paused.responseErrorReason) !== undefined;
    // These fail only when the request or the browser is gone, and then nothing is loaded.
    (isAnswer ? onAnswer(paused) : onRequest(paused)).catch(() => undefined);
  });
  await session.send("Fetch.enable", { patterns: GUARDED_TYPES.map((resourceType) => ({ resourceType })) });
}

function browserSessionOf(page: Page): Promise<CDPSession> {
  const browser = page.context().browser();
  if (!browser)
    throw new AppError("BROWSER_UNAVAILABLE", "The browser's requests cannot be checked.", "Update the browser.");
  return browser.newBrowserCDPSession();
}

async function targetIdOf(page: Page): Promise<string> {
  const session = await page.context().newCDPSession(page);
  const { targetInfo } = await session.send("Target.getTargetInfo");
  await session.detach();
  return targetInfo.targetId;
}
