import { expect, test } from "vitest";
import { startPiped } from "../support/command.ts";
import { sandbox } from "../support/fixtures.ts";

const PARTS = ["version", "sign-in", "profile", "search", "connect", "message"];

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

// Opt-in: this one uses the developer's own settings, and so their own account unless LINKEDIN_BASE_URL is set.
test.runIf(process.env.LINKEDIN_E2E === "true")("the configured site still matches", { timeout: 600_000 }, async () => {
  const { LINKEDIN_E2E_PERSON: person, LINKEDIN_E2E_CONNECTION: connection } = process.env;
  const args = [
    "doctor",
    "--live",
    ...(person ? [person] : []),
    ...(connection ? ["--connection", connection] : []),
    "--json",
  ];
  const { json } = await startPiped(args, { cwd: process.cwd(), env: process.env }).done;
  expect(json.checks.map(({ name }) => name)).toEqual(PARTS);
  expect(json.checks.filter(({ ok }) => !ok)).toEqual([]);
});
