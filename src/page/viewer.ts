import { setTimeout as sleep } from "node:timers/promises";
import type { Tab } from "../browser/tab.ts";
import { AppError, reasonOf, toAppError } from "../errors.ts";
import type { Log } from "../system/log.ts";
import { counted } from "../text/phrases.ts";
import { type Extraction, extractPage } from "./dom-extractor.ts";
import { controlsIn, type PageNode, type Snapshot } from "./snapshot.ts";

const MAX_SCREENS = 100;
const QUIET_MS = 150;
/** For a page to draw what it has just been sent, or to ask for the next part. */
const DRAW_MS = 3000;
/** A page that never stops changing is taken as it is after this long. */
const RESTLESS_MS = 3000;
/** Styles alone can change what is on show, and nothing tells of that, so no snapshot is trusted for longer. */
const TRUST_MS = 2000;
const MAX_REST_MS = 300;
const FROZEN_PAGE_MS = 30_000;
const NAVIGATED = /context was destroyed|Cannot find context|frame was detached|navigat/i;

/** What the agent must be told of a site to look at its pages. */
export interface SiteRules {
  attributes: readonly string[];
  /** Whether the page at this address is read even under an open dialog. */
  readsBehindDialogs(url: string): boolean;
  /** How the labels start of the buttons that the page at this address may draw without a role. */
  buttonLabels?(url: string): string[];
  /** The attribute of the elements whose pictures are content. */
  picturesIn?: string;
  /** Sees every snapshot, and throws where the site says stop. */
  inspect(page: Snapshot): void;
  /** Whether a label, with `{name}` in place of names, holds nothing that a member wrote, and quotes none of `known`. */
  mayShowModel(page: Snapshot, label: string, known: (string | undefined)[]): boolean;
}

/** Keeps the words that are not confirmed yet from acting. */
export interface PageWords {
  /** Runs before any input, and throws to prevent it. */
  beforeInput(target: PageNode): Promise<void>;
}

export interface ViewerOptions {
  site: SiteRules;
  /** How long something that should appear is waited for. */
  timeoutMs: number;
  /** How long a page that is still loading is waited for. */
  loadingMs: number;
  log: Log;
  signal: AbortSignal;
}

export interface Wait {
  /** For what may never come: how long to wait on a page that is not loading. Such a wait never fails. */
  patienceMs?: number;
  /** The answer counts only once the page has neither changed nor loaded anything for this long. */
  quietMs?: number;
}

/** Opens pages, takes snapshots, and waits for conditions on them. */
export class Viewer {
  readonly tab: Tab;
  readonly timeoutMs: number;
  readonly loadingMs: number;
  readonly log: Log;
  words: PageWords | undefined;
  /** The address that is being opened just now. A load that a click begins has none. */
  opening: string | undefined;
  private readonly options: ViewerOptions;
  private latest: Extraction | undefined;
  private seen: { page: Snapshot; at: number; shape: string; restMs: number } | undefined;
  private lastLogged = "";

  constructor(tab: Tab, options: ViewerOptions) {
    this.tab = tab;
    this.timeoutMs = options.timeoutMs;
    this.loadingMs = options.loadingMs;
    this.log = options.log;
    this.options = options;
  }

  async open(url: string): Promise<void> {
    this.log.debug(`Opening ${url}`);
    this.seen = undefined;
    this.opening = url;
    try {
      await this.tab.open(url, this.loadingMs);
    } finally {
      this.opening = undefined;
    }
  }

  /** Closes the page that is open. Says whether the browser has done so. */
  leave(): Promise<boolean> {
    this.seen = undefined;
    return this.tab.leave();
  }

  /** The cause of whatever was thrown while a page was worked on. */
  explain(error: unknown): AppError {
    return toAppError(this.tab.isGone ? this.tab.explain(error) : error, this.options.signal);
  }

  /** The elements of the last snapshot. Only these can be acted on. */
  get current(): Extraction {
    if (!this.latest) throw new Error("No snapshot has been taken");
    return this.latest;
  }

  /** The last snapshot of the page that is open, without a new look. */
  get lastPage(): Snapshot | undefined {
    return this.seen?.page;
  }

  async look({ boxes = false } = {}): Promise<Snapshot> {
    const [started, before] = [performance.now(), this.seen];
    this.seen = undefined;
    void this.latest?.dispose();
    const { url, extraction } = await this.extract(boxes);
    this.latest = extraction;
    const { title, language, root } = extraction;
    const page: Snapshot = { url, status: this.tab.status, title, language, root };
    page.mayShowModel = (label, known) => this.options.site.mayShowModel(page, label, known);
    const at = performance.now();
    const size = `${counted(controlsIn(root).length, "control")} on ${url}`;
    if (size !== this.lastLogged) this.log.debug(`Snapshot: ${size} (${Math.round(at - started)} ms)`);
    this.lastLogged = size;
    this.options.site.inspect(page);
    if (url.startsWith("chrome-error:")) throw this.tab.explain(new Error("the browser shows an error page"));
    // A clock or a counter that ticks is no change of shape.
    const shape = url + extraction.json.replace(/\d+/g, "0");
    if (shape !== before?.shape) this.tab.traffic.noteCause();
    // A page that keeps changing to no effect, as in an animation, is looked at less and less often.
    const restMs = shape === before?.shape ? Math.min(2 * before.restMs, MAX_REST_MS) : 15;
    this.seen = { page, at, shape, restMs };
    return page;
  }

