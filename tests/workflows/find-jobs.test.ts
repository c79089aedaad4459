import { expect, test } from "vitest";
import { sift } from "../../src/linkedin/jobs/sifting.ts";
import { sandbox } from "../support/fixtures.ts";

test("a row that does not tell is kept and marked, and a place under another name is not ruled out", () => {
  const kept = (location: string, places: string[]) =>
    sift(
      places.map((place) => ({ title: "Cook", location: place })),
      { keywords: "", max: 9, location },
      ["location"],
      "en",
    ).kept.map((job) => `${job.location}${job.notChecked ? "?" : ""}`);
  expect(kept("United States", ["United States (Remote)", "Austin, TX"])).toEqual([
    "United States (Remote)",
    "Austin, TX?",
  ]);
  expect(kept("Lisbon", ["Lisboa, Portugal", "Porto, Portugal"])).toHaveLength(2);
  expect(kept("Munchen", ["München, Bayern", "Köln, NRW Germany", "Germany"])).toEqual(["München, Bayern", "Germany?"]);
});

test.for(["new", "classic"] as const)("who could refer, in the %s layout", async (layout) => {
  const box = await sandbox({ layout });
  const { job } = (await box.run("jobs", "show", "4000000004")).json;
  expect(job.pay).toBe("€44K/yr - €64K/yr");
  const [poster, manager] = [box.site.person("oscar-thale"), box.site.person("ana-ribeiro")];
  expect(job.hiringTeam).toEqual([
    {
      name: poster.name,
      url: "https://www.linkedin.com/in/oscar-thale/",
      headline: poster.headline,
      degree: "1st",
      isPoster: true,
    },
    { name: manager.name, url: "https://www.linkedin.com/in/ana-ribeiro/", headline: manager.headline, degree: "2nd" },
  ]);
  expect((await box.run("jobs", "show", "4000000005")).json.job.hiringTeam).toBeUndefined();
  const { profile } = (await box.run("profile", "ana-ribeiro", "--brief")).json;
  expect(profile.mutualConnections).toMatchObject({ names: ["Ben Castellan"], count: 1 });
  const shared = (await box.run("search", "--mutual-with", "ana-ribeiro")).json;
  expect(shared.results).toMatchObject([{ name: "Ben Castellan" }]);
});
