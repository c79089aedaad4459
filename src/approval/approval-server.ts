import { AppError, interrupted } from "../errors.ts";
import type { Config } from "../settings/config.ts";
import { type Decision, type Notice, row, warning } from "./decision.ts";
import type { Form, FormReply } from "./form.ts";
import { cautionFor, makerOf } from "./makers.ts";
import type { ApprovalPage } from "./page.ts";
import type { Sheet } from "./page-view.ts";
import { idOf, type Passkey, type Passkeys } from "./passkeys.ts";
import { beginRegistering, beginSigning, type Ceremony, type Signed } from "./signature.ts";

const NAME = "LinkedIn page agent";

const FORM_PATIENCE_MS = 30 * 60_000;

const ENROLMENT: Sheet = {
  kind: "create",
  title: "Approve with a passkey",
  rows: [
    row(
      "From now on",
      "You approve each message, invitation or application on a page like this, with your fingerprint, face or PIN. An assistant cannot do that for you.",
    ),
    row(
      "Where it lives",
      "On this computer, a security key or your phone. Some password managers can keep it too, but do not check that it is you. It is not LinkedIn's own passkey, and signs you in nowhere.",
    ),
    row(
      "If you lose it",
      "The command “linkedin passkey reset” removes it, and signs you out of LinkedIn here. A second passkey saves you that.",
    ),
  ],
};

interface ApprovalServerOptions {
  passkeys: Passkeys;
  config: Config;
  signal: AbortSignal;
  /** Brings the link to the human, each time that something is asked. `isWatched`: a browser shows the page already. */
  showLink(url: string, isWatched: boolean): unknown;
}

export interface Waiting {
  /** Such as "2 of 3". */
  position?: string;
  /** Ends the waiting, which then throws its reason. Without it, a decision waits as long as an approval would last. */
  until?: AbortSignal;
  /** Called once the link has been given. */
  onShown?: () => void;
}

/** Asks the human for a passkey, on a page in their own browser. Nothing is loaded or served before the first decision. */
export class ApprovalServer {
  private readonly options: ApprovalServerOptions;
  private page: ApprovalPage | undefined;

  constructor(options: ApprovalServerOptions) {
    this.options = options;
  }

  /** Gives the human's verified signature of `decision`, or nothing if they decline. */
  sign(decision: Decision, waiting: Waiting = {}): Promise<Signed | undefined> {
    const { passkeys, config } = this.options;
    const terms = { keys: () => passkeys.list(), ttlMinutes: config.settings.CONFIRMATION_TTL_MINUTES };
    const sheet: Sheet = { kind: "approve", title: decision.title, rows: decision.rows, stored: decision.stored };
    return this.ask(sheet, (origin) => beginSigning(decision, { ...terms, origin }), waiting);
  }

  /**
   * Stores the passkey that is created on a page of its own, or nothing if the human declines. Whoever has that link can
   * enrol a first key, so it must reach only a human who has just proved themselves. `known` are the keys that there were then.
   */
  async enrol(known: Passkey[]): Promise<Passkey | undefined> {
    const { passkeys, config } = this.options;
    // A link that has been given out for approving must never come to enrol.
    await this.close();
    const name = config.practiceOrigin ? `${NAME} (practice site)` : NAME;
    const made = await this.ask(ENROLMENT, (origin) => beginRegistering(name, known, origin), {});
    const key = made && (await this.isAccepted(made, known)) ? made : undefined;
    if (key) await passkeys.add(key, known);
    this.tell(
      key
        ? { tone: "done", text: "Your passkey is ready.", advice: "From now on, nothing is sent without it." }
        : {
            tone: "declined",
            text: "No passkey was added.",
            advice: made && "You can delete the new one from your device.",
          },
    );
    await this.close();
    return key;
  }

  /** Asks whoever signed last. Gives what `take` has made of their replies, or nothing if they stop or go away. */
  async askForm<T>(form: Form, take: (replies: FormReply[]) => Promise<T>): Promise<T | undefined> {
    const until = AbortSignal.any([this.options.signal, AbortSignal.timeout(FORM_PATIENCE_MS)]);
    return this.page?.askForm(form, take, until);
  }

  progress(activity: string): void {
    this.page?.progress(activity);
  }

  tell(notice: Notice): void {
    this.page?.tell(notice);
  }

  show(sheet: Sheet): Promise<void> | undefined {
    return this.page?.show(sheet);
  }

  /** Shows that nothing more will be asked. `next` is another page's link. */
  finish(next?: string): void {
    this.page?.finish(next);
  }

  /** The program is ending, with or without an error. */
  async leave(error: AppError | undefined): Promise<void> {
    this.tell(error ? noticeOfError(error) : { tone: "done", text: "Done." });
    await this.close();
  }

  async close(): Promise<void> {
    const { page } = this;
    this.page = undefined;
    await page?.close();
  }

  /** One of the `known` keys signs for exactly this new one. A first key that needs a caution signs for having read it. */
  private async isAccepted(key: Passkey, known: Passkey[]): Promise<boolean> {
    const caution = cautionFor(key);
    const isFirst = known.length === 0;
    if (isFirst && !caution) return true;
    const rows = [
      row("Passkey", { text: idOf(key), style: "strong" }, `Maker: ${makerOf(key)}`),
      row("Then", "It can approve anything that is sent from your account."),
      ...(caution ? [warning(caution)] : []),
      ...(isFirst
        ? []
        : [warning("Go on only if you have just created it yourself. Approve with a passkey that you had before.")]),
    ];
    const content = { purpose: "add-passkey", record: { key, known } } as const;
    const ttlMinutes = this.options.config.settings.CONFIRMATION_TTL_MINUTES;
    const keys = async (): Promise<Passkey[]> => (isFirst ? [key] : known);
    const sheet: Sheet = { kind: "approve", title: "Add this passkey?", rows };
    return Boolean(await this.ask(sheet, (origin) => beginSigning(content, { keys, origin, ttlMinutes }), {}));
  }

  private async ask<T>(
    sheet: Sheet,
    begin: (origin: string) => Promise<Ceremony<T>>,
    { position, until, onShown }: Waiting,
  ): Promise<T | undefined> {
    const { config, signal } = this.options;
    this.page ??= await (await import("./page.ts")).ApprovalPage.serve(config.practiceOrigin !== undefined);
    const { page } = this;
    const patience = until ?? AbortSignal.timeout(Math.ceil(config.settings.CONFIRMATION_TTL_MINUTES * 60_000));
    try {
      const answer = page.ask({ ...sheet, position }, () => begin(page.origin), AbortSignal.any([signal, patience]));
      const shown = this.options.showLink(page.url, page.isWatched);
      onShown?.();
      return (await Promise.all([answer, shown]))[0];
    } catch (error) {
      if (signal.aborted) throw interrupted();
      if (until || !patience.aborted) throw error;
      throw new AppError("EXPIRED", "No answer came in time. Nothing was done.", "Try again.");
    }
  }
}

function noticeOfError({ code, message, advice }: AppError): Notice {
  return code === "DECLINED" ? { tone: "declined", text: message } : { tone: "problem", text: message, advice };
}
