import * as z from "zod";
import { AppError } from "../../errors.ts";
import { type StateFolder, StoredDocument } from "../../store/document.ts";
import { localTime } from "../../system/local-time.ts";
import { say, step } from "../../text/advice.ts";
import { type LoadKind, type Loads, withLoad } from "./read-caps.ts";

export const RESUME_HINT = [
  "Open LinkedIn in your own browser and see what it wants.",
  say`When all is well, run ${step("resume")}.`,
];

const INVITATION_HOLD_MS = 7 * 24 * 3_600_000;
/** A session that is lost within this time of headless use may have been ended for it. */
const SOON_MS = 24 * 3_600_000;
/** Headless use is noted no more often than this. */
const NOTE_USE_EVERY_MS = 600_000;

const accessSchema = z.object({
  version: z.literal(1),
  consentedAt: z.iso.datetime().optional(),
  pause: z.object({ since: z.iso.datetime(), reason: z.string() }).optional(),
  invitationsHeldUntil: z.iso.datetime().optional(),
  /** When the present session was last used without a window. */
  headlessAt: z.iso.datetime().optional(),
  /** When a session was lost soon after such use. */
  needsWindowSince: z.iso.datetime().optional(),
  loads: z.object({ pages: z.array(z.number()).optional(), profiles: z.array(z.number()).optional() }).optional(),
});

export type Holds = Pick<z.infer<typeof accessSchema>, "pause" | "invitationsHeldUntil">;

const isWithin = (ms: number, time: string | undefined): boolean =>
  time !== undefined && Math.abs(Date.now() - Date.parse(time)) < ms;

/** Whether the site may be visited: the user's consent, whatever the site has said stop to, and how much was read. */
export class SiteAccess {
  private readonly document: StoredDocument<z.infer<typeof accessSchema>>;
  private readonly needsConsent: boolean;

  constructor(folder: StateFolder, needsConsent: boolean) {
    this.document = new StoredDocument(folder, {
      file: "site.json",
      schema: accessSchema,
      empty: () => ({ version: 1 }),
    });
    this.needsConsent = needsConsent;
  }

  async holds(): Promise<Holds> {
    const { pause, invitationsHeldUntil: until } = await this.document.read();
    return { pause, invitationsHeldUntil: until && Date.parse(until) > Date.now() ? until : undefined };
  }

  async checkVisit(): Promise<void> {
    const { consentedAt, pause } = await this.document.read();
    if (this.needsConsent && !consentedAt) {
      throw new AppError(
        "CONSENT_REQUIRED",
        "You have not yet accepted the notice about LinkedIn's terms, so the browser does not start.",
        [say`Run ${step("login")}.`, say`Or try ${step("demo")}, which needs no account.`],
      );
    }
    if (pause)
      throw new AppError(
        "PAUSED",
        `Paused since ${localTime(pause.since)}, so no page is loaded: ${pause.reason}`,
        RESUME_HINT,
      );
  }

  async loads(): Promise<Loads> {
    return (await this.document.read()).loads ?? {};
  }

  /** `check` runs under the file's lock, and throws to keep the load from being counted. */
  countLoad(kinds: LoadKind[], check?: (loads: Loads) => void): Promise<void> {
    return this.document.update((data) => {
      check?.(data.loads ?? {});
      data.loads = withLoad(data.loads ?? {}, kinds);
    });
  }

  /** Remembers it if `error` is the site saying stop. */
  async remember({ code, message }: AppError): Promise<void> {
    if (code !== "CHECKPOINT" && code !== "RATE_LIMITED" && code !== "INVITATION_LIMIT") return;
    await this.document.update((data) => {
      if (code === "INVITATION_LIMIT")
        data.invitationsHeldUntil = new Date(Date.now() + INVITATION_HOLD_MS).toISOString();
      else data.pause ??= { since: new Date().toISOString(), reason: message };
    });
  }

  async hasConsented(): Promise<boolean> {
    return (await this.document.read()).consentedAt !== undefined;
  }

  async needsWindow(): Promise<boolean> {
    return (await this.document.read()).needsWindowSince !== undefined;
  }

  async noteHeadlessUse(): Promise<void> {
    if (isWithin(NOTE_USE_EVERY_MS, (await this.document.read()).headlessAt)) return;
    await this.document.update((data) => {
      data.headlessAt = new Date().toISOString();
    });
  }

  /** Notes that the session is over. Says whether the site ended it soon after headless use. */
  async noteSessionEnd(by: "site" | "user"): Promise<boolean> {
    if (!(await this.document.read()).headlessAt) return false;
    return this.document.update((data) => {
      const isSuspect = by === "site" && isWithin(SOON_MS, data.headlessAt);
      data.headlessAt = undefined;
      if (isSuspect) data.needsWindowSince ??= new Date().toISOString();
      return isSuspect;
    });
  }

  consent(): Promise<void> {
    return this.document.update((data) => {
      data.consentedAt ??= new Date().toISOString();
    });
  }

  resume(): Promise<void> {
    return this.document.update((data) => {
      data.pause = undefined;
      data.invitationsHeldUntil = undefined;
    });
  }
}
