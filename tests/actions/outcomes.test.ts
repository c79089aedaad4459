import { expect, test } from "vitest";
import { IMPATIENT, sandbox } from "../support/fixtures.ts";
import { NEVER, NOTE } from "./outcomes.setup.ts";

test("an answer that names what it created proves a write that no page shows yet, in any language", async () => {
  const box = await sandbox({ evidenceLagMs: NEVER, language: "de" }, IMPATIENT);
  expect((await box.send(...NOTE)).json).toMatchObject({
    status: "COMPLETED",
    evidence: expect.stringContaining("answer"),
  });
  box.site.set({ bareAnswers: true });
  expect((await box.send("message", "nora-quist", "Hello")).json.status).toBe("OUTCOME_UNKNOWN");
});

test.for([
  [400, "FAILED", "SITE_REFUSED"],
  [429, "FAILED", "INVITATION_LIMIT"],
  [500, "OUTCOME_UNKNOWN", "OUTCOME_UNKNOWN"],
] as const)("an answer of %i, and a page without the write, is %s", async ([writeStatus, status, code]) => {
  const box = await sandbox({ writeStatus }, IMPATIENT);
  expect((await box.send("connect", "ana-ribeiro")).json).toMatchObject({ status, error: { code } });
});

test("a click that makes no request has failed, and the same may be sent afterwards", async () => {
  const box = await sandbox({ deadSend: true }, IMPATIENT);
  const { json } = await box.send("message", "nora-quist", "Hello");
  expect(json).toMatchObject({ status: "FAILED", requestChecked: false, error: { code: "NOT_SENT" } });
  box.site.set({ deadSend: false });
  expect((await box.send("message", "nora-quist", "Hello")).json.status).toBe("COMPLETED");
});

test("a dialog that names somebody else stops the invitation, and says whom it names", async () => {
  const box = await sandbox({ dialogNamesAnother: true }, IMPATIENT);
  const { json, confirmations } = await box.send("connect", "ana-ribeiro");
  expect([confirmations, json.error.message]).toEqual([0, expect.stringMatching(/names Ben.*not Ana Ribeiro/)]);
});
