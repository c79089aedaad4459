import { onTestFinished } from "vitest";
import { serve } from "../support/pages/server.ts";

export async function otherHost() {
  const server = await serve((_request, response) => response.end("<h1>Elsewhere</h1>"));
  onTestFinished(() => server.close());
  return server;
}
