import { createHash } from "node:crypto";
import {
  closeSync,
  createReadStream,
  existsSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readSync,
  writeFileSync,
} from "node:fs";
import { createInterface } from "node:readline";
import * as z from "zod";
import { canonicalJson } from "../approval/hash.ts";
import { AppError, reasonOf } from "../errors.ts";
import { writing } from "../store/folder.ts";

const TAIL_BYTES = 8192;
/** The event of the line which says that the lines from `from` up to it were logged, and then never stored. */
const NOT_STORED = "NOT_STORED";

/** It holds no text, name or link: `subject` and `plan` are keyed hashes. */
const entrySchema = z.strictObject({
  seq: z.number(),
  at: z.string(),
  actionId: z.string(),
  event: z.string(),
  code: z.string().optional(),
  /** `code`, or `passkey` and its id. */
  approvedBy: z.string().optional(),
  from: z.number().optional(),
  subject: z.string(),
  plan: z.string(),
  prev: z.string(),
  hash: z.string(),
});

export type AuditEntry = z.infer<typeof entrySchema>;
export type AuditEvent = Omit<AuditEntry, "seq" | "prev" | "hash">;
/** The chain's last link. It is also kept outside the log, so that cutting the log's end shows. */
export type AuditHead = Pick<AuditEntry, "seq" | "hash">;

export const EMPTY_HEAD: AuditHead = { seq: 0, hash: "" };

export interface AuditReport {
  entries: AuditEntry[];
  /** Changes that were logged, and that the store does not hold. They are not among `entries`. */
  notStored: AuditEntry[];
  lines: number;
  firstBadLine?: number;
}

function hashOf(entry: Omit<AuditEntry, "hash">): string {
  return createHash("sha256")
    .update(canonicalJson({ ...entry, hash: undefined }))
    .digest("hex");
}

function parseLine(line: string): AuditEntry | undefined {
  try {
    return entrySchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

function notStoredMark({ actionId, subject, plan }: AuditEntry, known: AuditHead): AuditEvent {
  return { at: new Date().toISOString(), actionId, event: NOT_STORED, from: known.seq + 1, subject, plan };
}

/** Appends durably, and gives the new head. The caller holds the lock. */
export function appendAudit(path: string, known: AuditHead, events: AuditEvent[]): AuditHead {
  return writing(path, () => {
    const file = openSync(path, "a+", 0o600);
    const { size } = fstatSync(file);
    try {
      const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
      readSync(file, tail, 0, tail.length, size - tail.length);
      const last = parseLine(tail.toString().trimEnd().split("\n").at(-1) ?? "");
      // The log is ahead of the known head where a process died, or the disk was full, between the two writes.
      const ahead = last && last.seq > known.seq ? last : undefined;
      let head: AuditHead = ahead ?? known;
      const lines = [...(ahead ? [notStoredMark(ahead, known)] : []), ...events].map((event) => {
        const entry = { seq: head.seq + 1, ...event, prev: head.hash };
        head = { seq: entry.seq, hash: hashOf(entry) };
        return `${JSON.stringify({ ...entry, hash: head.hash })}\n`;
      });
      writeFileSync(file, (size > 0 && tail.at(-1) !== 10 ? "\n" : "") + lines.join(""));
      fsyncSync(file);
      return head;
    } catch (error) {
      // Half a line, as a full disk leaves it, would break the chain for good.
      ftruncateSync(file, size);
      throw error;
    } finally {
      closeSync(file);
    }
  });
}

/** Verifies the whole chain, and gives the entries that `wanted` picks. */
export async function readAudit(
  path: string,
  known: AuditHead,
  wanted: (entry: AuditEntry) => boolean,
): Promise<AuditReport> {
  const report: AuditReport = { entries: [], notStored: [], lines: 0 };
  const marks: AuditEntry[] = [];
  let prev = EMPTY_HEAD.hash;
  try {
    for await (const line of existsSync(path)
      ? createInterface({ input: createReadStream(path), crlfDelay: Infinity })
      : []) {
      const entry = parseLine(line);
      const seq = ++report.lines;
      const isSound =
        entry?.seq === seq &&
        entry.prev === prev &&
        entry.hash === hashOf(entry) &&
        (seq !== known.seq || entry.hash === known.hash);
      if (!isSound) report.firstBadLine ??= seq;
      if (entry && wanted(entry)) report.entries.push(entry);
      if (entry?.event === NOT_STORED) marks.push(entry);
      prev = entry?.hash ?? "";
    }
  } catch (error) {
    throw new AppError(
      "STORE_DAMAGED",
      `${path} cannot be read: ${reasonOf(error)}`,
      "Correct the file's permissions.",
    );
  }
  if (report.lines < known.seq) report.firstBadLine ??= report.lines + 1;
  const isStored = ({ seq }: AuditEntry): boolean =>
    seq <= known.seq && !marks.some(({ from = Infinity, seq: end }) => from <= seq && seq < end);
  const { entries } = report;
  return { ...report, entries: entries.filter(isStored), notStored: entries.filter((entry) => !isStored(entry)) };
}
