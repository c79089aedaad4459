import { describe, expect, test } from "vitest";
import { IMPATIENT, sandboxOfPages } from "../../support/fixtures.ts";
import { morePages } from "../../support/pages/saved-pages.ts";

const PAGES = [...morePages("reads-2"), ...morePages("writes-2")];
const saved = (name: string) => PAGES.find(({ file }) => file === `${name}.html`)!;

async function profileOn(pages: Record<string, string>, ...args: string[]) {
  return (await (await sandboxOfPages(pages, IMPATIENT)).run("profile", ...args)).json.profile;
}

describe.skipIf(PAGES.length === 0)("on saved pages, with no model", () => {
  test("a Polish profile's sections are found by anchors that the stylesheet hides", async () => {
    const { path, html, expect: all } = saved("profile-classic-polish-hidden-anchors");
    const { state, about: _none, incompleteSections, ...wanted } = all;
    const profile = await profileOn({ [path]: html }, path);
    expect(profile).toMatchObject({ ...wanted, connectionState: state, incompleteSections });
    expect([profile.about, profile.notRead]).toEqual([undefined, undefined]);
  });

  test("skills whose button brings no more are given, and are not called whole", async () => {
    const { path, html, expect: wanted } = saved("details-skills-classic-more-to-load");
    const home = path.replace("details/skills/", "");
    const card = `<title>Pat Host | LinkedIn</title><main><section><h1>Pat Host</h1><button>More</button></section>
      <section><h2>Skills</h2><a href="${path}">Show all</a></section></main>`;
    expect(await profileOn({ [path]: html, [home]: card }, home)).toMatchObject(wanted);
  });

  test("a Polish top card of the new layout is read whole", async () => {
    const { path, html } = saved("profile-pl");
    const profile = await profileOn({ [path]: html }, path, "--brief");
    expect(profile).toMatchObject({ degree: "3rd", connectionState: "not_connected" });
    for (const fact of [profile.name, profile.headline, profile.location]) expect(html).toContain(`>${fact}<`);
    expect(profile.notRead).toBeUndefined();
  });
});
