import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { asWarning } from "../../agent/finding.ts";
import { Passkeys } from "../../approval/passkeys.ts";
import { BrowserHistory } from "../../browser/history.ts";
import { toLoadable } from "../../browser/host-guard.ts";
import { KeptBrowser } from "../../browser/kept-browser.ts";
import { lockProfile } from "../../browser/profile-lock.ts";
import { type BrowserOptions, type BrowserSession, withBrowser } from "../../browser/session.ts";
import type { Tab } from "../../browser/tab.ts";
import type { WarmBrowser } from "../../browser/warm-browser.ts";
import { AppError, reasonOf } from "../../errors.ts";
import { type SiteRules, Viewer } from "../../page/viewer.ts";
import type { Config } from "../../settings/config.ts";
import { makePrivateFolder, writing } from "../../store/folder.ts";
import type { Log } from "../../system/log.ts";
import { SITE_ATTRIBUTES } from "../attributes.ts";
import { LastPage } from "../report/last-page.ts";
import { recognise } from "../requests/recognise.ts";
import { DOMAIN, LOGIN_URL, ORIGIN, OWN_PROFILE_URL, profileLink, siteLink } from "../urls.ts";
import { wordFor } from "../vocabulary/index.ts";
import { withLexicon } from "../vocabulary/lexicon.ts";
import { mayShowModel } from "../words/members-words.ts";
import { WordBook } from "../words/word-book.ts";
import { DebugSnapshots } from "./debug-snapshots.ts";
import type { NoticePage } from "./notice-page.ts";
import { checkReadCaps, type LoadKind } from "./read-caps.ts";
import { SESSION_COOKIE, signInByHand } from "./sign-in.ts";
import { SiteAccess } from "./site-access.ts";
import { readWall } from "./walls.ts";

export const SITE_RULES: SiteRules = {
  attributes: SITE_ATTRIBUTES,
  // The application form hides the job that it belongs to.
  readsBehindDialogs: (url) => url.startsWith(`${ORIGIN}/jobs/view/`),
  picturesIn: "data-event-urn",
  buttonLabels: (url) =>
    /^\/(feed\/?$|sharing\/)/.test(siteLink(url)?.pathname ?? "")
      ? (["startPost", "audience"] as const).map((term) => wordFor(term, "en").replace("{name}", "").toLowerCase())
      : [],
  inspect(page) {
    const wall = readWall(page);
    if (wall) throw wall;
  },
  mayShowModel,
};

export interface Surroundings {
  config: Config;
  /** The command that is running, for others to name while they wait. */
  purpose: string;
  log: Log;
  signal: AbortSignal;
  /** Without one, each visit starts a browser and closes it. */
  browser?: WarmBrowser;
  /** For a dry run: changes to the tracker, the contacts and the links last only as long as these services. */
  storesNothing?: boolean;
}

/** The only way to the site's pages. It asks whether a visit is allowed, and remembers when the site says stop. */
export class Site {
  readonly access: SiteAccess;
  readonly passkeys: Passkeys;
  readonly snapshots: DebugSnapshots;
  readonly history: BrowserHistory;
  readonly lastPage: LastPage;
  readonly words: WordBook;
  /** How many pages these services have loaded. */
  loadsMade = 0;
  private readonly options: BrowserOptions & Surroundings;
  private keeper: KeptBrowser | undefined;
  private keptViewer: Viewer | undefined;
  private hadSession = false;

  constructor(surroundings: Surroundings) {
    const { stateDir, practiceOrigin } = surroundings.config;
    this.access = new SiteAccess({ path: stateDir, purpose: surroundings.purpose }, !practiceOrigin);
    this.words = new WordBook({ path: stateDir, purpose: surroundings.purpose });
    this.history = new BrowserHistory(surroundings);
    this.lastPage = new LastPage(stateDir);
    this.passkeys = new Passkeys(surroundings.config, surroundings.purpose);
    this.snapshots = new DebugSnapshots(stateDir, this.lastPage);
    this.options = { ...surroundings, recognise, hosts: { domain: DOMAIN, origin: ORIGIN, practiceOrigin } };
  }

  /** While `work` runs, a visit may `keep` its page for the next one. The browser is closed at the end. */
  async keepingPage<T>(work: () => Promise<T>): Promise<T> {
    if (this.keeper) return work();
    const keeper = new KeptBrowser();
    this.keeper = keeper;
    try {
      return await work();
    } finally {
      this.keeper = undefined;
      await keeper.close();
    }
  }

  /** The next visit gets this viewer again, unless its page is given up first. Outside `keepingPage` it does nothing. */
  keep(viewer: Viewer, ms: number): void {
    this.keptViewer = viewer;
    this.keeper?.keepFor(ms);
  }

