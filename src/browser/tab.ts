import type { Page } from "playwright";
import { AppError, reasonOf } from "../errors.ts";
import { say, step } from "../text/advice.ts";
import { type SiteHosts, toCanonical, toLoadable } from "./host-guard.ts";
import type { Pacer } from "./pacing.ts";
import type { RequestLock } from "./request-lock.ts";
import { Traffic } from "./traffic.ts";

const LEAVE_TIMEOUT_MS = 5000;

/** The one page that the agent works in. It speaks the site's canonical addresses, whatever is really loaded. */
export class Tab {
  readonly page: Page;
  readonly traffic: Traffic;
  readonly lock: RequestLock;
  /** The HTTP status of the document on show. */
  status = 200;
  /** The last origin that the host guard refused. */
  blocked: string | undefined;
  private crashed = false;
  private readonly hosts: SiteHosts;
  private readonly pacer: Pacer;

  constructor(page: Page, hosts: SiteHosts, pacer: Pacer, lock: RequestLock) {
    this.lock = lock;
    this.page = page;
    this.hosts = hosts;
    this.pacer = pacer;
    page.on("crash", () => {
      this.crashed = true;
    });
    this.traffic = new Traffic(page);
    // A write may leave by a beacon or from a worker, of which the page's own traffic tells nothing.
    lock.on("change", () => this.traffic.emit("change"));
    page.on("websocket", (socket) => socket.on("framesent", () => lock.noteUnknown()));
    page.on("response", (response) => {
      const isDocument = response.request().isNavigationRequest() && response.frame() === page.mainFrame();
      if (isDocument) this.status = response.status();
    });
  }

  get url(): string {
    return toCanonical(this.page.url(), this.hosts);
  }

  get isGone(): boolean {
    return this.crashed || this.page.isClosed();
  }

  html(): Promise<string> {
    return this.page.content();
  }

  /** Runs something that may load a page, in its turn. */
  async paced<T>(load: () => Promise<T>): Promise<T> {
    await this.pacer.wait();
    this.pacer.noteLoad();
    return load();
  }

  async open(url: string, timeoutMs: number): Promise<void> {
    await this.paced(async () => {
      this.blocked = undefined;
      this.status = 0;
      this.traffic.clear();
      this.lock.inputAt = undefined;
      try {
        await this.page.goto(toLoadable(url, this.hosts), { waitUntil: "domcontentloaded", timeout: timeoutMs });
      } catch (error) {
        // Chromium reports an error status with an empty body as a failed load; the status is the answer.
        const answered = this.status >= 400 || /interrupted by another navigation/.test(reasonOf(error));
        if (!answered || this.isGone) throw this.explain(error);
      } finally {
        // A permit ends with its page, which could still send as it was left.
        this.lock.close();
        this.pacer.noteLoad();
      }
    });
  }

  /** Leaves the site, whose open page would go on marking things as seen. Says whether the browser still answers. */
  async leave(): Promise<boolean> {
    const [left] = await Promise.allSettled([this.page.goto("about:blank", { timeout: LEAVE_TIMEOUT_MS })]);
    return left.status === "fulfilled";
  }

  /** Turns a failure of the browser or of a load into its cause. */
  explain(error: unknown): AppError {
    if (error instanceof AppError) return error;
    const reason = reasonOf(error);
    if (this.isGone || /has been closed|crashed|ERR_ABORTED; maybe frame was detached/.test(reason)) {
      return new AppError("BROWSER_UNAVAILABLE", "The browser closed or crashed.", "Try again.");
    }
    if (/ERR_TOO_MANY_REDIRECTS/.test(reason)) {
      return new AppError(
        "LOGIN_REQUIRED",
        "The site keeps redirecting, as it does when a session is dead.",
        say`Run ${step("logout")}, then ${step("login")}.`,
      );
    }
    if (this.blocked) {
      return new AppError(
        "HOST_BLOCKED",
        `The page led to ${this.blocked}, which is not ${this.hosts.domain}, so it was not loaded.`,
        "Open the link in your own browser to see where it goes.",
      );
    }
    const cause = reason.match(/net::\w+/)?.[0] ?? (/Timeout/.test(reason) ? "no answer in time" : reason);
    return new AppError(
      "NETWORK",
      `The page could not be loaded (${cause}).`,
      "Check the connection and try again. Your session is kept.",
    );
  }
}
