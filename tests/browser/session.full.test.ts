import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { FULL_BROWSER, processSandbox } from "../support/fixtures.ts";
import { sandboxOfRoutes } from "../support/pages/own-pages.ts";
import { serve } from "../support/pages/server.ts";
import { otherHost } from "./session.setup.ts";

test("neither a popup, a frame nor an image reaches another host", async () => {
  const other = await otherHost();
  // In the warm browser the guard's lines would go to whichever command had started it, so these are processes.
  // Each page goes on loading until the guard has spoken, so that the command cannot end before its popup tries to leave.
  let release = () => {};
  const held = `<script src="/held"></script>`;
  const box = await sandboxOfRoutes(
    {
      "/feed/": () =>
        `<iframe src="${other.url}/frame"></iframe><img src="${other.url}/image"><script>open("/hop/")</script>${held}`,
      "/hop/": () => `<script>location = "${other.url}/popup"</script>`,
      "/in/ana/": () => `<script>open("${other.url}/popup")</script>${held}`,
      "/held": () => released,
    },
    processSandbox,
  );
  box.env.PAGE_TIMEOUT_MS = "2000";
  let released = Promise.resolve("");
  for (const page of ["/feed/", "ana"]) {
    released = new Promise((resolve) => (release = () => resolve("")));
    const { output, done } = box.start(["agent", "snapshot", page, "--verbose"]);
    await vi.waitFor(() => expect(output.stderr).toContain(`Did not load ${other.url}`), { timeout: 40_000 });
    release();
    await done;
  }
  expect(other.requests).toEqual([]);
});

test("a profile that a newer browser has used is not opened", async () => {
  const box = await processSandbox({}, FULL_BROWSER);
  mkdirSync(join(box.stateDir, "browser-profile"), { recursive: true });
  writeFileSync(join(box.stateDir, "browser-profile/Last Version"), "999.0.0.0");
  expect((await box.run("whoami")).json.error).toMatchObject({
    code: "BROWSER_UNAVAILABLE",
    message: expect.stringContaining("newer"),
  });
  expect(box.site.requests).toEqual([]);
});

test("page loads are spaced, across commands too", async () => {
  const times: number[] = [];
  const site = await serve((request, response) =>
    response.end(request.url === "/feed/" ? String(times.push(Date.now())) : ""),
  );
  onTestFinished(() => site.close());
  const box = await processSandbox({}, { LINKEDIN_BASE_URL: site.url, MIN_NAVIGATION_INTERVAL_MS: "9000" });
  await box.run("agent", "snapshot", "/feed/");
  await box.run("agent", "snapshot", "/feed/");
  expect(times[1]! - times[0]!).toBeGreaterThanOrEqual(8900);
});
