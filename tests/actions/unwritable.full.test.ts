import { expect, test, vi } from "vitest";
import { sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";
import { breakStore } from "./unwritable.setup.ts";

test("an outcome that a server could not store blocks its person, and is stored once it can be", async () => {
  const box = await sandbox({ evidenceLagMs: 600_000, bareAnswers: true }, { EVIDENCE_TIMEOUT_MS: "2000" });
  const { call } = await connectMcp(box);
  const actionId = await box.approved("connect", "ana-ribeiro");
  let mend = () => {};
  box.site.onWrite(() => {
    mend = breakStore(box);
  });
  expect((await call("send_connection_request", { actionId })).action.status).toBe("OUTCOME_UNKNOWN");
  expect(box.readStore().actions[0].status).toBe("EXECUTING");
  expect((await call("get_action", { actionId })).action.status).toBe("OUTCOME_UNKNOWN");
  expect((await box.run("connect", "ana-ribeiro", "--again")).json.error.code).toBe("BLOCKED_BY_UNKNOWN");
  mend();
  await vi.waitFor(() => expect(box.readStore().actions[0].status).toBe("OUTCOME_UNKNOWN"), { timeout: 30_000 });
});
