import { randomUUID } from "node:crypto";
import { onTestFinished } from "vitest";
import { type PracticeSite, type Switches, startPracticeSite } from "../../fixtures/practice-site/server.ts";
import type { Reply } from "../../fixtures/practice-site/verdict.ts";

export async function start(switches: Switches = {}): Promise<PracticeSite> {
  const site = await startPracticeSite(switches);
  onTestFinished(() => site.close());
  return site;
}

export async function get(site: PracticeSite, path: string): Promise<string> {
  return (await fetch(site.url + path)).text();
}

export function part(site: PracticeSite, query: Record<string, string>): Promise<string> {
  return get(site, `/voyager/api/graphql?${new URLSearchParams(query).toString()}`);
}

export async function post(site: PracticeSite, action: string, body: object): Promise<Reply> {
  const response = await fetch(`${site.url}/flagship-web/rsc-action/actions/${action}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  return (await response.json()) as Reply;
}

export function write(site: PracticeSite, body: object): Promise<Reply> {
  return post(site, "server-request", { ...body, originToken: randomUUID() });
}
