import { randomBytes } from "node:crypto";
import { uptime } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import { keyedHash } from "../approval/hash.ts";
import { approvedBy } from "../approval/permit.ts";
import { AppError, reasonOf } from "../errors.ts";
import { type StateFolder, StoredDocument } from "../store/document.ts";
import { isAlive } from "../store/process-identity.ts";
import type { Log } from "../system/log.ts";
import { say, step } from "../text/advice.ts";
import { type Action, actionSchema, doubt, isOpen, moveTo, type Status, toStored } from "./action.ts";
import { type AuditEvent, type AuditReport, appendAudit, EMPTY_HEAD, readAudit } from "./audit.ts";
import { upgradeActions } from "./upgrade.ts";

const bookSchema = z.object({
  version: z.literal(3),
  /** Seals approvals, and keys the audit log's hashes. */
  key: z.string().min(32),
  auditHead: z.object({ seq: z.number(), hash: z.string() }),
  actions: z.array(actionSchema),
});

type BookData = z.infer<typeof bookSchema>;

/** The actions while they are locked. Each change to one is made through `move` or `note`, which log it. */
export interface Entries {
  key: string;
  /** Those that neither wait nor run are frozen. `get` and `editable` give one that can be changed. */
  actions: Action[];
  get: (id: string) => Action;
  editable: (action: Action) => Action;
  move: (action: Action, status: Status, error?: AppError) => void;
  note: (action: Action, event: string) => void;
}

/** How an execution ended. */
export interface Conclusion {
  status: Status;
  error?: AppError;
  found?: Partial<Action>;
}

const RETRY_MS = 1000;
/** Clocks are corrected by a little all the time. */
const CLOCK_SLACK_MS = 5000;

/**
 * The conclusions that this process has not been able to store, by the action's id. A server lives on, so nobody else
 * would ever settle those actions.
 */
const unstored = new Map<string, Conclusion>();

/** The stored actions, and the audit log that follows them. */
export class ActionBook {
  /** A dry run stores only what has been sent in spite of it. */
  readonly isDryRun: boolean;
  private readonly document: StoredDocument<BookData>;
  private readonly auditPath: string;
  private readonly log: Log;

  constructor(folder: StateFolder, log: Log, isDryRun = false) {
    this.isDryRun = isDryRun;
    const empty = (): BookData => ({
      version: 3,
      key: randomBytes(32).toString("hex"),
      auditHead: EMPTY_HEAD,
      actions: [],
    });
    // Copying a long history for each change would double the cost of a write.
    const copy = (data: BookData): BookData => ({
      ...data,
      actions: data.actions.map((action) =>
        isOpen(action) || action.status === "EXECUTING" ? structuredClone(action) : action,
      ),
    });
    this.document = new StoredDocument(folder, {
      file: "actions.json",
      schema: bookSchema,
      empty,
      copy,
      upgrade: upgradeActions,
    });
    this.auditPath = join(folder.path, "audit.jsonl");
    this.log = log;
  }

  /** The actions as they truly stand: those that have expired, or whose process has died, are settled first. */
  async read(): Promise<Pick<Entries, "key" | "actions">> {
    const data = await this.document.read();
    if (!data.actions.some(isDue)) return data;
    try {
      return await this.change((entries) => entries, "optional");
    } catch (error) {
      if (!(error instanceof AppError && error.code === "STORE_UNWRITABLE")) throw error;
      // Settling follows from what is stored, so a folder that cannot be written is still read truly.
      this.log.debug(error.message);
      const settled = structuredClone(data);
      settleDue(settled.actions, changeStatus);
      return settled;
    }
  }

  /** Stores how an execution ended. If that fails, it warns, and goes on trying for as long as the process lives. */
  async conclude(id: string, conclusion: Conclusion): Promise<void> {
    unstored.set(id, conclusion);
    const attempt = async (): Promise<void> => {
      if (unstored.has(id)) await this.change(() => undefined, "optional");
    };
    const retry = (): void => void setTimeout(() => void attempt().catch(retry), RETRY_MS).unref();
    try {
      await attempt();
    } catch (failure) {
      this.log.warn(`The outcome could not be stored. ${reasonOf(failure)}`);
      retry();
    }
  }

  /** Keeps why an action that waits has not gone ahead, for every surface to show. Without an error, it may now. */
  async noteTrouble(id: string, error: AppError | undefined): Promise<void> {
    const store = ({ get }: Entries): void => {
      if (isOpen(get(id))) get(id).error = error && toStored(error);
    };
    await this.change(store, "optional").catch((failure) => this.log.debug(reasonOf(failure)));
  }

  /** By its id, or a prefix that only it has. */
  async find(id: string): Promise<Action> {
    return (await this.lookUp(id)).action;
  }

