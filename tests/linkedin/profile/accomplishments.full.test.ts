import { expect, test } from "vitest";
import { sandbox, sandboxOfPages } from "../../support/fixtures.ts";
import { allSavedPages, HAS_SAVED_PAGES } from "../../support/pages/saved-pages.ts";

test.for(["new", "classic"] as const)(
  "in the %s layout, the rest of a profile is read from its page",
  async (layout) => {
    const box = await sandbox({ layout }, { PAGE_LOADS_PER_DAY_LIMIT: "4" });
    const { certifications = [], projects, volunteering, languages } = box.site.person("odile-calloway");
    const { profile } = (await box.run("profile", "odile-calloway")).json;
    expect([profile.certifications, profile.projects, profile.volunteering, profile.languages]).toEqual([
      certifications.slice(0, 2),
      projects,
      volunteering,
      languages,
    ]);
    expect(profile).toMatchObject({ openToWork: true, incompleteSections: ["certifications"] });
  },
);

const SAVED = [
  {
    file: "profile-classic-connect-under-more.html",
    openToWork: true,
    certifications: Array(2).fill({ issuer: "Summit", dates: "Issued Dec 2022" }),
    cut: ["certifications"],
  },
  {
    file: "profile-classic-own.html",
    openToWork: false,
    projects: Array(2).fill({ dates: expect.stringMatching(/2015 - Present$/), description: expect.any(String) }),
    languages: Array(2).fill({ proficiency: "Native or bilingual proficiency" }),
    cut: [],
  },
  {
    file: "profile-new-connect-visible.html",
    openToWork: false,
    certifications: Array(2).fill({ issuer: "Thend", credentialId: expect.stringMatching(/^OF-/) }),
    projects: Array(2).fill({ dates: expect.stringMatching(/2017 – Present$/), description: expect.any(String) }),
    volunteering: Array(2).fill({ cause: expect.any(String), description: expect.stringMatching(/\.$/) }),
    languages: [{ name: "English" }, { proficiency: "Elementary proficiency" }],
    cut: ["certifications", "projects", "languages"],
  },
  { file: "profile-new-empty-cards.html", openToWork: false, cut: [] },
  {
    file: "profile-new-pending.html",
    openToWork: false,
    cut: ["certifications", "projects", "volunteering", "languages"],
  },
];

test.skipIf(!HAS_SAVED_PAGES).for(SAVED)("the rest of $file is read", async ({ file, cut, ...wanted }) => {
  const { path, html } = allSavedPages().find((page) => page.file === file)!;
  const { profile } = (await (await sandboxOfPages({ [path]: html })).run("profile", path)).json;
  expect(profile).toMatchObject(wanted);
  expect(profile.incompleteSections.filter((name) => !/^(about|experience|education|skills)$/.test(name))).toEqual(cut);
});
