import { expect, test } from "vitest";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import { expectOneFieldEdited } from "./edit-profile.setup.ts";

test.for([{ layout: "classic", editNeedsClick: true }] as const)(
  "in the $layout layout an edit changes one field, tells nobody, and can be put back",
  (switches) => expectOneFieldEdited(switches),
);

test("an edit is refused if the text has changed since approval, and one that the site drops is not reported", async () => {
  const box = await sandbox({}, IMPATIENT);
  const id = await box.approved("edit-profile", "--headline", "Builder");
  box.site.set({ ownHeadline: "Changed on the phone" });
  expect((await box.run("actions", "execute", id)).json.error.code).toBe("PLAN_CHANGED");
  box.site.set({ dropWrites: true });
  expect((await box.send("edit-profile", "--headline", "Builder")).json.status).toBe("OUTCOME_UNKNOWN");
  expect(box.ledger()).toEqual([]);
});

test("no field, two fields, or a text that cannot fit is refused before the browser starts", async () => {
  const box = await sandbox();
  for (const flags of [
    [],
    ["--headline", "a", "--about", "b"],
    ["--headline", "a".repeat(221)],
    ["--headline", "a\nb"],
  ])
    expect((await box.run("edit-profile", ...flags)).json.error.code).toBe("INVALID_INPUT");
  expect(box.site.requests).toEqual([]);
});
