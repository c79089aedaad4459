import { delay, HttpResponse, http } from "msw";
import { setupServer } from "msw/node";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { planReplySchema } from "../../src/agent/plan.ts";
import { guessDialect } from "../../src/model/dialect.ts";
import { createModel } from "../../src/model/model.ts";
import { askForJson } from "../../src/model/reply.ts";
import type { ModelConfig } from "../../src/settings/config.ts";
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
  settings: Partial<ModelConfig> = {},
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
  const config = {
    provider,
    baseUrl: `${ORIGIN}/base/v1`,
    apiKey: KEY,
    model: "a-model",
    timeoutMs: 20_000,
    ...settings,
  };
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

  test.each([
    { message: "Requests rate limit exceeded" },
    { error: { code: "insufficient_quota", message: "Check your plan and billing details: /error-code#token-limit" } },
  ])("the rate limit %j is retried", async (body) => {
    const limited = () => HttpResponse.json(body, { status: 429 });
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
    ["a spend limit", 400, '{"error":{"message":"You have reached your specified API usage limits."}}', /spend limit/],
    ["no workspace", 400, '{"error":{"message":"anthropic-workspace-id is required"}}', /needs a workspace/],
    ["an unknown model", 404, '{"error":"model \\u001b[2Jx\\nnot found"}', /It said: "model \[2Jx not found"$/],
    ["a flat error", 400, '{"code":"Bad","message":"No such region"}', /It said: "No such region"$/],
    ["a gateway's page", 403, "<html><title>Blocked by policy</title><p>Words", /It said: "Blocked by policy"$/],
    ["a quoted key", 401, `Bad key ${KEY}, sk-m***ests or ${KEY.slice(4)}`, /"Bad key \[key], \[key] or \[key]"$/],
    ["a very long reason", 400, "billing ".repeat(120_000), /It said: "(billing ){30}…"$/],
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

test("a model that can only think is asked again without the switch, and from then on", async () => {
  const refusal = HttpResponse.json({ message: "enable_thinking is restricted to True" }, { status: 400 });
  const { model, seen } = endpoint("dashscope", (call) => (call === 0 ? refusal : PROTOCOLS[0]!.reply("Hello")));
  expect([(await model.complete(REQUEST)).text, (await model.complete(REQUEST)).text]).toEqual(["Hello", "Hello"]);
  expect(seen.map(({ body }) => "thinking" in (body as object))).toEqual([true, false, false]);
});

test("a model that spends its whole reply on thinking is told not to think", async () => {
  const { model, seen } = endpoint("openai", (call) => PROTOCOLS[1]!.reply(call === 0 ? "" : "Hello", call > 0));
  expect((await model.complete(REQUEST)).text).toBe("Hello");
  expect(seen.map(({ body }) => (body as Record<string, unknown>).reasoning_effort)).toEqual([undefined, "none"]);
});

test.each(["thinking.type.disabled is not supported for this model", "Extra inputs are not permitted"])(
  "a model that thought too long, and refuses the switch with %j, is not sent it again",
  async (message) => {
    const { reply } = PROTOCOLS[0]!;
    const answers = [
      reply("", false),
      HttpResponse.json({ error: { message } }, { status: 400 }),
      reply("Hello"),
      reply("", false),
    ];
    const { model, seen } = endpoint("anthropic", (call) => answers[call]!);
    expect((await model.complete(REQUEST)).text).toBe("Hello");
    expect((await model.complete(REQUEST)).finished).toBe(false);
    expect(seen.map(({ body }) => "thinking" in (body as object))).toEqual([false, true, false, false]);
  },
);

test.each([
  ["https://a.openai.azure.com/openai/v1", "max_completion_tokens"],
  ["https://a.services.ai.azure.com/openai/v1", "max_completion_tokens"],
  ["https://api.openai.com/v1", "max_completion_tokens"],
  ["http://127.0.0.1:11434/v1", "max_tokens"],
])("at %s the limit on a reply is first called %s", (baseUrl, field) => {
  const config = { provider: "openai", baseUrl, apiKey: KEY, model: "a-model", timeoutMs: 1 } as const;
  expect(guessDialect(config).dialect.limitField).toBe(field);
});

test("a reasoning model behind any address gets the name of the limit that it asks for, and no endless resending", async () => {
  const message = "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead.";
  const refusal = () => HttpResponse.json({ error: { message } }, { status: 400 });
  const { model, seen } = endpoint("openai", (call) => (call === 1 ? PROTOCOLS[1]!.reply("Hello") : refusal()));
  expect((await model.complete(REQUEST)).text).toBe("Hello");
  await expect(model.complete(REQUEST)).rejects.toThrow("Unsupported parameter");
  expect(seen.map(({ body }) => "max_completion_tokens" in (body as object))).toEqual([false, true, true]);
});

test("a workspace is named where one is set", async () => {
  const { model, seen } = endpoint("anthropic", () => PROTOCOLS[0]!.reply("Hello"), { workspaceId: "wrkspc_1" });
  await model.complete(REQUEST);
  expect(seen[0]?.headers["anthropic-workspace-id"]).toBe("wrkspc_1");
});

test("an endpoint that never answers is given up on", async () => {
  const { model } = endpoint("openai", () => delay("infinite").then(() => HttpResponse.error()), { timeoutMs: 200 });
  await expect(model.complete(REQUEST)).rejects.toThrow(/did not answer in time/);
});
