import { text } from "node:stream/consumers";
import { serve } from "./pages/server.ts";

export const KEY = "sk-made-up-for-tests";

/** A reply's text, a plan to send as JSON, or a whole HTTP answer. */
export type Reply = string | { actions: unknown[]; status?: string } | { http: number; body?: string };

export const click = (name: string, role = "button") => ({ type: "click", role, name });
export const TYPE = { type: "type", role: "textbox", text: "{{text}}" };
export const plan = (...actions: unknown[]) => ({
  reasoning: "Scripted.",
  expectedOutcome: "Sent.",
  status: "in_progress",
  actions,
});

/** A loopback endpoint in Anthropic's protocol. `replyTo` gets each request's body, and its number from 0.
 * Requests for words are kept and answered apart, by default with none. */
export async function serveModel(
  replyTo: (body: string, call: number) => Reply | Promise<Reply>,
  wordsFor: (request: string) => unknown[] = () => [],
) {
  const bodies: string[] = [];
  const wordRequests: string[] = [];
  const answerWords = (body: string) => {
    const request: string = JSON.parse(body).messages[0].content;
    wordRequests.push(request);
    return JSON.stringify({ words: wordsFor(request) });
  };
  const server = await serve((request, response) => {
    void text(request).then(async (body) => {
      const reply = body.includes("You name the labels")
        ? answerWords(body)
        : await replyTo(body, bodies.push(body) - 1);
      if (typeof reply === "object" && "http" in reply) return response.writeHead(reply.http).end(reply.body);
      const content = [{ type: "text", text: typeof reply === "string" ? reply : JSON.stringify(reply) }];
      const message = { content, stop_reason: "end_turn", usage: { input_tokens: 100, output_tokens: 10 } };
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(message));
    });
  });
  return { ...server, bodies, wordRequests, settings: { DASHSCOPE_API_KEY: KEY, DASHSCOPE_BASE_URL: server.url } };
}
