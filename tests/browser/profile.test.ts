import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { prepareProfile } from "../../src/browser/profile.ts";
import { FULL_BROWSER, processSandbox } from "../support/fixtures.ts";
import { SILENT } from "../support/in-process.ts";
import { ownProfile } from "../support/pages/own-pages.ts";
import { serve } from "../support/pages/server.ts";
import { openProfile } from "./profile.setup.ts";

const SAVED = "SQLite format 3\0https://www.linkedin.com/sam@example.comv10sixteen-bytes-ok";

function profileWith(files: Record<string, string>, place: "own" | "named" | "linked" = "own") {
  const stateDir = mkdtempSync(join(tmpdir(), "linkedin-test-"));
  onTestFinished(() => rmSync(stateDir, { recursive: true }));
  const folder = join(stateDir, place === "own" ? "browser-profile" : "mine");
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(join(folder, name, ".."), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const profileDir = place === "named" ? folder : join(stateDir, "browser-profile");
  if (place === "linked") symlinkSync(folder, profileDir, "junction");
  const warnings: string[] = [];
  prepareProfile({ stateDir, profileDir }, { ...SILENT, warn: (warning) => warnings.push(warning) });
  return {
    warnings,
    kept: Object.keys(files).filter((name) => existsSync(join(folder, name))),
    preferences: (name = "Default") => JSON.parse(readFileSync(join(folder, name, "Preferences"), "utf8")),
  };
}

test("the password manager and the browser's sign-in are turned off, and no other preference is lost", () => {
  const off = { credentials_enable_service: false, signin: { allowed: false, allowed_on_next_startup: false } };
  expect(profileWith({}).preferences()).toMatchObject(off);
  expect(profileWith({ "Default/Preferences": "{" }).preferences()).toMatchObject(off);
  const theirs = JSON.stringify({ credentials_enable_service: true, signin: { allowed: true, other: 1 }, zoom: 2 });
  expect(profileWith({ "Profile 1/Preferences": theirs }, "named").preferences("Profile 1")).toMatchObject({
    ...off,
    signin: { ...off.signin, other: 1 },
    zoom: 2,
  });
});

test("saved passwords are removed only from the tool's own profile, and the user is told either way", () => {
  const files = { "Default/Login Data": "", "Default/Login Data For Account": SAVED, "Default/Cookies": SAVED };
  expect(profileWith(files)).toMatchObject({
    kept: ["Default/Cookies"],
    warnings: [/have been removed/].map((words) => expect.stringMatching(words)),
  });
  for (const place of ["named", "linked"] as const)
    expect(profileWith(files, place)).toMatchObject({
      kept: Object.keys(files),
      warnings: [expect.stringContaining("has left them")],
    });
  expect(profileWith({ "Default/Login Data": "SQLite format 3\0" }).warnings).toEqual([]);
});

test("no service worker answers for the site, though the sign-in window has installed one", async () => {
  const worker = `onfetch = (event) => event.respondWith(new Response("<h1>From the worker</h1>", { headers: { "content-type": "text/html" } }))`;
  const leadOn = `<script>navigator.serviceWorker.getRegistrations()
    .then(({ length }) => (location = "/in/sam-okafor/?workers=" + length))</script>`;
  const site = await serve(({ url = "" }, response) => {
    response.setHeader("content-type", url === "/worker.js" ? "text/javascript" : "text/html");
    response.end({ "/worker.js": worker, "/in/me/": leadOn }[url] ?? ownProfile());
  });
  onTestFinished(() => site.close());
  const box = await processSandbox({}, { ...FULL_BROWSER, LINKEDIN_BASE_URL: site.url });
  const browser = await openProfile(box.stateDir);
  const page = await browser.newPage();
  await page.goto(`${site.url}/login`);
  await page.evaluate('navigator.serviceWorker.register("/worker.js").then(() => navigator.serviceWorker.ready)');
  await page.goto(`${site.url}/feed/`);
  expect(await page.textContent("h1")).toBe("From the worker");
  await browser.close();

  expect((await box.run("whoami")).json).toMatchObject({ account: { name: "Sam Okafor" } });
  expect(site.requests).toContain("/in/sam-okafor/?workers=0");
});
