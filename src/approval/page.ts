import type { ServerResponse } from "node:http";
import { finished } from "node:stream/promises";
import * as z from "zod";
import { AppError } from "../errors.ts";
import { readPackageFile } from "../package-file.ts";
import { type Loopback, type Routes, respond, serveOnLoopback } from "./loopback.ts";
import { loadDrawing, type Outcome, type PageDrawing, type PageView, type Sheet } from "./page-view.ts";
import { Skipped } from "./question.ts";
import type { Ceremony } from "./signature.ts";

const FLUSH_MS = 1000;

const postSchema = z.object({ question: z.number(), answer: z.unknown().optional() });

interface Asking {
  begin(): Promise<Ceremony<unknown>>;
  /** The prompt that the browser is showing. It can be answered once. */
  ceremony?: Ceremony<unknown>;
  settle(answer: unknown): void;
  /** Only a question in a queue can be skipped. */
  skip?: () => void;
}

/** A page in the user's own browser that asks them one question after another, and shows the outcome of each. */
export class ApprovalPage {
  private readonly drawing: PageDrawing;
  private readonly readers = new Set<ServerResponse>();
  private server!: Loopback;
  private view: PageView;
  private asking: Asking | undefined;
  private asked = 0;

  private constructor(drawing: PageDrawing, practice: boolean) {
    this.drawing = drawing;
    this.view = { practice, earlier: [], isOver: false };
  }

  static async serve(practice: boolean): Promise<ApprovalPage> {
    const page = new ApprovalPage(await loadDrawing(), practice);
    page.server = await serveOnLoopback(page.routes());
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
  async ask<T>(
    sheet: Sheet & Pick<PageView, "position">,
    begin: () => Promise<Ceremony<T>>,
    signal: AbortSignal,
  ): Promise<T | undefined> {
    signal.throwIfAborted();
    const { earlier, outcome } = this.view;
    let stop = (): void => undefined;
    try {
      return await new Promise<T | undefined>((resolve, reject) => {
        stop = () => reject(signal.reason);
        signal.addEventListener("abort", stop);
        const skip = sheet.position ? () => reject(new Skipped()) : undefined;
        this.asking = { begin, skip, settle: (answer) => resolve(answer as T | undefined) };
        const past = outcome ? [...earlier, outcome] : earlier;
        this.show({
          sheet,
          position: sheet.position,
          asking: ++this.asked,
          earlier: past,
          outcome: undefined,
          activity: undefined,
        });
      });
    } finally {
      signal.removeEventListener("abort", stop);
      this.asking = undefined;
      this.show({ asking: undefined, activity: "One moment" });
    }
  }

  /** Says what is being done about the last answer. */
  progress(activity: string): void {
    if (!this.asking && !this.view.isOver) this.show({ activity });
  }

  tell(outcome: Outcome): void {
    const { earlier, outcome: last } = this.view;
    this.show({ outcome, activity: undefined, earlier: last ? [...earlier, last] : earlier });
  }

  finish(last?: Outcome, next?: string): void {
    this.show({ isOver: true, activity: undefined, outcome: this.view.outcome ?? last, next });
  }

  /** Stops serving, once the browser has been sent the final outcome. */
  async close(): Promise<void> {
    if (!this.view.isOver) this.finish();
    const signal = AbortSignal.timeout(FLUSH_MS);
    await Promise.allSettled([...this.readers].map((reader) => finished(reader.end(), { signal })));
    this.server.close();
  }

  private show(change: Partial<PageView>): void {
    this.view = { ...this.view, ...change };
    for (const reader of this.readers) this.send(reader);
  }

  private send(reader: ServerResponse): void {
    if (!reader.writableEnded) reader.write(`data: ${JSON.stringify(this.drawing.parts(this.view))}\n\n`);
  }

  /** An answer counts only for the question that its page was showing. */
  private askingOf(body: unknown): Asking {
    if (this.asking && postSchema.safeParse(body).data?.question === this.asked) return this.asking;
    throw new AppError("WRONG_STATE", "This is no longer waiting for an answer.", "Load the page again.");
  }

  private routes(): Routes {
    const file = (name: string, type: string) => (response: ServerResponse) =>
      respond(response, 200, type, readPackageFile(`approval-page/${name}`));
    const reply = (response: ServerResponse, value: object): void =>
      respond(response, 200, "application/json", JSON.stringify(value));
    return {
      "GET ": (response) => respond(response, 200, "text/html", this.drawing.whole(this.view)),
      "GET page.css": file("page.css", "text/css"),
      "GET page.js": file("page.js", "text/javascript"),
      "GET changes": (response) => {
        response.writeHead(200, { "Content-Type": "text/event-stream" });
        this.readers.add(response.on("close", () => this.readers.delete(response)));
        this.send(response);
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
        reply(response, {});
        asking.settle(verified);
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
