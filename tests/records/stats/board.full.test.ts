import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { dayOf } from "../../../src/system/local-time.ts";
import { filled, ORDINARY, ORDINARY_ANSWERS, storeAnswers } from "../../support/applying.ts";
import { desktopIn } from "../../support/commands/desktop.ts";
import { processSandbox, sandbox } from "../../support/fixtures.ts";
import { connectMcp } from "../../support/mcp.ts";
import { accessibilityFaults, ownBrowser } from "../../support/passkeys.ts";
import { daysAgo, storeJobs, through } from "./stats.setup.ts";

test("the board loads nothing, passes axe, and fits a phone", async () => {
  const box = await sandbox();
  const reminders = (days: number) => [{ date: daysAgo(days), text: "Ask for news" }];
  storeJobs(box, [
    ...Array.from({ length: 8 }, (_, at) => ({ company: "Acme", ...through(["applied", daysAgo(40 * at)]) })),
    { title: "Long".repeat(60), status: "saved", location: "Lisbon", reminders: reminders(1) },
    { reminders: reminders(-3), ...through(["applied", daysAgo(9)], ["offer", daysAgo(2)]) },
    through(["rejected"]),
  ]);
  const url = pathToFileURL((await box.run("jobs", "board")).json.path).href;
  const { page } = await ownBrowser();
  const seen: string[] = [];
  page.on("request", (request) => seen.push(request.url())).on("console", (message) => seen.push(message.text()));
  await page.goto(url);
  const cards = page.locator("#applied").getByRole("article");
  expect(await cards.count()).toBe(5);
  await page.getByText("3 more").click();
  expect(await cards.count()).toBe(8);
  expect(seen).toEqual([url]);
  for (const width of [1280, 320]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
  }
  await expect(page.evaluate((site) => fetch(site, { mode: "no-cors" }), box.site.url)).rejects.toThrow(/fetch/);
  expect(box.site.requests).toEqual([]);
});

test("an application that was sent from here counts on its day, and its card names who was written to", async () => {
  const box = await sandbox();
  await storeAnswers(box, ORDINARY_ANSWERS);
  const actionId = await filled(box, ORDINARY);
  expect((await box.run("jobs", "stats")).json.funnel.applied).toBe(0);
  await box.send("confirm", actionId);
  await box.send("message", "dev-raman", "I have applied.", "--job", ORDINARY);
  await box.run("message", "nora-quist", "Not approved.", "--job", ORDINARY);
  await box.run("jobs", "mark", ORDINARY, "interviewing");
  expect(await (await connectMcp(box)).call("get_job_stats")).toMatchObject({
    funnel: { applied: 1, interviewing: 1 },
    daysToAnswer: { median: 0 },
    weeks: [{ applications: 1, answered: 1 }],
  });
  const html = readFileSync((await box.run("jobs", "board")).json.path, "utf8");
  expect(html).toContain(`As of ${dayOf(new Date())}`);
  expect(html.match(/[^>]+(?=<\/bdi> <small>[^<]*you wrote)/g)).toEqual(["Dev Raman"]);
});

test("forget erases a board that names the person", async () => {
  const box = await sandbox();
  storeJobs(box, [{ company: "Acme" }]);
  await box.run(
    "contacts",
    "import",
    box.file("Connections.csv", "First Name,Last Name,URL,Company\nInès,D'Arcy,,Acme"),
  );
  const { path } = (await box.run("jobs", "board")).json;
  expect((await box.send("forget", "Inès D'Arcy")).json).toMatchObject({ erased: { exports: 1 }, stayed: [] });
  expect(existsSync(path)).toBe(false);
});

test.runIf(process.platform === "linux")("it opens in the user's browser, unless --output is given", async () => {
  const box = await processSandbox();
  const { env, opened } = desktopIn(box.cwd);
  Object.assign(box.env, env);
  await box.run("jobs", "board", "--output", "own.html");
  const { json } = await box.run("jobs", "board");
  await vi.waitUntil(() => opened()[0], { timeout: 30_000 });
  expect([json.opened, opened()]).toEqual([true, [json.path]]);
});
