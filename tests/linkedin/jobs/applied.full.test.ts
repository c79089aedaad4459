import { expect, test } from "vitest";
import { IMPATIENT, sandbox, sandboxOfPages } from "../../support/fixtures.ts";
import { connectMcp } from "../../support/mcp.ts";

const LAYOUTS = ["new", "classic"] as const;

test.for(LAYOUTS)("applications made by hand come into the tracker, and a later stage stays: %s", async (layout) => {
  const box = await sandbox({ layout });
  await box.run("jobs", "mark", "4000000037", "interviewing");
  expect((await box.run("jobs", "applied")).json).toMatchObject({
    results: [
      { id: "4000000023", siteStatus: "Applied 2 days ago", isNew: true, localStatus: "submitted", stage: "applied" },
      { id: "4000000037", siteStatus: "Application viewed 1 day ago", isNew: false, stage: "interviewing" },
    ],
    hasMore: false,
    complete: true,
  });
  const { timeline } = (await box.run("jobs", "show", "4000000023", "--offline")).json.job;
  const { at } = timeline.find(({ event }) => event === "applied");
  expect(Math.round((Date.now() - Date.parse(at)) / 86_400_000)).toBe(2);
  expect(box.ledger()).toEqual([]);
});

test.for(LAYOUTS)("a site that shows Saved in place of Applied marks nothing: %s", async (layout) => {
  const box = await sandbox({ layout, savedTabOnly: true }, IMPATIENT);
  expect((await box.run("jobs", "applied")).json.error).toMatchObject({
    code: "LINKEDIN_CHANGED",
    message: expect.stringContaining("another of your lists"),
  });
  expect((await box.run("jobs", "list")).json.jobs).toEqual([]);
});

test("on a page without tabs, only the rows that say so count as applied to", async () => {
  const rows = ["Applied 2d ago", "Posted 1w ago", "Resume downloaded 3d ago"].map(
    (status, at) =>
      `<li><a href="/jobs/view/410000000${at}/">Clerk</a><p>Fernhill</p><p>Leeds</p><p>${status}</p></li>`,
  );
  const box = await sandboxOfPages({ "/my-items/saved-jobs/": `<main><ul>${rows.join("")}</ul></main>` }, IMPATIENT);
  expect((await box.run("jobs", "applied")).json.complete).toBe(false);
  expect((await box.run("jobs", "list")).json.jobs.map(({ id }) => id).sort()).toEqual(["4100000000", "4100000002"]);
});

test("an assistant gets the list from the tool for saved jobs", async () => {
  const { call } = await connectMcp(await sandbox());
  expect(await call("get_saved_jobs", { applied: true, maxResults: 1 })).toMatchObject({
    results: [{ id: "4000000023", stage: "applied" }],
    hasMore: true,
  });
});
