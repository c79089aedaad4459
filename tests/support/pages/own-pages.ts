import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { IMPATIENT, sandbox } from "../fixtures.ts";
import { serve } from "./server.ts";

export const ACCOUNT_ID = `ACoAA${"s".repeat(34)}`;

export function ownProfile(headline = "Engineer", rest = "") {
  return `<title>Sam Okafor | LinkedIn</title><main>
    <section componentkey="com.linkedin.sdui.profile.card.ref${ACCOUNT_ID}Topcard"><h2>Sam Okafor</h2><p>${headline}</p>
      <button aria-label="Edit intro" onclick="edit()">✎</button><button>More</button></section>${rest}</main>`;
}

/** A sandbox on markup that the practice site does not have. Each route gets its request's body, and gives the answer. */
export async function sandboxOfRoutes(
  routes: Record<string, (body: string) => string | Promise<string>>,
  open = sandbox,
) {
  const server = await serve((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    if (pathname === "/in/me/") return void response.writeHead(302, { location: "/in/sam-okafor/" }).end();
    const route = routes[pathname] ?? (pathname === "/in/sam-okafor/" ? () => ownProfile() : undefined);
    void text(request).then(async (body) => {
      const page = await route?.(body);
      response.writeHead(route ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(page);
    });
  });
  onTestFinished(() => server.close());
  return open({}, { ...IMPATIENT, LINKEDIN_BASE_URL: server.url });
}
