import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../../support/fixtures.ts";
import { pageLoads } from "../../support/pages/page-loads.ts";
import { allowanceOf, REFUSED } from "./read-caps.setup.ts";

test("profiles are capped, without your own and without a trace of whose they were", async () => {
  const box = await sandbox({}, { PAGE_LOADS_PER_DAY_LIMIT: undefined, PROFILES_PER_DAY_LIMIT: undefined });
  expect(await allowanceOf(box)).toMatchObject({ pageLoadsPerDay: { left: 400 }, profilesPerDay: { left: 80 } });
  box.env.PROFILES_PER_DAY_LIMIT = "1";
  expect((await box.run("connect", "ana-ribeiro", "--dry-run")).status).toBe(0);
  const refused = await box.run("profile", "cleo-marsh");
  expect(refused).toMatchObject(REFUSED);
  expect(refused.json.error.hint).toMatch(/^Try again after .* PROFILES_PER_DAY_LIMIT/);
  expect(pageLoads(box.site).join()).not.toContain("cleo");
  expect((await box.run("whoami")).status).toBe(0);
  expect(await allowanceOf(box)).toMatchObject({ pageLoadsPerDay: { used: 4 }, profilesPerDay: { used: 1, left: 0 } });
  expect(readFileSync(join(box.stateDir, "site.json"), "utf8")).not.toMatch(/ana|ribeiro|\/in\//i);
});
