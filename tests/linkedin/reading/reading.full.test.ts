import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox, scriptModel } from "../../support/fixtures.ts";
import { expectProfileRead, expectSearchPaged } from "./reading.setup.ts";

test.for(["classic"] as const)(
  "in the %s layout, `profile` reads lazy cards, grouped roles and Show all, with no model call",
  (layout) => expectProfileRead(layout),
);

test.for(["new"] as const)(
  "in the %s layout, search pages to --max past anonymous rows and mutual connections",
  (layout) => expectSearchPaged(layout),
);

test("search says which filters held", async () => {
  const box = await sandbox();
  const filters = ["--location", "100000001", "--company", "Orchard", "--degree", "1,2"];
  const held = await box.run("search", "engineer", ...filters);
  expect(held.json.filters).toEqual({ applied: ["location", "degree"], dropped: ["company"] });
  expect(box.site.requests.some(({ path }) => path.includes("keywords=engineer%20Orchard"))).toBe(true);
  box.site.set({ dropFilters: true });
  expect((await box.run("search", "zzzz", ...filters)).json).toMatchObject({
    results: [],
    filters: { applied: [], dropped: ["location", "company", "degree"] },
  });
});

test("the table of results fits a terminal of 80 columns, and keeps links whole", async () => {
  const { screen } = await (await sandbox()).terminal(["search", "engineer"], 80).done;
  const table = screen.slice(screen.indexOf("Name ")).split("\n");
  expect(Math.max(...table.map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(screen.match(/https:\/\/www\.linkedin\.com\/in\/[\w-]+\//g)).toHaveLength(10);
});

test("on unknown markup the model extracts, and what is not on the page is dropped", async () => {
  const box = await sandbox({ unknownMarkup: true }, { PAGE_TIMEOUT_MS: "1000" });
  const results = [
    { name: "Ana Ribeiro", url: "/in/ana-ribeiro/", headline: "Astronaut" },
    { name: "Made Up", url: "/in/made-up/" },
    { name: "Ana Ribeiro", url: "/in/ben-castellan/" },
  ];
  await scriptModel(
    box,
    JSON.stringify({ name: "Ana Ribeiro", headline: "Astronaut", location: "Lisbon, Portugal" }),
    JSON.stringify({ results }),
  );
  const url = "https://www.linkedin.com/in/ana-ribeiro/";
  const { profile } = (await box.run("profile", "ana-ribeiro", "--brief")).json;
  expect(profile).toEqual({
    name: "Ana Ribeiro",
    url,
    notRead: ["headline"],
    location: "Lisbon, Portugal",
    connectionState: "unknown",
    incompleteSections: expect.any(Array),
  });
  expect((await box.run("search", "Ana Ribeiro")).json.results).toEqual([{ name: "Ana Ribeiro", url }]);
});

test("with no reader and no model the answer is LINKEDIN_CHANGED, and DEBUG_SNAPSHOTS saves the page", async () => {
  const box = await sandbox({ unknownMarkup: true }, { PAGE_TIMEOUT_MS: "1000", DEBUG_SNAPSHOTS: "true" });
  const { json, stderr } = await box.run("search", "engineer");
  expect(json.error.code).toBe("LINKEDIN_CHANGED");
  expect(stderr).toContain("personal data");
  expect(readdirSync(join(box.stateDir, "debug"))).toHaveLength(1);
});
