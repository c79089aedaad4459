import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { AppError, reasonOf, systemCodeOf } from "../errors.ts";

const MAX_BODY_BYTES = 65_536;
const PORT_TRIES = 5;

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "X-Frame-Options": "DENY",
  "X-Content-Type-Options": "nosniff",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "Cache-Control": "no-store",
};

/** By method and name, as in `GET page.css`. The link itself is `GET `. */
export type Routes = Record<string, (response: ServerResponse, body: unknown) => unknown>;

export interface Loopback {
  origin: string;
  /** It holds a secret, without which nothing is served. */
  url: string;
  close(): void;
}

export function respond(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { "Content-Type": `${type}; charset=utf-8` }).end(body);
}

/** Serves `routes` to this computer alone, and only to their own page. */
export async function serveOnLoopback(routes: Routes): Promise<Loopback> {
  const prefix = `/${randomBytes(24).toString("hex")}/`;
  const { servers, port } = await listen();
  const host = `localhost:${port}`;
  const origin = `http://${host}`;

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { method, headers, url = "" } = request;
    const refuse = (status: number, why: string): void => respond(response, status, "text/plain", why);
    response.setHeaders(new Map(Object.entries(HEADERS)));
    // Any web page can make a name of its own lead here, or post here. It cannot forge these two headers.
    const isOwn = headers.origin === origin || (method === "GET" && headers.origin === undefined);
    if (headers.host !== host || !isOwn) return refuse(403, "This is served only to its own page, at localhost.");
    const given = Buffer.from(url.slice(0, prefix.length));
    const hasSecret = given.length === prefix.length && timingSafeEqual(given, Buffer.from(prefix));
    const route = hasSecret && routes[`${method} ${url.slice(prefix.length).split("?")[0]}`];
    if (!route) return refuse(404, "There is nothing here. Open the whole link that you were given.");
    if (method === "GET") return route(response, undefined);
    if (!(Number(headers["content-length"]) <= MAX_BODY_BYTES)) return refuse(413, "That is too long.");
    const body = await json(request).catch(() => undefined);
    return body === undefined ? refuse(400, "That is not JSON.") : route(response, body);
  }

  for (const server of servers) {
    server.on("request", (request, response) => {
      serve(request, response).catch((error: unknown) => {
        if (response.headersSent) response.destroy();
        else respond(response, error instanceof AppError ? 400 : 500, "text/plain", reasonOf(error));
      });
    });
  }
  return {
    origin,
    url: origin + prefix,
    close() {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}

async function listenAt(host: string, port: number): Promise<Server> {
  const server = createServer().listen(port, host);
  await once(server, "listening");
  return server;
}

/** `localhost` means two addresses. Both are taken, or another program could answer the link at the other. */
async function listen(): Promise<{ servers: Server[]; port: number }> {
  try {
    for (let tries = 1; ; tries++) {
      const first = await listenAt("127.0.0.1", 0);
      const { port } = first.address() as AddressInfo;
      try {
        return { servers: [first, await listenAt("::1", port)], port };
      } catch (error) {
        // Any other failure means that this computer has no IPv6.
        if (systemCodeOf(error) !== "EADDRINUSE") return { servers: [first], port };
        first.close();
        if (tries === PORT_TRIES) throw error;
      }
    }
  } catch (error) {
    throw new AppError(
      "NETWORK",
      `The approval page cannot be served on this computer: ${reasonOf(error)}`,
      "Let this program listen on localhost, or run it outside its sandbox.",
    );
  }
}
