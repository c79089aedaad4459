import { expect, test } from "vitest";
import { person } from "../../../fixtures/practice-site/people.ts";
import { drifted } from "../../drift/layer.ts";
import { standIn } from "../../drift/models.ts";
import { TUNING_SHAPES } from "../../drift/shapes.ts";
import { sandbox } from "../../support/fixtures.ts";

const { step } = TUNING_SHAPES;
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

test("a dry run, and a human who declines, leave the notice unanswered", async () => {
  const box = await drifted(await sandbox(), { step });
  const args = ["edit-profile", "--headline", "Hello"];
  const { json } = await box.run(...args, "--dry-run");
  expect(json.plan.steps.at(-1)).toMatchObject({ name: "Continue", effect: "write" });
  const terminal = box.terminal(args);
  await terminal.expect(/Proceed\? \(y\/N\)/);
  await terminal.answer("n");
  await terminal.done;
  expect([box.site.requests.filter(({ path }) => path.endsWith("&noticed")), box.ledger()]).toEqual([[], []]);
});

test("a notice's button in new words is learned", async () => {
  const wording = { language: "en", phrases: [["Continue", "Carry on"]] };
  const model = await standIn({ step, wording });
  const box = await drifted(await sandbox({}, model.settings), { step, wording });
  const { json, screen } = await box.send("posts", "publish", "Hello").finally(() => model.close());
  expect([json.status, box.ledger().length]).toEqual(["COMPLETED", 1]);
  expect(screen).toMatch(/Word +"Carry on" is the button that goes on from a notice/);
});

test("a notice that has changed since it was confirmed is not answered", async () => {
  const drift = { step };
  const box = await drifted(await sandbox(), drift);
  const answered = () => box.site.requests.filter(({ path }) => path.endsWith("&noticed")).length;
  const terminal = box.terminal(["edit-profile", "--headline", "Hello", "--json"]);
  await terminal.approve();
  await terminal.approve((code) => {
    drift.step = { ...step, text: "You will be charged monthly." };
    return code;
  });
  expect([(await terminal.done).json.error.code, answered(), box.ledger()]).toEqual(["PLAN_CHANGED", 1, []]);
});

test("going past a notice is never taken for the edit, even if the profile shows that text", async () => {
  const box = await drifted(await sandbox(), { step });
  const { json } = await box.send("edit-profile", "--headline", person("sam-okafor").headline);
  expect([json.status, box.ledger()]).toEqual(["ALREADY_DONE", []]);
});
