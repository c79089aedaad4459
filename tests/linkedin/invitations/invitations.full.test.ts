import { expect, test } from "vitest";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import { expectAcceptAndWithdraw, expectIgnore } from "./invitations.setup.ts";

test.for(["classic"] as const)("in the %s layout, accepting and withdrawing touch one person", (layout) =>
  expectAcceptAndWithdraw(layout),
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

test.for(["new"] as const)("in the %s layout, ignoring touches one person, and is proved", (layout) =>
  expectIgnore(layout),
);
