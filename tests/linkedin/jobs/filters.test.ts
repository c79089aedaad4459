import { expect, test } from "vitest";
import { filtersOf, type JobQuery, newSearchUrl } from "../../../src/linkedin/jobs/query.ts";
import { contradictedFilters } from "../../../src/linkedin/jobs/sifting.ts";
import { sandbox } from "../../support/fixtures.ts";

const query = (rest: Partial<JobQuery>): JobQuery => ({ keywords: "cook", max: 9, ...rest });

test("the newer search is given a distance only around a place's id, and never a level or an order", () => {
  const address = (location: string) =>
    new URL(newSearchUrl("cook", filtersOf(query({ location, distance: 0, level: ["entry"], sort: "newest" })), []));
  expect(address("1001").search).toBe("?keywords=cook&geoId=1001&distance=0");
  expect(address("Leeds").search).toBe("?keywords=cook");
});

test("a subsidiary contradicts no company that has an id for it, nor one promoted job an order", () => {
  const rows = [5, 1, 2, 3].map((days) => ({
    title: "Cook",
    company: days > 2 ? "Fernhill" : "Oakmoor",
    posted: `${days}d ago`,
  }));
  const contradicted = (...ids: string[]) =>
    contradictedFilters(rows, query({ sort: "newest", company: { ids, isNamed: (it) => it === "Fernhill" } }), "en");
  expect([contradicted("1", "2"), contradicted("1")]).toEqual([[], ["company"]]);
});

test.for([
  ["--level", "senior", "mid-senior"],
  ["--sort", "oldest", "newest, relevant"],
  ["--distance", "101", "0 to 100"],
  ["--company", "https://www.linkedin.com/in/ana-ribeiro/", "company"],
] as const)("%s %s is refused before any page is loaded, and is not saved", async ([flag, value, told]) => {
  const box = await sandbox();
  for (const command of ["jobs search cook", "searches add mine cook"]) {
    const { error } = (await box.run(...command.split(" "), flag, value)).json;
    expect([error.code, `${error.message} ${error.hint}`]).toEqual(["INVALID_INPUT", expect.stringContaining(told)]);
  }
  expect([box.site.requests, (await box.run("searches", "list")).json.searches]).toEqual([[], []]);
});

test("a saved search needs keywords or a company", async () => {
  const box = await sandbox();
  expect((await box.run("searches", "add", "none")).json.error.code).toBe("INVALID_INPUT");
  await box.run("searches", "add", "quill", "--company", "Quillstone");
  expect((await box.run("searches", "list")).json.searches).toEqual([
    { name: "quill", keywords: "", company: "Quillstone" },
  ]);
});
