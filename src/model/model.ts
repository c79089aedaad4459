import { setTimeout as sleep } from "node:timers/promises";
import type { ModelConfig } from "../config.ts";
import { AppError } from "../errors.ts";
import type { Log } from "../log.ts";
import { faultOf, refusesThinkingSwitch } from "./faults.ts";
import { providerReason } from "./provider-reason.ts";
import { type Exchange, recordingFetch } from "./transport.ts";
import type { Model, ModelReply, ModelRequest, Usage } from "./types.ts";

const RETRIES = 2;
const FIRST_BACKOFF_MS = 500;
const MAX_RETRY_AFTER_MS = 5000;
const OLLAMA_PORT = "11434";

type Outcome = { reply: ModelReply } | { reply?: undefined; exchange: Exchange; timedOut: boolean };

/** Qwen and Ollama's models think unless they are told not to, slowly. Others may refuse to be told. */
function thinksByDefault({ provider, baseUrl }: ModelConfig): boolean {
  const { hostname, port } = new URL(baseUrl);
  return provider === "dashscope" || hostname.endsWith(".aliyuncs.com") || port === OLLAMA_PORT;
}

/** The configured model. Every attempt is added to `usage`. Its libraries load at the first call. */
export function createModel(config: ModelConfig, context: { usage: Usage; log: Log; signal: AbortSignal }): Model {
  const { usage, log, signal } = context;
  const firstGuess = thinksByDefault(config);
  let stopsThinking = firstGuess;

  const send = async (request: ModelRequest): Promise<Outcome> => {
    const client = await (config.provider === "openai" ? import("./openai-client.ts") : import("./claude-client.ts"));
    const exchange: Exchange = {};
    // The SDKs' own time-outs do not cover a body that stalls.
    const timeout = AbortSignal.timeout(config.timeoutMs);
    const ended = new AbortController();
    const connection = {
      fetch: recordingFetch(exchange, config),
      signal: AbortSignal.any([signal, timeout, ended.signal]),
      stopsThinking,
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

  /** Where the guess about thinking proves wrong, it is changed, once, and the request is sent again. */
  const attempt = async (request: ModelRequest): Promise<Outcome> => {
    const outcome = await send(request);
    const wasWrong = outcome.reply
      ? !stopsThinking && outcome.reply.onlyThought
      : stopsThinking && refusesThinkingSwitch(outcome.exchange);
    if (!wasWrong || stopsThinking !== firstGuess) return outcome;
    stopsThinking = !firstGuess;
    return send(request);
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
