import { expect, test } from "vitest";
import { IMPATIENT, sandboxOfPages } from "../../support/fixtures.ts";

const rows = (...places: string[]) =>
  `<ul>${places.map((place, at) => `<li><p><a href="/jobs/view/410000000${at}/">Clerk ${at}</a></p><p>Fernhill</p><p>${place}</p></li>`).join("")}</ul>`;

test("a list that is shorter than its count is not given as the whole", async () => {
  const html = `<main><p>5 results</p>${rows("Leeds", "York")}<button disabled>Next</button></main>`;
  const box = await sandboxOfPages({ "/jobs/search/": html, "/my-items/saved-jobs/": html }, IMPATIENT);
  const short = { results: { length: 2 }, hasMore: true, complete: false };
  expect((await box.run("search", "clerk", "--type", "jobs")).json).toMatchObject(short);
  expect((await box.run("jobs", "saved")).json).toMatchObject(short);
});

test.for(["<p>Nog niets bewaard</p><h2>Aanbevolen voor u</h2>", "<h2>Nog niets bewaard</h2>", "<p>Bewaard · 0</p>"])(
  "suggestions under an empty list of saved jobs are neither given nor stored: %s",
  async (notice) => {
    const html = `<html lang="nl"><meta charset="utf-8"><main><h1>Mijn vacatures</h1>${notice}${rows("Gouda", "Delft")}</main>`;
    const box = await sandboxOfPages({ "/my-items/saved-jobs/": html }, IMPATIENT);
    expect((await box.run("jobs", "saved")).json.error.code).toBe("LINKEDIN_CHANGED");
    expect((await box.run("jobs", "list")).json.jobs).toEqual([]);
  },
);

test("a learned word that closes a job is named, yields to an Apply button, and leaves nothing behind", async () => {
  const html = (apply: string) => `<title>Clerk | Fernhill | LinkedIn</title><main><div><h1>Clerk</h1>
    <p>Leeds · 2 days ago</p><p>Hiring fast</p>${apply}</div><div><h2>About the job</h2><p>Keep the books.</p></div></main>`;
  const box = await sandboxOfPages(
    { "/jobs/view/4100000001/": html(""), "/jobs/view/4100000002/": html("<button>Easy Apply</button>") },
    IMPATIENT,
  );
  await box.send("words", "import", box.file("en.yaml", "language: en\njobClosed: [Hiring fast]"));
  const alone = (await box.run("jobs", "show", "4100000001")).json;
  expect(alone.job.closed).toBe(true);
  expect(alone.warnings.join()).toContain('Only a learned word, "Hiring fast"');
  const beside = (await box.run("jobs", "show", "4100000002")).json;
  expect([beside.job.closed, beside.job.notRead]).toEqual([undefined, ["closed"]]);
  expect(beside.warnings.join()).toContain("has an Apply button");
  const { jobs } = (await box.run("jobs", "list")).json;
  expect(jobs.map(({ status }) => status)).toEqual(["viewed", "viewed"]);
  expect(JSON.stringify(jobs)).not.toContain("closed");
});

test("a filter that the site keeps in its address and ignores is applied here", async () => {
  const html = `<main>${rows("Leeds (Hybrid)", "York (Remote)", "Hull")}</main>`;
  const box = await sandboxOfPages({ "/jobs/search/": html }, IMPATIENT);
  expect((await box.run("search", "clerk", "--type", "jobs", "--work-type", "remote")).json).toMatchObject({
    results: [{ location: "York (Remote)" }, { location: "Hull", notChecked: ["workType"] }],
    filters: { applied: [], dropped: ["workType"], appliedHere: ["workType"] },
    filteredOut: 1,
  });
});
