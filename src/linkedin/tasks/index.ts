import { z } from "zod";
import type { Task } from "../../agent/types.ts";
import { AppError } from "../../errors.ts";
import { isPartOfName } from "../readers/names.ts";
import { OWN_PROFILE_URL, parsePerson } from "../urls.ts";
import { connectTask, MAX_NOTE_LENGTH } from "./connect.ts";
import { MAX_MESSAGE_LENGTH, messageTask } from "./message.ts";

export const verbSchema = z.enum(["connect", "message"]);
export type Verb = z.infer<typeof verbSchema>;

export interface Intent {
  verb: Verb;
  /** The subject's canonical link. */
  subject: string;
  text?: string;
}

interface TaskKind {
  /** What is sent, and what its text is called. */
  noun: string;
  textNoun: string;
  maxTextLength: number;
  create(intent: Intent): Task;
}

/** Every kind of write. */
export const TASK_KINDS: Record<Verb, TaskKind> = {
  connect: {
    noun: "invitation",
    textNoun: "note",
    maxTextLength: MAX_NOTE_LENGTH,
    create: ({ subject, text }) => connectTask(subject, text),
  },
  message: {
    noun: "message",
    textNoun: "message",
    maxTextLength: MAX_MESSAGE_LENGTH,
    create: ({ subject, text = "" }) => messageTask(subject, text),
  },
};

/** Checks what the user asked for, before any browser starts. */
export function parseIntent(verb: Verb, person: string, given: string | undefined): Intent {
  const { textNoun, maxTextLength } = TASK_KINDS[verb];
  const subject = parsePerson(person);
  const invalid = (message: string, hint: string): AppError => new AppError("INVALID_INPUT", message, hint);
  if (subject === OWN_PROFILE_URL) throw invalid("That link means your own profile.", "Give the other person's link.");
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
  if (text.length > maxTextLength) {
    throw invalid(
      `The ${textNoun} is too long: it has ${text.length} characters, and the limit is ${maxTextLength}.`,
      `Shorten it by ${text.length - maxTextLength}. An emoji counts as two or more.`,
    );
  }
  return { verb, subject, text };
}

const GREETING =
  /^\s*(?:hi|hello|hey|dear|good (?:morning|afternoon|evening)|hallo|liebe[r]?|bonjour|salut|ch[eè]re?|hola|olá|oi)[ ,]+(?:(?:mrs?|ms|dr|prof|herr|frau)\.? )?([\p{L}\p{M}'’-]+)/iu;

/** The name that a text opens by greeting, if it is no part of `name`. */
export function strangerGreeted(text: string, name: string): string | undefined {
  const greeted = GREETING.exec(text)?.[1];
  const isName =
    greeted && /^\p{Lu}\p{Ll}/u.test(greeted) && !/^(there|all|team|again|everyone|sir|madam)$/i.test(greeted);
  const plain = (word: string): string => word.normalize("NFD").replace(/\p{M}/gu, "");
  return isName && !isPartOfName(plain(greeted), plain(name)) ? greeted : undefined;
}
