import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { IMPATIENT, processSandbox, sandbox } from "../../support/fixtures.ts";
import { connectMcp } from "../../support/mcp.ts";
import { pageLoads } from "../../support/pages/page-loads.ts";
import { allowanceOf, REFUSED } from "./read-caps.setup.ts";

const HOUR_MS = 3_600_000;

test("an approved write and its evidence go through when nothing is left of either cap", async () => {
  const box = await sandbox();
  const actionId = await box.approved("connect", "ana-ribeiro");
  Object.assign(box.env, { PAGE_LOADS_PER_DAY_LIMIT: "0", PROFILES_PER_DAY_LIMIT: "0" });
  expect(await box.run("whoami")).toMatchObject(REFUSED);
  expect((await box.run("actions", "execute", actionId)).json.status).toBe("COMPLETED");
  expect(box.ledger()).toEqual([{ kind: "invitation", to: "ana-ribeiro" }]);
});

test("an unknown outcome can be checked past the caps", async () => {
  const box = await sandbox({ evidenceLagMs: 600_000, bareAnswers: true }, IMPATIENT);
  const { actionId } = (await box.send("connect", "ana-ribeiro")).json;
  box.site.set({ evidenceLagMs: undefined });
  Object.assign(box.env, { PAGE_LOADS_PER_DAY_LIMIT: "0", PROFILES_PER_DAY_LIMIT: "0" });
  const before = pageLoads(box.site).length;
  await box.run("actions", "check", actionId);
  expect(pageLoads(box.site).slice(before).join()).toContain("ana-ribeiro");
});

test("a click that sent while preparing is found out, though it used the last load", async () => {
  const box = await sandbox(
    { addNoteSends: true, requestForm: "unknown" },
    { ...IMPATIENT, PAGE_LOADS_PER_DAY_LIMIT: "3" },
  );
  expect((await box.run("connect", "ana-ribeiro", "--note", "Hello")).json.status).toBe("COMPLETED");
});

test("the cap stops a read between two pages of a list", async () => {
  const box = await sandbox({}, { PAGE_LOADS_PER_DAY_LIMIT: "1" });
  expect(await box.run("search", "engineer", "--max", "25")).toMatchObject(REFUSED);
  expect((await allowanceOf(box)).pageLoadsPerDay.used).toBe(1);
});

test("commands and a server that run at once share one count", async () => {
  const box = await processSandbox({}, { PAGE_LOADS_PER_DAY_LIMIT: "3", BROWSER_WAIT_MS: "120000" });
  const { call } = await connectMcp(box);
  await call("get_job", { url: "4000000001" });
  const results = await Promise.all([1, 2, 3].map(() => box.run("jobs", "show", "4000000001")));
  expect(results.map(({ status }) => status).sort((a, b) => Number(a) - Number(b))).toEqual([0, 0, 7]);
  expect((await call("get_job", { url: "4000000001" })).error.code).toBe("LIMIT_REACHED");
});

test("a load counts for 24 hours, and one from a clock that was days ahead not at all", async () => {
  const box = await sandbox({}, { PAGE_LOADS_PER_DAY_LIMIT: "2" });
  const pages = [-25, -23, 72].map((hours) => Date.now() + hours * HOUR_MS);
  mkdirSync(box.stateDir, { recursive: true });
  writeFileSync(join(box.stateDir, "site.json"), JSON.stringify({ version: 1, loads: { pages } }));
  expect((await box.run("whoami")).status).toBe(0);
  expect(await box.run("whoami")).toMatchObject(REFUSED);
});

test("a load that cannot be counted is not made, unless it is an approved write's", async () => {
  const box = await sandbox();
  const actionId = await box.approved("connect", "ana-ribeiro");
  // A folder in the draft file's place fails the write, for root too.
  mkdirSync(join(box.stateDir, "site.json.tmp"));
  const before = pageLoads(box.site).length;
  expect((await box.run("whoami")).json.error.code).toBe("STORE_UNWRITABLE");
  expect(pageLoads(box.site)).toHaveLength(before);
  expect((await box.run("status")).status).toBe(0);
  expect((await box.run("actions", "execute", actionId)).json.status).toBe("COMPLETED");
});
