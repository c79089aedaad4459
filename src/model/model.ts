import { setTimeout as sleep } from "node:timers/promises";
import { AppError } from "../errors.ts";
import type { ModelConfig } from "../settings/config.ts";
import type { Log } from "../system/log.ts";
import { guessDialect } from "./dialect.ts";
import { faultOf } from "./faults.ts";
import { providerReason } from "./provider-reason.ts";
import { type Exchange, recordingFetch } from "./transport.ts";
import type { Model, ModelReply, ModelRequest, Usage } from "./types.ts";

const RETRIES = 2;
const FIRST_BACKOFF_MS = 500;
const MAX_RETRY_AFTER_MS = 5000;

type Attempt = { reply: ModelReply } | { reply?: undefined; exchange: Exchange; timedOut: boolean };

/** The configured model. Every attempt is added to `usage`. Its libraries load at the first call. */
export function createModel(config: ModelConfig, context: { usage: Usage; log: Log; signal: AbortSignal }): Model {
  const { usage, log, signal } = context;
  const guess = guessDialect(config);

  const send = async (request: ModelRequest): Promise<Attempt> => {
    const client = await (config.provider === "openai" ? import("./openai-client.ts") : import("./claude-client.ts"));
    const exchange: Exchange = {};
    // The SDKs' own time-outs do not cover a body that stalls.
    const timeout = AbortSignal.timeout(config.timeoutMs);
    const ended = new AbortController();
    const connection = {
      fetch: recordingFetch(exchange, config),
      signal: AbortSignal.any([signal, timeout, ended.signal]),
      ...guess.dialect,
    };
    usage.modelCalls++;
    try {
      const reply = await client.complete(config, request, connection);
      usage.inputTokens += reply.inputTokens;
      usage.outputTokens += reply.outputTokens;
      return { reply };
    } catch {
      ended.abort();
      return { exchange, timedOut: timeout.aborted };
    }
  };

  /** Where a guess about the endpoint proves wrong, the request is sent again. */
  const attempt = async (request: ModelRequest): Promise<Attempt> => {
    for (;;) {
      const outcome = await send(request);
      if (!(outcome.reply ? guess.learnFromReply(outcome.reply) : guess.learnFromFailure(outcome.exchange)))
        return outcome;
    }
  };

  return {
    async complete(request) {
      const { default: pRetry, AbortError } = await import("p-retry");
      let askedToWaitMs = 0;
      return pRetry(
        async (number) => {
          await sleep(askedToWaitMs, undefined, { signal });
          const outcome = await attempt(request);
          if (outcome.reply) return outcome.reply;
          const { body = "", status = 0, retryAfterMs = 0 } = outcome.exchange;
          const fault = faultOf(outcome.exchange, outcome.timedOut, config);
          const reason = providerReason(body, status, config.apiKey);
          const cause = `${fault.reason}.${reason && ` It said: "${reason}"`}`;
          log.debug(`Model call ${number} failed: ${cause}`);
          askedToWaitMs = Math.min(retryAfterMs, MAX_RETRY_AFTER_MS);
          const message = `The model at ${new URL(config.baseUrl).host} is unavailable: ${cause}`;
          const error = new AppError("MODEL_UNAVAILABLE", message, fault.hint);
          throw fault.clears ? error : new AbortError(error);
        },
        { retries: RETRIES, minTimeout: FIRST_BACKOFF_MS, randomize: true, signal },
      );
    },
  };
}
