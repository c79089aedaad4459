import { createRequire } from "node:module";
import type { BrowserType } from "playwright";

/** Loaded only when needed, and not by `import`, which first scans all of Playwright's megabytes for their exports. */
export function loadChromium(): BrowserType {
  return (createRequire(import.meta.url)("playwright") as { chromium: BrowserType }).chromium;
}
