import { expect } from "vitest";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import type { Layout } from "../../support/sandbox.ts";

export async function expectAcceptAndWithdraw(layout: Layout) {
  const box = await sandbox({ layout });
  expect((await box.send("invitations", "accept", "greta-lind-92af")).json.status).toBe("COMPLETED");
  const { json, screen } = await box.send("invitations", "withdraw", "farid-haddad");
  expect(json.status).toBe("COMPLETED");
  expect(screen).toContain("three weeks");
  expect((await box.run("invitations", "accept", "greta-lind-92af")).json.status).toBe("ALREADY_DONE");
  expect(box.ledger()).toEqual([
    { kind: "accept", to: "greta-lind-92af" },
    { kind: "withdraw", to: "farid-haddad" },
  ]);
}

export async function expectIgnore(layout: Layout) {
  const box = await sandbox({ layout }, IMPATIENT);
  expect((await box.send("invitations", "ignore", "greta-lind")).json.status).toBe("COMPLETED");
  for (const person of ["greta-lind", "farid-haddad", "dev-raman"])
    expect((await box.run("invitations", "ignore", person)).json.error.code).toBe("NOT_FOUND");
  box.site.set({ dropWrites: true });
  expect((await box.send("invitations", "ignore", "greta-lind-92af")).json.status).toBe("OUTCOME_UNKNOWN");
  expect(box.ledger()).toEqual([{ kind: "ignore", to: "greta-lind" }]);
}
