import Anthropic from "@anthropic-ai/sdk";
import * as z from "zod";
import type { ModelConfig } from "../settings/config.ts";
import { type Connection, MAX_OUTPUT_TOKENS, type ModelReply, type ModelRequest } from "./types.ts";

const messageSchema = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().nullish() })),
  stop_reason: z.string().nullish(),
  usage: z
    .object({
      input_tokens: z.number().nullish(),
      cache_read_input_tokens: z.number().nullish(),
      cache_creation_input_tokens: z.number().nullish(),
      output_tokens: z.number().nullish(),
    })
    .nullish(),
});

/** One request in Anthropic's protocol, which Dashscope, Ollama and llama.cpp also speak. */
export async function complete(
  config: ModelConfig,
  request: ModelRequest,
  connection: Connection,
): Promise<ModelReply> {
  const isAnthropic = new URL(config.baseUrl).hostname === "api.anthropic.com";
  const client = new Anthropic({
    apiKey: config.apiKey,
    // The SDK adds /v1 itself.
    baseURL: config.baseUrl.replace(/(\/v1)?\/*$/, ""),
    maxRetries: 0,
    timeout: config.timeoutMs,
    logLevel: "off",
    fetch: connection.fetch,
    // Compatible servers know the protocol's older version and key header.
    defaultHeaders: isAnthropic ? {} : { "anthropic-version": "2023-06-01", "x-api-key": config.apiKey },
  });
  const answer = await client.messages.create(
    {
      model: config.model,
      max_tokens: MAX_OUTPUT_TOKENS,
      ...request,
      ...(connection.stopsThinking && { thinking: { type: "disabled" } }),
    },
    { signal: connection.signal },
  );
  const message = messageSchema.parse(answer);
  const { usage } = message;
  const text = message.content.map((block) => (block.type === "text" ? block.text : "")).join("");
  return {
    text,
    onlyThought: message.stop_reason === "max_tokens" && !text.trim(),
    finished: ["end_turn", "stop_sequence"].includes(message.stop_reason ?? "end_turn"),
    inputTokens:
      (usage?.input_tokens ?? 0) + (usage?.cache_read_input_tokens ?? 0) + (usage?.cache_creation_input_tokens ?? 0),
    outputTokens: usage?.output_tokens ?? 0,
  };
}
