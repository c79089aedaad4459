import { rmSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { expect, test } from "vitest";
import { ORDINARY, ORDINARY_ANSWERS, storeAnswers } from "../support/applying.ts";
import { sandbox } from "../support/fixtures.ts";
import { connectClient, connectMcp } from "../support/mcp.ts";
import { enrolled, LINK } from "../support/passkeys.ts";

const HELLO = { url: "dev-raman", text: "Hello" };

test("a PREPARE result has a link only once there is a passkey, and approving there carries the action out", async () => {
  const box = await sandbox();
  await storeAnswers(box, ORDINARY_ANSWERS);
  const { call, faults } = await connectMcp(box);
  const early = await call("draft_message", { ...HELLO, text: "Early" });
  expect(early.action.status).toBe("PENDING");
  expect(JSON.stringify(early)).not.toContain("localhost");
  const human = await enrolled(box);

  const { action, approvalUrl } = await call("draft_message", HELLO);
  const { actionId } = action;
  await call("prepare_application", { url: ORDINARY });
  expect(await call("send_message", { actionId })).toMatchObject({ error: { code: "NOT_CONFIRMED" }, approvalUrl });
  await human.answer(approvalUrl);
  await human.sees("Message sent to Dev Raman");
  expect((await call("send_message", { actionId })).action.status).toBe("COMPLETED");

  await human.page.getByRole("link", { name: "See the next one that waits" }).click();
  await human.press("Approve");
  await human.sees("A submitted application cannot be withdrawn");
  await human.press("Approve");
  await human.sees("Application submitted");

  const cancelled = { actionId: early.action.actionId };
  await human.page.goto((await call("get_action", cancelled)).approvalUrl);
  await call("cancel_action", cancelled);
  await human.sees("It was called off. Nothing was sent.");

  rmSync(join(box.stateDir, "passkeys.json"));
  const unguarded = await call("draft_message", { ...HELLO, text: "Late" });
  expect([unguarded.approvalUrl, unguarded.warnings]).toEqual([undefined, [expect.stringContaining("is missing")]]);
  expect(box.ledger()).toMatchObject([{ kind: "message", text: "Hello" }, { kind: "application" }]);
  expect(faults).toEqual([]);
});

test.for(["legacy", { pin: "2026-07-28" }] as const)(
  "a host with URL elicitation (%o) is offered the link, and its accept approves nothing",
  async (mode) => {
    const box = await sandbox();
    const human = await enrolled(box);
    const options = { capabilities: { elicitation: { url: {} } }, versionNegotiation: { mode } };
    const client = new Client({ name: "test", version: "1" }, options);
    const offered: unknown[] = [];
    client.setRequestHandler("elicitation/create", ({ params }) => {
      offered.push("url" in params && params.url);
      return { action: "accept" };
    });
    const { call } = await connectClient(client, box);
    const { action, approvalUrl } = await call("draft_message", HELLO);
    expect(approvalUrl).toMatch(LINK);
    expect([offered, action.status, box.readStore().actions.length]).toEqual([[approvalUrl], "PENDING", 1]);
    expect(box.ledger()).toEqual([]);
    await human.answer(approvalUrl);
    await human.sees("Message sent");
    expect(box.ledger()).toHaveLength(1);
  },
);
