import { request as forward } from "node:http";
import { text } from "node:stream/consumers";
import { serve } from "../support/pages/server.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { changesFor, type Drift } from "./changes.ts";

function changeBody(drift: Drift, type: string, body: string, path: string): string {
  if (/^text\/(css|javascript)/.test(type) || body === "") return body;
  const changes = changesFor(drift);
  if (type.startsWith("text/html")) return changes.markup(body);
  if (type.startsWith("text/plain")) return changes.markup(body, path);
  return JSON.stringify(JSON.parse(body), (key, value: unknown) => {
    if (typeof value !== "string") return value;
    if (key === "toast") return changes.text(value);
    return key === "markup" || key === "dialog" ? changes.markup(value) : value;
  });
}

/** A loopback server that passes every request to a practice site, and changes what comes back. */
export function serveChanged(siteUrl: string, drift: Drift) {
  const { hostname, port } = new URL(siteUrl);
  return serve((request, response) => {
    const { method, headers, url: path = "/" } = request;
    const onward = forward({ hostname, port, path, method, headers, agent: false }, (answer) => {
      const { "content-length": _length, connection: _connection, ...kept } = answer.headers;
      text(answer)
        .then((body) => changeBody(drift, kept["content-type"] ?? "", body, path))
        .then((body) => response.writeHead(answer.statusCode ?? 500, kept).end(body))
        .catch(() => response.destroy());
    });
    request.pipe(onward.on("error", () => response.destroy()));
  });
}

/** From now on the sandbox's commands see its site changed. `drift` is read on every request, so it can be altered. */
export async function drifted(box: Sandbox, drift: Drift): Promise<Sandbox> {
  const layer = await serveChanged(box.site.url, drift);
  box.env.LINKEDIN_BASE_URL = layer.url;
  const closeSite = box.site.close.bind(box.site);
  box.site.close = () => {
    layer.close();
    return closeSite();
  };
  return box;
}
