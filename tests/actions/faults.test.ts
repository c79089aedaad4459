import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { processSandbox } from "../support/fixtures.ts";
import { browsersIn } from "../support/processes.ts";
import type { Sandbox } from "../support/sandbox.ts";

const MESSAGE = ["message", "dev-raman", "Hello", "--json"];
const LONG = { timeout: 60_000, interval: 10 };

/** Confirms a message, and gives the command at the moment when the site has stored it and says nothing. */
async function stalledAfterWrite(box: Sandbox) {
  box.site.set({ afterWrite: "stall" });
  const stored = new Promise((resolve) => box.site.onWrite(resolve));
  const command = box.terminal(MESSAGE);
  await command.approve();
  await stored;
  return command;
}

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

test("SIGTERM after the marker is exit 5 with no stray browser, and only a human in a terminal resolves it", async () => {
  const box = await processSandbox();
  const command = await stalledAfterWrite(box);
  command.kill("SIGTERM");
  const { status, json } = await command.done;
  expect({ status, outcome: json.status }).toEqual({ status: 5, outcome: "OUTCOME_UNKNOWN" });
  expect(browsersIn(box.home)).toEqual([]);
  expect((await box.run("actions", "resolve", json.actionId, "completed")).json.error.code).toBe("TERMINAL_REQUIRED");
  expect((await box.send("actions", "resolve", json.actionId, "completed")).json.status).toBe("COMPLETED");
});

test("Ctrl-C before the marker is exit 130, and the action has failed", async () => {
  const box = await processSandbox();
  const command = await executingBeforeMarker(box);
  command.type("\x03");
  expect(await command.done).toMatchObject({ status: 130, json: { status: "FAILED" } });
  expect(browsersIn(box.home)).toEqual([]);
  expect(box.ledger()).toEqual([]);
});

test("SIGHUP while the browser starts is exit 130, and leaves nothing behind", async () => {
  const box = await processSandbox({ slowMs: 20_000 });
  const command = box.start(MESSAGE);
  await vi.waitFor(() => expect(browsersIn(box.home)).not.toEqual([]), LONG);
  command.kill("SIGHUP");
  expect(await command.done).toMatchObject({ status: 130, json: { error: { code: "INTERRUPTED" } } });
  expect(browsersIn(box.home)).toEqual([]);
  expect((await box.run("actions", "list")).json.actions).toEqual([]);
});

test("a browser that crashes after the marker gives an unknown outcome, and the next command works", async () => {
  const box = await processSandbox();
  const command = await stalledAfterWrite(box);
  process.kill(browsersIn(box.home)[0] as number, "SIGKILL");
  expect(await command.done).toMatchObject({ status: 5, json: { status: "OUTCOME_UNKNOWN" } });
  expect((await box.run("whoami")).json.account).toEqual({
    name: "Sam Okafor",
    url: "https://www.linkedin.com/in/sam-okafor/",
  });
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

test("if the log cannot be written after the send, the result stays done", async () => {
  const box = await processSandbox();
  box.site.onWrite(() => {
    rmSync(join(box.stateDir, "audit.jsonl"));
    mkdirSync(join(box.stateDir, "audit.jsonl"));
  });
  expect(await box.terminal(MESSAGE).approveAll()).toMatchObject({
    status: 0,
    json: { status: "COMPLETED", warnings: [expect.stringContaining("audit.jsonl")] },
  });
  expect(box.readStore().actions[0].status).toBe("COMPLETED");
});
