import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { KEY } from "../support/model-endpoint.ts";
import { serve } from "../support/pages/server.ts";
import { type Endpoint, providerEndpoint, type Usage } from "./endpoint.ts";

const POLL_MS = 500;
const TIMEOUT_MS = 3_600_000;

interface ModelRequest {
  system: string;
  messages: { role: string; content: string }[];
}

const tokensIn = (content: string) => countTokens(content, { disallowedSpecial: new Set() });

/**
 * Hands each request over as `NNN.request.md`, and returns the text of `NNN.reply.txt` as the model's reply.
 * A request that is the same as an earlier one gets that one's reply.
 */
export function createRelay(folder: string) {
  mkdirSync(folder, { recursive: true });
  if (readdirSync(folder).some((name) => /^(DONE|\d+\.(request\.md|reply\.txt))$/.test(name))) {
    throw new Error(`${folder} holds an earlier run, whose replies would be taken for new ones. Name a new folder.`);
  }
  const largest = { bytes: 0, tokens: 0 };
  const numbers = new Map<string, string>();

  async function answer(body: string, response: ServerResponse, usage: Usage) {
    const { system, messages }: ModelRequest = JSON.parse(body);
    const parts = [{ role: "system", content: system }, ...messages];
    const inputTokens = parts.reduce((sum, { content }) => sum + tokensIn(content), 0);
    largest.bytes = Math.max(largest.bytes, Buffer.byteLength(body));
    largest.tokens = Math.max(largest.tokens, inputTokens);
    usage.modelCalls++;
    usage.inputTokens += inputTokens;

    const request = parts.map(({ role, content }) => `===== ${role} =====\n${content}\n`).join("\n");
    const number = numbers.get(request) ?? String(numbers.size + 1).padStart(3, "0");
    if (!numbers.has(request)) {
      numbers.set(request, number);
      const draft = join(folder, `.${number}.tmp`);
      writeFileSync(draft, request);
      renameSync(draft, join(folder, `${number}.request.md`));
    }

    response.writeHead(200, { "content-type": "application/json" });
    const reply = await stableText(join(folder, `${number}.reply.txt`), response);
    if (reply === undefined) return;
    const outputTokens = tokensIn(reply);
    usage.outputTokens += outputTokens;
    response.end(
      JSON.stringify({
        content: [{ type: "text", text: reply }],
        stop_reason: "end_turn",
        usage: { input_tokens: inputTokens, output_tokens: outputTokens },
      }),
    );
  }

  return {
    largest,
    async openEndpoint(): Promise<Endpoint> {
      const usage = { modelCalls: 0, inputTokens: 0, outputTokens: 0 };
      const server = await serve((request, response) => {
        text(request)
          .then((body) => answer(body, response, usage))
          .catch((error: unknown) => {
            console.error("The relay failed:", error);
            response.destroy();
          });
      });
      const model = { apiKey: KEY, baseUrl: server.url, model: "relay", timeoutMs: TIMEOUT_MS };
      return { ...providerEndpoint({ provider: "anthropic", ...model }), usage, close: () => server.close() };
    },
    finish: () => writeFileSync(join(folder, "DONE"), ""),
  };
}

/** The file's text once it is not blank and has stopped changing, or nothing if the client leaves first. */
async function stableText(path: string, response: ServerResponse) {
  let previous = "";
  while (!response.destroyed) {
    const current = existsSync(path) ? readFileSync(path, "utf8") : "";
    if (current.trim() && current === previous) return current;
    previous = current;
    // Node's fetch gives up on an answer that is silent for five minutes, and JSON may start with spaces.
    response.write(" ");
    await sleep(POLL_MS);
  }
  return undefined;
}
