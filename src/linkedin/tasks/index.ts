import { AppError } from "../../errors.ts";
import { counted } from "../../text/phrases.ts";
import { fill, submit } from "../applying/apply-task.ts";
import { accept, ignore, withdraw } from "../invitations/answer-task.ts";
import { connect } from "../invitations/connect-task.ts";
import { save, unsave } from "../jobs/save-task.ts";
import { message } from "../messaging/message-task.ts";
import { reply } from "../messaging/reply-task.ts";
import type { ResolvedName } from "../people/named.ts";
import { comment } from "../posts/comment-task.ts";
import { publish } from "../posts/publish-task.ts";
import { about, headline } from "../profile/edit-task.ts";
import type { Request, TaskKind } from "./kind.ts";

/** Every kind of write, by its verb. Verbs are stored, so they never change. */
const TASK_KINDS = {
  connect,
  message,
  reply,
  accept,
  ignore,
  withdraw,
  save,
  unsave,
  fill,
  submit,
  headline,
  about,
  comment,
  publish,
} satisfies Record<string, TaskKind>;

export type Verb = keyof typeof TASK_KINDS;
export const VERBS = Object.keys(TASK_KINDS) as Verb[];

/** A stored action may be of a kind that a later version has added. */
export function kindOf(verb: string): TaskKind {
  if (Object.hasOwn(TASK_KINDS, verb)) return TASK_KINDS[verb as Verb];
  throw new AppError(
    "STORE_DAMAGED",
    `actions.json holds a kind of action that this version does not know: ${JSON.stringify(verb)}. It was left as it is.`,
    "Upgrade linkedin, or restore the file from a backup.",
  );
}

export interface Intent extends Request {
  verb: Verb;
  /** What the user did not give in so many words. The preview says so, and it is no part of the hash. */
  origin?: { subjectBy?: "model"; textBy?: "model"; named?: ResolvedName[] };
}

/** Checks what the user asked for, before any browser starts. */
export function parseIntent(verb: Verb, input: string, given?: string): Intent {
  const kind = kindOf(verb);
  const subject = kind.parseSubject(input);
  if (!kind.text) return { verb, subject };
  const { noun: textNoun, maxLength: maxTextLength } = kind.text;
  const invalid = (cause: string, hint: string): AppError => new AppError("INVALID_INPUT", cause, hint);
  if (given === undefined ? !kind.text.optional : typeof given !== "string")
    throw invalid(`The ${textNoun} is missing.`, "Give the text that you want to send.");
  const text = given
    ?.replace(/^\ufeff/, "")
    .replaceAll("\r\n", "\n")
    .replace(/\n$/, "");
  if (text === undefined) return { verb, subject };
  if (!text.trim()) throw invalid(`The ${textNoun} is empty.`, "Give the text that you want to send.");
  if (text.includes("\ufffd") || !text.isWellFormed()) {
    throw invalid(
      `The ${textNoun} holds a character that was lost in a wrong encoding (U+FFFD).`,
      "Type it again, or save it as UTF-8.",
    );
  }
  if (text.includes("\r")) {
    throw invalid(
      `The ${textNoun} holds a carriage return without a line feed, which a text box would change.`,
      "Save it with LF or CRLF line endings.",
    );
  }
  if (kind.text.isOneLine && text.includes("\n"))
    throw invalid(`The ${textNoun} has several lines.`, "Put it on one line.");
  if (text.length > maxTextLength) {
    throw invalid(
      `The ${textNoun} is too long: it has ${text.length} characters, and the limit is ${maxTextLength}.`,
      `Shorten it by ${counted(text.length - maxTextLength, "character")}. An emoji counts as two or more.`,
    );
  }
  return { verb, subject, text };
}
