import type { ModelConfig } from "../../src/settings/config.ts";

export interface Usage {
  modelCalls: number;
  inputTokens: number;
  outputTokens: number;
}

/** The model that one scenario talks to. */
export interface Endpoint {
  settings: Record<string, string>;
  /** The endpoint's own count, where it keeps one. */
  usage?: Usage;
  close?(): void;
}

export function providerEndpoint({ provider, apiKey, baseUrl, model, timeoutMs }: ModelConfig): Endpoint {
  const prefix = provider === "dashscope" ? "DASHSCOPE" : "LLM";
  return {
    settings: {
      LLM_PROVIDER: provider,
      LLM_TIMEOUT_MS: String(timeoutMs),
      [`${prefix}_API_KEY`]: apiKey,
      [`${prefix}_BASE_URL`]: baseUrl,
      [`${prefix}_MODEL`]: model,
    },
  };
}
