import { randomBytes } from "node:crypto";
import type { AuthenticatorTransportFuture, RegistrationResponseJSON } from "@simplewebauthn/server";
import * as z from "zod";
import { AppError, reasonOf } from "../errors.ts";
import type { SignedContent } from "./decision.ts";
import { hashOf } from "./hash.ts";
import type { Passkey } from "./passkeys.ts";

/** Browsers take no address for a passkey's owner, and of all names only this one without TLS. */
const RELYING_PARTY = "localhost";
const PROMPT_MS = 300_000;

/** What an authenticator gave, and what is needed to verify it again. */
export const signatureSchema = z.object({
  nonce: z.string(),
  origin: z.string().regex(/^http:\/\/localhost:\d+$/),
  credentialId: z.string(),
  clientDataJSON: z.string(),
  authenticatorData: z.string(),
  signature: z.string(),
});

export type Signature = z.infer<typeof signatureSchema>;

export interface Signed {
  signature: Signature;
  expiresAt: string;
}

/** One prompt of the browser's: what it is given, and the check of what it gives back. */
export interface Ceremony<T> {
  options: object;
  finish(answer: unknown): Promise<T>;
}

const assertionSchema = z.object({
  id: z.string(),
  response: signatureSchema.pick({ clientDataJSON: true, authenticatorData: true, signature: true }),
});

const registrationSchema = z.object({
  id: z.string(),
  response: z.object({
    clientDataJSON: z.string(),
    attestationObject: z.string(),
    transports: z.array(z.string()).optional(),
  }),
});

/** The library is slow to load, and most commands never need it. */
const library = (): Promise<typeof import("@simplewebauthn/server")> => import("@simplewebauthn/server");

const descriptorOf = ({
  credentialId: id,
  transports,
}: Passkey): { id: string; transports: AuthenticatorTransportFuture[] } => ({
  id,
  transports: transports as AuthenticatorTransportFuture[],
});

/** What the authenticator signs. */
export function challengeOf({ purpose, hash, record }: SignedContent, nonce: string, expiresAt: string): string {
  return Buffer.from(hashOf({ purpose, hash, record, nonce, expiresAt }), "hex").toString("base64url");
}

function refused(reason: string): AppError {
  return new AppError("NOT_CONFIRMED", reason, "Approve it afresh, with your passkey.");
}

/** Throws unless one of `keys` has signed exactly this content, having verified its user, and in time. */
export async function verifySigned(
  { signature, expiresAt }: Signed,
  content: SignedContent,
  keys: Passkey[],
): Promise<void> {
  const { nonce, origin, credentialId: id, ...response } = signature;
  const key = keys.find(({ credentialId }) => credentialId === id);
  if (!key) throw refused("That is not one of your passkeys.");
  const { verifyAuthenticationResponse } = await library();
  const { verified } = await verifyAuthenticationResponse({
    response: { id, rawId: id, type: "public-key", response, clientExtensionResults: {} },
    expectedChallenge: challengeOf(content, nonce, expiresAt),
    expectedOrigin: origin,
    expectedRPID: RELYING_PARTY,
    requireUserVerification: true,
    // Synced passkeys keep no counter, and one signature is verified twice. The nonce is what stops a replay.
    credential: { id, publicKey: new Uint8Array(Buffer.from(key.publicKey, "base64url")), counter: 0 },
  }).catch((error: unknown) => {
    throw refused(`The passkey's signature was refused: ${reasonOf(error).replace(/\.$/, "")}.`);
  });
  if (!verified) throw refused("The passkey's signature is not valid.");
  if (!(Date.parse(expiresAt) > Date.now()))
    throw new AppError("EXPIRED", "The approval has expired.", "Approve it afresh.");
}

export async function beginSigning(
  content: SignedContent,
  { keys, origin, ttlMinutes }: { keys: () => Promise<Passkey[]>; origin: string; ttlMinutes: number },
): Promise<Ceremony<Signed>> {
  const { generateAuthenticationOptions } = await library();
  const nonce = randomBytes(16).toString("hex");
  const expiresAt = new Date(Date.now() + ttlMinutes * 60_000).toISOString();
  return {
    options: await generateAuthenticationOptions({
      rpID: RELYING_PARTY,
      challenge: new Uint8Array(Buffer.from(challengeOf(content, nonce, expiresAt), "base64url")),
      allowCredentials: (await keys()).map(descriptorOf),
      userVerification: "required",
      timeout: PROMPT_MS,
    }),
    async finish(answer) {
      const given = assertionSchema.safeParse(answer).data;
      if (!given) throw refused("That is no passkey's signature.");
      const signed = { signature: { nonce, origin, credentialId: given.id, ...given.response }, expiresAt };
      await verifySigned(signed, content, await keys());
      return signed;
    },
  };
}

export async function beginRegistering(name: string, known: Passkey[], origin: string): Promise<Ceremony<Passkey>> {
  const { generateRegistrationOptions, verifyRegistrationResponse } = await library();
  // Each gets a random user id from the library, so that a new key never replaces another home's on the same device.
  const options = await generateRegistrationOptions({
    rpID: RELYING_PARTY,
    rpName: name,
    userName: name,
    userDisplayName: name,
    attestationType: "none",
    excludeCredentials: known.map(descriptorOf),
    authenticatorSelection: { residentKey: "preferred", userVerification: "required" },
    timeout: PROMPT_MS,
  });
  const notMade = (reason: string): AppError =>
    new AppError(
      "NOT_CONFIRMED",
      `That passkey was refused: ${reason.replace(/\.$/, "")}.`,
      "Try again, or use another device.",
    );
  return {
    options,
    async finish(answer) {
      const given = registrationSchema.safeParse(answer).data;
      if (!given) throw notMade("the browser's answer has the wrong form");
      const { registrationInfo: made } = await verifyRegistrationResponse({
        response: {
          ...given,
          rawId: given.id,
          type: "public-key",
          clientExtensionResults: {},
        } as RegistrationResponseJSON,
        expectedChallenge: options.challenge,
        expectedOrigin: origin,
        expectedRPID: RELYING_PARTY,
        requireUserVerification: true,
      }).catch((error: unknown) => {
        throw notMade(reasonOf(error));
      });
      if (!made) throw notMade("it could not be verified");
      if (known.some(({ credentialId }) => credentialId === made.credential.id)) throw notMade("it is here already");
      return {
        credentialId: made.credential.id,
        publicKey: Buffer.from(made.credential.publicKey).toString("base64url"),
        transports: given.response.transports ?? [],
        createdAt: new Date().toISOString(),
        synced: made.credentialBackedUp,
        aaguid: made.aaguid,
      };
    },
  };
}
