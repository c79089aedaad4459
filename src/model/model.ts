import { setTimeout as sleep } from "node:timers/promises";
import type { ModelConfig } from "../config.ts";
import { AppError } from "../errors.ts";
import type { Log } from "../log.ts";
import { faultOf } from "./faults.ts";
import { type Exchange, recordingFetch } from "./transport.ts";
import type { Model, Usage } from "./types.ts";

const RETRIES = 2;
const FIRST_BACKOFF_MS = 500;
const MAX_RETRY_AFTER_MS = 5000;

/** The configured model. Every attempt is added to `usage`. Its libraries load at the first call. */
export function createModel(config: ModelConfig, context: { usage: Usage; log: Log; signal: AbortSignal }): Model {
  const { usage, log, signal } = context;
  const prefix = config.provider === "dashscope" ? "DASHSCOPE" : "LLM";
  return {
    async complete(request) {
      const [client, { default: pRetry, AbortError }] = await Promise.all([
        config.provider === "openai" ? import("./openai-client.ts") : import("./claude-client.ts"),
        import("p-retry"),
      ]);
      let askedToWaitMs = 0;
      return pRetry(
        async (attempt) => {
          await sleep(askedToWaitMs, undefined, { signal });
          const exchange: Exchange = {};
          // The SDKs' own time-outs do not cover a body that stalls.
          const timeout = AbortSignal.timeout(config.timeoutMs);
          const ended = new AbortController();
          const connection = {
            fetch: recordingFetch(exchange, config.apiKey),
            signal: AbortSignal.any([signal, timeout, ended.signal]),
          };
          usage.modelCalls++;
          try {
            const reply = await client.complete(config, request, connection);
            usage.inputTokens += reply.inputTokens;
            usage.outputTokens += reply.outputTokens;
            return reply;
          } catch {
            ended.abort();
            const fault = faultOf(exchange, timeout.aborted, prefix);
            log.debug(`Model call ${attempt} failed: ${fault.reason}`);
            askedToWaitMs = Math.min(exchange.retryAfterMs ?? 0, MAX_RETRY_AFTER_MS);
            const message = `The model at ${new URL(config.baseUrl).host} is unavailable: ${fault.reason}.`;
            const error = new AppError("MODEL_UNAVAILABLE", message, fault.hint);
            throw fault.clears ? error : new AbortError(error);
          }
        },
        { retries: RETRIES, minTimeout: FIRST_BACKOFF_MS, randomize: true, signal },
      );
    },
  };
}