  /** One action, with the key and all the actions as they stood in the same reading. */
  async lookUp(id: string): Promise<Pick<Entries, "key" | "actions"> & { action: Action }> {
    const { key, actions } = await this.read();
    return { key, actions, action: findAction(actions, id) };
  }

  /** With `audit` optional, a log that cannot be written does not stop the truth from being stored. */
  async change<T>(change: (entries: Entries) => T, audit: "required" | "optional" = "required"): Promise<T> {
    let concluded: string[] = [];
    const changed = await this.document.update((data) => {
      const { key, actions } = data;
      const events: AuditEvent[] = [];
      const note = (action: Action, event: string): void => {
        const at = new Date().toISOString();
        action.updatedAt = at;
        const [subject, plan] = [keyedHash(key, action.subject.url), keyedHash(key, action.plan.hash)];
        const by = event === "CONFIRMED" && action.approval ? approvedBy(action.approval) : undefined;
        events.push({ at, actionId: action.id, event, code: action.error?.code, approvedBy: by, subject, plan });
      };
      const move = (action: Action, status: Status, error?: AppError): void => {
        changeStatus(action, status, error);
        note(action, status);
      };
      concluded = [...unstored.keys()].filter((id) => actions.some((action) => action.id === id));
      settleDue(actions, move);
      const editable = (action: Action): Action => {
        if (!Object.isFrozen(action)) return action;
        const copy = structuredClone(action);
        actions[actions.indexOf(action)] = copy;
        return copy;
      };
      const result = change({ key, actions, get: (id) => editable(findAction(actions, id)), editable, move, note });
      try {
        if (events.length > 0) data.auditHead = appendAudit(this.auditPath, data.auditHead, events);
      } catch (error) {
        if (audit === "required") throw error;
        this.log.warn(reasonOf(error));
      }
      return result;
    });
    for (const id of concluded) unstored.delete(id);
    return changed;
  }

  async audit(actionId: string | undefined): Promise<AuditReport & { path: string }> {
    const { auditHead } = await this.document.read();
    const report = await readAudit(
      this.auditPath,
      auditHead,
      (entry) => actionId === undefined || entry.actionId === actionId,
    );
    // A change that another command was storing meanwhile is not one that was lost.
    if (report.notStored.length > 0 && (await this.document.read()).auditHead.seq !== auditHead.seq)
      return this.audit(actionId);
    return { ...report, path: this.auditPath };
  }
}

function changeStatus(action: Action, status: Status, error?: AppError): void {
  moveTo(action, status);
  action.error = error && toStored(error);
}

function settleDue(actions: Action[], move: Entries["move"]): void {
  for (const action of actions.filter(isDue)) {
    const { status, error, found } = (action.status === "EXECUTING" && unstored.get(action.id)) || settlement(action);
    move(Object.assign(action, found), status, error);
  }
}

function isDue(action: Action): boolean {
  if (action.status === "EXECUTING") return unstored.has(action.id) || !isAlive(action.runner ?? "");
  if (!isOpen(action)) return false;
  const { approval, approvedAt } = action;
  const expiry = Date.parse(approval?.expiresAt ?? action.expiresAt);
  if (expiry <= Date.now()) return true;
  if (!approval) return false;
  if (!approvedAt) return true;
  // A clock that has been set back, or a restart, hides how old an approval is.
  const given = Date.parse(approvedAt.time);
  const ages = [Date.now() - given, (uptime() - approvedAt.uptime) * 1000];
  return ages.some((age) => age < -CLOCK_SLACK_MS || age >= expiry - given);
}

function settlement(action: Action): Conclusion {
  const hint = say`Prepare it again with ${step("actions prepare", action.id)}.`;
  if (isOpen(action)) {
    const what = action.status === "CONFIRMED" ? "Its approval" : "The action";
    return { status: "EXPIRED", error: new AppError("EXPIRED", `${what} has expired.`, hint) };
  }
  if (action.marker)
    return {
      status: "OUTCOME_UNKNOWN",
      error: doubt("Its command was cut off at the step that sends."),
    };
  return {
    status: "FAILED",
    error: new AppError("NOT_SENT", "Its command was cut off.", hint),
  };
}

function findAction(actions: Action[], id: string): Action {
  const prefix = id.trim().toLowerCase();
  const [action, rival] = actions.filter((candidate) => candidate.id.startsWith(prefix));
  const hint = say`See the ids with ${step("actions list")}.`;
  if (!prefix) throw new AppError("INVALID_INPUT", "The action's id is empty.", hint);
  if (rival) throw new AppError("INVALID_INPUT", `Several actions have an id that starts with ${prefix}.`, hint);
  if (!action) throw new AppError("NOT_FOUND", `There is no action ${JSON.stringify(id.slice(0, 64))}.`, hint);
  return action;
}
