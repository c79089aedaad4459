import { once } from "node:events";
import { askAndRun, askerAt } from "../actions/asking.ts";
import { resultOf } from "../actions/result.ts";
import type { App } from "../app.ts";
import { ApprovalServer } from "../approval/approval-server.ts";
import { reasonOf } from "../errors.ts";
import type { Log } from "../system/log.ts";
import { Answering } from "../workflows/answering.ts";
import { askingOnPage } from "../workflows/page-questions.ts";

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
    const app = this.openApp({
      progress: (activity) => approvalServer.progress(activity),
      debug: (message) => this.log.debug(message),
      warn: (message) => this.log.warn(message),
    });
    let url = "";
    const approvalServer: ApprovalServer = new ApprovalServer({ ...app, showLink: (shown) => giveLink((url = shown)) });
    const questioner = new Answering(app, askingOnPage(approvalServer, app.answers));
    let id: string | undefined = first;
    try {
      await app.site.keepingPage(async () => {
        // The page goes on to what the action has led to: its submission, its replacement, or a new filling.
        while (id) {
          const result = await askAndRun(
            { ...app, questioner },
            askerAt(approvalServer),
            resultOf(await app.book.find(id)),
          );
          if (result.error && !url) throw result.error;
          const nextId = result.nextId ?? (await questioner.refillAfter(result))?.actionId;
          this.links.delete(id);
          id = nextId && !this.links.has(nextId) ? nextId : undefined;
          if (id) this.links.set(id, Promise.resolve(url));
        }
      });
    } catch (error) {
      if (id) this.links.delete(id);
      if (!url) throw error;
      this.log.warn(reasonOf(error));
    }
    giveLink(url);
    approvalServer.finish(await [...this.links.values()][0]?.catch(() => undefined));
    // The link goes on telling how its action stands, whoever runs it.
    if (!app.signal.aborted) await once(app.signal, "abort");
    await approvalServer.close();
  }
}
