import { describe, expect, test } from "vitest";
import { IMPATIENT, sandboxOfPages } from "../../support/fixtures.ts";
import { HAS_SAVED_PAGES, savedPages } from "../../support/pages/saved-pages.ts";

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

  test.for(savedPages("easyapply"))("the form in $file", async ({ html, path, expect: wanted }) => {
    const box = await sandboxOfPages({ [path]: html }, IMPATIENT);
    // A saved page has lost what was typed and chosen, so each required field is an open question.
    const { questions } = (await box.send("jobs", "apply", `https://www.linkedin.com${path}`)).json;
    const roles = { select: "combobox", text: "textbox", file: "file" };
    expect(questions.map(({ kind, label }) => `${roles[kind]} ${label}`)).toEqual(
      wanted.fields ?? [`file ${wanted.step}`],
    );
    expect(questions.find(({ kind }) => kind === "file")?.options.length).toBe(wanted.resumeRadios);
  });

  test.for(savedPages("company"))("$file", async ({ html, path, expect: { name } }) => {
    const box = await sandboxOfPages({ [path.replace("posts", "about")]: html });
    expect((await box.run("company", path)).json.company).toEqual({
      name,
      url: `https://www.linkedin.com${path.replace("posts/", "")}`,
      notRead: ["overview", "website", "industry", "size", "headquarters", "type", "founded", "specialties"],
    });
  });
});
