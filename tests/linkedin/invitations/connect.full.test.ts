import { expect, test } from "vitest";
import type { Switches } from "../../../fixtures/practice-site/server.ts";
import { sandbox } from "../../support/fixtures.ts";
import { NOTE } from "./connect.setup.ts";

test.each<[string, Switches, string]>([
  ["a chat that is left open and steals the focus", { leftoverChat: true, chatStealsFocus: true }, "ana-ribeiro"],
  ["a frame that covers the page, over Ben's controls", { fullPageFrame: true }, "ana-ribeiro"],
  [
    "a slow page with a deeper card and a native dialog",
    { slowMs: 1500, deepCard: true, inviteDialog: "native" },
    "ana-ribeiro",
  ],
  [
    "a German account, and a state that lags",
    { language: "de", layout: "classic", evidenceLagMs: 3000 },
    "иван-петров",
  ],
])("the invitation reaches its person alone, with %s", async (_name, switches, slug) => {
  const box = await sandbox(switches);
  const { json } = await box.send("connect", `https://www.linkedin.com/in/${encodeURIComponent(slug)}/`, ...NOTE);
  expect(box.ledger()).toEqual([{ kind: "invitation", to: slug, text: "Hello" }]);
  expect(json.status).toBe("COMPLETED");
});

test("an upsell at Send fails the action, uses no allowance, and never falls back to no note", async () => {
  const box = await sandbox({ noteQuota: "send" });
  expect(await box.send("connect", "ana-ribeiro", ...NOTE)).toMatchObject({
    status: 1,
    json: { status: "FAILED", error: { code: "NOTE_QUOTA" } },
  });
  expect((await box.run("status")).json.allowance.hour.used).toBe(0);
  expect(box.ledger()).toEqual([]);
});

test("the site's weekly limit is remembered, and stops invitations alone", async () => {
  const box = await sandbox({ weeklyLimit: true });
  expect(await box.send("connect", "ana-ribeiro")).toMatchObject({
    status: 6,
    json: { status: "FAILED", error: { code: "INVITATION_LIMIT" } },
  });
  const loads = box.site.requests.length;
  expect(await box.run("connect", "cleo-marsh")).toMatchObject({
    status: 6,
    json: { error: { code: "INVITATION_LIMIT" } },
  });
  expect(box.site.requests).toHaveLength(loads);
  expect((await box.run("message", "dev-raman", "Hello")).json.status).toBe("PENDING");
});
