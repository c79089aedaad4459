import { AppError } from "../errors.ts";
import { type Advice, say, step } from "../text/advice.ts";

/** One labelled part of a preview. */
export interface PreviewRow {
  label: string;
  lines: PreviewLine[];
}

export interface PreviewLine {
  text: string;
  /** `exact`, `removed` and `added` are somebody's own text, shown letter for letter. */
  style?: "strong" | "faint" | "warning" | "exact" | "removed" | "added";
}

/** A row of the lines that are there. A bare text is a line without a style. */
export function row(label: string, ...lines: (PreviewLine | string | undefined)[]): PreviewRow {
  return { label, lines: lines.flatMap((line) => (typeof line === "string" ? { text: line } : (line ?? []))) };
}

export function warning(text: string): PreviewRow {
  return row("Warning", { text, style: "warning" });
}

/** What a signature covers. One that was given for one purpose serves no other. */
export interface SignedContent {
  purpose: "action" | "resume" | "resolve" | "forget" | "words" | "add-passkey" | "remove-passkey";
  /** An action's plan hash. */
  hash?: string;
  /** Everything that decides what a yes will do. */
  record: unknown;
}

/** Something that only the human may decide. The terminal and the page show the same rows. */
export interface Decision extends SignedContent {
  title: string;
  rows: PreviewRow[];
  stored?: StoredDecision | undefined;
}

/** How a decision stands, as the approval page tells it. */
export interface Notice {
  tone: "done" | "waiting" | "declined" | "problem";
  text: string;
  advice?: Advice;
  warnings?: string[] | undefined;
}

/** A decision whose state is stored, and may be changed by any process. */
export interface StoredDecision {
  id: string;
  /** Whom or what it is for. */
  name: string;
  read(): Promise<Notice>;
}

/** Thrown in place of an answer, when the human passes over one action of a queue. */
export class Skipped extends AppError {
  constructor() {
    super("DECLINED", "Skipped. It still waits.", say`Come back to it with ${step("confirm")}.`);
  }
}
