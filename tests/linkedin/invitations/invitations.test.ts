import { expect, test } from "vitest";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";

const slugsOf = ({ invitations }: { invitations: { url: string }[] }) =>
  invitations.map(({ url }) => url.split("/").at(-2));

test("received invitations are listed from both tabs, and sent ones beyond the first batch", async () => {
  const box = await sandbox();
  const received = slugsOf((await box.run("invitations", "list")).json);
  expect(received).toEqual(expect.arrayContaining(["greta-lind", "greta-lind-92af", "wim-garrow"]));
  expect(received).not.toContain("quillstone");
  const sent = (await box.run("invitations", "list", "--sent", "--max", "25")).json;
  expect([new Set(slugsOf(sent)).size, sent.hasMore]).toEqual([13, false]);
  expect(box.ledger()).toEqual([]);
});

test.for(["new", "classic"] as const)(
  "in the %s layout, accepting and withdrawing touch one person",
  async (layout) => {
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
  },
);

test("an invitation's direction is never mistaken, and preparing clicks nothing that acts at once", async () => {
  const box = await sandbox({ instantWithdraw: true });
  for (const [verb, person] of [
    ["withdraw", "greta-lind"],
    ["accept", "farid-haddad"],
    ["accept", "ana-ribeiro"],
  ] as const)
    expect((await box.run("invitations", verb, person)).json.error.code).toBe("NOT_FOUND");
  const id = await box.approved("invitations", "withdraw", "farid-haddad");
  expect(box.ledger()).toEqual([]);
  expect((await box.run("actions", "execute", id)).json.status).toBe("COMPLETED");
  expect(box.ledger()).toEqual([{ kind: "withdraw", to: "farid-haddad" }]);
});

test("an acceptance that the site drops is not reported as done", async () => {
  const box = await sandbox({ dropWrites: true }, IMPATIENT);
  expect((await box.send("invitations", "accept", "greta-lind")).json.status).toBe("OUTCOME_UNKNOWN");
});

test.for(["new", "classic"] as const)(
  "in the %s layout, ignoring touches one person, and is proved",
  async (layout) => {
    const box = await sandbox({ layout }, IMPATIENT);
    expect((await box.send("invitations", "ignore", "greta-lind")).json.status).toBe("COMPLETED");
    for (const person of ["greta-lind", "farid-haddad", "dev-raman"])
      expect((await box.run("invitations", "ignore", person)).json.error.code).toBe("NOT_FOUND");
    box.site.set({ dropWrites: true });
    expect((await box.send("invitations", "ignore", "greta-lind-92af")).json.status).toBe("OUTCOME_UNKNOWN");
    expect(box.ledger()).toEqual([{ kind: "ignore", to: "greta-lind" }]);
  },
);
