import { expect } from "vitest";
import { sandbox, scriptModel } from "../../support/fixtures.ts";
import type { Layout } from "../../support/sandbox.ts";

export async function expectProfileRead(layout: Layout) {
  const box = await sandbox({ layout });
  const model = await scriptModel(box, { http: 500 });
  const { name, headline, location, about, experience, education, skills } = box.site.person("ana-ribeiro");
  expect((await box.run("profile", "ana-ribeiro")).json.profile).toEqual({
    name,
    url: "https://www.linkedin.com/in/ana-ribeiro/",
    headline,
    location,
    degree: "2nd",
    connectionState: "not_connected",
    about,
    experience: experience.map(({ type, ...role }) => ({ ...role, employmentType: type })),
    education,
    skills,
    mutualConnections: {
      count: 1,
      names: ["Ben Castellan"],
      text: "Ben Castellan is a mutual connection",
      url: expect.stringMatching(new RegExp(`[cC]onnectionOf=(%5B)?%22${box.site.person("ana-ribeiro").id}%22`)),
    },
    openToWork: false,
    incompleteSections: [],
  });
  expect(model.bodies).toEqual([]);
}

export async function expectSearchPaged(layout: Layout) {
  const box = await sandbox({ layout });
  const { json } = await box.run("agent", "search", "engineer", "--max", "23");
  expect(json).toMatchObject({ ok: true, complete: true });
  expect(new Set(json.results.map(({ url }) => url)).size).toBe(23);
  for (const { url, name, headline, location } of json.results) {
    expect(box.site.person(url.split("/").at(-2))).toMatchObject({ name, headline, location });
    expect(headline).toMatch(/engineer/i);
  }
}
