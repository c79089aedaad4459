import { expect, test } from "vitest";
import { IMPATIENT, processSandbox, sandbox } from "../support/fixtures.ts";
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

test("an approval that was given while the clock was fast does not outlive its ten minutes", async () => {
  const box = await processSandbox();
  const clockAhead = (hours: number) => {
    const script = `const Real = Date; globalThis.Date = class extends Real {
      constructor(...given) { super(...(given.length ? given : [Date.now()])); }
      static now() { return Real.now() + ${hours * 3_600_000}; } };`;
    box.env.NODE_OPTIONS = `--require ${box.file("clock.cjs", script)}`;
  };
  clockAhead(3);
  const id = await box.approved("jobs", "save", "4000000001");
  const store = box.readStore();
  clockAhead(1);
  expect((await box.run("actions", "execute", id)).json.status).toBe("EXPIRED");

  // Three hours on, the clock reads as it did at the approval. The uptime does not.
  clockAhead(3);
  box.writeStore(store);
  expect((await box.run("actions", "show", id)).json.status).toBe("CONFIRMED");
  store.actions[0].approvedAt.uptime -= 3 * 3600;
  box.writeStore(store);
  expect((await box.run("actions", "execute", id)).json.status).toBe("EXPIRED");
  expect(box.ledger()).toEqual([]);
});
