import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { expect, test, vi } from "vitest";
import { ORDINARY, ORDINARY_ANSWERS, storeAnswers } from "../support/applying.ts";
import { desktopIn } from "../support/commands/desktop.ts";
import { sandbox } from "../support/fixtures.ts";
import { connectClient, connectMcp } from "../support/mcp.ts";
import { enrolled, LINK, ownBrowser } from "../support/passkeys.ts";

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

// What the browser is given is caught through xdg-open.
test.runIf(process.platform === "linux").for(["legacy", { pin: "2026-07-28" }] as const)(
  "a host with URL elicitation (%o) is not waited for: the system's browser gets the page",
  async (mode) => {
    const box = await sandbox();
    const human = await enrolled(box);
    const { env, opened } = desktopIn(box.cwd);
    Object.assign(box.env, env);
    const options = { capabilities: { elicitation: { url: {} } }, versionNegotiation: { mode } };
    const client = new Client({ name: "test", version: "1" }, options);
    const elicit = vi.fn<() => Promise<never>>(() => new Promise(() => {}));
    client.setRequestHandler("elicitation/create", elicit);
    const { call } = await connectClient(client, box);
    const { action, approvalUrl } = await call("draft_message", HELLO);
    expect(approvalUrl).toMatch(LINK);
    expect([elicit.mock.calls, action.status, box.ledger()]).toEqual([[], "PENDING", []]);

    // As in the browser of an editor, whose prompt never comes.
    const inside = await ownBrowser();
    await inside.page.addInitScript("navigator.credentials.get = () => new Promise(() => {})");
    await inside.answer(approvalUrl);
    await inside.sees(`the browser that you usually use: ${approvalUrl}`);

    await human.answer(pathToFileURL(await vi.waitUntil(() => opened()[0], { timeout: 30_000 })).href);
    await human.sees("Message sent");
    expect(await human.page.getByText("No prompt for your passkey?").isVisible()).toBe(false);
    expect(box.ledger()).toHaveLength(1);
  },
);
