import { expect, test } from "vitest";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";

const OLD = "Product Manager at Tidewater Labs";

test.for([
  { layout: "new", chatStealsFocus: true },
  { layout: "classic", editNeedsClick: true },
] as const)("in the $layout layout an edit changes one field, tells nobody, and can be put back", async (switches) => {
  const box = await sandbox({ ...switches, notifySwitch: "on" });
  const { json, screen } = await box.send("edit-profile", "--headline", "Builder of {{things}} 🚲");
  expect(json.status).toBe("COMPLETED");
  expect(screen).toMatch(new RegExp(`- ${OLD}\\n.*\\+ Builder of`));
  await box.send("edit-profile", "--undo");
  const about = await box.send("edit-profile", "--about-file", box.file("about.txt", "One\r\n\r\nTwo\r\n"));
  expect(about.json.status).toBe("COMPLETED");
  expect(box.ledger()).toEqual([
    { kind: "profile", to: "headline", text: "Builder of {{things}} 🚲" },
    { kind: "profile", to: "headline", text: OLD },
    { kind: "profile", to: "about", text: "One\n\nTwo" },
  ]);
  expect((await box.run("edit-profile", "--headline", OLD)).json.status).toBe("ALREADY_DONE");
});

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
