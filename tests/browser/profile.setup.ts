import { join } from "node:path";
import { chromium } from "playwright";
import { FULL_BROWSER } from "../support/fixtures.ts";

export const openProfile = (stateDir: string) =>
  chromium.launchPersistentContext(join(stateDir, "browser-profile"), { executablePath: FULL_BROWSER.BROWSER_PATH });
