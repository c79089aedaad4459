import { describe, expect, test } from "vitest";
import { IMPATIENT, sandboxOfPages } from "../../support/fixtures.ts";
import { laterSavedPages } from "../../support/pages/saved-pages.ts";

/** The expected texts have spaces where the pages break lines. */
const flat = (value: unknown) =>
  JSON.parse(JSON.stringify(value, (_key, part) => (typeof part === "string" ? part.replace(/\s+/g, " ") : part)));

describe.skipIf(laterSavedPages("profile").length === 0)("on later saved pages", () => {
  test.for(laterSavedPages("profile", "ownprofile"))("$file", async ({ path, html, expect: { state, ...wanted } }) => {
    const { profile } = (await (await sandboxOfPages({ [path]: html })).run("profile", path)).json;
    expect(profile.connectionState).toBe(state);
    const fields = Object.keys(wanted).map((field) => [field, profile[field] ?? null]);
    expect(flat(Object.fromEntries(fields))).toEqual(flat(wanted));
    expect(profile.incompleteSections.filter((section) => wanted[section] === null)).toEqual([]);
    expect(profile.notRead).toBeUndefined();
  });

  test.for(laterSavedPages("details"))("$file", async ({ path, html, expect: { experience } }) => {
    const home = path.replace("details/experience/", "");
    const box = await sandboxOfPages({
      [path]: html,
      [home]: `<title>Pat Host | LinkedIn</title><main><section><h1>Pat Host</h1><button>More</button></section>
        <section><h2>Experience</h2><a href="${path}">Show all</a></section></main>`,
    });
    const { profile } = (await box.run("profile", home)).json;
    expect(flat(profile.experience)).toEqual(flat(experience));
    expect(profile.incompleteSections).not.toContain("experience");
  });

  test.for(laterSavedPages("job"))("$file", async ({ path, html, expect: wanted }) => {
    const box = await sandboxOfPages({ [path]: html });
    const { job } = (await box.run("jobs", "show", wanted.id)).json;
    // The items of a list are given with a dash before each, which the page draws and does not write.
    expect(flat({ ...job, description: job.description.replace(/^- /gm, "") })).toMatchObject(flat(wanted));
    expect((await box.run("jobs", "list")).json.jobs).toMatchObject([{ status: "submitted" }]);
  });

  test.for(laterSavedPages("jobsearch"))("$file", async ({ html, expect: wanted }) => {
    const box = await sandboxOfPages({ "/jobs/search/": html }, IMPATIENT);
    const { results } = (await box.run("search", "anything", "--type", "jobs", "--max", "25")).json;
    expect(results).toMatchObject(wanted.results);
    // A saved page has no script, so only the job that was open can be known.
    expect(results.flatMap(({ id }, at) => (id ? [[at, id]] : []))).toEqual([[0, /AboutTheJob_(\d+)/.exec(html)![1]]]);
  });
});