  /**
   * The one way to wait: looks whenever the page changes, until `read` gives something. It always looks once. Time in
   * which the page is loading does not use up the patience, up to the limit on loading. Past that, a wait with no
   * patience of its own fails with NETWORK, since a slow page is not a changed one. A number is a `patienceMs`.
   */
  async until<T>(read: (page: Snapshot) => T | undefined, wait: number | Wait = {}): Promise<T | undefined> {
    const { patienceMs, quietMs = 0 }: Wait = typeof wait === "number" ? { patienceMs: wait } : wait;
    const { traffic } = this.tab;
    const { loadingMs } = this;
    const patience = patienceMs ?? this.timeoutMs;
    const started = performance.now();
    const limit = started + Math.max(patience, loadingMs);
    let [changedAt, loadedAt] = [started, -Infinity];
    const noteLoad = (): void => {
      loadedAt = performance.now();
    };
    traffic.on("change", noteLoad);
    try {
      let page = await this.next(0);
      for (let isLast = patience <= 0; ; ) {
        const value = read(page);
        if (isLast || (value !== undefined && quietMs === 0)) {
          if (value === undefined && patienceMs === undefined && traffic.isLoading) throw this.stillLoading();
          return value;
        }
        // What is there already is not held back for long by a request that may be meant to stay open.
        const due =
          value === undefined
            ? Math.max(started + patience, loadedAt + Math.min(patience, DRAW_MS), traffic.waitingSince + loadingMs)
            : Math.max(
                Math.min(changedAt, Math.max(started, loadedAt) + RESTLESS_MS) + quietMs,
                loadedAt + quietMs,
                traffic.waitingSince + this.timeoutMs,
              );
        const left = Math.min(due, limit) - performance.now();
        if (left <= 0 && value !== undefined) return value;
        const shape = this.seen?.shape;
        isLast = left <= 0;
        page = await (isLast ? this.look() : this.next(left));
        if (this.seen?.shape !== shape) changedAt = performance.now();
      }
    } finally {
      traffic.off("change", noteLoad);
    }
  }

  /** The page once it has loaded and stopped changing. */
  async settled(quietMs: number = QUIET_MS): Promise<Snapshot> {
    return (await this.until((page) => page, { quietMs })) as Snapshot;
  }

  /** The error of a wait that the limit on loading has ended. */
  stillLoading(): AppError {
    return new AppError(
      "NETWORK",
      `The page was still loading after ${counted(this.loadingMs / 1000, "second")}.`,
      "Try again. On a slow connection, raise LOADING_TIMEOUT_MS.",
    );
  }

  /** Whether the page shows a spinner or the like. */
  showsBusy(): Promise<boolean> {
    return answered(this.current.showsBusy());
  }

  pause(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.options.signal });
  }

  /** Scrolls by one screen the list that holds `row`, a node of the last snapshot. Says whether it moved. */
  scrollList(row: PageNode | undefined, up = false): Promise<boolean> {
    this.tab.traffic.noteCause();
    return answered(this.current.scroll(row, up));
  }

  /** Scrolls down a screen at a time, so that lazy content loads. Says whether there was anywhere to go. */
  async scrollToEnd(): Promise<boolean> {
    let screens = 0;
    while (screens < MAX_SCREENS && (await this.scrollList(undefined))) screens++;
    return screens > 0;
  }

  /** The page after its next change, or after a request has begun or ended, or after `ms`. */
  private async next(ms: number): Promise<Snapshot> {
    const { seen, tab } = this;
    if (!seen || performance.now() - seen.at > TRUST_MS) return this.look();
    const { signal } = this.options;
    signal.throwIfAborted();
    let wake = (): void => undefined;
    const woken = new Promise<void>((resolve) => {
      wake = resolve;
    });
    tab.traffic.on("change", wake);
    signal.addEventListener("abort", wake);
    try {
      const { current } = this;
      const hasChanged =
        (await answered(Promise.race([current.changesWithin(Math.min(ms, TRUST_MS)), woken]))) ??
        (await answered(current.changesWithin(0)));
      if (!hasChanged && seen.page.url === tab.url) return seen.page;
    } finally {
      tab.traffic.off("change", wake);
      signal.removeEventListener("abort", wake);
    }
    if (ms > 0) await this.pause(Math.max(0, Math.min(ms, seen.at + seen.restMs - performance.now())));
    return this.look();
  }

  private async extract(boxes: boolean): Promise<{ url: string; extraction: Extraction }> {
    const { site } = this.options;
    for (let attempt = 1; ; attempt++) {
      this.options.signal.throwIfAborted();
      try {
        const url = this.tab.url;
        const wanted = {
          attributes: site.attributes,
          boxes,
          behindDialogs: site.readsBehindDialogs(url),
          buttonLabels: site.buttonLabels?.(url),
          picturesIn: site.picturesIn,
        };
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
  const frozen = (): AppError => new AppError("NETWORK", "The page stopped responding.", "Try again.");
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(frozen()), FROZEN_PAGE_MS);
    call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
