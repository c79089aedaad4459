import { EventEmitter } from "node:events";
import type { Page, Request } from "playwright";

/** A page's code and styles may come from any host. Its content comes from its own. */
const CODE = ["script", "stylesheet"];
const CONTENT = ["document", "fetch", "xhr"];
/** Parts of a path that name a connection that stays open, or a report that brings nothing back. */
const BACKGROUND_PATH =
  /\/(realtime\w*|(long-?)?poll|heartbeat|ping|track|tracking|beacon|telemetry|analytics|metrics|(sensor)?collect)(\/|$)/i;
const SHORT_BYTES = 1000;
const STREAM = /event-stream|x-mixed-replace/;
/** So many of the same request in a row, with no input and no change in the page between them, come from a timer. */
const PERIODIC_COUNT = 3;
const MIN_PERIOD_MS = 50;

/**
 * What a page is loading. Connections that stay open and requests that a timer repeats do not count, or no page would
 * ever be finished. It emits "change" when a request that counts begins or ends. Times are `performance.now()`.
 */
export class Traffic extends EventEmitter<{ change: [] }> {
  /** When a request last failed for a reason that may pass. */
  failedAt = -Infinity;
  private readonly page: Page;
  private readonly open = new Map<Request, { at: number; kind: string; status?: number }>();
  /** The requests that carry data, as an upload does. */
  private readonly sends = new Map<Request, { at: number; status?: number }>();
  private readonly repeats = new Map<string, { at: number; count: number }>();
  private readonly periodic = new Set<string>();

  constructor(page: Page) {
    super();
    this.page = page;
    page.on("request", (request) => this.begin(request));
    page.on("requestfinished", (request) => this.end(request));
    page.on("requestfailed", (request) => {
      // Chromium also calls a request failed if its answer has no body, or if the page no longer wants it.
      const isLost = !this.open.get(request)?.status && !/ABORTED|BLOCKED/.test(request.failure()?.errorText ?? "");
      this.end(request, isLost);
    });
    page.on("response", (response) => {
      const [request, status] = [response.request(), response.status()];
      for (const entry of [this.open.get(request), this.sends.get(request)]) if (entry) entry.status = status;
      const hasFailed = status >= 500 || status === 429;
      if (request.isNavigationRequest() && response.frame() === page.mainFrame())
        for (const other of this.open.keys()) if (other !== request) this.end(other);
      // Chromium may never finish an answer whose body the page does not read. A short one comes with its headers.
      const isWhole = status === 204 || status >= 400 || Number(response.headers()["content-length"]) < SHORT_BYTES;
      if (isWhole || STREAM.test(response.headers()["content-type"] ?? "")) this.end(request, hasFailed);
      else if (this.sends.has(request)) this.emit("change");
    });
  }

  /** Forgets the page that is being left. */
  clear(): void {
    for (const known of [this.open, this.sends, this.repeats, this.periodic]) known.clear();
    this.failedAt = -Infinity;
  }

  /** The page was given input or has changed, so its next request may be an answer to that. */
  noteCause(): void {
    this.repeats.clear();
  }

  /** When the latest request that is still unanswered began. */
  get waitingSince(): number {
    return Math.max(...[...this.open.values()].map(({ at }) => at));
  }

  get isLoading(): boolean {
    return this.open.size > 0;
  }

  /** How the requests stand by which the page has sent data since `time`. */
  sendsSince(time: number): "none" | "open" | "failed" | "answered" {
    const sends = [...this.sends].filter(([, { at }]) => at >= time);
    if (sends.length === 0) return "none";
    if (sends.some(([request, { status }]) => !status && this.open.has(request))) return "open";
    return sends.some(([, { status }]) => !status || status >= 400) ? "failed" : "answered";
  }

  private begin(request: Request): void {
    if (!this.brings(request)) return;
    const at = performance.now();
    // Counters and times differ from one beacon to the next.
    const kind = `${request.method()} ${request.url()} ${request.postData()?.slice(0, 500)}`.replace(/\d+/g, "0");
    const last = this.repeats.get(kind) ?? { at: -Infinity, count: 0 };
    if (at - last.at >= MIN_PERIOD_MS) this.repeats.set(kind, { at, count: last.count + 1 });
    if (this.repeats.get(kind)?.count === PERIODIC_COUNT) this.periodic.add(kind);
    if (this.periodic.has(kind)) {
      for (const [other, entry] of this.open) if (entry.kind === kind) this.end(other);
      return;
    }
    this.open.set(request, { at, kind });
    if (request.method() !== "GET") this.sends.set(request, { at });
    this.emit("change");
  }

  private end(request: Request, hasFailed = false): void {
    if (!this.open.delete(request)) return;
    if (hasFailed && CONTENT.includes(request.resourceType())) this.failedAt = performance.now();
    this.emit("change");
  }

  /** Whether a request may bring something that is read. */
  private brings(request: Request): boolean {
    const type = request.resourceType();
    if (request.serviceWorker() || ![...CODE, ...CONTENT].includes(type)) return false;
    const isMain = request.frame() === this.page.mainFrame();
    if (isMain && type === "document") return true;
    const own = `${new URL(this.page.url()).origin}/`;
    if (CODE.includes(type)) return isMain || request.frame().url().startsWith(own);
    // An upload goes to wherever the site stores files.
    if (!request.url().startsWith(own)) return isMain && request.method() === "PUT";
    return !BACKGROUND_PATH.test(new URL(request.url()).pathname) && !STREAM.test(request.headers().accept ?? "");
  }
}
