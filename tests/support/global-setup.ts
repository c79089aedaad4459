import { existsSync } from "node:fs";
import { locateBrowser } from "../../src/browser/locate.ts";

/** Chromium's own build without windows. It starts in half the time, and most tests start a browser several times. */
const HEADLESS_SHELL = "/usr/bin/chromium-headless-shell";

export function setup() {
  const { BROWSER_PATH } = process.env;
  process.env.FULL_BROWSER_PATH = locateBrowser({ BROWSER_PATH });
  process.env.BROWSER_PATH =
    !BROWSER_PATH && existsSync(HEADLESS_SHELL) ? HEADLESS_SHELL : process.env.FULL_BROWSER_PATH;
}
