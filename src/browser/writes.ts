import type { AppError } from "../errors.ts";

// What a request says that it writes, what was approved, and whether the two contradict each other.

/** Values by their kind, such as member ids and slugs. Only values of one kind are compared. */
export type Facts = Record<string, string[] | undefined>;

/** One write, as its request tells it. What could not be read is left out. */
export interface Write {
  /** What it does. There are several where the request's name leaves that open. */
  acts: string[];
  /** Whom or what it goes to. */
  to?: Facts;
  /** Whatever else must be as approved, such as an audience. */
  settings?: Facts;
  /** Its text. There are several where it is not known which of them that is. */
  texts?: string[] | undefined;
}

/** One part of what was approved, such as a message or its file. */
export interface Part {
  act: string;
  to?: Facts;
  settings?: Facts;
  isText?(said: string): boolean;
  /** It may go, and nothing is missing if it does not. */
  isOptional?: true;
}

/** What the site's answer proves. */
export type Verdict = { kind: "created" } | { kind: "refused"; error: AppError };

export interface Outgoing {
  method: string;
  url: string;
  body: Buffer | undefined;
}

/** A request that is a write, or may be one. */
export interface Recognised {
  /** None if its name is not known. */
  writes: Write[];
  /** Whether it says all that a request of its name should. */
  isUnderstood: boolean;
  /** Whether the body of its answer is worth waiting for. */
  readsAnswer: boolean;
  verdictOn(status: number, body: string | undefined): Verdict | undefined;
}

/** A site's knowledge of its own requests. It never throws, and gives nothing for one that is known to be no write. */
export type Recognise = (request: Outgoing) => Recognised | undefined;

function sharedKinds(said: Facts = {}, approved: Facts = {}): string[] {
  return Object.keys(said).filter((kind) => said[kind]?.length && approved[kind]?.length);
}

function differingKind(said: Facts = {}, approved: Facts = {}): string | undefined {
  return sharedKinds(said, approved).find((kind) => said[kind]?.some((value) => !approved[kind]?.includes(value)));
}

/** How `write` contradicts `part`, in words. Whatever only one of them tells is no contradiction. */
export function contradiction({ to, settings, texts }: Write, part: Part): string | undefined {
  const kind = differingKind(to, part.to) ?? differingKind(settings, part.settings);
  if (kind) return `with another ${kind} than you approved`;
  if (!texts || !part.isText || texts.some((text) => part.isText?.(text))) return undefined;
  return texts[0] === "" ? "without your text" : "with another text than you approved";
}

/** Whether `write` says whom it goes to and what its text is, in a way that could be compared with `part`. */
export function isFullyCompared({ acts, to, texts }: Write, part: Part): boolean {
  return (
    acts.length === 1 && (!part.to || sharedKinds(to, part.to).length > 0) && (!part.isText || texts !== undefined)
  );
}
