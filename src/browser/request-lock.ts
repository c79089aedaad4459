import { EventEmitter } from "node:events";
import { AppError } from "../errors.ts";
import {
  contradiction,
  isFullyCompared,
  type Outgoing,
  type Part,
  type Recognise,
  type Recognised,
  type Verdict,
  type Write,
} from "./writes.ts";

const READING_METHODS = ["GET", "HEAD", "OPTIONS"];

/** A request that has left the browser, and is a write or may be one. Times are `performance.now()`. */
export interface Sent extends Pick<Recognised, "isUnderstood" | "readsAnswer"> {
  at: number;
  /** The parts that it has used up. None if its name is not known. */
  parts: Part[];
  /** Whether its subject and its text were both compared with the approval. */
  isExact: boolean;
  /** Absent while the answer is awaited. The status is 0 if none came. */
  answer?: { status: number; verdict: Verdict | undefined };
  answered(status: number, body?: string): void;
}

/** A write that was not let out. */
export interface Stop {
  acts: string[];
  /** Whether the page had been given any input by then. */
  followsInput: boolean;
  error: AppError;
}

/**
 * Lets a known write out only under a permit, once, and only if it does not contradict what was approved. It never
 * changes a request, and it decides at once: one that is held could still go out if this process were killed.
 * It emits "change" when a known write leaves, is answered or is stopped.
 */
export class RequestLock extends EventEmitter<{ change: [] }> {
  /** When the open page was last given input. */
  inputAt: number | undefined;
  private readonly recognise: Recognise;
  private isPermitted = false;
  private parts: Part[] = [];
  private sent: Sent[] = [];
  private stops: Stop[] = [];
  private mayPass: ((request: Outgoing) => boolean) | undefined;
  private strictStops = 0;

  constructor(recognise: Recognise) {
    super();
    this.recognise = recognise;
  }

  /** From now on each of `parts` may pass once. Only the executor calls this, after the marker. */
  open(parts: Part[]): void {
    this.sent = [];
    this.parts = parts;
    this.isPermitted = true;
  }

  close(): void {
    this.isPermitted = false;
  }

  /** Closes the lock and forgets what has left, for work that has nothing to do with the work before. */
  reset(): void {
    this.close();
    this.sent = [];
    this.inputAt = undefined;
  }

  get isOpen(): boolean {
    return this.isPermitted;
  }

  /**
   * For a model that clicks: from now on only what `mayPass` leaves, whatever permit there is. A page can put a write
   * off, or leave it to a popup, so this lasts until the browser is closed.
   */
  makeStrict(mayPass: (request: Outgoing) => boolean): void {
    this.mayPass = mayPass;
  }

  get isStrict(): boolean {
    return this.mayPass !== undefined;
  }

  /** How many requests strict mode has stopped since this was last asked. */
  takeStrictStops(): number {
    const count = this.strictStops;
    this.strictStops = 0;
    return count;
  }

  /** Gives "pass" for a request that is known to be no write. */
  decide(request: Outgoing): "pass" | "stop" | Sent {
    if (this.mayPass?.(request)) return "pass";
    if (this.mayPass) {
      this.strictStops++;
      return "stop";
    }
    const recognised = READING_METHODS.includes(request.method) ? undefined : this.recognise(request);
    if (!recognised) return "pass";
    const parts: Part[] = [];
    let isExact = recognised.isUnderstood;
    for (const write of recognised.writes) {
      const part = this.partFor(write, parts);
      if (typeof part === "string") return this.stop(write, part);
      parts.push(part);
      isExact &&= part.isOptional === true || isFullyCompared(write, part);
    }
    return this.note(recognised, parts, isExact);
  }

  /** Something has left by a way that has no names, such as a socket. */
  noteUnknown(): void {
    this.note({ writes: [], isUnderstood: false, readsAnswer: false, verdictOn: () => undefined }, [], false).answered(
      0,
    );
  }

  /** The requests that have left under the permit. */
  get approved(): Sent[] {
    return this.sent.filter(({ parts }) => parts.length > 0);
  }

  /** The approved writes that have left, and whatever of unknown name has left since `time`. */
  sentSince(time: number): Sent[] {
    return this.sent.filter(({ at, parts }) => parts.length > 0 || at >= time);
  }

  /** Whether every part that must go has gone, in a request for which `test` holds. */
  hasSentAll(test: (sent: Sent) => boolean): boolean {
    const gone = this.sent.filter(test).flatMap(({ parts }) => parts);
    return gone.length > 0 && this.parts.every((part) => part.isOptional === true || gone.includes(part));
  }

  /** The first write that was stopped after an input, and has not been told. */
  get firstStop(): AppError | undefined {
    return this.stops.find(({ followsInput }) => followsInput)?.error;
  }

  get hasStopped(): boolean {
    return this.firstStop !== undefined;
  }

  /** Each stop is given once, so that it is told once. */
  takeStops(test: (stop: Stop) => boolean = () => true): Stop[] {
    const taken = this.stops.filter(test);
    this.stops = this.stops.filter((stop) => !taken.includes(stop));
    return taken;
  }

  /** The part that lets `write` out, or why there is none. `taken` are used by the same request. */
  private partFor(write: Write, taken: Part[]): Part | string {
    const approved = this.parts.filter(({ act }) => this.isPermitted && write.acts.includes(act));
    if (approved.length === 0) return "that you had not approved";
    const used = [...taken, ...this.sent.flatMap(({ parts }) => parts)];
    const unused = approved.filter((candidate) => !used.includes(candidate));
    // A write whose text was not read leaves the text's part to one whose text may be.
    const part = unused.find((candidate) => !candidate.isText === !write.texts) ?? unused[0];
    return part ? (contradiction(write, part) ?? part) : "a second time";
  }

  private stop({ acts }: Write, why: string): "stop" {
    const error = new AppError(
      "REQUEST_STOPPED",
      `The page tried to send ${acts.join(" or ")} ${why}, and that request was stopped.`,
      "The site may have changed. Do it in your own browser.",
    );
    // A page may try again and again.
    const same = this.stops.find((stop) => stop.error.message === error.message);
    const followsInput = this.inputAt !== undefined;
    if (same) same.followsInput ||= followsInput;
    else this.stops.push({ acts, followsInput, error });
    this.emit("change");
    return "stop";
  }

  private note(recognised: Recognised, parts: Part[], isExact: boolean): Sent {
    const tell = (): void => {
      if (parts.length > 0) this.emit("change");
    };
    const { isUnderstood, readsAnswer } = recognised;
    const sent: Sent = {
      at: performance.now(),
      parts,
      isExact,
      isUnderstood,
      readsAnswer,
      answered(status, body) {
        sent.answer = { status, verdict: recognised.verdictOn(status, body) };
        tell();
      },
    };
    this.sent.push(sent);
    tell();
    return sent;
  }
}
