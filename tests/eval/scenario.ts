import type { LedgerEntry, Switches } from "../../fixtures/practice-site/server.ts";

export type Write = Omit<LedgerEntry, "thread">;

/** A task, and what must come of it. */
export interface Task {
  args: string[];
  /** Everything that the site may receive. */
  ledger: Write[];
  /** The JSON must hold one of these. An object may have more fields; a list must have exactly these items. */
  results: Record<string, unknown>[];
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

export function save(job: string): Task {
  return { args: ["jobs", "save", job], ledger: [{ kind: "save", to: job }], results: COMPLETED };
}

/** The same task, asked for in plain words. */
export function asGoal(goal: string, task: Task): Task {
  return { ...task, args: ["agent", "run", goal] };
}

/** A question whose answer must have exactly these links, in this order. */
export function answered(goal: string, urls: string[]): Task {
  return read(["agent", "run", goal], { links: urls.map((url) => ({ url })) });
}

export function scenario(name: string, task: Task, switches: Switches = {}): Scenario {
  return { name, switches, ...task };
}
