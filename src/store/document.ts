import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Adapter, Low } from "lowdb";
import type { z } from "zod";
import { AppError, reasonOf, systemCodeOf } from "../errors.ts";
import { replaceFile, retryingIfHeld } from "./folder.ts";
import { acquireLock } from "./lock.ts";

const LOCK_WAIT_MS = 20_000;

export interface DocumentKind<T extends { version: number }> {
  file: string;
  schema: z.ZodType<T>;
  empty(): T;
}

/** Where state is kept, and the command that is using it. */
export interface StateFolder {
  path: string;
  purpose: string;
}

/** One versioned JSON file. Reading needs no lock, because a write replaces the whole file at once. */
export class StoredDocument<T extends { version: number }> {
  private readonly folder: StateFolder;
  private readonly kind: DocumentKind<T>;

  constructor(folder: StateFolder, kind: DocumentKind<T>) {
    this.folder = folder;
    this.kind = kind;
  }

  async read(): Promise<T> {
    return (await this.open()).data;
  }

  /** Reads, changes and writes under the lock. If `change` throws, nothing is written. */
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
      const db = await this.open();
      const result = change(db.data);
      await db.write();
      return result;
    } finally {
      release();
    }
  }

  private async open(): Promise<Low<T>> {
    const db = new Low(checkedFile(join(this.folder.path, this.kind.file), this.kind), this.kind.empty());
    await db.read();
    return db;
  }
}

/** lowdb's own adapter has no fsync, resets the file's mode, and takes any JSON for valid. */
function checkedFile<T extends { version: number }>(path: string, kind: DocumentKind<T>): Adapter<T> {
  return {
    async read() {
      let data: unknown;
      try {
        data = JSON.parse(retryingIfHeld(() => readFileSync(path, "utf8")).replace(/^\ufeff/, ""));
      } catch (error) {
        if (systemCodeOf(error) === "ENOENT") return null;
        // JSON errors quote the file, which holds private text.
        throw damaged(path, error instanceof SyntaxError ? "it is empty or not valid JSON" : reasonOf(error));
      }
      const version = (data as { version?: unknown } | null)?.version;
      if (typeof version === "number" && version > kind.empty().version) {
        throw new AppError(
          "STORE_DAMAGED",
          `${path} is from a newer version of linkedin (format ${version}). It was left as it is.`,
          "Upgrade linkedin to open it.",
        );
      }
      const parsed = kind.schema.safeParse(data);
      if (parsed.success) return parsed.data;
      throw damaged(path, `${parsed.error.issues[0]?.path.join(".") || "its content"} has the wrong form`);
    },
    async write(data) {
      replaceFile(path, `${JSON.stringify(data)}\n`);
    },
  };
}

function damaged(path: string, reason: string): AppError {
  return new AppError(
    "STORE_DAMAGED",
    `${path} is damaged: ${reason}. It was left as it is.`,
    "Restore it from a backup, or move it away to start afresh; what it recorded is then forgotten.",
  );
}
