import { z } from "zod";
import { AppError } from "../errors.ts";
import { type StateFolder, StoredDocument } from "../store/document.ts";
import { RESUME_HINT } from "./readers/walls.ts";

const INVITATION_HOLD_MS = 7 * 24 * 3_600_000;

const standingSchema = z.object({
  version: z.literal(1),
  consentedAt: z.iso.datetime().optional(),
  pause: z.object({ since: z.iso.datetime(), reason: z.string() }).optional(),
  invitationsHeldUntil: z.iso.datetime().optional(),
});

export type Holds = Pick<z.infer<typeof standingSchema>, "pause" | "invitationsHeldUntil">;

/** Whether the site may be visited: the user's consent, and whatever the site has said stop to. */
export class Standing {
  private readonly document: StoredDocument<z.infer<typeof standingSchema>>;
  private readonly needsConsent: boolean;

  constructor(folder: StateFolder, needsConsent: boolean) {
    this.document = new StoredDocument(folder, {
      file: "site.json",
      schema: standingSchema,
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
        "Run `linkedin login` in a terminal, or try `linkedin demo`, which needs no account.",
      );
    }
    if (pause) throw new AppError("PAUSED", `No page is loaded since ${pause.since}: ${pause.reason}`, RESUME_HINT);
  }

  async checkInvitations(): Promise<void> {
    const { invitationsHeldUntil: until } = await this.holds();
    if (!until) return;
    throw new AppError(
      "INVITATION_LIMIT",
      `LinkedIn's weekly invitation limit was reached, so invitations are held until ${until}.`,
      "Wait, or run `linkedin resume` if the site takes invitations again. Messages still work.",
    );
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
