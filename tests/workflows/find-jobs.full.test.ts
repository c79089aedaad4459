import { describe, expect, test } from "vitest";
import { OPEN_JOBS } from "../../fixtures/practice-site/jobs.ts";
import { PEOPLE } from "../../fixtures/practice-site/people.ts";
import { IMPATIENT, sandbox, sandboxOfPages } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";
import { pageLoads } from "../support/pages/page-loads.ts";
import { HAS_SAVED_PAGES, laterSavedPages, savedPages } from "../support/pages/saved-pages.ts";

const ENGINEERS = OPEN_JOBS.filter(({ title }) => title.includes("Engineer"));
const ids = (jobs: { id: string }[]) => jobs.map(({ id }) => id);
const CONTACTS =
  "First Name,Last Name,Company,Position,Connected On\nAna,Lima,Fernway Logistics Ltd,Editor,03 Mar 2024\n";

test.for(["new", "classic"] as const)(
  "rows tell their terms, and go on with --start, in the %s layout",
  async (layout) => {
    const box = await sandbox({ layout });
    await box.run("contacts", "import", box.file("Connections.csv", CONTACTS));
    const first = (await box.run("jobs", "search", "engineer", "--max", "5")).json;
    expect(first.hasMore).toBe(true);
    expect(
      first.results.map(({ id, workType, pay, easyApply, contactCount }) => [
        id,
        workType,
        pay,
        easyApply,
        contactCount,
      ]),
    ).toEqual(
      ENGINEERS.slice(0, 5).map((job) => [
        job.id,
        job.workType,
        job.pay,
        job.easyApply,
        Number(job.company.startsWith("Fernway")),
      ]),
    );
    expect(first.results[0].posted).toBe("5 hours ago");
    const last = (await box.run("search", "engineer", "--type", "jobs", "--start", "25", "--max", "25")).json;
    expect([ids(last.results), last.hasMore, last.complete]).toEqual([ids(ENGINEERS.slice(25)), false, true]);
    expect((await box.run("jobs", "list")).json.jobs).toHaveLength(5 + last.results.length);
  },
);

test("filters that the site drops are applied to the rows, and the result says which", async () => {
  const box = await sandbox({ layout: "classic", dropJobFilters: true });
  const flags = ["--work-type", "remote,hybrid", "--posted-within", "week", "--easy-apply", "--location", "Berlin"];
  const { json } = await box.run("jobs", "search", "engineer", ...flags, "--employment-type", "contract");
  const wanted = ENGINEERS.filter(
    (job) => job.workType !== "On-site" && job.postedDaysAgo < 7 && job.easyApply && job.location.startsWith("Berlin"),
  );
  expect(wanted.length).toBeGreaterThan(1);
  expect(ids(json.results)).toEqual(ids(wanted));
  expect(json).toMatchObject({ filteredOut: ENGINEERS.length - wanted.length, hasMore: false });
  expect(json.filters).toEqual({
    applied: [],
    dropped: ["location", "postedWithin", "workType", "employmentType", "easyApply"],
    appliedHere: ["location", "postedWithin", "workType", "easyApply"],
  });
});

test("a repost is marked, and no term is cut at 80 columns", async () => {
  const box = await sandbox();
  const before = (await box.run("jobs", "search", "engineer", "--max", "3")).json.results;
  expect(before.filter(({ repostOf }) => repostOf)).toEqual([]);
  box.site.set({ repostedJob: "4000000004" });
  const { screen } = await box.terminal(["jobs", "search", "engineer", "--max", "3"], 80).done;
  expect(screen).toMatch(/4000000504 +repost +Platform Engineer +Fernway Logistics/);
  expect(screen.replace(/\s+/g, " ")).toContain(
    "Porto, Portugal (Hybrid) · 5 hours ago · €44K/yr - €64K/yr · Easy Apply · repost of 4000000004",
  );
  expect(screen).toContain("add --start 3");
});

test("a company is searched by its link or by a name that was seen, with no keywords", async () => {
  const box = await sandbox();
  const staff = (company: string) =>
    PEOPLE.filter((who) => who.company === company && !who.anonymous && who.relation !== "self").map(
      ({ name }) => name,
    );
  const found = async (company: string) => {
    const { json } = await box.run("search", "--company", company, "--max", "25");
    return [json.results.map(({ name }) => name), json.filters.applied];
  };
  expect(await found("linkedin.com/company/quillstone")).toEqual([staff("Quillstone"), ["company"]]);
  expect((await found("Orchard"))[1]).toEqual([]);
  await box.run("jobs", "search", "orchard", "--max", "1");
  expect(await found("Orchard and Vale")).toEqual([staff("Orchard & Vale"), ["company"]]);

  const loads = pageLoads(box.site).length;
  const { results } = await (await connectMcp(box)).call("search_people", { company: "quillstone", maxResults: 2 });
  expect([results.length, pageLoads(box.site).length - loads]).toEqual([2, 1]);
  box.site.set({ dropFilters: true });
  expect((await box.run("search", "--company", "Quillstone")).json.error.code).toBe("LINKEDIN_CHANGED");
  expect((await box.run("search")).json.error.code).toBe("INVALID_INPUT");
});

describe.skipIf(!HAS_SAVED_PAGES)("real saved pages", () => {
  const page = (file: string) =>
    [...savedPages("jobsearch", "company", "profile"), ...laterSavedPages("jobsearch")].find(
      (one) => one.file === `${file}.html`,
    )!;
  const rowsOf = async (file: string) => {
    const box = await sandboxOfPages({ "/jobs/search/": page(file).html }, IMPATIENT);
    const { results } = (await box.run("jobs", "search", "anything", "--max", "25")).json;
    return results.map(({ workType, posted, pay, easyApply }) => [workType, posted, pay, easyApply]);
  };

  test("rows of jobs", async () => {
    expect((await rowsOf("job-search-classic-partly-filled")).slice(0, 3)).toEqual([
      ["Hybrid", undefined, "$991K/yr - $147K/yr", false],
      ["On-site", undefined, undefined, false],
      ["On-site", undefined, "$991K/yr - $547K/yr", true],
    ]);
    expect((await rowsOf("job-search-classic-italian"))[11]).toEqual(["In sede", "20 ore fa", undefined, true]);
  });

  test.for([
    ["profile-new-connected", ["Brollisa"], 1],
    ["profile-classic-connect-under-more", ["Kalla Trirran", "Draterad Anell Ferde"], 403],
  ] as const)("mutual connections in %s", async ([file, names, count]) => {
    const { path, html } = page(file);
    const box = await sandboxOfPages({ [path]: html });
    expect((await box.run("profile", path, "--brief")).json.profile.mutualConnections).toMatchObject({ names, count });
  });
});
