import type { FilledForm } from "../../agent/form.ts";
import type { Party, Premise, Seen, Task } from "../../agent/task.ts";
import type { PreviewLine, PreviewRow } from "../../approval/decision.ts";
import type { ReadContext } from "../reading/read-page.ts";
import type { Holds } from "../session/site-access.ts";
import type { WriteGaps } from "../words/gap.ts";

/** What the user asks for. */
export interface Request {
  /** The subject's canonical link. */
  subject: string;
  text?: string;
  /** Whatever else a kind takes. It checks their form itself. */
  details?: unknown;
}

export type { PreviewLine, PreviewRow };

/** One kind of write: its task, and how it is asked for, counted and spoken of. */
export interface TaskKind {
  /** What is done, as in "Preparing the invitation". */
  noun: string;
  /** What the preview calls the subject. */
  subjectLabel: string;
  text?: { noun: string; maxLength: number; optional?: boolean; isOneLine?: boolean };
  /** The subject's canonical link, from what the user typed. */
  parseSubject(input: string): string;
  /** `approved` is the premise that the human saw, once the task runs on an approval. */
  create(request: Request, approved?: Premise): Task;
  /** The words that it can learn. */
  gaps: WriteGaps;
  /** Refuses, before any browser starts, a request that no longer holds. */
  check?(request: Request): void;
  /** Refuses it while the site holds writes of this kind. */
  checkHolds?(holds: Holds): void;
  /** Throws if another page contradicts the one that shows the write as done already. */
  checkDone?(context: ReadContext, request: Request): Promise<void>;
  /** What the preview shows besides the subject and the steps. A row labelled as the text takes its place. */
  rows?(request: Request, premise: Premise | undefined): PreviewRow[];
  /** Set on a kind that only fills a form. It sends nothing, so it does not count; this gives the write that would. */
  submitRequest?(request: Request, form: FilledForm): Request & { verb: string };
  /** Nobody is told of it, so it counts towards the cap on job saves, and not towards those on writes. */
  reachesNobody?: true;
  /** How long its page may stand open and still be written on, if not the usual two minutes. */
  keptPageMs?: number;
  /** The outcome, as in "Invitation sent to Ana". */
  done(name: string): string;
  /** Two writes to one subject within a day are duplicates if this is the same. */
  duplicateKey?(request: Request): string;
  /** What the human must know before confirming. */
  cautions?(request: Request, subject: Party, seen: Seen): string[];
}
