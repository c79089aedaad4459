import { setTimeout as sleep } from "node:timers/promises";
import type { Tab } from "../browser/tab.ts";
import { AppError, reasonOf } from "../errors.ts";
import type { Log } from "../log.ts";
import { type Extraction, extractPage } from "./dom-extractor.ts";
import { controlsIn, type PageNode, type Snapshot } from "./snapshot.ts";

const MAX_SCREENS = 100;
const FROZEN_PAGE_MS = 30_000;
const NAVIGATED = /context was destroyed|Cannot find context|frame was detached|navigat/i;

/** What the agent must be told of a site to look at its pages. */
export interface SiteRules {
  attributes: readonly string[];
  /** Whether the page at this address is read even under an open dialog. */
  readsBehindDialogs(url: string): boolean;
  /** Sees every snapshot, and throws where the site says stop. */
  inspect(page: Snapshot): void;
}

export interface ViewerOptions {
  site: SiteRules;
  /** How long something that should appear is waited for. */
  timeoutMs: number;
  log: Log;
  signal: AbortSignal;
}

/** The agent's eyes: opens pages, takes snapshots, and waits for conditions on them. */
export class Viewer {
  readonly tab: Tab;
  readonly timeoutMs: number;
  private readonly options: ViewerOptions;
  private latest: Extraction | undefined;
  private lastLogged = "";

  constructor(tab: Tab, options: ViewerOptions) {
    this.tab = tab;
    this.timeoutMs = options.timeoutMs;
    this.options = options;
  }

  async open(url: string, timeoutMs?: number): Promise<void> {
    this.options.log.debug(`Opening ${url}`);
    await this.tab.open(url, timeoutMs);
  }

  /** The elements of the last snapshot. Only these can be acted on. */
  get current(): Extraction {
    if (!this.latest) throw new Error("No snapshot has been taken");
    return this.latest;
  }

  async look({ boxes = false } = {}): Promise<Snapshot> {
    const started = Date.now();
    void this.latest?.dispose();
    const { url, extraction } = await this.extract(boxes);
    this.latest = extraction;
    const { title, language, root } = extraction;
    const page = { url, status: this.tab.status, title, language, root };
    const size = `${controlsIn(root).length} controls on ${url}`;
    if (size !== this.lastLogged) this.options.log.debug(`Snapshot: ${size} (${Date.now() - started} ms)`);
    this.lastLogged = size;
    this.options.site.inspect(page);
    if (url.startsWith("chrome-error:")) throw this.tab.explain(new Error("the browser shows an error page"));
    return page;
  }

  /** Looks until `read` gives something, or the time is up. It always looks once. */
  async until<T>(read: (page: Snapshot) => T | undefined, timeoutMs: number = this.timeoutMs): Promise<T | undefined> {
    const deadline = Date.now() + timeoutMs;
    for (let pause = 25; ; pause = Math.min(pause * 1.5, 300)) {
      const value = read(await this.look());
      if (value !== undefined || Date.now() >= deadline) return value;
      await this.pause(pause);
    }
  }

  pause(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.options.signal });
  }

  /** Scrolls by one screen the list that holds `row`, a node of the last snapshot. Says whether it moved. */
  scrollList(row: PageNode | undefined, up = false): Promise<boolean> {
    return answered(this.current.scroll(row, up));
  }

  /** Scrolls down a screen at a time, so that lazy content loads. Says whether there was anywhere to go. */
  async scrollToEnd(): Promise<boolean> {
    let screens = 0;
    while (screens < MAX_SCREENS && (await answered(this.current.scroll()))) screens++;
    return screens > 0;
  }

  private async extract(boxes: boolean): Promise<{ url: string; extraction: Extraction }> {
    const { site } = this.options;
    for (let attempt = 1; ; attempt++) {
      this.options.signal.throwIfAborted();
      try {
        const url = this.tab.url;
        const wanted = { attributes: site.attributes, boxes, behindDialogs: site.readsBehindDialogs(url) };
        const extraction = await answered(extractPage(this.tab, wanted));
        // An address must never be paired with another page's content.
        if (url === this.tab.url) return { url, extraction };
        throw new Error("the page keeps navigating");
      } catch (error) {
        if (attempt >= 20 || this.tab.isGone || !NAVIGATED.test(reasonOf(error))) throw this.tab.explain(error);
      }
    }
  }
}

/** Playwright waits for ever on a page whose script never yields. */
export function answered<T>(call: Promise<T>): Promise<T> {
  const frozen = new AppError("NETWORK", "The page stopped responding.", "Try again.");
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(frozen), FROZEN_PAGE_MS);
    call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
