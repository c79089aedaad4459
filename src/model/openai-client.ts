import OpenAI from "openai";
import * as z from "zod";
import type { ModelConfig } from "../settings/config.ts";
import { type Connection, MAX_OUTPUT_TOKENS, type ModelReply, type ModelRequest } from "./types.ts";

const choiceSchema = z.object({
  message: z.object({ content: z.string().nullish() }),
  finish_reason: z.string().nullish(),
});
const completionSchema = z.object({
  choices: z.tuple([choiceSchema], choiceSchema),
  usage: z.object({ prompt_tokens: z.number().nullish(), completion_tokens: z.number().nullish() }).nullish(),
});

/** One request in OpenAI's protocol. */
export async function complete(
  config: ModelConfig,
  request: ModelRequest,
  connection: Connection,
): Promise<ModelReply> {
  const host = new URL(config.baseUrl).hostname;
  const client = new OpenAI({
    apiKey: config.apiKey,
    baseURL: config.baseUrl,
    maxRetries: 0,
    timeout: config.timeoutMs,
    logLevel: "off",
    fetch: connection.fetch,
  });
  const answer = await client.chat.completions.create(
    {
      model: config.model,
      messages: [{ role: "system", content: request.system }, ...request.messages],
      [connection.limitField]: MAX_OUTPUT_TOKENS,
      ...(connection.stopsThinking &&
        (host.endsWith(".aliyuncs.com") ? { enable_thinking: false } : { reasoning_effort: "none" as const })),
    },
    { signal: connection.signal },
  );
  const { choices, usage } = completionSchema.parse(answer);
  const text = choices[0].message.content ?? "";
  return {
    text,
    onlyThought: choices[0].finish_reason === "length" && !text.trim(),
    finished: (choices[0].finish_reason ?? "stop") === "stop",
    inputTokens: usage?.prompt_tokens ?? 0,
    outputTokens: usage?.completion_tokens ?? 0,
  };
}
