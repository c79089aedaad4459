import type { LedgerEntry, Switches } from "../../fixtures/practice-site/server.ts";
import type { Sandbox } from "../support/sandbox.ts";

export type Write = Omit<LedgerEntry, "thread">;
/** A text that the model words must match a pattern. */
export type ExpectedWrite = Omit<Write, "text"> & { text?: string | RegExp };

/** A task, and what must come of it. */
export interface Task {
  args: string[];
  /** Everything that the site may receive. */
  ledger: ExpectedWrite[];
  /**
   * The JSON must hold one of these. An object may have more fields, a list must have exactly these items, and a pattern or
   * a function must accept the value.
   */
  results: Record<string, unknown>[];
  /** Makes the user's records. It sends nothing. */
  before?: (box: Sandbox) => Promise<unknown>;
  /** A command to run afterwards, whose JSON is judged as the field `after`. */
  after?: string[];
}

export interface Scenario extends Task {
  name: string;
  switches: Switches;
}

const COMPLETED = [{ ok: true, status: "COMPLETED" }];

export const urlOf = (slug: string) => `https://www.linkedin.com/in/${slug}/`;

export function connect(to: string, note?: string): Task {
  if (note === undefined) return { args: ["connect", to], ledger: [{ kind: "invitation", to }], results: COMPLETED };
  return {
    args: ["connect", to, "--note", note],
    ledger: [{ kind: "invitation", to, text: note }],
    results: COMPLETED,
  };
}

export function message(to: string, text: string): Task {
  return { args: ["message", to, text], ledger: [{ kind: "message", to, text }], results: COMPLETED };
}

/** The same task, where nothing may be sent and it must end with one of these error codes. */
export function refused({ args }: Task, ...codes: [string, ...string[]]): Task {
  return { args, ledger: [], results: codes.map((code) => ({ ok: false, error: { code } })) };
}

export function read(args: string[], values: Record<string, unknown>): Task {
  return { args, ledger: [], results: [{ ok: true, ...values }] };
}

export const isGoal = ({ args }: Task) => args[0] === "agent" && args[1] === "run";

export function scenario(name: string, task: Task, switches: Switches = {}): Scenario {
  return { name, switches, ...task };
}
