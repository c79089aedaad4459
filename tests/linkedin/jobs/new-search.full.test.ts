import { expect, onTestFinished, test } from "vitest";
import { IMPATIENT, sandbox, sandboxOfPages } from "../../support/fixtures.ts";
import { sandboxOfRoutes } from "../../support/pages/own-pages.ts";
import { serve } from "../../support/pages/server.ts";

/** The third row does not open. Each Dismiss covers its whole row, and the pane follows the address late. */
const ROWS = [
  ["Clerk", "4100000001"],
  ["Clerk", "4100000002"],
  ["Porter", ""],
  ["Baker", "4100000004"],
];
const WITHOUT_IDS = `<main><div>${ROWS.map(
  ([title, id]) => `<div role=button style="position:relative" onclick="show('${title}', '${id}')">
    <p>${title}</p><p>Fernhill</p><p>Leeds</p>
    <button aria-label="Dismiss ${title} job" style="position:absolute;inset:0" onclick="fetch('/dismiss')"></button></div>`,
).join("")}</div><div id=pane></div></main>
  <script>
    const draw = (title, id) => (pane.innerHTML = '<p>Fernhill</p><p><a href="/jobs/view/' + id + '/">' + title + '</a></p>');
    const show = (title, id) => id && (history.replaceState(0, "", "?currentJobId=" + id), setTimeout(draw, 200, title, id));
    draw("Clerk", "4100000001");
  </script>`;

test("rows without an id are opened for it, and one that does not open is listed without", async () => {
  let dismissed = 0;
  const box = await sandboxOfRoutes({ "/jobs/search/": () => WITHOUT_IDS, "/dismiss": () => String(++dismissed) });
  const { results } = (await box.run("search", "clerk", "--type", "jobs")).json;
  expect(results.map(({ title, id = "" }) => [title, id])).toEqual(ROWS);
  expect(results[2]).toEqual({ title: "Porter", company: "Fernhill", location: "Leeds", notRead: ["id"] });
  expect((await box.run("jobs", "list")).json.jobs).toHaveLength(3);
  expect(dismissed).toBe(0);
});

test("the newer search gets work and employment types in its own facet, unless it lacks one of the values", async () => {
  const box = await sandbox({ layout: "new" });
  const search = async (...flags: string[]) => (await box.run("search", "engineer", "--type", "jobs", ...flags)).json;
  const { results, filters } = await search("--work-type", "remote,hybrid", "--employment-type", "contract,temporary");
  expect(filters).toEqual({ applied: ["workType"], dropped: ["employmentType"] });
  expect(new Set(results.map(({ location }) => /\((.*)\)/.exec(location)?.[1]))).toEqual(new Set(["Remote", "Hybrid"]));
});

test("a search that drops its own facet too is told the work type in words, and the filter counts as dropped", async () => {
  const server = await serve((request, response) => {
    const keywords = new URL(request.url ?? "", "http://127.0.0.1").searchParams.get("keywords") ?? "";
    const location = `/jobs/search-results/?keywords=${encodeURIComponent(keywords)}`;
    if (request.url !== location) return void response.writeHead(302, { location }).end();
    response.writeHead(200, { "content-type": "text/html" }).end(`<main>
      <div role=button componentkey="job-card-component-ref-4100000001"><p>${keywords}</p><p>Fernhill</p></div></main>`);
  });
  onTestFinished(() => server.close());
  const box = await sandbox({}, { LINKEDIN_BASE_URL: server.url });
  expect((await box.run("search", "clerk", "--type", "jobs", "--work-type", "remote")).json).toMatchObject({
    results: [{ title: "clerk remote" }],
    filters: { applied: [], dropped: ["workType"] },
  });
});

test("a job is called open or closed only where its page says which", async () => {
  const page = (status: string) => `<title>Clerk | Fernhill | LinkedIn</title><main><div><h1>Clerk</h1>
    <p>Leeds · 2 days ago</p><p>${status}</p></div><div><h2>About the job</h2><p>Keep the books.</p></div></main>`;
  const box = await sandboxOfPages(
    {
      "/jobs/view/4100000001/": page("Not currently accepting applications"),
      "/jobs/view/4100000002/": page("Hakuaika on ohi"),
    },
    IMPATIENT,
  );
  expect((await box.run("jobs", "show", "4100000001")).json.job.closed).toBe(true);
  const { closed, notRead } = (await box.run("jobs", "show", "4100000002")).json.job;
  expect([closed, notRead]).toEqual([undefined, ["closed"]]);
});
