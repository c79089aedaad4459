import { expect, test } from "vitest";
import type { Switches } from "../../../fixtures/practice-site/server.ts";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";

test.each<[string, Switches, string[], string, RegExp]>([
  ["an incoming invitation", {}, ["connect", "greta-lind"], "INCOMING_INVITATION", /invited you/],
  ["a dialog that demands an email", {}, ["connect", "kai-moreno"], "EMAIL_REQUIRED", /email/],
  [
    "an upsell at Add a note",
    { noteQuota: "add" },
    ["connect", "ana-ribeiro", "--note", "Hello"],
    "NOTE_QUOTA",
    /Premium/,
  ],
  [
    "250 characters for a field of 200",
    { noteLimit: 200 },
    ["connect", "ana-ribeiro", "--note", "n".repeat(250)],
    "TEXT_TOO_LONG",
    /250.*200/,
  ],
  [
    "a language without a vocabulary or a model",
    { language: "fi" },
    ["connect", "ana-ribeiro"],
    "NO_PLAN",
    /language is Finnish/,
  ],
  ["a profile that does not exist", {}, ["connect", "nobody-here"], "NOT_FOUND", /no such page/],
  ["a composer that spends InMail credit", {}, ["message", "hugo-brandt", "Hello"], "NOT_CONNECTED", /InMail/],
  [
    "a Message button on a stranger's profile",
    { layout: "classic" },
    ["message", "ana-ribeiro", "Hello"],
    "NOT_CONNECTED",
    /Premium/,
  ],
  [
    "a composer addressed to Ben",
    { wrongComposer: true },
    ["message", "dev-raman", "Hello"],
    "LINKEDIN_CHANGED",
    /addressed to Dev Raman/,
  ],
  [
    "a draft of the user's own",
    { draft: "Half a thought" },
    ["message", "dev-raman", "Hello"],
    "DRAFT_PRESENT",
    /draft/,
  ],
])("%s stops the write before any prompt", async (_name, switches, args, code, message) => {
  const box = await sandbox(switches, IMPATIENT);
  const { status, json, confirmations } = await box.send(...args);
  expect({ status, confirmations, code: json.error.code }).toEqual({ status: 1, confirmations: 0, code });
  expect(json.error.message).toMatch(message);
  expect(box.ledger()).toEqual([]);
});
