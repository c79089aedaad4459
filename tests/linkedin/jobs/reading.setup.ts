import { expect } from "vitest";
import { sandbox } from "../../support/fixtures.ts";
import type { Layout } from "../../support/sandbox.ts";

export async function expectFiltersTold(layout: Layout) {
  const box = await sandbox({ layout });
  const filters = [
    "--location",
    "Berlin",
    "--work-type",
    "On_Site",
    "--posted-within",
    "month",
    "--employment-type",
    "full time",
  ];
  const { json } = await box.run("search", "engineer", "--type", "jobs", ...filters, "--easy-apply");
  const lost = layout === "new" ? ["location"] : [];
  expect(json.filters.dropped).toEqual(lost);
  expect(json.filters.applied).toHaveLength(5 - lost.length);
  expect(new Set(json.results.map(({ location }) => location))).toEqual(new Set(["Berlin, Germany (On-site)"]));
  expect((await box.run("search", "zookeeper", "--type", "jobs")).json).toMatchObject({
    results: [],
    complete: true,
  });
}

export async function expectJobsRead(layout: Layout) {
  const box = await sandbox({ layout, descriptionMs: 1500 });
  const { title, company, location, description } = box.site.job(4000000001);
  const { job } = (
    await box.run("jobs", "show", "https://de.linkedin.com/jobs/view/2027-data-analyst-at-foo-4000000001")
  ).json;
  expect(job).toMatchObject({
    id: "4000000001",
    title,
    company,
    location,
    description,
    closed: false,
    applyType: "easy_apply",
    saved: false,
  });
  box.site.set({ descriptionMs: undefined });
  expect((await box.run("jobs", "show", "4000000002")).json.job.applyType).toBe("external");
  const closed = (await box.run("jobs", "show", "4000000003")).json.job;
  expect([closed.closed, closed.applyType]).toEqual([true, undefined]);

  const { json } = await box.run("jobs", "saved");
  expect(json).toMatchObject({ hasMore: false, complete: true });
  expect(json.results).toHaveLength(13);
  expect(json.results[0]).toMatchObject({
    id: "4000000004",
    company: box.site.job(4000000004).company,
    localStatus: "saved",
  });
  await box.run("jobs", "mark", json.results[0].id, "rejected");
  await box.run("jobs", "mark", json.results[1].id, "considering");
  const again = (await box.run("jobs", "saved", "--max", "3")).json.results;
  expect(again.map(({ localStatus }) => localStatus)).toEqual(["rejected", "considering", "saved"]);
}

export async function expectSaveAndUnsave(layout: Layout) {
  const box = await sandbox({ layout });
  expect((await box.send("jobs", "save", "4000000001")).json.status).toBe("COMPLETED");
  expect((await box.run("jobs", "list")).json.jobs).toMatchObject([
    { id: "4000000001", title: "2027 Data Analyst", status: "saved" },
  ]);
  expect(await box.send("jobs", "save", "4000000001")).toMatchObject({
    confirmations: 0,
    json: { status: "ALREADY_DONE" },
  });
  expect((await box.send("jobs", "unsave", "4000000001")).json.status).toBe("COMPLETED");
  expect(box.ledger()).toEqual([
    { kind: "save", to: "4000000001" },
    { kind: "unsave", to: "4000000001" },
  ]);
  expect((await box.run("jobs", "list")).json.jobs[0].status).toBe("viewed");
}
