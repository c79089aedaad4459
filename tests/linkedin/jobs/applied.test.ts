import fc from "fast-check";
import { expect, test } from "vitest";
import { appliedJobs } from "../../../src/linkedin/jobs/applied-list.ts";
import { JOB_LISTS } from "../../../src/linkedin/jobs/list.ts";
import { runReader, valueOn } from "../../../src/linkedin/reading/reader.ts";
import type { PageNode } from "../../../src/page/snapshot.ts";
import { stageOf, type TrackedJob } from "../../../src/records/tracker/job-row.ts";
import { noteApplied } from "../../../src/records/tracker/site-applications.ts";
import { JOB_STATUSES, STAGES } from "../../../src/records/tracker/statuses.ts";
import { button, type Children, div, link, p, page } from "../../support/trees.ts";

const tabs = (open: string, ...names: string[]) =>
  div(...names.map((name) => div({ ...button(name), role: "radio", field: { checked: name.startsWith(open) } })));
const row = (number: number, ...lines: string[]): PageNode => ({
  ...link(`/jobs/view/410000000${number}/`, "Clerk"),
  children: ["Clerk", "Fernhill · Leeds", ...lines].map((line) => p(line)),
});
const tracker = (...children: Children) => page("/jobs-tracker/?stage=applied", ...children);

test.each([
  [["Applied 2w ago", "(Posted 3w ago)"], { siteStatus: "Applied 2w ago", posted: "Posted 3w ago", hoursOld: 336 }],
  [["Applied 3mo ago (Reposted 1d ago)"], { siteStatus: "Applied 3mo ago", posted: "Reposted 1d ago", hoursOld: 2160 }],
  [["Application viewed 5h ago"], { siteStatus: "Application viewed 5h ago", posted: undefined, hoursOld: 5 }],
  [["Applied 1yr ago", "Resume downloaded 1d ago", "Did you hear back?"], { hoursOld: 8760 }],
  [["No longer accepting applications"], { siteStatus: "No longer accepting applications", hoursOld: undefined }],
])("a row that says %j", (lines, facts) => {
  const shown = tracker(p("0 selected"), tabs("Applied", "Saved · 0", "Applied · 1"), row(1, ...lines));
  expect(valueOn(appliedJobs, shown)).toMatchObject({ total: 1, rows: [{ id: "4100000001", ...facts }] });
});

test("news in another cell is its own row's, and a note there is not the site's word", () => {
  const rows = [div(row(1), p("Ask Ana")), div(row(2), p("Application viewed"))];
  const shown = tracker(tabs("Applied", "Saved · 0", "Applied · 2"), div(...rows));
  expect(valueOn(appliedJobs, shown)?.rows.map(({ siteStatus }) => siteStatus)).toEqual([
    undefined,
    "Application viewed",
  ]);
});

test.each([
  ["Saved is open", [tabs("Saved", "Saved · 1", "Applied · 1"), row(1, "Applied 2d ago")]],
  ["Saved is open, and empty", [tabs("Saved", "Saved", "Applied"), p("No jobs here")]],
  ["no tab is marked", [tabs("None", "Saved · 1", "Applied · 1"), row(1, "Posted 2d ago")]],
  ["the tabs are plain text", [p("Saved"), p("Applied"), row(1)]],
  ["the open tab's word is not known", [tabs("Bewaard", "Bewaard", "Gesolliciteerd"), row(1)]],
  ["only one saved job was applied to", [div(row(1, "Applied 2d ago"), row(2), row(3))]],
  ["the tab has moved, and the rows have not", [tabs("Applied", "Saved", "Applied"), row(1, "Posted 2d ago")]],
])("it is not the list of applications where %s", (_, children) => {
  expect(runReader(appliedJobs, tracker(...children)).failure?.reason).toMatch(/list/);
});

test("the count of saved jobs is that of their tab, not of those selected", () => {
  const shown = page("/jobs-tracker/", p("0 selected"), tabs("Saved", "Saved · 1", "Applied · 0"), row(1));
  expect(valueOn(JOB_LISTS.saved, shown)).toMatchObject({ total: 1, rows: { length: 1 } });
});

const [THEN, NOW] = ["2026-03-10T09:00:00.000Z", "2026-03-20T09:00:00.000Z"];
const tracked = (rest: Partial<TrackedJob>): TrackedJob => ({
  id: "4100000001",
  status: "viewed",
  statusAt: THEN,
  firstSeen: THEN,
  lastSeen: THEN,
  timesSeen: 1,
  views: 0,
  notes: [],
  ...rest,
});

test("no stage is ever changed, an application is never dated after one, and a second look changes nothing", () => {
  const jobs = fc.record({
    status: fc.constantFrom(...JOB_STATUSES),
    stages: fc.array(fc.record({ stage: fc.constantFrom(...STAGES), at: fc.constant(THEN) }), { minLength: 1 }),
  });
  const property = fc.property(jobs, fc.option(fc.nat(2000), { nil: undefined }), (given, hoursOld) => {
    const job = tracked(structuredClone(given));
    noteApplied(job, hoursOld, NOW);
    expect(job.stages).toEqual(given.stages);
    expect((job.reached?.submitted ?? THEN) <= THEN).toBe(true);
    const once = structuredClone(job);
    noteApplied(job, hoursOld, "2026-03-20T15:00:00.000Z");
    expect(job).toEqual(once);
  });
  fc.assert(property, { seed: 24 });
});

test.each([
  ["saved", 48, "applied", "2026-03-18T09:00:00.000Z"],
  ["rejected", 48, "applied", "2026-03-18T09:00:00.000Z"],
  ["rejected", 720, undefined, undefined],
] as const)("a job that became %s ten days ago, and was applied to %i hours ago", (status, hoursOld, stage, at) => {
  const job = tracked({ status });
  noteApplied(job, hoursOld, NOW);
  expect([stageOf(job), job.reached?.submitted]).toEqual([stage, at]);
});
