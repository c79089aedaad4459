import { pursueGoal } from "./actions/goal.ts";
import { prepareAction } from "./actions/prepare.ts";
import { type App, createApp } from "./app.ts";
import { loadConfig } from "./config.ts";
import { toAppError } from "./errors.ts";
import { type Intent, parseIntent } from "./linkedin/tasks/index.ts";

export interface AgentOptions {
  /** Settings by name, over those of the environment and of `.env`. */
  env?: Record<string, string | undefined>;
  /** Stops a call that is running. */
  signal?: AbortSignal;
}

/** A write that has been planned. Nothing is sent until a human runs `linkedin confirm <actionId>` in a terminal. */
export interface PreparedWrite {
  /**
   * `CONFIRMED` only if the very same write was approved for later already. `COMPLETED` and `OUTCOME_UNKNOWN` only if
   * the site sent it, or may have, on a click that should only have opened its form.
   */
  status: "PENDING" | "CONFIRMED" | "ALREADY_DONE" | "COMPLETED" | "OUTCOME_UNKNOWN";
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

/** A call that fails rejects with an `Error` that has the `code` and the `hint` that the command would print. */
export interface Agent {
  /** Pursues a goal in plain words, as `linkedin agent run` does. It needs a model. */
  execute(goal: string): Promise<GoalAnswer | PreparedWrite>;
  connect(person: string, note?: string): Promise<PreparedWrite>;
  sendMessage(person: string, text: string): Promise<PreparedWrite>;
}

async function prepare(app: App, intent: Intent): Promise<PreparedWrite> {
  const request = { intent, again: false, dryRun: false, mode: "auto" } as const;
  const { status, actionId, subject, evidence, plan } = await prepareAction(app, request);
  return {
    status: status as PreparedWrite["status"],
    actionId,
    subject: { name: subject.name, url: subject.url },
    evidence,
    plan: plan && { hash: plan.hash, source: plan.source },
  };
}

/** Each call starts the browser and closes it again, so there is nothing to dispose of. */
export function createAgent({ env, signal = new AbortController().signal }: AgentOptions = {}): Agent {
  const config = loadConfig({ ...process.env, ...env });
  const quiet = (): void => undefined;
  const app = createApp({ config, purpose: "library", signal, log: { progress: quiet, debug: quiet, warn: quiet } });
  const call = async <T>(work: () => Promise<T>): Promise<T> => {
    try {
      return await work();
    } catch (error) {
      throw toAppError(error, signal);
    }
  };
  return {
    execute: (goal) =>
      call(async () => {
        const found = await pursueGoal(app, goal);
        return "intent" in found
          ? prepare(app, found.intent)
          : { status: "ANSWERED", answer: found.answer, links: found.links };
      }),
    connect: (person, note) => call(() => prepare(app, parseIntent("connect", person, note))),
    sendMessage: (person, text) => call(() => prepare(app, parseIntent("message", person, text))),
  };
}
