import { setTimeout as sleep } from "node:timers/promises";
import { type Asker, askAndRun, askerAt } from "../actions/asking.ts";
import { resultOf } from "../actions/result.ts";
import type { App } from "../app.ts";
import { Desk, outcomeOfError } from "../approval/desk.ts";
import { toAppError } from "../errors.ts";
import type { Log } from "../log.ts";

/** For so long after its outcome, a page can still be loaded. */
const LINGER_MS = 600_000;

/** The pages at which actions wait for a passkey. They outlive the calls that prepared them, and run what is approved. */
export class Approvals {
  private readonly openApp: (log: Log) => App;
  private readonly log: Log;
  /** By the action's id. A page that could not be served has no link. */
  private readonly links = new Map<string, Promise<string>>();
  private readonly serving = new Set<Promise<void>>();

  /** The services of `openApp` stop only with the server. */
  constructor(openApp: (log: Log) => App, log: Log) {
    this.openApp = openApp;
    this.log = log;
  }

  /** Whether no action waits at a page. */
  get isIdle(): boolean {
    return this.links.size === 0;
  }

  /** The link at which a pending action can be approved. There is none without a passkey. */
  async linkFor({ passkeys }: App, id: string): Promise<string | undefined> {
    if ((await passkeys.list()).length === 0) return undefined;
    const link =
      this.links.get(id) ??
      new Promise<string>((resolve, reject) => {
        const served = this.serve(id, resolve)
          .catch(reject)
          .finally(() => this.serving.delete(served));
        this.serving.add(served);
      });
    this.links.set(id, link);
    return (await link) || undefined;
  }

  /** Waits for the pages to close, once the server's signal has stopped them. */
  async closed(): Promise<void> {
    await Promise.all(this.serving);
  }

  /** `giveLink` gets an empty link if the action turns out not to wait. */
  private async serve(first: string, giveLink: (url: string) => void): Promise<void> {
    const warnings: string[] = [];
    const app = this.openApp({
      progress: (activity) => desk.progress(activity),
      debug: (message) => this.log.debug(message),
      warn: (message) => warnings.push(message),
    });
    let url = "";
    const desk: Desk = new Desk({ ...app, showLink: (shown) => giveLink((url = shown)) });
    const asker: Asker = {
      ...askerAt(desk),
      tell: (outcome) => desk.tell({ ...outcome, hint: [outcome.hint, ...warnings.splice(0)].join(" ").trim() }),
    };
    let id: string | undefined = first;
    try {
      await app.site.keepingPage(async () => {
        // A filled form goes on to its submission, on the same page.
        while (id) {
          const { error, nextId } = await askAndRun(app, asker, resultOf(await app.book.find(id)));
          if (error && !url) throw error;
          this.links.delete(id);
          id = nextId && !this.links.has(nextId) ? nextId : undefined;
          if (id) this.links.set(id, Promise.resolve(url));
        }
      });
    } catch (error) {
      if (id) this.links.delete(id);
      if (!url) throw error;
      desk.tell(outcomeOfError(toAppError(error, app.signal)));
    }
    giveLink(url);
    desk.finish(undefined, await [...this.links.values()][0]?.catch(() => undefined));
    await sleep(LINGER_MS, undefined, { signal: app.signal }).catch(() => undefined);
    await desk.close();
  }
}
