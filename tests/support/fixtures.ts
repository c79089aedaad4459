import { onTestFinished } from "vitest";
import { IN_PROCESS } from "./commands/in-process-command.ts";
import { type Reply, serveModel } from "./model-endpoint.ts";
import { servePages } from "./pages/server.ts";
import { createSandbox, type Sandbox } from "./sandbox.ts";

/** For tests that wait for something that never comes. */
export const IMPATIENT = { PAGE_TIMEOUT_MS: "4000", LOADING_TIMEOUT_MS: "10000", EVIDENCE_TIMEOUT_MS: "2000" };

/** For tests of windows, profiles and processes, which need the browser that users have. */
export const FULL_BROWSER = { BROWSER_PATH: process.env.FULL_BROWSER_PATH };

/** Each command is a process with a browser of its own. For terminals, signals, locks, profiles and cookies. */
export async function processSandbox(...options: Parameters<typeof createSandbox>) {
  const box = await createSandbox(...options);
  onTestFinished(() => box.close());
  return box;
}

/** Commands run in this process, in a warm browser, unless the settings name a browser. */
export function sandbox(...[switches, settings]: Parameters<typeof createSandbox>) {
  return processSandbox(switches, settings, settings?.BROWSER_PATH ? undefined : IN_PROCESS);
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
