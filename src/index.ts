/// <reference types="node" preserve="true" />

import type { WriteResult } from "./actions/result.ts";
import { type App, createApp } from "./app.ts";
import { AppError, toAppError } from "./errors.ts";
import { checkedArguments } from "./operations/arguments.ts";
import { callOperation, callWrite, prepareIntent } from "./operations/call.ts";
import { type AnyOperation, entriesOf, GOAL_VERBS, type OPERATIONS } from "./operations/index.ts";
import type { Arguments } from "./operations/params.ts";
import { loadConfig } from "./settings/config.ts";
import { pursueGoal } from "./workflows/goal.ts";

export { AppError, type ErrorCode } from "./errors.ts";

export interface AgentOptions {
  /** Settings by name, over those of the environment and of `.env`. */
  env?: Record<string, string | undefined>;
  /** Stops a call that is running. */
  signal?: AbortSignal;
}

const PREPARED = ["PENDING", "CONFIRMED", "ALREADY_DONE", "COMPLETED", "OUTCOME_UNKNOWN"] as const;

/** A write that has been planned. Nothing is sent until a human runs `linkedin confirm <actionId>` in a terminal. */
export interface PreparedWrite {
  /**
   * `CONFIRMED` only if the very same write was approved for later already. `COMPLETED` and `OUTCOME_UNKNOWN` only if
   * the site sent it, or may have, on a click that should only have opened its form.
   */
  status: (typeof PREPARED)[number];
  actionId?: string;
  subject: { name: string; url: string };
  /** What shows that it is done already. */
  evidence?: string;
  plan?: { hash: string; source: string };
}

/** The model's answer to a question, with the links that it rests on. */
export interface GoalAnswer {
  status: "ANSWERED";
  answer: string;
  links: { url: string; text: string }[];
}

type Table = typeof OPERATIONS;
type ResultOf<Entry> = Entry extends { effect: "prepare" }
  ? PreparedWrite
  : Entry extends { json?(out: never): infer Json }
    ? Awaited<Json>
    : never;
type Call<Given, Result> = object extends Given
  ? (given?: Given) => Promise<Result>
  : (given: Given) => Promise<Result>;
type Calls = { [Name in keyof Table]: Call<Arguments<Table[Name]["params"]>, ResultOf<Table[Name]>> };

/** A call that fails rejects with an `AppError`, which has the `code` and the `hint` that the command would print. */
export interface Agent extends Calls {
  /** Pursues a goal in plain words, as `linkedin agent run` does. It needs a model. */
  execute(goal: string): Promise<GoalAnswer | PreparedWrite>;
  connect(person: string, note?: string): Promise<PreparedWrite>;
  sendMessage(person: string, text: string): Promise<PreparedWrite>;
}

function prepared({ status, actionId, subject, evidence, plan, error }: WriteResult): PreparedWrite {
  const known = PREPARED.find((candidate) => candidate === status);
  if (!known) throw error ?? new AppError("WRONG_STATE", `Action ${actionId} is ${status}.`, "Prepare it again.");
  const { name, url } = subject;
  return {
    status: known,
    actionId,
    subject: { name, url },
    evidence,
    plan: plan && { hash: plan.hash, source: plan.source },
  };
}

async function callEntry(entry: AnyOperation, app: App, given: unknown): Promise<object> {
  const input = checkedArguments(entry.params, given);
  if (entry.effect === "prepare") return prepared(await callWrite(entry, app, "library", input));
  const out = await callOperation(entry, app, "library", input);
  const { error, ...result }: { error?: AppError } = (await entry.json?.(out)) ?? out;
  if (error) throw Object.assign(error, { cause: result });
  return result;
}

/** Each call starts the browser and closes it again, so there is nothing to dispose of. */
export function createAgent({ env, signal = new AbortController().signal }: AgentOptions = {}): Agent {
  const config = loadConfig({ ...process.env, ...env });
  const quiet = (): void => undefined;
  const app = createApp({ config, purpose: "library", signal, log: { progress: quiet, debug: quiet, warn: quiet } });
  const fail = (error: unknown): never => {
    throw toAppError(error, signal);
  };
  const calls: Calls = Object.fromEntries(
    entriesOf().map(([name, entry]) => [name, (given = {}) => callEntry(entry, app, given).catch(fail)]),
  ) as never;
  const pursue: Agent["execute"] = async (goal) => {
    const found = await pursueGoal(app, goal, GOAL_VERBS);
    if ("intent" in found) return prepared(await prepareIntent(app, found.intent));
    return { status: "ANSWERED", answer: found.answer, links: found.links };
  };
  return {
    ...calls,
    execute: (goal) => pursue(goal).catch(fail),
    connect: (url, note) => calls.prepareConnectionRequest({ url, note }),
    sendMessage: (url, text) => calls.prepareMessage({ url, text }),
  };
}
