import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { FULL_BROWSER, processSandbox } from "../support/fixtures.ts";
import { sandboxOfRoutes } from "../support/own-pages.ts";
import { serve } from "../support/server.ts";

async function otherHost() {
  const server = await serve((_request, response) => response.end("<h1>Elsewhere</h1>"));
  onTestFinished(() => server.close());
  return server;
}

test("a redirect to another host is not followed", async () => {
  const other = await otherHost();
  const box = await processSandbox({ redirectTo: `${other.url}/redirected` }, FULL_BROWSER);
  expect((await box.run("profile", "ana-ribeiro")).json.error.code).toBe("HOST_BLOCKED");
  expect(other.requests).toEqual([]);
});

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

test("the second command waits and then names the holder, suspended or not; a dead holder is taken over", async () => {
  const box = await processSandbox(
    { slowMs: 100_000 },
    { ...FULL_BROWSER, PAGE_TIMEOUT_MS: "100000", BROWSER_WAIT_MS: "1000" },
  );
  const holder = box.start(["profile", "ana-ribeiro"]);
  await vi.waitFor(() => expect(box.site.requests).not.toEqual([]), { timeout: 60_000 });
  holder.kill("SIGSTOP");
  const { status, json } = await box.run("whoami");
  expect({ status, code: json.error.code }).toEqual({ status: 7, code: "BROWSER_BUSY" });
  expect(json.error.message).toContain(`\`linkedin profile\` (process ${holder.pid})`);

  holder.kill("SIGKILL");
  await holder.done;
  box.site.set({ slowMs: undefined });
  box.env.BROWSER_WAIT_MS = "0";
  expect((await box.run("whoami")).status).toBe(0);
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

test.each([
  ["checkpoint", "CHECKPOINT"],
  ["restricted", "CHECKPOINT"],
  ["999", "RATE_LIMITED"],
  ["429", "RATE_LIMITED"],
] as const)("a %s wall pauses every later page load until `resume`", async (wall, code) => {
  const box = await processSandbox({ wall });
  expect(await box.run("search", "engineer")).toMatchObject({ status: 6, json: { error: { code } } });
  const loads = box.site.requests.length;
  expect(await box.run("connect", "ana-ribeiro", "--dry-run")).toMatchObject({
    status: 6,
    json: { error: { code: "PAUSED" } },
  });
  expect(box.site.requests).toHaveLength(loads);
  expect((await box.run("resume")).json.error.code).toBe("TERMINAL_REQUIRED");
  expect((await box.send("resume")).json.resumed).toBe(true);
  expect((await box.run("status")).json.paused).toBe(false);
});
