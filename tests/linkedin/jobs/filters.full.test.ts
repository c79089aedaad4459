import { expect, test } from "vitest";
import { IMPATIENT, sandbox, sandboxOfPages } from "../../support/fixtures.ts";

const distinct = (rows: Record<string, string>[], field: string) => [...new Set(rows.map((row) => row[field]))];

test("the classic search applies a level, an order, a company and a distance", async () => {
  const box = await sandbox({ layout: "classic" });
  const search = async (flags: string) => (await box.run("jobs", "search", ...flags.split(" "))).json;
  const { results, filters, company } = await search("--company Quillstone --level entry,director --sort newest");
  expect(filters).toEqual({ applied: ["company", "level", "sort"], dropped: [] });
  expect(company).toEqual({ name: "Quillstone", url: "https://www.linkedin.com/company/quillstone/" });
  expect(results.map(({ id }) => id)).toEqual(["4000000031", "4000000035", "4000000027", "4000000039"]);
  const around = await search("engineer --location Lisbon --distance 100");
  expect(around.filters).toEqual({ applied: ["location", "distance"], dropped: [] });
  expect(distinct(around.results, "location").join()).toContain("Porto");
});

test("the newer search takes a company, and what it drops is reported, also for a saved search", async () => {
  const box = await sandbox({ layout: "new" });
  const flags = "engineer --company Quillstone --level entry --sort newest --location Berlin --distance 25".split(" ");
  const dropped = { dropped: ["location", "distance", "level", "sort"], appliedHere: ["sort"] };
  await box.run("searches", "add", "quill", ...flags);
  const { searches, newJobs } = (await box.run("today")).json;
  expect(searches).toMatchObject([{ name: "quill", ...dropped }]);
  expect(distinct(newJobs, "company")).toEqual(["Quillstone"]);
  const { screen } = await box.terminal(["today"], 80).done;
  expect(screen).toContain("The site dropped filters of quill (location, distance, level).");
  const { results, filters } = (await box.run("jobs", "search", ...flags)).json;
  expect(filters).toEqual({ applied: ["company"], ...dropped });
  const days = results.map(({ id }) => box.site.job(id).postedDaysAgo);
  expect(days).toEqual(days.toSorted((a, b) => a - b));
  expect(days.length).toBeGreaterThan(1);
});

test("a company and an order that stay in the address are dropped where the rows contradict them", async () => {
  const rows = ["Fernhill|3 weeks", "Oakmoor|2 weeks", "Fernhill Ltd|2 days"].map((row, at) => {
    const [company, age] = row.split("|");
    return `<li><a href="/jobs/view/410000000${at}/">Clerk</a><p>${company}</p><p>Leeds</p><p>${age} ago</p></li>`;
  });
  const box = await sandboxOfPages({ "/jobs/search/": `<main><ul>${rows.join("")}</ul></main>` }, IMPATIENT);
  const search = async (...flags: string[]) => (await box.run("jobs", "search", "clerk", ...flags)).json;
  expect((await search("--company", "9000001", "--sort", "relevant")).filters).toEqual({
    applied: ["sort"],
    dropped: ["company"],
  });
  // This site has no page for the name, so it goes into the keywords.
  expect(await search("--company", "Fernhill", "--sort", "newest")).toMatchObject({
    results: [{ id: "4100000002" }, { id: "4100000000" }],
    filters: { applied: [], dropped: ["company", "sort"], appliedHere: ["company", "sort"] },
    filteredOut: 1,
  });
  expect(box.server.requests).toContain("/jobs/search/?keywords=clerk%20Fernhill&sortBy=DD");
});
