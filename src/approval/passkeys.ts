import { rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { AppError } from "../errors.ts";
import type { Config } from "../settings/config.ts";
import { StoredDocument } from "../store/document.ts";
import { writing } from "../store/folder.ts";
import { say, step } from "../text/advice.ts";
import { hashOf } from "./hash.ts";

const STORE_FILE = "passkeys.json";
const SESSION_FILE = "linkedin-agent-enrolment.json";
const WAY_OUT = [
  "Restore it from a backup, or use the LINKEDIN_AGENT_HOME that has it.",
  say`Otherwise ${step("passkey reset")} signs you out and removes every passkey.`,
];

const passkeySchema = z.object({
  credentialId: z.string().min(1),
  publicKey: z.string().min(1),
  transports: z.array(z.string()),
  createdAt: z.iso.datetime(),
  /** Whether a password manager or the system copies it to other devices. */
  synced: z.boolean(),
  /** The id of its maker. A key from an earlier release has none. */
  aaguid: z.string().optional(),
});

const recordSchema = z.object({
  version: z.literal(1),
  passkeys: z.array(passkeySchema),
  /** The approvals that have been used, until they would have expired anyway. */
  spent: z.array(z.object({ nonce: z.string(), expiresAt: z.iso.datetime() })),
});

export type Passkey = z.infer<typeof passkeySchema>;
type KeyRecord = z.infer<typeof recordSchema>;
type Spent = KeyRecord["spent"][number];

/** The name by which a user knows a passkey. */
export function idOf({ credentialId }: Pick<Passkey, "credentialId">): string {
  return hashOf(credentialId).slice(0, 8);
}

function changed(): AppError {
  return new AppError(
    "NOT_CONFIRMED",
    "The passkeys have changed since you allowed this, so it was not done.",
    say`See ${step("passkey list")}.`,
  );
}

const isSame = (a: Passkey, b: Passkey): boolean => a.credentialId === b.credentialId && a.publicKey === b.publicKey;
const isAmong = (keys: Passkey[], key: Passkey): boolean => keys.some((other) => isSame(other, key));

/**
 * The public halves of the user's passkeys. They are recorded twice: in the home, and in the browser profile, beside
 * the session that they guard. So neither losing the first nor naming another home brings the typed code back.
 */
export class Passkeys {
  private readonly store: StoredDocument<KeyRecord>;
  private readonly session: StoredDocument<KeyRecord>;
  private readonly paths: { store: string; session: string };

  constructor({ stateDir, profileDir }: Pick<Config, "stateDir" | "profileDir">, purpose: string) {
    const kind = { schema: recordSchema, empty: (): KeyRecord => ({ version: 1, passkeys: [], spent: [] }) };
    this.store = new StoredDocument({ path: stateDir, purpose }, { ...kind, file: STORE_FILE });
    this.session = new StoredDocument({ path: profileDir, purpose }, { ...kind, file: SESSION_FILE });
    this.paths = { store: join(stateDir, STORE_FILE), session: join(profileDir, SESSION_FILE) };
  }

  /** The keys that may approve. With none, the typed code does. It throws where that cannot be known. */
  async list(): Promise<Passkey[]> {
    const [stored, enrolled] = await this.read();
    if (enrolled.passkeys.length === 0) return stored.passkeys;
    const keys = stored.passkeys.filter((key) => isAmong(enrolled.passkeys, key));
    if (keys.length > 0) return keys;
    throw new AppError(
      "STORE_DAMAGED",
      `A passkey guards this browser profile, but ${this.paths.store} is missing or does not hold it. Nothing can be approved.`,
      WAY_OUT,
    );
  }

  /** `known` are the keys that there were when the human allowed this. If they have changed since, that yes no longer counts. */
  async add(key: Passkey, known: Passkey[]): Promise<void> {
    const before = (await this.store.read()).passkeys;
    if (hashOf(await this.list()) !== hashOf(known)) throw changed();
    // The home comes first: if the process dies between the two, its key still works, and is recorded later.
    await this.store.update((data) => {
      if (hashOf(data.passkeys) !== hashOf(before)) throw changed();
      data.passkeys = [...known, key];
    });
    await this.session.update((data) => {
      if (data.passkeys.length > 0 && !data.passkeys.some((other) => isAmong([...known, key], other))) throw changed();
      data.passkeys.push(...[...known, key].filter((other) => !isAmong(data.passkeys, other)));
    });
  }

  async remove(key: Passkey, known: Passkey[]): Promise<void> {
    if (hashOf(await this.list()) !== hashOf(known)) throw changed();
    const kept = known.filter((other) => !isSame(other, key));
    await this.session.update((data) => {
      data.passkeys = data.passkeys.filter((other) => !isSame(other, key));
    });
    await this.store.update((data) => {
      data.passkeys = data.passkeys.filter((other) => isAmong(kept, other));
    });
  }

  /** Records the keys with a profile that has none, as after signing out, or in a newly named folder. */
  async guardSession(): Promise<void> {
    const [{ passkeys }, enrolled] = await this.read();
    if (passkeys.length === 0 || enrolled.passkeys.length > 0) return;
    await this.session.update((data) => {
      if (data.passkeys.length === 0) data.passkeys = [...passkeys];
    });
  }

  /** Removes every key, with nobody's signature. The caller has ended the session that they guarded. */
  reset(): void {
    for (const path of Object.values(this.paths)) writing(path, () => rmSync(path, { force: true }));
  }

  /** Uses an approval up, apart from its action's record, so that putting an older record back does not revive it. */
  async spend({ nonce, expiresAt }: Spent): Promise<void> {
    for (const document of [this.session, this.store]) {
      await document.update((data) => {
        if (data.spent.some((used) => used.nonce === nonce))
          throw new AppError(
            "NOT_CONFIRMED",
            "This approval has been used once. It was not used again.",
            say`See ${step("actions list")}.`,
          );
        data.spent = [...data.spent.filter((used) => Date.parse(used.expiresAt) > Date.now()), { nonce, expiresAt }];
      });
    }
  }

  /** Takes back the spending of an approval under which nothing can have been sent. */
  async refund(nonce: string): Promise<void> {
    for (const document of [this.session, this.store]) {
      await document.update((data) => {
        data.spent = data.spent.filter((used) => used.nonce !== nonce);
      });
    }
  }

  private async read(): Promise<[stored: KeyRecord, enrolled: KeyRecord]> {
    try {
      return [await this.store.read(), await this.session.read()];
    } catch (error) {
      // The usual advice, to move a damaged file away, would not help here.
      throw error instanceof AppError
        ? new AppError(error.code, `${error.message} Nothing can be approved.`, WAY_OUT)
        : error;
    }
  }
}
