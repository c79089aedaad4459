import { describe, expect, test } from "vitest";
import { describeScope } from "../../../src/agent/prompts.ts";
import { connectTask } from "../../../src/linkedin/invitations/connect-task.ts";
import { readCardControls, stateByControls } from "../../../src/linkedin/profile/card-controls.ts";
import { ORIGIN } from "../../../src/linkedin/urls.ts";
import { sandboxOfPages } from "../../support/fixtures.ts";
import { withViewer } from "../../support/in-process.ts";
import { HAS_SAVED_PAGES, type SavedPage, savedPages } from "../../support/pages/saved-pages.ts";

const serving = (...pages: SavedPage[]) =>
  sandboxOfPages(Object.fromEntries(pages.map(({ path, html }) => [path.split("?")[0], html])));

describe.skipIf(!HAS_SAVED_PAGES)("on real saved pages", () => {
  test("every profile gives its name, state and degree", async () => {
    const pages = savedPages("profile", "ownprofile");
    const box = await serving(...pages);
    for (const { path, expect: wanted } of pages) {
      const { name, connectionState, degree, headline, location } = (await box.run("profile", path, "--brief")).json
        .profile;
      expect({ name, connectionState, degree }).toEqual({
        name: wanted.name,
        connectionState: wanted.state,
        degree: wanted.degree,
      });
      expect([headline, location]).toEqual([expect.any(String), expect.any(String)]);
    }
  });

  test("every profile with an Experience card gives dated roles, and names what was not read", async () => {
    const pages = savedPages("profile", "ownprofile").filter((page) => page.expect.hasExperience);
    const box = await serving(...pages);
    for (const { path } of pages) {
      const { experience, education, skills, incompleteSections } = (await box.run("profile", path)).json.profile;
      expect(Math.min(experience.length, education.length)).toBeGreaterThan(1);
      for (const role of experience)
        expect(role).toMatchObject({
          company: expect.stringMatching(/^[^·]+$/),
          dates: expect.stringMatching(/^\w{3} \d{4} - /),
        });
      expect(String(skills)).not.toMatch(/quiz|Show all/);
      expect(incompleteSections).toContain("skills");
    }
  });

  test("every people search gives its results", async () => {
    for (const page of savedPages("peoplesearch")) {
      const { results } = (await (await serving(page)).run("search", "anything")).json;
      expect(results.map(({ name, url, degree }) => ({ name, slug: url.split("/").at(-2), degree }))).toEqual(
        page.expect.results,
      );
    }
  });

  test("the authwall is LOGIN_REQUIRED, wherever it is served", async () => {
    const box = await serving(...savedPages("authwall").map((page) => ({ ...page, path: "/in/anyone/" })));
    expect(await box.run("profile", "anyone")).toMatchObject({
      status: 6,
      json: { error: { code: "LOGIN_REQUIRED" } },
    });
  });

  test("a task's scope holds the owner's controls, and none of other people's", async () => {
    const pages = savedPages("profile");
    await withViewer(await serving(...pages), async (viewer) => {
      for (const { path, expect: wanted } of pages) {
        await viewer.open(ORIGIN + path);
        await viewer.tab.page.evaluate("document.querySelector('[popover]:has([role=menu])')?.showPopover()");
        const [task, page] = [connectTask(ORIGIN + path, undefined), await viewer.look()];
        const subject = task.identify(page)!;
        const seen = {
          page,
          first: page,
          subject,
          account: subject,
          place: task.places[0],
          trail: [],
          pastClicks: { direct: false, openers: [] },
        };
        const scope = seen.place.find(seen)!;
        const names = scope.controls.map(({ name }) => name);
        const own = [wanted.message, wanted.more, wanted.connect, wanted.pending].flatMap(
          (control) => control?.name ?? [],
        );
        expect(names).toEqual(expect.arrayContaining(own));
        expect(names.filter((name) => /^(Invite|Follow) /.test(name) && !name.includes(wanted.name))).toEqual([]);
        const recipients = scope.controls.flatMap(
          ({ attrs }) => /recipient=([\w-]+)/.exec(attrs?.href ?? "")?.[1] ?? [],
        );
        expect(recipients.filter((id) => !subject.aliases.includes(`${ORIGIN}/in/${id}/`))).toEqual([]);
        expect(subject.aliases).toHaveLength(2);
        expect(describeScope({ task, seen, scope }).length).toBeLessThan(900);
      }
    });
  });

  test("a connection's More menu shows the connection, and Remove is no Connect", async () => {
    const [menu] = savedPages("moremenu") as [SavedPage];
    await withViewer(await serving(menu), async (viewer) => {
      await viewer.open(ORIGIN + menu.path);
      const controls = readCardControls([(await viewer.look()).root], { name: menu.expect.name, aliases: [] });
      expect(controls).toHaveLength(menu.expect.items);
      expect(stateByControls(controls)).toBe("connected");
      expect(controls.map(({ act }) => act)).not.toContain("connect");
    });
  });
});
