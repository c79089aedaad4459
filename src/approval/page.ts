import { randomBytes } from "node:crypto";
import type { ServerResponse } from "node:http";
import { finished } from "node:stream/promises";
import * as z from "zod";
import { AppError, reasonOf } from "../errors.ts";
import { readPackageFile } from "../system/package-file.ts";
import { type Notice, Skipped } from "./decision.ts";
import { type Form, type FormReply, formPostSchema } from "./form.ts";
import { hashOf } from "./hash.ts";
import { type Loopback, type Routes, respond, serveOnLoopback } from "./loopback.ts";
import { loadDrawing, type PageDrawing, type PageView, type Sheet, type Topic } from "./page-view.ts";
import type { Ceremony } from "./signature.ts";

const FLUSH_MS = 1000;
const REFRESH_MS = 1000;
/** A form that no browser has shown for this long has been left. */
const UNWATCHED_MS = 30_000;

const postSchema = z.object({ question: z.number(), answer: z.unknown().optional() });

interface Asking {
  begin(): Promise<Ceremony<unknown>>;
  /** The prompt that the browser is showing. It can be answered once. */
  ceremony?: Ceremony<unknown>;
  settle(answer: unknown): void;
  /** Only a question in a queue can be skipped. */
  skip?: () => void;
}

function noLongerWaiting(): AppError {
  return new AppError("WRONG_STATE", "This is no longer waiting for an answer.", "Load the page again.");
}

/** A page in the user's own browser that asks them one question after another, and shows the outcome of each. */
export class ApprovalPage {
  private readonly drawing: PageDrawing;
  private readonly readers = new Set<ServerResponse>();
  private server!: Loopback;
  private view: PageView;
  private asking: Asking | undefined;
  /** Takes the replies to the form on show, or none if the human stops. */
  private takeReplies: ((replies: FormReply[] | undefined) => Promise<void>) | undefined;
  /** The hash of the secret that went to the browser which signed last. An assistant has the link, and never this. */
  private signer: string | undefined;
  private asked = 0;
  private refreshing: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  /** What was last sent to the open pages. */
  private drawn = "";

  private constructor(drawing: PageDrawing, practice: boolean) {
    this.drawing = drawing;
    this.view = { practice, topics: [], isOver: false };
  }

  static async serve(practice: boolean): Promise<ApprovalPage> {
    const page = new ApprovalPage(await loadDrawing(), practice);
    page.server = await serveOnLoopback(page.routes());
    page.timer = setInterval(() => page.isWatched && void page.refresh(), REFRESH_MS).unref();
    return page;
  }

  get url(): string {
    return this.server.url;
  }

  get origin(): string {
    return this.server.origin;
  }

  /** Whether a browser is showing it now. */
  get isWatched(): boolean {
    return this.readers.size > 0;
  }

  /** Gives what the ceremony has verified, or nothing if the human declines. It throws the signal's reason. */
  async ask<T>(sheet: Sheet, begin: () => Promise<Ceremony<T>>, signal: AbortSignal): Promise<T | undefined> {
    signal.throwIfAborted();
    let stop = (): void => undefined;
    try {
      return await new Promise<T | undefined>((resolve, reject) => {
        stop = () => reject(signal.reason);
        signal.addEventListener("abort", stop);
        const skip = sheet.position ? () => reject(new Skipped()) : undefined;
        this.asking = { begin, skip, settle: (answer) => resolve(answer as T | undefined) };
        this.update({ topics: this.topicsWith(sheet), asking: ++this.asked, activity: undefined });
      });
    } finally {
      signal.removeEventListener("abort", stop);
      this.asking = undefined;
      this.update({ asking: undefined, activity: "One moment" });
    }
  }

  /** Gives what `take` has made of the replies. If it throws, the form stays, and shows why. */
  async askForm<T>(form: Form, take: (replies: FormReply[]) => Promise<T>, until: AbortSignal): Promise<T | undefined> {
    if (until.aborted || !this.signer) return undefined;
    let watch: NodeJS.Timeout | undefined;
    try {
      return await new Promise<T | undefined>((resolve) => {
        let watchedAt = performance.now();
        watch = setInterval(() => {
          if (this.isWatched) watchedAt = performance.now();
          if (until.aborted || performance.now() - watchedAt > UNWATCHED_MS) resolve(undefined);
        }, REFRESH_MS);
        this.takeReplies = async (replies) => resolve(replies && (await take(replies)));
        this.update({ form: { ...form, number: ++this.asked }, activity: undefined });
      });
    } finally {
      clearInterval(watch);
      this.takeReplies = undefined;
      this.update({ form: undefined, activity: "One moment" });
    }
  }

  /** Says what is being done about the last answer. */
  progress(activity: string): void {
    if (!this.asking && !this.takeReplies && !this.view.isOver) this.update({ activity });
  }

