import { expect, test } from "vitest";
import { IMPATIENT, sandbox, scriptModel } from "../support/fixtures.ts";
import { click, plan, TYPE } from "../support/model-endpoint.ts";
import { BARE, invite, UNSEEN } from "./unsure-clicks.setup.ts";

test("such a click is unknown, and blocks its person, while the site does not show what it sent", async () => {
  const box = await sandbox({ ...UNSEEN, evidenceLagMs: 600_000 }, IMPATIENT);
  expect(await box.run(...invite("ana-ribeiro"))).toMatchObject({ status: 5, json: { status: "OUTCOME_UNKNOWN" } });
  expect((await box.run("connect", "ana-ribeiro")).json.error.code).toBe("BLOCKED_BY_UNKNOWN");
  expect(box.ledger()).toEqual(BARE);
});

test("an offer in place of the note's box is a refusal, and leaves no record", async () => {
  const box = await sandbox({ noteQuota: "add" }, IMPATIENT);
  expect((await box.run(...invite("ana-ribeiro"))).json.error.code).toBe("NOTE_QUOTA");
  expect((await box.run("actions", "list")).json.actions).toEqual([]);
});

test("a control that once only opened the form is clicked again only after the approval, under a marker", async () => {
  const box = await sandbox({ labels: { addNote: "Go ahead" } }, IMPATIENT);
  await scriptModel(box, plan(click("Connect"), click("Go ahead"), TYPE, click("Send")));
  const id = await box.approved(...invite("ana-ribeiro"));
  const rest = (await box.run("actions", "execute", id)).json;
  expect(rest.status).toBe("PENDING");
  expect(rest.plan.cautions.join()).toContain('"Go ahead" is clicked first');

  box.site.set(UNSEEN);
  expect((await box.send("confirm", id, "--later")).json.status).toBe("CONFIRMED");
  expect(box.ledger()).toEqual([]);
  const markers: unknown[] = [];
  box.site.onWrite(() => markers.push(box.readStore().actions[0].marker));
  const { json } = await box.run("actions", "execute", id);
  expect(json).toMatchObject({ status: "COMPLETED", warnings: [expect.stringContaining("without your note")] });
  expect(box.ledger()).toEqual(BARE);
  expect(markers).toEqual([{ at: expect.any(String), baseline: null }]);
});

test("an interruption after such a marked click does not say that nothing was sent", async () => {
  const box = await sandbox({ labels: { addNote: "Go ahead" } }, IMPATIENT);
  await scriptModel(box, plan(click("Connect"), click("Go ahead"), TYPE, click("Send")));
  const id = await box.approved(...invite("ana-ribeiro"));
  await box.run("actions", "execute", id);
  await box.send("confirm", id, "--later");
  box.site.set({ ...UNSEEN, afterWrite: "stall" });
  const command = box.start(["actions", "execute", id, "--json"]);
  box.site.onWrite(() => command.kill("SIGINT"));
  expect(await command.done).toMatchObject({ status: 5, json: { status: "OUTCOME_UNKNOWN" } });
  expect(box.ledger()).toEqual(BARE);
});
