import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type SiteRules, Viewer } from "../agent/viewer.ts";
import { lockProfile } from "../browser/profile-lock.ts";
import { type BrowserOptions, type BrowserSession, withBrowser } from "../browser/session.ts";
import type { Tab } from "../browser/tab.ts";
import type { WarmBrowser } from "../browser/warm-browser.ts";
import type { Config } from "../config.ts";
import { AppError, reasonOf } from "../errors.ts";
import type { Log } from "../log.ts";
import { makePrivateFolder, writing } from "../store/folder.ts";
import { SITE_ATTRIBUTES } from "./attributes.ts";
import { DebugSnapshots } from "./debug-snapshots.ts";
import { readWall } from "./readers/walls.ts";
import { awaitSignIn } from "./sign-in.ts";
import { Standing } from "./standing.ts";
import { DOMAIN, ORIGIN } from "./urls.ts";

export const SITE_RULES: SiteRules = {
  attributes: SITE_ATTRIBUTES,
  // The application form hides the job that it belongs to.
  readsBehindDialogs: (url) => url.startsWith(`${ORIGIN}/jobs/view/`),
  inspect(page) {
    const wall = readWall(page);
    if (wall) throw wall;
  },
};

export interface Surroundings {
  config: Config;
  /** The command that is running, for others to name while they wait. */
  purpose: string;
  log: Log;
  signal: AbortSignal;
  /** Without one, each visit starts a browser and closes it. */
  browser?: WarmBrowser;
}

/** The only way to the site's pages. It asks whether a visit is allowed, and remembers when the site says stop. */
export class Site {
  readonly standing: Standing;
  readonly snapshots: DebugSnapshots;
  private readonly options: BrowserOptions & Surroundings;

  constructor(surroundings: Surroundings) {
    const { stateDir, practiceOrigin } = surroundings.config;
    this.standing = new Standing({ path: stateDir, purpose: surroundings.purpose }, !practiceOrigin);
    this.snapshots = new DebugSnapshots(stateDir);
    this.options = { ...surroundings, territory: { domain: DOMAIN, origin: ORIGIN, practiceOrigin } };
  }

  /** `recheck` runs once it is this command's turn, before the browser starts. */
  async visit<T>(work: (viewer: Viewer) => Promise<T>, recheck?: () => Promise<void>): Promise<T> {
    await this.standing.checkVisit();
    makePrivateFolder(this.options.config.stateDir);
    const beforeLaunch = async (): Promise<void> => {
      await this.standing.checkVisit();
      await recheck?.();
    };
    const options = { ...this.options, beforeLaunch };
    const inTab = async ({ tab }: BrowserSession): Promise<T> => {
      try {
        return await work(this.viewerOf(tab));
      } catch (error) {
        const cause = tab.isGone ? tab.explain(error) : error;
        if (cause instanceof AppError) await this.note(cause, tab);
        throw cause;
      }
    };
    return options.browser ? options.browser.use(options, inTab) : withBrowser(options, inTab);
  }

  /** Keeps what an error says of the site. Failing to keep it must not hide the error itself. */
  async note(error: AppError, tab: Tab): Promise<void> {
    const { config, log } = this.options;
    try {
      await this.standing.remember(error);
      if (error.code !== "LINKEDIN_CHANGED" || !config.settings.DEBUG_SNAPSHOTS) return;
      const path = this.snapshots.save(await tab.html());
      log.warn(
        `The page was saved as ${path}. It holds personal data, yours and other people's: do not share it as it is.`,
      );
    } catch (failure) {
      log.warn(reasonOf(failure));
    }
  }

  /** Opens the user's own window. The caller has taken their consent. */
  async signIn(): Promise<void> {
    await this.standing.consent();
    const { config, log } = this.options;
    await withBrowser({ ...this.options, forHuman: true }, (session) => {
      log.progress("Waiting for you to sign in");
      return awaitSignIn(session, (tab) => this.viewerOf(tab), config.settings.LOGIN_TIMEOUT_MS);
    });
  }

  /** Forgets the session, and says whether there was a profile to forget it from. */
  async signOut(): Promise<boolean> {
    const { profileDir, stateDir } = this.options.config;
    if (!existsSync(profileDir)) return false;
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
  tryBrowser(): Promise<void> {
    return withBrowser(this.options, async () => undefined);
  }

  private viewerOf(tab: Tab): Viewer {
    const { config, log, signal } = this.options;
    return new Viewer(tab, { site: SITE_RULES, timeoutMs: config.settings.PAGE_TIMEOUT_MS, log, signal });
  }
}
