import type { Party, Task } from "../../agent/types.ts";

/** What the user asks for. */
export interface Request {
  /** The subject's canonical link. */
  subject: string;
  text?: string;
}

/** One kind of write: its task, and how it is asked for, counted and spoken of. */
export interface TaskKind {
  /** What is done, as in "Preparing the invitation". */
  noun: string;
  /** What the preview calls the subject. */
  subjectLabel: string;
  text?: { noun: string; maxLength: number; optional?: boolean };
  /** The subject's canonical link, from what the user typed. */
  parseSubject(input: string): string;
  create(request: Request): Task;
  /** The outcome, as in "Invitation sent to Ana". */
  done(name: string): string;
  /** Two writes to one subject within a day are duplicates if this is the same. */
  duplicateKey?(request: Request): string;
  /** What the human must know before confirming. */
  cautions?(request: Request, subject: Party): string[];
}
