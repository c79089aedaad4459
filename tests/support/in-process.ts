import { createApp } from "../../src/app.ts";
import type { Viewer } from "../../src/page/viewer.ts";
import { loadConfig } from "../../src/settings/config.ts";
import { inWarmBrowser } from "./commands/warm-browser.ts";
import type { Sandbox } from "./sandbox.ts";

export const SILENT = { progress() {}, debug() {}, warn() {} };

/** The services of a sandbox, in this process, for what no command shows. */
export function appOf({ env, cwd }: Pick<Sandbox, "env" | "cwd">) {
  return createApp({
    config: loadConfig(env, cwd),
    purpose: "test",
    log: SILENT,
    signal: new AbortController().signal,
  });
}

export function withViewer<T>(box: Pick<Sandbox, "env" | "cwd">, work: (viewer: Viewer) => Promise<T>) {
  return inWarmBrowser(() => appOf(box).site.visit(work));
}
