import { onTestFinished } from "vitest";
import { type Reply, serveModel } from "./model-endpoint.ts";
import { createSandbox, type Sandbox } from "./sandbox.ts";
import { servePages } from "./server.ts";

/** For tests that wait for something that never comes. */
export const IMPATIENT = { PAGE_TIMEOUT_MS: "4000", EVIDENCE_TIMEOUT_MS: "2000" };

/** For tests of windows, profiles and processes, which need the browser that users have. */
export const FULL_BROWSER = { BROWSER_PATH: process.env.FULL_BROWSER_PATH };

export async function sandbox(...options: Parameters<typeof createSandbox>) {
  const box = await createSandbox(...options);
  onTestFinished(() => box.close());
  return box;
}

/** Gives the sandbox a model that answers with `replies` in turn, and then with the last again. */
export async function scriptModel(box: Sandbox, ...replies: (Reply | ((body: string) => Reply))[]) {
  const model = await serveModel((body, call) => {
    const reply = replies[Math.min(call, replies.length - 1)] as (typeof replies)[number];
    return typeof reply === "function" ? reply(body) : reply;
  });
  onTestFinished(() => model.close());
  Object.assign(box.env, model.settings);
  return model;
}

/** A sandbox whose site is a few fixed pages. */
export async function sandboxOfPages(pages: Record<string, string>, settings = {}) {
  const server = await servePages(pages);
  onTestFinished(() => server.close());
  return { ...(await sandbox({}, { LINKEDIN_BASE_URL: server.url, ...settings })), server };
}
