import { describe, expect, test } from "vitest";
import { IMPATIENT, sandboxOfPages } from "../support/fixtures.ts";
import { HAS_SAVED_PAGES, savedPages } from "../support/saved-pages.ts";

describe.skipIf(!HAS_SAVED_PAGES)("real saved pages", () => {
  test.for(savedPages("jobsearch"))("$file", async ({ html, layout, expect: { results, resultCount, slots } }) => {
    const box = await sandboxOfPages({ "/jobs/search/": html }, IMPATIENT);
    expect((await box.run("search", "anything", "--type", "jobs", "--max", "25")).json).toMatchObject(
      layout === "guest" ? { error: { code: "LOGIN_REQUIRED" } } : { results, complete: resultCount === slots },
    );
  });

  test.for(savedPages("job", "easyapply"))("$file", async ({ html, path, layout, expect: { title, company } }) => {
    const id = /(\d+)\/?$/.exec(path)![1]!;
    const box = await sandboxOfPages({ [`/jobs/view/${id}/`]: html }, IMPATIENT);
    const { job } = (await box.run("jobs", "show", `https://www.linkedin.com${path}`)).json;
    expect(job).toMatchObject({ id, title, company, closed: false });
    expect(job.description.length).toBeGreaterThan(500);
    expect(job.description).not.toContain(title);
    if (layout === "guest") return;
    expect(job).toMatchObject({ applyType: "easy_apply", saved: false, workType: "Remoto", location: "Nestad" });
    const { plan } = (await box.run("jobs", "save", id, "--dry-run")).json;
    expect(plan.steps).toMatchObject([{ effect: "write", role: "button", name: expect.stringMatching(/^Salvar/) }]);
  });

  test.for(savedPages("company"))("$file", async ({ html, path, expect: { name } }) => {
    const box = await sandboxOfPages({ [path.replace("posts", "about")]: html });
    expect((await box.run("company", path)).json.company).toEqual({
      name,
      url: `https://www.linkedin.com${path.replace("posts/", "")}`,
    });
  });
});
