import { expect, test } from "vitest";
import { sandbox, scriptModel } from "../support/fixtures.ts";
import { click, plan, TYPE } from "../support/model-endpoint.ts";
import { INVITE, INVITED, USUAL } from "./planning.setup.ts";

test('a renamed "Add a note" works through the model, and is confirmed on its own', async () => {
  const box = await sandbox({ labels: { addNote: "Say something" } });
  const model = await scriptModel(box, USUAL, plan(click("Say something"), TYPE, click("Send invitation")));
  const { json, confirmations, screen } = await box.send(...INVITE);
  expect(box.ledger()).toEqual(INVITED);
  expect({ status: json.status, confirmations, calls: model.bodies.length }).toEqual({
    status: "COMPLETED",
    confirmations: 2,
    calls: 2,
  });
  expect(screen).toContain("may send the invitation at once");
  expect(model.bodies[1]).toMatch(/Say something.*Steps so far.*done.*FAILED click button \\"Add a note/);
});
