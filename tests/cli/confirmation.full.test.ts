import { expect, test } from "vitest";
import { processSandbox, sandbox } from "../support/fixtures.ts";

test("`confirm` without an id walks the queue, each on its own", async () => {
  const box = await processSandbox();
  await box.run("connect", "ana-ribeiro");
  await box.run("connect", "cleo-marsh");
  const command = box.terminal(["confirm"]);
  await command.expect(/Proceed\?/);
  await command.answer("n");
  expect(await command.approveAll()).toMatchObject({ confirmations: 1, status: 4 });
  expect(box.ledger()).toEqual([{ kind: "invitation", to: "cleo-marsh" }]);
});

test("an action that is skipped keeps waiting", async () => {
  const box = await sandbox();
  const { actionId } = (await box.run("connect", "ana-ribeiro")).json;
  await box.run("connect", "cleo-marsh");
  const command = box.terminal(["confirm"]);
  await command.expect(/Proceed\?/);
  await command.answer("s");
  expect(await command.approveAll()).toMatchObject({ confirmations: 1, status: 0 });
  expect(box.ledger()).toEqual([{ kind: "invitation", to: "cleo-marsh" }]);
  expect((await box.run("status")).json.waiting).toMatchObject([{ actionId, status: "PENDING" }]);
});

test("a preview is in plain words, with the rest under --verbose, and times are local", async () => {
  const box = await processSandbox({}, { TZ: "Asia/Kathmandu" });
  const invite = ["connect", "ana-ribeiro", "--note", "Hello"];
  const { actionId, plan } = (await box.run(...invite)).json;
  const shown = async (...flags: string[]) => {
    const command = box.terminal(["confirm", actionId, ...flags]);
    await command.expect(/Proceed\?/);
    command.type("\x03");
    return (await command.done).screen;
  };
  expect(await shown()).toMatch(
    new RegExp(`1. type the note\n +2. click "${plan.steps.at(-1).name}"\nPlan +${plan.hash.slice(0, 12)}\n`),
  );
  expect(await shown("--verbose")).toMatch(new RegExp(`type the note into textbox[^]*${plan.hash}`));
  const there = new Date(Date.parse(box.readStore().actions[0].createdAt) + 345 * 60_000).toISOString();
  expect((await box.start(["actions", "show", actionId]).done).stdout).toContain(
    `${there.slice(0, 10)} at ${there.slice(11, 16)} GMT+5:45`,
  );
});
