/// <reference types="node" preserve="true" />

import { type WriteResult, writeJson } from "./actions/result.ts";
import { type App, createApp } from "./app.ts";
import { AppError, toAppError } from "./errors.ts";
import { pursueGoal } from "./goals/pursue.ts";
import { checkedArguments } from "./operations/arguments.ts";
import { callOperation, callWrite } from "./operations/call.ts";
import { type AnyOperation, entriesOf, type OPERATIONS } from "./operations/index.ts";
import type { Arguments } from "./operations/params.ts";
import { loadConfig } from "./settings/config.ts";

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

/** What came of a goal. Where it has prepared exactly one write, that write's fields stand in place of `status`. */
export interface GoalAnswer {
  status: "ANSWERED";
  /** The model's own words, and the links of what they name. */
  answer: string;
  links: { url: string; text: string }[];
  notDone: string[];
  /** What it has changed in the tracker. */
  changes: string[];
  actions: (PreparedWrite & { subjectBy: "user" | "model"; textBy?: "user" | "model" })[];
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
  execute(
    goal: string,
    options?: { allowConversations?: boolean },
  ): Promise<GoalAnswer | (Omit<GoalAnswer, "status"> & PreparedWrite)>;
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

async function pursue(app: App, goal: string, { allowConversations = false } = {}): ReturnType<Agent["execute"]> {
  const {
    answer = "",
    links,
    notDone,
    changes,
    writes,
    error,
  } = await pursueGoal(
    {
      app,
      mode: "auto",
      dryRun: false,
      write: (write, input) =>
        callWrite(write, app, "library", input)
          .then((result) => ({ json: { ...writeJson(result) }, error: result.error, write: prepared(result) }))
          .catch((failure) => ({ json: {}, error: toAppError(failure, app.signal), write: undefined })),
      allowsConversations: async () => allowConversations,
      onStep: () => undefined,
    },
    goal,
  );
  const actions = writes.flatMap(({ outcome, subjectBy, textBy }) =>
    outcome.write ? { ...outcome.write, subjectBy, textBy } : [],
  );
  const told = { answer, links, notDone, changes, actions };
  if (error && error.code !== "OUTCOME_UNKNOWN") throw Object.assign(error, { cause: told });
  const [only, other] = actions;
  return only && !other ? { ...told, ...only } : { ...told, status: "ANSWERED" };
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
  return {
    ...calls,
    execute: (goal, options) => pursue(app, goal, options).catch(fail),
    connect: (url, note) => calls.prepareConnectionRequest({ url, note }),
    sendMessage: (url, text) => calls.prepareMessage({ url, text }),
  };
}
