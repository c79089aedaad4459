import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../../support/fixtures.ts";

const SHEET = "Company,Role,Rank\nAcme,Cook,1\nGlobex,Chef,\nInitech,Host,\nGlobex,Baker,\nUmbra,Porter,\n";

test("one key decides on a job, `u` takes it back, and Ctrl-C keeps what was decided", async () => {
  const box = await sandbox();
  await box.run("jobs", "import", box.file("a.csv", SHEET));
  const stored = () => JSON.parse(readFileSync(join(box.stateDir, "jobs.json"), "utf8"));
  const before = stored();
  expect((await box.start(["jobs", "triage"]).done).stderr).toContain("TERMINAL_REQUIRED");
  expect((await box.send("jobs", "triage")).json.error.code).toBe("TERMINAL_REQUIRED");

  const undone = box.terminal(["jobs", "triage"], 80);
  await undone.expect(/1 of 5[^]*Rank: 1[^]*q quit/);
  undone.type("chpsuuuuuq");
  const { status, screen } = await undone.done;
  expect(screen).toMatch(/Hid Globex, with 2 jobs[^]*the last one[^]*nothing to undo[^]*5 left/);
  expect([status, stored()]).toEqual([0, before]);
  expect(screen.split("\n").filter((line) => line.length > 80)).toEqual([]);

  const run = box.terminal(["jobs", "triage"], 80);
  await run.expect(/q quit/);
  run.type("ch");
  await run.expect(/Host[^]*q quit/);
  await box.run("jobs", "mark", before.jobs[2].id, "offer");
  run.type("psp\x03");
  expect((await run.done).screen).toMatch(
    /Another command[^]*1 considering, 1 passed, 2 hidden, 1 skipped[^]*INTERRUPTED/,
  );
  expect(stored()).toMatchObject({
    hidden: { companies: ["Globex"] },
    jobs: [
      { status: "considering" },
      {},
      { status: "discovered", stages: [{ stage: "offer" }] },
      {},
      { status: "rejected" },
    ],
  });
  expect(box.site.requests).toEqual([]);
});

test("a job that was passed leaves the searches, and the tracker keeps what the pages showed", {
  timeout: 120_000,
}, async () => {
  const box = await sandbox();
  const search = async () => (await box.run("jobs", "search", "engineer", "--max", "3")).json;
  const { results } = await search();
  const run = box.terminal(["jobs", "triage"], 80);
  await run.expect(/q quit/);
  run.type("d");
  await run.expect(/is hiring[^]*q quit/);
  run.type("pq");
  expect((await run.done).status).toBe(0);
  const again = await search();
  expect([again.passed, again.seenBefore, again.results.length, again.results[0].id]).toEqual([1, 0, 3, results[1].id]);

  const { hiringTeam } = (await box.run("jobs", "show", "4000000004")).json.job;
  const { jobs } = (await box.run("jobs", "list")).json;
  const kept = (id: string) => jobs.find((job) => job.id === id);
  expect(hiringTeam).toHaveLength(2);
  expect(kept("4000000004").hiringTeam).toEqual(hiringTeam);
  for (const { id, pay, easyApply } of results) expect([kept(id).pay, kept(id).easyApply]).toEqual([pay, easyApply]);
  expect(box.ledger()).toEqual([]);
});
