import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../support/fixtures.ts";
import { breakStore } from "./unwritable.setup.ts";

test("a change that was logged and never stored is marked so, before and after later changes", async () => {
  const box = await sandbox();
  const { actionId } = (await box.run("connect", "ana-ribeiro")).json;
  const audit = async () => {
    const { entries, notStored, chain } = (await box.run("actions", "audit")).json;
    return [chain.valid, ...[entries, notStored].map((some) => some.map(({ event }) => event).join(" "))];
  };
  const mend = breakStore(box);
  expect((await box.run("actions", "cancel", actionId)).json.error.code).toBe("STORE_UNWRITABLE");
  expect(await audit()).toEqual([true, "PENDING", "CANCELLED"]);
  mend();
  await box.send("confirm", actionId, "--later");
  expect(await audit()).toEqual([true, "PENDING NOT_STORED CONFIRMED", "CANCELLED"]);
});

test("a folder that cannot be written is still read, with what is due shown as settled", async () => {
  const box = await sandbox();
  await box.run("jobs", "save", "4000000001");
  const store = box.readStore();
  store.actions[0].expiresAt = "2020-01-01T00:00:00.000Z";
  box.writeStore(store);
  // No lock can be taken, as in a folder that is read-only.
  rmSync(join(box.stateDir, "locks"), { recursive: true });
  writeFileSync(join(box.stateDir, "locks"), "");
  expect((await box.run("actions", "list")).json.actions).toMatchObject([{ status: "EXPIRED" }]);
  for (const command of ["status", "actions audit", "applications list", "followups", "jobs export", "contacts list"])
    expect([command, (await box.run(...command.split(" "))).status]).toEqual([command, 0]);
  expect(box.readStore()).toEqual(store);
});
