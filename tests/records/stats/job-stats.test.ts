import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { percent } from "../../../src/display/job-stats.ts";
import { createAgent } from "../../../src/index.ts";
import { STAGES } from "../../../src/records/tracker/statuses.ts";
import { sandbox } from "../../support/fixtures.ts";
import { daysAgo, storeJobs, through } from "./stats.setup.ts";

/** The library's statistics of these jobs, at a moment in a time zone. */
async function statsAt(now: string, zone = "UTC") {
  const box = await sandbox();
  vi.stubEnv("TZ", zone);
  vi.setSystemTime(now);
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  return (...jobs: object[]) => {
    storeJobs(box, jobs);
    return createAgent({ env: box.env }).getJobStats();
  };
}

test("imported and marked applications count, a skipped stage is reached, and passing is no refusal", async () => {
  const box = await sandbox();
  const sheet = `Company,Title,Status,Applied\nAcme,Analyst,Rejected,${daysAgo(20)}\nBolt,Buyer,Offer,\nCrux,Clerk,Wishlist,`;
  await box.run("jobs", "import", box.file("sheet.csv", sheet));
  const marks = [
    ["4000000001", "applied", "--on", daysAgo(10)],
    ["4000000001", "interviewing", "--on", daysAgo(6)],
    ["4000000001", "rejected"],
    ["4000000002", "accepted"],
    ["4000000003", "applied"],
    ["4000000003", "withdrawn"],
    ["4000000004", "rejected"],
    ["4000000005", "passed"],
  ];
  for (const mark of marks) expect((await box.run("jobs", "mark", ...mark)).status).toBe(0);
  expect((await box.run("jobs", "stats")).json).toMatchObject({
    funnel: { applied: 5, interviewing: 3, offer: 2, accepted: 1 },
    responseRate: 0.8,
    daysToAnswer: { median: 4, count: 1 },
    rejected: 2,
    withdrawn: 1,
    passed: 2,
    undated: 2,
  });
  const { stdout } = await box.start(["jobs", "stats"]).done;
  expect(stdout).toMatch(/Interviewing +3 +█{24} 60%/);
  expect(stdout).toContain("Not in the chart: 2 without a date");
  expect(box.site.requests).toEqual([]);
});

test("with no applications the numbers are zero, and the text says how to start", async () => {
  const box = await sandbox();
  const { json } = await box.run("jobs", "stats");
  expect(json).toMatchObject({ funnel: { applied: 0, accepted: 0 }, responseRate: 0, weeks: [] });
  expect(json).not.toHaveProperty("daysToAnswer");
  expect((await box.start(["jobs", "stats"]).done).stdout).toContain("no applications yet");
});

test.each([
  ["America/Los_Angeles", { "2027-03-01": 1, "2027-03-08": 0, "2027-03-15": 0, "2027-03-22": 1 }],
  ["Pacific/Auckland", { "2027-03-08": 1, "2027-03-15": 0, "2027-03-22": 1, "2027-03-29": 0 }],
])("weeks start on Monday in %s, and run to this week with the empty ones", async (zone, expected) => {
  const stats = await statsAt("2027-03-28T20:00:00Z", zone);
  const { weeks } = await stats(through(["applied", "2027-03-08T02:00:00Z"]), through(["applied", "2027-03-22"]));
  expect(weeks.map(({ start, applications }) => [start, applications])).toEqual(Object.entries(expected));
});

test("no day is made up for an application or for its answer", async () => {
  const stats = await statsAt("2027-03-28T12:00:00Z");
  const found = await stats(
    { status: "submitted", reached: { submitted: "2027-03-20T10:00:00Z" }, ...through(["rejected", "2027-03-25"]) },
    through(["interviewing", "2027-03-25"]),
    through(["applied", "2072-03-01"]),
    through(["applied", "1927-03-01"]),
    through(["applied", "2027-03-22"], ["interviewing"], ["offer", "2027-03-27"]),
  );
  expect(found).toMatchObject({ funnel: { applied: 5 }, undated: 3, earlier: 1, daysToAnswer: undefined });
  expect(found.weeks).toHaveLength(520);
});

test("a stage that was taken back, or mended on the same day, was never reached", async () => {
  const stats = await statsAt("2027-03-28T12:00:00Z");
  const [first, second, third] = ["2027-03-01", "2027-03-10", "2027-03-20"];
  const found = await stats(
    through(["applied", first], ["offer", second], [undefined, third]),
    through(["applied", first], ["rejected", second], ["applied", second]),
    through(["applied", first], ["interviewing", second], ["rejected", second], ["applied", third]),
  );
  expect(found).toMatchObject({ funnel: { applied: 2, interviewing: 1, offer: 0 }, answered: 1, waiting: 2 });
  expect(found.weeks[0]).toEqual({ start: first, applications: 2, answered: 1 });
});

test("whatever the histories, the funnel narrows and each application is counted once", async () => {
  const stats = await statsAt("2027-03-28T12:00:00Z");
  const day = fc.constantFrom(undefined, "2001-01-01", "2027-02-28", "2027-03-01", "2027-03-28", "2027-03-29");
  const history = fc.array(fc.tuple(fc.constantFrom(undefined, ...STAGES), day), { maxLength: 5 });
  const property = fc.asyncProperty(fc.array(history, { maxLength: 12 }), async (histories) => {
    const { funnel, weeks, undated, earlier, answered } = await stats(...histories.map((one) => through(...one)));
    expect(funnel.applied).toBe(histories.filter((stages) => stages.at(-1)?.[0]).length);
    expect(weeks.reduce((sum, week) => sum + week.applications, undated + earlier)).toBe(funnel.applied);
    const counts = [funnel.accepted, funnel.offer, funnel.interviewing, answered, funnel.applied];
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
  });
  await fc.assert(property, { seed: 9, numRuns: 40 });
});

test("a long pause takes one line, so that old applications stay on the screen", async () => {
  const box = await sandbox();
  storeJobs(box, [through(["applied", daysAgo(210)]), through(["applied", daysAgo(0)])]);
  expect((await box.start(["jobs", "stats"]).done).stdout).toMatch(/1 {2}░+\n.* 0 {2}for 29 weeks\n.* 1 {2}░+\n$/);
});

test("a share is never rounded to none or to all", () => {
  expect([0, 1, 500, 999, 1000].map((part) => percent(part, 1000))).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});
