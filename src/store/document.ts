import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Adapter, Low } from "lowdb";
import * as z from "zod";
import { AppError, reasonOf, systemCodeOf } from "../errors.ts";
import { fileHolds } from "./files.ts";
import { replaceFile, retryingIfHeld } from "./folder.ts";
import { acquireLock } from "./lock.ts";

const RECORDS_AT_A_TIME = 50;
const LOCK_WAIT_MS = 20_000;
/** From this size on, compiling a schema takes less time than it saves. */
const LARGE_FILE_BYTES = 200_000;

/** What this process last read or wrote of each kind of document, by the kind's schema. */
const lastSeen = new WeakMap<z.ZodType, { bytes: Buffer; data: unknown }>();

export interface DocumentKind<T extends { version: number }> {
  file: string;
  /** The schema only checks: it has no defaults or transforms, and no rule that spans the items of a list. */
  schema: z.ZodType<T>;
  empty(): T;
  /** The copy that `update` changes, if not a whole one. Whatever it shares with `data` stays frozen. */
  copy?(data: T): T;
  /** Brings what an earlier format holds to this one, and gives anything else back. The next change stores it. */
  upgrade?(data: unknown): unknown;
}

/** Where state is kept, and the command that is using it. */
export interface StateFolder {
  path: string;
  purpose: string;
  /** Changes are kept by the document, and never reach the file. */
  inMemory?: boolean;
}

/** One versioned JSON file. Reading needs no lock, because a write replaces the whole file at once. */
export class StoredDocument<T extends { version: number }> {
  private readonly folder: StateFolder;
  private readonly kind: DocumentKind<T>;
  private unstored: T | undefined;

  constructor(folder: StateFolder, kind: DocumentKind<T>) {
    this.folder = folder;
    this.kind = kind;
  }

  /** What the file holds now. It is parsed only if it has changed, so the result is shared, and frozen. */
  async read(): Promise<T> {
    return this.current();
  }

  /** Reads, changes and writes under the lock. `change` gets a copy: if it throws, nothing is changed. */
  async update<R>(change: (data: T) => R): Promise<R> {
    const release = await acquireLock(join(this.folder.path, "locks", this.kind.file.replace(/\.json$/, "")), {
      purpose: this.folder.purpose,
      waitMs: LOCK_WAIT_MS,
      busy: (holder) =>
        new AppError(
          "STORE_BUSY",
          `${holder} is holding ${this.kind.file}.`,
          "Let it finish, or end it, and try again.",
        ),
    });
    try {
      const db = new Low(this.adapter(), this.kind.empty());
      await db.read();
      const result = change(db.data);
      await db.write();
      return result;
    } finally {
      release();
    }
  }

  private get path(): string {
    return join(this.folder.path, this.kind.file);
  }

  /** lowdb's own adapter has no fsync, resets the file's mode, and takes any JSON for valid. */
  private adapter(): Adapter<T> {
    const before = this.current();
    return {
      read: async () => this.kind.copy?.(before) ?? structuredClone(before),
      write: async (data) => {
        const next = frozen(checked(data, this.kind.schema));
        if (this.folder.inMemory) return void (this.unstored = next);
        const bytes = encode(next);
        replaceFile(this.path, bytes);
        lastSeen.set(this.kind.schema, { bytes, data: next });
      },
    };
  }

  private current(): T {
    const { path, kind, unstored } = this;
    if (unstored) return unstored;
    const last = lastSeen.get(kind.schema);
    let bytes: Buffer;
    try {
      // A file's size, times and inode can all stay the same when another process replaces it.
      if (last && retryingIfHeld(() => fileHolds(path, last.bytes))) return last.data as T;
      bytes = retryingIfHeld(() => readFileSync(path));
    } catch (error) {
      if (systemCodeOf(error) === "ENOENT") return frozen(kind.empty());
      throw damaged(path, reasonOf(error));
    }
    const data = frozen(parse(bytes, path, kind));
    lastSeen.set(kind.schema, { data, bytes });
    return data;
  }
}

/** Freezes `value` and all that it holds. */
function frozen<T>(value: T): T {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value) as object).forEach(frozen);
  return value;
}

/**
 * `data` as another process would read it, sharing no object with the caller. A list's records that are still frozen
 * are stored ones, which `copy` has left as they were, so they are not checked again.
 */
function checked<T extends object>(data: T, schema: z.ZodType<T>): T {
  const isStored = (item: unknown): boolean => item instanceof Object && Object.isFrozen(item);
  const lists = Object.entries(data).filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  const changed = Object.fromEntries(lists.map(([key, list]) => [key, list.filter((item) => !isStored(item))]));
  const next = schema.parse(JSON.parse(JSON.stringify({ ...data, ...changed }))) as Record<string, unknown[]>;
  for (const [key, list] of lists) {
    const parsed = next[key]?.values();
    if (parsed) next[key] = list.map((item) => (isStored(item) ? item : parsed.next().value));
  }
  return next as T;
}

/** `JSON.stringify(data)` and a newline, some records at a time: as one string, a large file takes four times its size in memory. */
function encode(data: object): Buffer {
  const pieces = Object.entries(data).flatMap(([key, value], at) => {
    const start = `${at === 0 ? "{" : ","}${JSON.stringify(key)}:`;
    if (!Array.isArray(value)) return Buffer.from(start + JSON.stringify(value));
    const items = Array.from({ length: Math.ceil(value.length / RECORDS_AT_A_TIME) }, (_, batch) => {
      const records = value.slice(batch * RECORDS_AT_A_TIME, (batch + 1) * RECORDS_AT_A_TIME);
      return Buffer.from((batch === 0 ? "" : ",") + JSON.stringify(records).slice(1, -1));
    });
    return [Buffer.from(`${start}[`), ...items, Buffer.from("]")];
  });
  return Buffer.concat([...pieces, Buffer.from("}\n")]);
}

function parse<T extends { version: number }>(bytes: Buffer, path: string, kind: DocumentKind<T>): T {
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    // JSON errors quote the file, which holds private text.
    throw damaged(path, "it is empty or not valid JSON");
  }
  const version = (data as { version?: unknown } | null)?.version;
  if (typeof version === "number" && version > kind.empty().version) {
    throw new AppError(
      "STORE_DAMAGED",
      `${path} is from a newer version of linkedin (format ${version}). It was left as it is.`,
      "Upgrade linkedin to open it.",
    );
  }
  data = kind.upgrade?.(data) ?? data;
  if (z.validate(bytes.length > LARGE_FILE_BYTES ? z.compile(kind.schema) : kind.schema, data)) return data as T;
  const place = kind.schema.safeParse(data).error?.issues[0]?.path.join(".");
  throw damaged(path, `${place || "its content"} has the wrong form`);
}

function damaged(path: string, reason: string): AppError {
  return new AppError(
    "STORE_DAMAGED",
    `${path} is damaged: ${reason}. It was left as it is.`,
    "Restore it from a backup, or move it away to start afresh; what it recorded is then forgotten.",
  );
}
