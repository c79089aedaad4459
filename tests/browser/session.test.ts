import { expect, test, vi } from "vitest";
import { FULL_BROWSER, processSandbox } from "../support/fixtures.ts";
import { otherHost } from "./session.setup.ts";

test("a redirect to another host is not followed", async () => {
  const other = await otherHost();
  const box = await processSandbox({ redirectTo: `${other.url}/redirected` }, FULL_BROWSER);
  expect((await box.run("profile", "ana-ribeiro")).json.error.code).toBe("HOST_BLOCKED");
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
