import type { Party } from "../../agent/task.ts";
import type { Facts, Part } from "../../browser/writes.ts";
import { foldSpaces } from "../messaging/conversation.ts";
import { isMemberId, keyOf, profileLink } from "../urls.ts";

// The terms in which a request and an approval are compared. Each reads as it will stand in an error.

export const ACTS = {
  invite: "an invitation",
  accept: "an acceptance of an invitation",
  ignore: "an ignoring of an invitation",
  withdraw: "a withdrawal of an invitation",
  message: "a message",
  file: "a file",
  save: "a saving of a job",
  unsave: "an unsaving of a job",
  apply: "an application",
  comment: "a comment",
  publish: "a post",
  headline: "a new headline",
  about: "a new About",
  follow: "a follow",
} as const;

/** Whether an application also follows its company: "true" or "false". */
export const FOLLOW_CHOICE = "choice about following";

function keysOf(values: string[]): string[] {
  return values.flatMap((value) => {
    const key = value.includes("/") ? profileLink(value)?.key : keyOf(value.replace(/^urn:li:\w+:/, ""));
    // A URN can also end in a number, or in an id of another family, which no link gives.
    return key && (isMemberId(key) || !value.startsWith("urn:")) ? key : [];
  });
}

/** Of member ids, their URNs or links. Anything else is left out. */
export function memberIds(values: string[]): string[] {
  return keysOf(values).filter(isMemberId);
}

/** `ids` should be member ids or their URNs, and `slugs` slugs or links. */
export function personFacts(ids: string[], slugs: string[] = []): Facts {
  return { person: memberIds([...ids, ...slugs]), profile: keysOf(slugs).filter((key) => !isMemberId(key)) };
}

export function toPerson({ aliases }: Party): Facts {
  return personFacts([], aliases);
}

/** A conversation's id is `2-` and then base64, which comes in two alphabets, and with or without its padding. */
export function conversationIds(id: string | undefined): string[] {
  return id?.startsWith("2-") ? [id.replace(/=+$/, "").replaceAll("+", "-").replaceAll("/", "_")] : [];
}

/** The id that ends the URN of a message or a conversation. */
export function idInUrn(urn: string | undefined): string | undefined {
  return /,(2-[\w+/=-]+)\)$/.exec(urn ?? "")?.[1];
}

/** A message's id encodes its time, an ampersand, and then its conversation's id, or what that encodes. */
export function conversationOfMessage(urn: string): string[] {
  const decoded = Buffer.from(idInUrn(urn)?.slice(2) ?? "", "base64").toString("latin1");
  const [, id, encoded] = /^\d+b[\d-]+&(?:(2-[\w+/=-]+)|([\da-f-]{36}_\d+))$/.exec(decoded) ?? [];
  return conversationIds(encoded ? `2-${btoa(encoded)}` : id);
}

/** The test of a text that the site may fold as it folds it for showing. */
export function sameText(approved: string): NonNullable<Part["isText"]> {
  return (said) => foldSpaces(said) === foldSpaces(approved);
}
