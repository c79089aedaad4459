import { expect, test } from "vitest";
import { person } from "../../../fixtures/practice-site/people.ts";
import { drifted } from "../../drift/layer.ts";
import { standIn } from "../../drift/models.ts";
import { sandbox } from "../../support/fixtures.ts";
import { step } from "./notice.setup.ts";

const WRITES = [
  { args: ["edit-profile", "--headline", "Hello"], write: { kind: "profile", to: "headline", text: "Hello" } },
  { args: ["edit-profile", "--about", "Hello"], write: { kind: "profile", to: "about", text: "Hello" } },
  { args: ["posts", "publish", "Hello"], write: { kind: "post", to: "Anyone", text: "Hello" } },
];

test.each(WRITES)("a notice before the form of $args is shown, and confirmed on its own", async ({ args, write }) => {
  const box = await drifted(await sandbox(), { step });
  const { json, confirmations, screen } = await box.send(...args);
  expect([json.status, confirmations, box.ledger()]).toEqual(["COMPLETED", 2, [write]]);
  expect(screen).toMatch(/Notice +│ Before you go on\n +│ Our terms have been updated\./);
});

test("a notice's button in new words is learned", async () => {
  const wording = { language: "en", phrases: [["Continue", "Carry on"]] };
  const model = await standIn({ step, wording });
  const box = await drifted(await sandbox({}, model.settings), { step, wording });
  const { json, screen } = await box.send("posts", "publish", "Hello").finally(() => model.close());
  expect([json.status, box.ledger().length]).toEqual(["COMPLETED", 1]);
  expect(screen).toMatch(/Word +"Carry on" is the button that goes on from a notice/);
});

test("going past a notice is never taken for the edit, even if the profile shows that text", async () => {
  const box = await drifted(await sandbox(), { step });
  const { json } = await box.send("edit-profile", "--headline", person("sam-okafor").headline);
  expect([json.status, box.ledger()]).toEqual(["ALREADY_DONE", []]);
});
