import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { browsersIn } from "../support/commands/processes.ts";
import { processSandbox } from "../support/fixtures.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { LONG, MESSAGE, stalledAfterWrite } from "./faults.setup.ts";

/** Gives the command once it is executing, and waits for the history before it types. */
async function executingBeforeMarker(box: Sandbox) {
  const command = box.terminal(MESSAGE);
  await command.approve();
  await vi.waitFor(() => expect(box.readStore().actions[0].status).toBe("EXECUTING"), LONG);
  return command;
}

test("a kill after the write leaves it unknown, which blocks that person until evidence settles it", async () => {
  const box = await processSandbox();
  const command = await stalledAfterWrite(box);
  command.kill("SIGKILL");
  await command.done;

  const [{ actionId, status }] = (await box.run("actions", "list")).json.actions;
  expect(status).toBe("OUTCOME_UNKNOWN");
  expect((await box.run("actions", "execute", actionId)).status).toBe(5);
  expect((await box.run("message", box.site.person("dev-raman").id, "Other words")).json.error.code).toBe(
    "BLOCKED_BY_UNKNOWN",
  );
  expect((await box.run("status")).json).toMatchObject({ unknown: [{ actionId }], allowance: { hour: { used: 1 } } });
  expect(await box.run("actions", "check", actionId)).toMatchObject({ status: 0, json: { status: "COMPLETED" } });
  const { entries } = (await box.run("actions", "audit", actionId)).json;
  expect(entries.map(({ event }) => event)).toEqual([
    "PENDING",
    "CONFIRMED",
    "EXECUTING",
    "MARKED",
    "OUTCOME_UNKNOWN",
    "COMPLETED",
  ]);
  expect(readFileSync(join(box.stateDir, "audit.jsonl"), "utf8")).not.toMatch(/dev|raman|Hello|ACoA|linkedin/i);
  expect(box.ledger()).toHaveLength(1);
});

test("a kill before the marker is settled as failed", async () => {
  const box = await processSandbox();
  const command = await executingBeforeMarker(box);
  command.kill("SIGKILL");
  await command.done;
  expect((await box.run("actions", "list")).json.actions).toMatchObject([{ status: "FAILED" }]);
  expect(box.ledger()).toEqual([]);
});

test("Ctrl-C before the marker is exit 130, and the action has failed", async () => {
  const box = await processSandbox();
  const command = await executingBeforeMarker(box);
  command.type("\x03");
  expect(await command.done).toMatchObject({ status: 130, json: { status: "FAILED" } });
  expect(browsersIn(box.home)).toEqual([]);
  expect(box.ledger()).toEqual([]);
});

test("if the marker cannot be written, nothing is sent", async () => {
  const box = await processSandbox();
  const command = await executingBeforeMarker(box);
  // A folder in the draft file's place fails the write, for root too.
  mkdirSync(join(box.stateDir, "actions.json.tmp"));
  expect(await command.done).toMatchObject({
    status: 1,
    json: { status: "FAILED", error: { code: "STORE_UNWRITABLE" } },
  });
  expect(box.ledger()).toEqual([]);
});
