import { expect, test, vi } from "vitest";
import { browsersIn } from "../support/commands/processes.ts";
import { sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";

const SOON = { timeout: 30_000 };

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
