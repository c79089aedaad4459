import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { createModel } from "../../src/model/model.ts";
import type { ProxyConfig } from "../../src/settings/config.ts";
import { SILENT } from "../support/in-process.ts";
import { KEY, serveModel } from "../support/model-endpoint.ts";

/** A model, and a proxy that forwards nothing: it answers a plain request itself, and refuses a tunnel. */
async function network() {
  const endpoint = await serveModel(() => "Direct");
  const seen: { line: string; headers: object }[] = [];
  const proxy = createServer(({ method, url, headers }, response) => {
    seen.push({ line: `${method} ${url}`, headers });
    response.end(JSON.stringify({ content: [{ type: "text", text: "Proxied" }] }));
  }).on("connect", ({ method, url, headers }, socket) => {
    seen.push({ line: `${method} ${url}`, headers });
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    endpoint.close();
    proxy.close().closeAllConnections();
  });
  const ask = (baseUrl: string, settings: Partial<ProxyConfig>) =>
    createModel(
      {
        provider: "anthropic",
        baseUrl,
        apiKey: KEY,
        model: "a-model",
        timeoutMs: 20_000,
        proxy: { httpsProxy: "", httpProxy: "", noProxy: "", ...settings },
      },
      { usage: { modelCalls: 0, inputTokens: 0, outputTokens: 0 }, log: SILENT, signal: new AbortController().signal },
    ).complete({ system: "System", messages: [{ role: "user", content: "User" }] });
  return { endpoint, seen, ask, address: `http://me:hush@127.0.0.1:${(proxy.address() as AddressInfo).port}` };
}

test("a call goes through the proxy, unless NO_PROXY names its host", async () => {
  const { endpoint, seen, ask, address } = await network();
  expect((await ask(endpoint.url, { httpProxy: address })).text).toBe("Proxied");
  expect((await ask(endpoint.url, { httpProxy: address, noProxy: "example.com,127.0.0.1" })).text).toBe("Direct");
  expect(seen.map(({ line }) => line)).toEqual([`POST ${endpoint.url}/v1/messages`]);
});

test("an HTTPS call asks for a tunnel without showing the key, and a refusal is named", async () => {
  const { endpoint, seen, ask, address } = await network();
  const { host } = new URL(endpoint.url);
  const error = await ask(`https://${host}`, { httpsProxy: address }).catch((thrown) => thrown);
  expect(error).toMatchObject({
    message: expect.stringContaining("the proxy answered HTTP 403"),
    hint: expect.stringContaining("HTTPS_PROXY"),
  });
  expect(JSON.stringify(error)).not.toContain("hush");
  expect(seen[0]).toMatchObject({
    line: `CONNECT ${host}`,
    headers: { "proxy-authorization": `Basic ${btoa("me:hush")}` },
  });
  expect(JSON.stringify(seen)).not.toContain(KEY);
});
