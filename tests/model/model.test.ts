import { delay, HttpResponse, http } from "msw";
import { setupServer } from "msw/node";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { planReplySchema } from "../../src/agent/plan.ts";
import type { ModelConfig } from "../../src/config.ts";
import { createModel } from "../../src/model/model.ts";
import { askForJson } from "../../src/model/reply.ts";
import { SILENT } from "../support/in-process.ts";
import { KEY } from "../support/model-endpoint.ts";

const ORIGIN = "http://127.0.0.1:9";
const REQUEST = { system: "System", messages: [{ role: "user" as const, content: "User" }] };
const PLAN = '{"actions":[{"type":"scroll"}]}';
const server = setupServer();

beforeAll(() => server.listen({ onUnhandledRequest: "error" }));
afterEach(() => {
  server.resetHandlers();
  vi.unstubAllEnvs();
});
afterAll(() => server.close());

function endpoint(
  provider: ModelConfig["provider"],
  answer: (call: number) => Response | Promise<Response>,
  timeoutMs = 20_000,
) {
  const seen: { path: string; headers: Record<string, string>; body: unknown }[] = [];
  server.use(
    http.all(`${ORIGIN}/*`, async ({ request }) => {
      const call = {
        path: new URL(request.url).pathname,
        headers: Object.fromEntries(request.headers),
        body: await request.json(),
      };
      return answer(seen.push(call) - 1);
    }),
  );
  const usage = { modelCalls: 0, inputTokens: 0, outputTokens: 0 };
  const config = { provider, baseUrl: `${ORIGIN}/base/v1`, apiKey: KEY, model: "a-model", timeoutMs };
  return { seen, usage, model: createModel(config, { usage, log: SILENT, signal: new AbortController().signal }) };
}

const PROTOCOLS = [
  {
    provider: "dashscope" as const,
    path: "/base/v1/messages",
    reply: (text: string, whole = true) =>
      HttpResponse.json({
        content: [
          { type: "thinking", thinking: "Hmm", signature: "" },
          { type: "text", text },
        ],
        stop_reason: whole ? "end_turn" : "max_tokens",
        usage: { input_tokens: 2, cache_read_input_tokens: 5, output_tokens: 3 },
      }),
  },
  {
    provider: "openai" as const,
    path: "/base/v1/chat/completions",
    reply: (content: string, whole = true) =>
      HttpResponse.json({
        choices: [{ message: { content }, finish_reason: whole ? "stop" : "length" }],
        usage: { prompt_tokens: 7, completion_tokens: 3 },
      }),
  },
];

describe.each(PROTOCOLS)("with $provider", ({ provider, path, reply }) => {
  test("a request goes to the right path with our key alone, and its tokens are counted", async () => {
    for (const name of ["ANTHROPIC_API_KEY", "OPENAI_API_KEY", "OPENAI_ORG_ID"]) vi.stubEnv(name, "foreign");
    for (const name of ["ANTHROPIC_CUSTOM_HEADERS", "OPENAI_CUSTOM_HEADERS"])
      vi.stubEnv(name, "X-Secret: foreign\nAuthorization: Bearer foreign");
    const { model, seen, usage } = endpoint(provider, () => reply("Hello"));
    expect((await model.complete(REQUEST)).text).toBe("Hello");
    expect(seen).toMatchObject([{ path, headers: { authorization: `Bearer ${KEY}` }, body: { model: "a-model" } }]);
    expect(JSON.stringify(seen)).not.toContain("foreign");
    expect(usage).toEqual({ modelCalls: 1, inputTokens: 7, outputTokens: 3 });
  });

  test("a reply that was cut off is not used, however whole it looks", async () => {
    const { model, seen } = endpoint(provider, () => reply(PLAN, false));
    expect((await askForJson(model, REQUEST, planReplySchema, String)).ok).toBe(false);
    expect(seen).toHaveLength(2);
  });

  test("a rate limit is retried", async () => {
    const limited = () => HttpResponse.json({ message: "Requests rate limit exceeded" }, { status: 429 });
    const { model, seen } = endpoint(provider, (call) => (call === 0 ? limited() : reply("Hello")));
    expect((await model.complete(REQUEST)).text).toBe("Hello");
    expect(seen).toHaveLength(2);
  });

  test.each([
    ["a wrong key", 401, "{}", /refused the key/],
    ["an unpaid account", 400, '{"code":"Arrearage","message":"Access denied"}', /unpaid/],
    ["a spent quota", 429, '{"error":{"message":"month allocated quota exceeded"}}', /quota is spent/],
    [
      "no credit",
      429,
      '{"error":{"code":"insufficient_quota","message":"check your plan and billing details"}}',
      /out of credit/,
    ],
    ["a web page", 200, "<html></html>", /not a model's reply/],
    ["a reply over the size limit", 200, "x".repeat(1_100_000), /too large/],
  ])("%s is not retried, and is named", async (_name, status, body, message) => {
    const { model, seen } = endpoint(provider, () => new HttpResponse(body, { status }));
    await expect(model.complete(REQUEST)).rejects.toMatchObject({
      code: "MODEL_UNAVAILABLE",
      message: expect.stringMatching(message),
    });
    expect(seen).toHaveLength(1);
  });
});

test("an endpoint that never answers is given up on", async () => {
  const { model } = endpoint("openai", () => delay("infinite").then(() => HttpResponse.error()), 200);
  await expect(model.complete(REQUEST)).rejects.toThrow(/did not answer in time/);
});
