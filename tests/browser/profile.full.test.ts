import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FULL_BROWSER, processSandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";
import { openProfile } from "./profile.setup.ts";

test("a password that the browser itself has saved is found and removed, and an assistant is told once", async () => {
  const box = await processSandbox({}, FULL_BROWSER);
  const browser = await openProfile(box.stateDir);
  const page = await browser.newPage();
  await page.goto("chrome://password-manager/passwords");
  const entry = { url: box.site.url, username: "sam-saved", password: "made-up", note: "", useAccountStore: false };
  await page.evaluate(`chrome.passwordsPrivate.addPassword(${JSON.stringify(entry)})`);
  await page.waitForFunction("chrome.passwordsPrivate.getSavedPasswordList().then((list) => list.length)");
  await browser.close();
  const stored = () => readFileSync(join(box.stateDir, "browser-profile/Default/Login Data"), "latin1");
  expect(stored()).toContain("sam-saved");

  const { call } = await connectMcp(box);
  expect((await call("auth_status")).warnings).toEqual([expect.stringContaining("have been removed")]);
  expect((await box.run("whoami")).json.warnings.join()).not.toContain("password");
  expect(stored()).not.toContain("sam-saved");
});
