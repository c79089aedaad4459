import { onTestFinished } from "vitest";
import { DIRECTORY } from "../../fixtures/practice-site/directory.ts";
import { requestFor } from "../../fixtures/practice-site/public/request-forms.js";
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

export function postJson(site: PracticeSite, path: string, body: unknown): Promise<Response> {
  return fetch(site.url + path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
}

export async function post(site: PracticeSite, action: string, body: object): Promise<Reply> {
  return (await (await postJson(site, `/flagship-web/rsc-action/actions/${action}`, body)).json()) as Reply;
}

/** Sends a write as a page's script would. */
export async function send(site: PracticeSite, intended: object, requestForm: Switches["requestForm"] = "new") {
  const { path, body, form } = requestFor(intended, { requestForm }, DIRECTORY);
  const response = await postJson(site, path, body);
  return { path, body, form, status: response.status, answer: (await response.json()) as Reply };
}

export async function write(site: PracticeSite, intended: object): Promise<Reply> {
  return (await send(site, intended)).answer;
}
