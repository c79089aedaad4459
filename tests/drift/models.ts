import { request as requestByHttp } from "node:http";
import { request as requestByHttps } from "node:https";
import { buffer } from "node:stream/consumers";
import type { Term } from "../../src/linkedin/vocabulary/index.ts";
import type { Endpoint } from "../eval/endpoint.ts";
import { serveModel } from "../support/model-endpoint.ts";
import { serve } from "../support/pages/server.ts";
import type { Drift } from "./changes.ts";
import { speakerOf } from "./meaning.ts";

const asksForWords = (body: string) => body.includes("You name the labels");

/** A script in place of a model. It gives every right word that it is asked for, and nothing else. */
export async function standIn(drift: Drift): Promise<Endpoint> {
  const means = speakerOf(drift);
  function wordsFor(request: string) {
    const terms = [...request.matchAll(/^- (\w+): /gm)].map(([, term]) => term as Term);
    const labels = [...request.matchAll(/^- [\w ]+ (".*")$/gm)].map(([, label = ""]): string => JSON.parse(label));
    return terms.flatMap((term) => labels.filter((label) => means(term, label)).map((label) => ({ term, label })));
  }
  const model = await serveModel(() => "{}", wordsFor);
  return { settings: model.settings, close: () => model.close() };
}

/** The same model behind a loopback server that counts the calls, since a command's own count does not say what for. */
export async function counted(endpoint: Endpoint) {
  const [setting = "", baseUrl = ""] =
    Object.entries(endpoint.settings).find(([name]) => name.endsWith("_BASE_URL")) ?? [];
  const { origin, pathname, protocol, host } = new URL(baseUrl);
  const forward = protocol === "https:" ? requestByHttps : requestByHttp;
  const count = { calls: 0, wordCalls: 0 };
  const server = await serve((request, response) => {
    void buffer(request).then((body) => {
      count.calls++;
      if (asksForWords(body.toString())) count.wordCalls++;
      const options = { method: request.method, headers: { ...request.headers, host }, agent: false };
      const onward = forward(origin + request.url, options, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
      );
      response.on("close", () => onward.destroy());
      onward.on("error", () => response.destroy()).end(body);
    });
  });
  return {
    count,
    settings: { ...endpoint.settings, [setting]: server.url + pathname.replace(/\/$/, "") },
    close() {
      server.close();
      endpoint.close?.();
    },
  };
}
