import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

/** A loopback server that notes the paths it is asked for. */
export async function serve(listener: RequestListener) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url ?? "");
    listener(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Serves fixed pages by their path. `/in/me/` leads to an invented account. */
export function servePages(pages: Record<string, string>) {
  const account =
    "<title>Sam Okafor | LinkedIn</title><main><section><h1>Sam Okafor</h1><button>More</button></section></main>";
  return serve((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    if (pathname === "/in/me/") return response.writeHead(302, { location: "/in/sam-okafor/" }).end();
    const page = { "/in/sam-okafor/": account, ...pages }[pathname];
    response.writeHead(page === undefined ? 404 : 200, { "content-type": "text/html; charset=utf-8" }).end(page);
  });
}
