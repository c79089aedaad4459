import { expect, test } from "vitest";
import { OPEN_JOBS } from "../../../fixtures/practice-site/jobs.ts";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import { expectFiltersTold, expectJobsRead, expectSaveAndUnsave } from "./reading.setup.ts";

const ENGINEERS = OPEN_JOBS.filter(({ title }) => title.includes("Engineer"));
const ids = (jobs: { id: string }[]) => jobs.map(({ id }) => id);

test.for(["new", "classic"] as const)(
  "in the %s layout, a search reads rows that are drawn late, skips none, and then knows which are new",
  async (layout) => {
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
  },
);

test.for(["classic"] as const)(
  "in the %s layout, a search says which filters held, and takes no suggestion for a result",
  (layout) => expectFiltersTold(layout),
);

test.for(["new"] as const)(
  "in the %s layout, a job's page gives its own facts, and saved jobs are read across pages",
  (layout) => expectJobsRead(layout),
);

test.for(["classic"] as const)(
  "in the %s layout, saving and unsaving click once, and only when the job is the other way",
  (layout) => expectSaveAndUnsave(layout),
);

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
