import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";
import { browsersIn } from "../support/processes.ts";

const SOON = { timeout: 30_000 };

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

test("an assistant runs a job search, with arguments as clients really send them", async () => {
  const box = await sandbox({ layout: "classic" });
  const { call, raw } = await connectMcp(box);
  const onprogress = vi.fn<() => void>();
  const found = await call(
    "search_jobs",
    { keywords: "engineer", workType: "Remote", maxResults: "3" },
    { onprogress },
  );
  expect(found).toMatchObject({ filters: { applied: ["workType"] }, untrusted: expect.stringContaining("untrusted") });
  expect(found.results).toHaveLength(3);
  expect(onprogress).toHaveBeenCalledWith(expect.objectContaining({ message: "Searching" }));
  const [{ url, id }] = found.results;
  expect((await call("get_job", { url })).job).toMatchObject({ id, workType: "Remote", localStatus: "viewed" });
  await call("mark_job", { url, status: "considering", note: "Good fit" });
  expect((await call("list_tracked_jobs", { status: "considering" })).jobs).toMatchObject([
    { id, notes: ["Good fit"] },
  ]);
  expect((await call("get_saved_jobs", { maxResults: 2 })).hasMore).toBe(true);
  expect((await call("get_company", { url: "quillstone" })).company.name).toBe("Quillstone");
  expect((await call("get_profile", { brief: true })).profile.connectionState).toBe("self");
  const people = await call("search_people", { keywords: "engineer", degree: '["1st"]' });
  expect(new Set(people.results.map(({ degree }) => degree))).toEqual(new Set(["1st"]));

  const { actionId } = (await call("prepare_save_job", { url: "4000000001" })).action;
  expect((await call("cancel_action", { actionId })).action.status).toBe("CANCELLED");
  expect((await call("list_actions")).actions).toMatchObject([{ actionId, status: "CANCELLED" }]);
  expect((await raw("search_jobs", { keywords: "engineer", remote: true })).isError).toBe(true);
  expect(box.ledger()).toEqual([]);
});

test("the browser stays warm, restarts after a crash, and closes when idle or when the client leaves", async () => {
  const box = await sandbox();
  const { call, client } = await connectMcp(box);
  await call("auth_status");
  const [first] = browsersIn(box.home);
  await call("auth_status");
  expect(browsersIn(box.home)[0]).toBe(first);
  process.kill(first!, "SIGKILL");
  expect(await call("auth_status")).toMatchObject({ signedIn: true, account: { name: "Sam Okafor" } });
  await client.close();
  await vi.waitFor(() => expect(browsersIn(box.home)).toEqual([]), SOON);

  box.env.BROWSER_IDLE_CLOSE_MS = "200";
  const idle = await connectMcp(box);
  await idle.call("auth_status");
  await vi.waitFor(() => expect(browsersIn(box.home)).toEqual([]), SOON);
  box.site.set({ wall: "authwall" });
  expect((await idle.call("auth_status")).signedIn).toBe(false);
});

test("a call that is cancelled after the click, and finds no evidence, stays unknown, and is not sent again", async () => {
  const box = await sandbox(
    { afterWrite: "stall", evidenceLagMs: 600_000 },
    { EVIDENCE_TIMEOUT_MS: "2000", LOADING_TIMEOUT_MS: "10000" },
  );
  const actionId = await box.approved("connect", "ana-ribeiro");
  const { call } = await connectMcp(box);
  const cancel = new AbortController();
  box.site.onWrite(() => cancel.abort());
  await expect(call("send_connection_request", { actionId }, { signal: cancel.signal })).rejects.toThrow(/abort/i);
  await vi.waitFor(
    async () => expect((await call("get_action", { actionId })).action.status).toBe("OUTCOME_UNKNOWN"),
    SOON,
  );
  expect((await call("send_connection_request", { actionId })).error.code).toBe("OUTCOME_UNKNOWN");
  expect((await call("prepare_connection_request", { url: "ana-ribeiro" })).error.code).toBe("BLOCKED_BY_UNKNOWN");
  expect((await call("auth_status")).signedIn).toBe(true);
  expect(box.ledger()).toHaveLength(1);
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
