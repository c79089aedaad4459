import type { ModelConfig } from "../settings/config.ts";
import type { Exchange } from "./transport.ts";
import type { Dialect, ModelReply } from "./types.ts";

const OLLAMA_PORT = "11434";
/** Their reasoning models take only the newer name of the limit. Ollama takes only the older. */
const NEWER_LIMIT_HOST = /^api\.openai\.com$|\.(openai|services\.ai|cognitiveservices)\.azure\.(com|us|cn)$/;
const UNKNOWN_FIELD = /unsupported|not supported|unrecogni[sz]ed|unknown|not permitted|extra.(input|forbidden)/i;

/** Each `learn` says whether the dialect has changed. No change is made twice, so a request is resent three times at most. */
interface Guess {
  readonly dialect: Dialect;
  learnFromReply(reply: ModelReply): boolean;
  learnFromFailure(exchange: Exchange): boolean;
}

/** Guesses an endpoint's dialect from its address, and corrects that by its answers. */
export function guessDialect({ provider, baseUrl }: ModelConfig): Guess {
  const { hostname, port } = new URL(baseUrl);
  // Qwen and Ollama's models think unless they are told not to, slowly. Others may refuse to be told.
  const thinksByDefault = provider === "dashscope" || hostname.endsWith(".aliyuncs.com") || port === OLLAMA_PORT;
  const dialect: Dialect = {
    stopsThinking: thinksByDefault,
    limitField: NEWER_LIMIT_HOST.test(hostname) ? "max_completion_tokens" : "max_tokens",
  };
  let refusesSwitch = false;
  let mayRenameLimit = provider === "openai";
  return {
    dialect,
    learnFromReply({ onlyThought }) {
      if (!onlyThought || dialect.stopsThinking || refusesSwitch) return false;
      dialect.stopsThinking = true;
      return true;
    },
    learnFromFailure({ status, body = "" }) {
      if (status !== 400 && status !== 422) return false;
      if (mayRenameLimit && body.includes(dialect.limitField) && UNKNOWN_FIELD.test(body)) {
        dialect.limitField = dialect.limitField === "max_tokens" ? "max_completion_tokens" : "max_tokens";
        mayRenameLimit = false;
        return true;
      }
      // An endpoint that answered before the switch was added refuses the switch, in whatever words.
      if (!dialect.stopsThinking || (thinksByDefault && !/think|reasoning/i.test(body))) return false;
      dialect.stopsThinking = false;
      refusesSwitch = true;
      return true;
    },
  };
}
