import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { browsersIn } from "../support/commands/processes.ts";
import { processSandbox } from "../support/fixtures.ts";
import { LONG, MESSAGE, stalledAfterWrite } from "./faults.setup.ts";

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