  /** Shows a stored decision as it stands, now and whenever that changes. */
  async show(sheet: Sheet): Promise<void> {
    this.view = { ...this.view, topics: this.topicsWith(sheet) };
    await this.refresh({ activity: undefined });
  }

  /** Says what came of the last answer, unless that has been said, or is stored. */
  tell(notice: Notice): void {
    const topic = this.view.topics.at(-1);
    if (topic && !topic.sheet.stored) topic.notice ??= notice;
    this.update({ activity: undefined });
  }

  finish(next?: string): void {
    this.update({ isOver: true, activity: undefined, next });
  }

  /** Stops serving, once the browser has been sent how everything stands. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.refresh({ isOver: true, activity: undefined });
    const signal = AbortSignal.timeout(FLUSH_MS);
    const ended = [...this.readers].map((reader) => finished(reader.end("event: closed\ndata:\n\n"), { signal }));
    await Promise.allSettled(ended);
    this.server.close();
  }

  /** A stored decision has one topic, however often it is asked about. */
  private topicsWith(sheet: Sheet): Topic[] {
    const isSame = ({ sheet: { stored } }: Topic): boolean => stored !== undefined && stored.id === sheet.stored?.id;
    const { topics } = this.view;
    const position = sheet.position ?? topics.find(isSame)?.sheet.position;
    return [...topics.filter((topic) => !isSame(topic)), { sheet: { ...sheet, position } }];
  }

  /** Reads the stored decisions anew. Readings take turns, so an older one never replaces a later one. */
  private refresh(change: Partial<PageView> = {}): Promise<void> {
    const unread = (error: unknown): Notice => ({
      tone: "problem",
      text: `How this stands cannot be read. ${reasonOf(error)}`,
    });
    this.refreshing = this.refreshing.then(async () => {
      for (const topic of this.view.topics)
        topic.notice = (await topic.sheet.stored?.read().catch(unread)) ?? topic.notice;
      this.update(change);
    });
    return this.refreshing;
  }

  private update(change: Partial<PageView>): void {
    this.view = { ...this.view, ...change };
    const event = this.event();
    if (event === this.drawn) return;
    this.drawn = event;
    for (const reader of this.readers) if (!reader.writableEnded) reader.write(event);
  }

  private event(): string {
    return `data: ${JSON.stringify(this.drawing.parts(this.view))}\n\n`;
  }

  /** An answer counts only for the question that its page was showing. */
  private askingOf(body: unknown): Asking {
    if (this.asking && postSchema.safeParse(body).data?.question === this.asked) return this.asking;
    throw noLongerWaiting();
  }

  private routes(): Routes {
    const file = (name: string, type: string) => (response: ServerResponse) =>
      respond(response, 200, type, readPackageFile(`src/approval/web/${name}`));
    const reply = (response: ServerResponse, value: object): void =>
      respond(response, 200, "application/json", JSON.stringify(value));
    return {
      "GET ": async (response) => {
        await this.refresh();
        respond(response, 200, "text/html", this.drawing.whole(this.view));
      },
      "GET page.css": file("page.css", "text/css"),
      "GET page.js": file("page.js", "text/javascript"),
      "GET changes": (response) => {
        response.writeHead(200, { "Content-Type": "text/event-stream" });
        this.readers.add(response.on("close", () => this.readers.delete(response)));
        response.write(this.event());
      },
      "POST begin": async (response, body) => {
        const asking = this.askingOf(body);
        asking.ceremony = await asking.begin();
        reply(response, asking.ceremony.options);
      },
      "POST answer": async (response, body) => {
        const asking = this.askingOf(body);
        const { ceremony } = asking;
        asking.ceremony = undefined;
        if (!ceremony) throw new AppError("NOT_CONFIRMED", "No passkey was asked for.", "Press the button again.");
        const verified = await ceremony.finish(postSchema.parse(body).answer);
        const secret = randomBytes(32).toString("hex");
        this.signer = hashOf(secret);
        reply(response, { secret });
        asking.settle(verified);
      },
      "POST replies": async (response, body) => {
        const post = formPostSchema.safeParse(body).data;
        if (!post || hashOf(post.secret) !== this.signer)
          throw new AppError(
            "NOT_CONFIRMED",
            "Only the tab in which the filling was approved can answer.",
            "Go there.",
          );
        if (!this.takeReplies || post.question !== this.asked) throw noLongerWaiting();
        await this.takeReplies(post.replies);
        reply(response, {});
      },
      "POST skip": (response, body) => {
        const { skip } = this.askingOf(body);
        if (!skip) throw new AppError("WRONG_STATE", "This is in no queue.", "Approve it or decline it.");
        reply(response, {});
        skip();
      },
      "POST decline": (response, body) => {
        const asking = this.askingOf(body);
        reply(response, {});
        asking.settle(undefined);
      },
    };
  }
}
