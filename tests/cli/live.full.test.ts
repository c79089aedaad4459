import { expect, test } from "vitest";
import { sandbox } from "../support/fixtures.ts";
import { PARTS } from "./live.setup.ts";

test("`doctor --live` checks every part, read-only, and its report holds no personal data", async () => {
  const box = await sandbox();
  const { status, json, stdout } = await box.run("doctor", "--live", "ana-ribeiro", "--connection", "dev-raman");
  expect(status).toBe(0);
  expect(json.checks.map((check) => `${check.name} ${check.status}`)).toEqual(PARTS.map((name) => `${name} ok`));
  expect(stdout).not.toMatch(/Sam|Okafor|Ribeiro|Raman|ACoA|https?:|tmp/i);
  expect(box.ledger()).toEqual([]);
});

test("`doctor --live` stops at the first wall", async () => {
  const { status, json } = await (await sandbox({ wall: "authwall" })).run("doctor", "--live");
  expect(status).toBe(6);
  expect(json.checks.map((check) => check.status)).toEqual([
    "ok",
    "failed",
    "skipped",
    "skipped",
    "skipped",
    "skipped",
  ]);
});
