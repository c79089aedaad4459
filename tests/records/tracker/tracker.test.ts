import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJob } from "../../../src/linkedin/pasted-links.ts";
import { JOB_STATUSES, type JobStatus, moveJob } from "../../../src/records/tracker/statuses.ts";
import { sandbox } from "../../support/fixtures.ts";

test("every form of a job's link is one row, with its notes, and the list filters", async () => {
  const box = await sandbox();
  await box.run("jobs", "mark", "4000000001", "viewed");
  await box.run(
    "jobs",
    "mark",
    "<linkedin.com/jobs/search/?currentJobId=4000000001>",
    "Considering",
    "--note",
    "Ask Dev",
  );
  await box.run("jobs", "mark", "https://de.linkedin.com/jobs/view/2027-analyst-at-foo-4000000002?x=1", "rejected");
  const listed = async (...filter: string[]) => (await box.run("jobs", "list", ...filter)).json.jobs;
  expect(await listed()).toHaveLength(2);
  expect(await listed("--text", "ask dev")).toMatchObject([
    { id: "4000000001", status: "considering", notes: ["Ask Dev"] },
  ]);
  expect(await listed("--status", "PASSED")).toMatchObject([{ id: "4000000002", status: "rejected" }]);
  expect((await box.run("jobs", "mark", "4000000001", "submitted")).status).toBe(2);
  expect((await box.run("search", "x", "--easy-apply")).json.error.message).toContain(
    "--easy-apply is a filter for jobs",
  );
  expect(box.site.requests).toEqual([]);
});

test("an exported CSV keeps every cell, and none is a formula", async () => {
  const box = await sandbox();
  await box.run("jobs", "show", "4000000006");
  await box.run("jobs", "mark", "4000000006", "considering", "--note", ' @cmd;"é",\nsecond line');
  const { stdout } = await box.start(["jobs", "export", "--format", "CSV"]).done;
  expect(stdout.startsWith("\ufeffid,title")).toBe(true);
  expect(parse(stdout, { bom: true, columns: true })).toMatchObject([
    { id: "4000000006", title: '\'=SUM(1,2) "Spreadsheet" Specialist', views: "1", notes: '\' @cmd;"é",\nsecond line' },
  ]);
  const json = JSON.parse((await box.start(["jobs", "export", "--format", "json"]).done).stdout);
  expect(json).toMatchObject([{ title: '=SUM(1,2) "Spreadsheet" Specialist' }]);
});

test("no history leads out of submitted, back to discovered, or to ready without preparing", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...JOB_STATUSES), { maxLength: 20 }), (wanted) => {
      const job = { status: "discovered" as JobStatus, statusAt: "" };
      const history = [job.status];
      for (const status of wanted) if (moveJob(job, status, "") && status !== history.at(-1)) history.push(status);
      expect(history.slice(0, -1)).not.toContain("submitted");
      expect(history.slice(1)).not.toContain("discovered");
      expect(history.find((status) => status === "preparing" || status === "ready_to_submit")).not.toBe(
        "ready_to_submit",
      );
    }),
    { seed: 5 },
  );
});

test("a job's id is the number that ends its slug, whatever comes before", () => {
  const slug = fc.array(fc.stringMatching(/^[a-z0-9]{1,10}$/), { maxLength: 5 });
  const host = fc.constantFrom("https://www.linkedin.com", "uk.linkedin.com", "HTTP://M.LINKEDIN.COM", "");
  fc.assert(
    fc.property(
      fc.stringMatching(/^[1-9]\d{9}$/),
      slug,
      host,
      fc.constantFrom("", "/", "/?trk=1", "."),
      (id, words, start, end) => {
        expect(parseJob(`${start}/jobs/view/${[...words, id].join("-")}${end}`)).toBe(id);
      },
    ),
    { seed: 5 },
  );
  for (const link of [
    "https://www.linkedin.com/in/ana/",
    "https://linkedin.com.example/jobs/view/4000000001",
    "analyst",
    "/jobs/view/2027-analyst",
  ])
    expect(() => parseJob(link)).toThrow(/not/);
});
