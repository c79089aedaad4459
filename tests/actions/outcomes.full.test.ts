import { expect, test } from "vitest";
import { IMPATIENT, sandbox } from "../support/fixtures.ts";
import { NEVER, NOTE } from "./outcomes.setup.ts";

const POST = "https://www.linkedin.com/feed/update/urn:li:activity:7000000000000000101/";
const COMMENT = ["posts", "comment", POST, "Well put."];

test.for([COMMENT, ["posts", "publish", "Well put."], NOTE])(
  "a notice of failure proves nothing of a write that was stored: %s %s",
  async (args) => {
    const box = await sandbox({ failureNoticeThoughStored: true, evidenceLagMs: NEVER }, IMPATIENT);
    const { status, json } = await box.send(...args);
    expect([status, json.status]).toEqual([5, "OUTCOME_UNKNOWN"]);
    expect(`${json.error.message} ${json.error.hint}`).not.toMatch(/Nothing was|Try again/);
    expect((await box.send(...args)).json.error.code).toBe("BLOCKED_BY_UNKNOWN");
    expect(box.ledger()).toHaveLength(1);
  },
);

test.for([COMMENT, ["posts", "publish", "Well put."], ["message", "nora-quist", "Hello"]])(
  "a write that the browser's own resend has doubled is told as doubled: %s %s",
  async (args) => {
    const box = await sandbox({ afterWrite: "reset", storesResends: true }, IMPATIENT);
    const { json } = await box.send(...args);
    expect(box.ledger()).toHaveLength(2);
    expect(json).toMatchObject({ status: "COMPLETED", warnings: [expect.stringContaining("2 times")] });
  },
);

test("a list that failed to load is not empty, and does not prove that an invitation has gone", async () => {
  const box = await sandbox({ layout: "classic", writeStatus: 500, brokenListAfterWrite: true }, IMPATIENT);
  expect((await box.send("invitations", "ignore", "greta-lind")).json.status).toBe("OUTCOME_UNKNOWN");
  expect((await box.run("invitations", "list")).json.error.code).toBe("LINKEDIN_CHANGED");
});