  /** Says whether the page of this visit has stood untouched until `wait` was over. Outside `keepingPage` none does. */
  async standUntil(wait: Promise<unknown>, ms: number): Promise<boolean> {
    return (await this.keeper?.standUntil(wait, ms)) ?? false;
  }

  /** A visit within the caps on reading. */
  visit<T>(work: (viewer: Viewer) => Promise<T>): Promise<T> {
    return this.runVisit(work, { uncapped: false });
  }

  /**
   * For a write that is approved, and its evidence: the loads count towards the caps on reading, and none is refused.
   * `recheck` runs once it is this command's turn, before the browser is used.
   */
  visitUncapped<T>(work: (viewer: Viewer) => Promise<T>, recheck?: () => Promise<void>): Promise<T> {
    return this.runVisit(work, { uncapped: true, recheck });
  }

  private async runVisit<T>(
    work: (viewer: Viewer) => Promise<T>,
    { uncapped, recheck }: { uncapped: boolean; recheck?: () => Promise<void> },
  ): Promise<T> {
    await this.access.checkVisit();
    if (!uncapped) checkReadCaps(await this.access.loads(), ["pages"], this.options.config.settings);
    makePrivateFolder(this.options.config.stateDir);
    const beforeLaunch = async (): Promise<void> => {
      await this.access.checkVisit();
      // A damaged store of keys stops approvals, and is no reason to stop reading.
      await this.passkeys.guardSession().catch((failure) => this.options.log.debug(reasonOf(failure)));
      await recheck?.();
    };
    const options = { ...this.options, beforeLaunch, visible: await this.isVisible() };
    const warnOfStops = ({ lock }: Tab): void => {
      for (const { error } of lock.takeStops()) options.log.warn(asWarning(error));
    };
    const inTab = async (session: BrowserSession): Promise<T> => {
      const { tab } = session;
      try {
        const hasSession = await session.hasCookie(SESSION_COOKIE);
        // A page that has outlived its session still looks signed in.
        if (this.hadSession && !hasSession) this.keptViewer = undefined;
        this.hadSession = hasSession;
        const kept = this.keeper && this.keptViewer?.tab === tab ? this.keptViewer : undefined;
        const viewer = kept ?? this.viewerOf(tab);
        // These are of a page that an earlier visit has left.
        if (!kept) warnOfStops(tab);
        const count = uncapped ? () => this.countUncapped() : this.cappedLoads(viewer);
        session.pacer.admit = async () => {
          await count();
          this.loadsMade++;
        };
        const result = await work(viewer);
        if (hasSession) await this.noteUse(options);
        return result;
      } catch (error) {
        const cause = tab.isGone ? tab.explain(error) : error;
        if (cause instanceof AppError) await this.note(cause, tab);
        throw await this.explainLoss(cause);
      } finally {
        // The browser may serve another visit, which no permit of this one must reach.
        tab.lock.reset();
        warnOfStops(tab);
      }
    };
    const withWords = async (session: BrowserSession): Promise<T> =>
      withLexicon({ words: [...(await this.words.inUse())] }, () => inTab(session));
    const browser = this.keeper ?? options.browser;
    return browser ? browser.use(options, withWords) : withBrowser(options, withWords);
  }

  /** Keeps what an error says of the site. Failing to keep it must not hide the error itself. */
  async note(error: AppError, tab: Tab): Promise<void> {
    const { config, log } = this.options;
    try {
      await this.access.remember(error);
      if (error.code !== "LINKEDIN_CHANGED") return;
      await this.keepForReport(tab).catch((failure) => log.debug(`No copy of the page was kept: ${reasonOf(failure)}`));
      if (!config.settings.DEBUG_SNAPSHOTS) return;
      const path = this.snapshots.save(await tab.html());
      log.warn(
        `The page was saved as ${path}. It holds personal data, yours and other people's: do not share it as it is.`,
      );
    } catch (failure) {
      log.warn(reasonOf(failure));
    }
  }

  /** Opens the user's own window, and checks the session afterwards. The caller has taken their consent. */
  async signIn(): Promise<void> {
    await this.access.consent();
    await this.openWindow();
  }

  /** As `signIn`, for a user with no terminal. The window first shows the notice, and takes their consent itself. */
  async signInAfterNotice(onShown: () => void): Promise<void> {
    const { hosts } = this.options;
    const notice = await (await import("./notice-page.ts")).serveNotice({
      practice: hosts.practiceOrigin !== undefined,
      next: toLoadable(LOGIN_URL, hosts),
      onShown,
      onAccepted: () => this.access.consent(),
    });
    try {
      await this.openWindow(notice);
    } finally {
      notice.close();
    }
  }

