import { describe, expect, test } from "vitest";
import { OPEN_JOBS } from "../../../fixtures/practice-site/jobs.ts";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";

const ENGINEERS = OPEN_JOBS.filter(({ title }) => title.includes("Engineer"));
const ids = (jobs: { id: string }[]) => jobs.map(({ id }) => id);

describe.each(["new", "classic"] as const)("in the %s layout", (layout) => {
  test("a search reads rows that are drawn late, skips none, and then knows which are new", async () => {
    const box = await sandbox({ layout });
    const { json } = await box.run("search", "engineer", "--type", "jobs", "--max", "25");
    expect(json.results).toMatchObject(
      ENGINEERS.slice(0, 25).map(({ id, title, company }) => ({
        id,
        title,
        company,
        isNew: true,
        localStatus: "discovered",
      })),
    );
    const later = (await box.run("search", "engineer", "--type", "jobs", "--max", "25", "--only-new")).json;
    expect(ids(later.results)).toEqual(ids(ENGINEERS.slice(25)));
    expect(later).toMatchObject({ seenBefore: 25, complete: true });
    expect(box.ledger()).toEqual([]);
  });

  test("a search says which filters held, and takes no suggestion for a result", async () => {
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
  });

  test("a job's page gives its own facts, and saved jobs are read across pages", async () => {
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
  });

  test("saving and unsaving click once, and only when the job is the other way", async () => {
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
  });
});

test("what did not load is flagged, never passed off as whole", async () => {
  const box = await sandbox({ descriptionMs: -1, savedPagerDead: true }, IMPATIENT);
  const { job } = (await box.run("jobs", "show", "4000000001")).json;
  expect([job.description, job.incompleteSections]).toEqual([undefined, ["description"]]);
  expect((await box.run("jobs", "saved")).json).toMatchObject({
    hasMore: true,
    complete: false,
    results: { length: 10 },
  });
});

test("a Save button is clicked only where its words are known", async () => {
  const box = await sandbox({ language: "pt" }, IMPATIENT);
  expect((await box.send("jobs", "save", "4000000001")).json.evidence).toContain("list of saved jobs");
  box.site.set({ language: "fi" });
  expect((await box.send("jobs", "save", "4000000004")).json.error.message).toContain("Finnish");
  expect(box.ledger()).toEqual([{ kind: "save", to: "4000000001" }]);
});

test("hidden companies and title words are left out of a search, and counted", async () => {
  const box = await sandbox({ layout: "classic" });
  await box.run("jobs", "hide", "--company", "quillstone", "--title", "Senior", "--title", "eng");
  const { json } = await box.run("search", "engineer", "--type", "jobs", "--max", "25");
  const shown = ENGINEERS.filter(({ company, title }) => company !== "Quillstone" && !title.includes("Senior"));
  expect(ids(json.results)).toEqual(ids(shown));
  expect(json.hidden).toBe(ENGINEERS.length - shown.length);
  expect((await box.run("jobs", "unhide", "--title", "SENIOR")).json.hidden).toEqual({
    companies: ["quillstone"],
    titleWords: ["eng"],
  });
});

test("a company's About page gives its labelled facts", async () => {
  const box = await sandbox();
  const { company } = (await box.run("company", "https://uk.linkedin.com/company/quillstone/posts/?x=1")).json;
  expect(company).toMatchObject({ name: "Quillstone", url: "https://www.linkedin.com/company/quillstone/" });
  expect(Object.keys(company)).toEqual(
    expect.arrayContaining(["website", "industry", "size", "headquarters", "founded", "overview"]),
  );
});
