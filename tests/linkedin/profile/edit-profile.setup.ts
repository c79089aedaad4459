import { expect } from "vitest";
import type { Switches } from "../../../fixtures/practice-site/server.ts";
import { sandbox } from "../../support/fixtures.ts";

const OLD = "Product Manager at Tidewater Labs";

export async function expectOneFieldEdited(switches: Switches) {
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
}