  /** Whether the profile holds what may be a session. No page is loaded. */
  async hasSessionCookie(): Promise<boolean> {
    if (!existsSync(this.options.config.profileDir)) return false;
    const options = { ...this.options, visible: await this.isVisible() };
    const look = (session: BrowserSession): Promise<boolean> => session.hasCookie(SESSION_COOKIE);
    return options.browser ? options.browser.use(options, look) : withBrowser(options, look);
  }

  private async openWindow(notice?: NoticePage): Promise<void> {
    await this.options.browser?.close();
    // A new session must not begin in a profile that the keys of another home guard.
    await this.passkeys.list();
    await this.passkeys.guardSession();
    await this.access.noteSessionEnd("user");
    const options = { ...this.options, visible: await this.isVisible() };
    const noteUse = (): Promise<void> => this.noteUse(options);
    try {
      await signInByHand(options, (tab) => this.viewerOf(tab), noteUse, notice);
    } catch (error) {
      if (error instanceof AppError) await this.access.remember(error);
      throw await this.explainLoss(error);
    }
    await noteUse();
  }

  /** Forgets the session, and says whether there was a profile to forget it from. */
  async signOut(): Promise<boolean> {
    const { profileDir, stateDir } = this.options.config;
    if (!existsSync(profileDir)) return false;
    await this.access.noteSessionEnd("user");
    // A folder that the user named may hold more than this session, so it only loses the site's cookies.
    if (profileDir !== join(stateDir, "browser-profile")) {
      await withBrowser(this.options, (session) => session.clearCookies());
      return true;
    }
    const lock = await lockProfile(this.options);
    try {
      writing(profileDir, () => rmSync(profileDir, { recursive: true }));
    } finally {
      lock.release();
    }
    return true;
  }

  /** Starts the browser and closes it again, loading nothing. */
  async tryBrowser(): Promise<void> {
    await withBrowser({ ...this.options, visible: await this.isVisible() }, async () => undefined);
  }

  /** Counts each load of one visit before it is made. One that cannot be counted is not made. */
  private cappedLoads(viewer: Viewer): () => Promise<void> {
    const opened = new Set<string>();
    return async () => {
      const url = viewer.opening;
      // A page is loaded a second time to see whether a click has sent something, which the user must be told.
      if (url && opened.has(url)) return this.countUncapped();
      const isProfile = url !== OWN_PROFILE_URL && profileLink(url)?.subpage === "";
      const kinds: LoadKind[] = isProfile ? ["pages", "profiles"] : ["pages"];
      await this.access.countLoad(kinds, (loads) => checkReadCaps(loads, kinds, this.options.config.settings));
      if (url) opened.add(url);
    };
  }

  /** The page's person, if it has one, was counted when they were first read. */
  private countUncapped(): Promise<void> {
    return this.access.countLoad(["pages"]).catch((failure) => this.options.log.debug(reasonOf(failure)));
  }

  private async keepForReport(tab: Tab): Promise<void> {
    // If this page cannot be copied, an older one must not be reported in its place.
    this.lastPage.remove();
    const { copyPage } = await import("../report/page-copy.ts");
    this.lastPage.keep(copyPage(await this.viewerOf(tab).look()));
  }

  private async isVisible(): Promise<boolean> {
    const headless = this.options.config.settings.BROWSER_HEADLESS;
    return headless === undefined ? this.access.needsWindow() : !headless;
  }

  /** Failing to keep this must not hide the visit's result. */
  private async noteUse({ visible, log }: BrowserOptions): Promise<void> {
    if (!visible) await this.access.noteHeadlessUse().catch((failure) => log.debug(reasonOf(failure)));
  }

  /** If `error` is a session lost soon after headless use, says so. Any other is given back as it is. */
  private async explainLoss(error: unknown): Promise<unknown> {
    if (!(error instanceof AppError) || error.code !== "LOGIN_REQUIRED") return error;
    const { config, log } = this.options;
    if (!(await this.access.noteSessionEnd("site").catch((failure) => log.warn(reasonOf(failure))))) return error;
    const remedy = config.settings.BROWSER_HEADLESS
      ? "BROWSER_HEADLESS is set, so it stays headless; unset it to get a visible window."
      : "From now on the browser uses a visible window, unless you set BROWSER_HEADLESS.";
    return new AppError(
      "LOGIN_REQUIRED",
      `${error.message} The session was lost soon after a headless browser used it, and LinkedIn may have ended it for that reason. ${remedy}`,
      [error.advice, "If it is lost again, stop: signing in over and over can get an account restricted."],
    );
  }

  private viewerOf(tab: Tab): Viewer {
    const { config, log, signal } = this.options;
    const { PAGE_TIMEOUT_MS: timeoutMs, LOADING_TIMEOUT_MS: loadingMs } = config.settings;
    return new Viewer(tab, { site: SITE_RULES, timeoutMs, loadingMs, log, signal });
  }
}
