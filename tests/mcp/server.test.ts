import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { browsersIn } from "../support/commands/processes.ts";
import { sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";

test("each tool states its kind, none confirms, and --read-only offers only those that read", async () => {
  const box = await sandbox();
  const [{ tools }, readOnly] = await Promise.all([connectMcp(box), connectMcp(box, "--read-only")]);
  const ofKind = (kind: string) => tools.filter(({ description }) => description?.startsWith(`${kind}: `));
  expect([...ofKind("READ"), ...ofKind("PREPARE"), ...ofKind("EXECUTE")]).toEqual(tools);
  expect(readOnly.tools).toEqual(ofKind("READ"));
  expect(tools.filter(({ annotations }) => annotations?.readOnlyHint)).toEqual(
    ofKind("READ").filter(({ name }) => name !== "linkedin_get_thread"),
  );
  expect(new Set(tools.map(({ title }) => title).filter(Boolean)).size).toBe(tools.length);
  expect(tools.filter(({ name, outputSchema }) => !outputSchema || /confirm|approve/.test(name))).toEqual([]);
  expect(ofKind("EXECUTE").map(({ name }) => name)).toContain("linkedin_send_connection_request");
  for (const { inputSchema } of ofKind("EXECUTE"))
    expect(Object.keys(inputSchema.properties ?? {})).toEqual(["actionId"]);
});

test("a write is prepared by a tool, confirmed in a terminal, and executed once", async () => {
  const box = await sandbox();
  const { call, faults } = await connectMcp(box);
  const { action, nextStep } = await call("draft_message", { url: "dev-raman", text: "Hi Dev,\n\nthanks!" });
  const { actionId } = action;
  expect(action).toMatchObject({ status: "PENDING", preview: expect.stringContaining("│ Hi Dev,\n  │ \n  │ thanks!") });
  expect(nextStep).toContain(`linkedin confirm ${actionId}`);
  expect((await call("send_message", { actionId })).error.code).toBe("NOT_CONFIRMED");

  // The server's browser is still open, and gives way.
  expect(browsersIn(box.home)).not.toEqual([]);
  expect((await box.send("confirm", actionId, "--later")).json.status).toBe("CONFIRMED");
  expect((await call("save_job", { actionId })).error.code).toBe("INVALID_INPUT");
  expect(box.ledger()).toEqual([]);

  const twice = await Promise.all([call("send_message", { actionId }), call("send_message", { actionId })]);
  expect(twice.map((result) => result.action.status)).toEqual(["COMPLETED", "COMPLETED"]);
  expect(box.ledger()).toEqual([{ kind: "message", to: "dev-raman", text: "Hi Dev,\n\nthanks!" }]);
  expect(faults).toEqual([]);
});

test("errors are typed, and name no path", async () => {
  const box = await sandbox({}, { BROWSER_PATH: "/opt/private/chrome" });
  const { raw } = await connectMcp(box);
  const noBrowser = await raw("get_profile");
  // Any link may be that of a job in the tracker, so it is judged while the store can still be read.
  const foreignLink = await raw("get_job", { url: "https://example.com/jobs/view/1" });
  mkdirSync(box.stateDir, { recursive: true });
  writeFileSync(join(box.stateDir, "actions.json"), "{");
  const results = [noBrowser, await raw("list_actions"), foreignLink];
  expect(results).toMatchObject(
    ["BROWSER_UNAVAILABLE", "STORE_DAMAGED", "INVALID_INPUT"].map((code) => ({
      isError: true,
      structuredContent: { error: { code } },
    })),
  );
  expect(JSON.stringify(results)).not.toMatch(new RegExp(`${box.cwd}|/opt/private`));
});
