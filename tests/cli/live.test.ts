import { expect, test } from "vitest";
import { startPiped } from "../support/commands/command.ts";
import { PARTS } from "./live.setup.ts";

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
