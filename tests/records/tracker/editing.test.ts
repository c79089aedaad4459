import { expect, test } from "vitest";
import { STATUS_WORDS, statusWord } from "../../../src/records/tracker/statuses.ts";
import { sandbox } from "../../support/fixtures.ts";
import { freshHome } from "../../support/fresh-home.ts";

const [ONE, TWO, THREE] = ["4000000001", "4000000002", "4000000003"];

test("a note is edited, dated anew and removed by its number, and a wrong request changes nothing", async () => {
  const { agent, jobs } = freshHome();
  for (const text of ["Frist", "Second"]) await agent.noteJob({ url: ONE, text, on: "2026-01-05" });
  expect(await agent.noteJob({ url: ONE, edit: 1, text: "First" })).toMatchObject({ was: "Frist", date: "2026-01-05" });
  await agent.noteJob({ url: ONE, edit: 2, on: "2026-01-02" });
  const before = await jobs();
  expect(before).toMatchObject([{ notes: ["First", "Second"], noteDates: ["2026-01-05", "2026-01-02"] }]);
  for (const wrong of [{}, { edit: 1 }, { edit: 1, text: " " }, { remove: 1, text: "x" }, { remove: 1, edit: 1 }])
    await expect(agent.noteJob({ url: ONE, ...wrong })).rejects.toMatchObject({ code: "INVALID_INPUT" });
  for (const url of [ONE, TWO])
    await expect(agent.noteJob({ url, remove: 3 })).rejects.toMatchObject({ code: "NOT_FOUND" });
  expect(await jobs()).toEqual(before);
  expect(await agent.noteJob({ url: ONE, remove: 1 })).toMatchObject({ was: "First", job: { notes: ["Second"] } });
});

test("a moved reminder keeps its number and its text, and a finished one does not move", async () => {
  const { agent } = freshHome();
  await agent.remindJob({ url: ONE, when: "2040-01-05", text: "Write" });
  await agent.remindJob({ url: ONE, when: "2040-01-09 15:00", text: "Interview" });
  await agent.finishReminder({ url: ONE, number: 1 });
  await agent.remindJob({ url: ONE, when: "2040-01-12 10:00", move: 2 });
  await expect(agent.remindJob({ url: ONE, when: "today", move: 1 })).rejects.toThrow("no open reminder 1");
  expect((await agent.listReminders()).reminders).toMatchObject([
    { number: 2, date: "2040-01-12", time: "10:00", text: "Interview" },
  ]);
});

test("several jobs are marked together, or none is", async () => {
  const box = await sandbox();
  const mark = async (...words: string[]) => (await box.run("jobs", "mark", ...words)).json;
  expect((await mark(ONE, TWO, ONE, "Passed")).jobs).toMatchObject([
    { id: ONE, status: "rejected" },
    { id: TWO, status: "rejected" },
  ]);
  await mark(THREE, "offer");
  expect((await mark(ONE, TWO)).error.message).toContain(`<status> cannot be "${TWO}"`);
  expect((await mark(ONE, "x000000000", "viewed")).error.code).toBe("NOT_FOUND");
  expect((await mark(ONE, THREE, "accepted", "--on", "2026-01-05")).error.code).toBe("INVALID_INPUT");
  expect((await box.start(["jobs", "list", "--status", "passed"]).done).stdout.match(/ passed/g)).toHaveLength(2);
});

test("each job is listed under the one word that it reads", async () => {
  const { agent, take } = freshHome();
  await take("Company,Role,Status\nA,Cook,Offer\nB,Cook,Hired\nC,Cook,Not interested\nD,Cook,Rejected\nE,Cook,\n");
  const found = {};
  for (const status of STATUS_WORDS)
    for (const job of (await agent.listTrackedJobs({ status })).jobs) {
      expect(statusWord(job)).toBe(status);
      found[job.company!] = status;
    }
  expect(found).toEqual({ A: "offer", B: "accepted", C: "passed", D: "rejected", E: "discovered" });
});

test("the list sorts by pay and by an own column, with the jobs that have none last", async () => {
  const { agent, take } = freshHome();
  await take(
    'Company,Role,Salary,Rank\nA,Cook,,10\nB,Cook,"60,000",9\nC,Cook,$40/hr,\nD,Cook,70-80k,1.5\nE,Cook,4.500 € per month,100\n',
  );
  const order = async (sort: string) => (await agent.listTrackedJobs({ sort })).jobs.map((job) => job.company).join("");
  expect([await order("pay"), await order("rank"), await order("Company")]).toEqual(["CDBEA", "DBAEC", "ABCDE"]);
  await expect(order("colour")).rejects.toMatchObject({ hint: expect.stringContaining("Salary") });
  expect((await agent.listTrackedJobs({ text: "40/hr" })).jobs).toMatchObject([{ company: "C" }]);
});

test("a sheet does not replace an own column's value, and `jobs add` does", async () => {
  const { agent, take, jobs } = freshHome();
  await take(`Link,Rank,Rank\nlinkedin.com/jobs/view/${ONE},10,again\n`);
  expect((await take(`Link,Rank\nlinkedin.com/jobs/view/${ONE},1\n`)).problems).toHaveLength(1);
  expect(await jobs()).toMatchObject([{ fields: { Rank: "10" }, notes: ["Rank: again", "Rank: 1"] }]);
  expect((await agent.addJob({ url: ONE, fields: ["rank = 2", "Via=a=b"] })).job.fields).toEqual({
    Rank: "2",
    Via: "a=b",
  });
  expect((await agent.addJob({ url: ONE, fields: ["Rank=", "Via="] })).job.fields).toBeUndefined();
  await expect(agent.addJob({ url: ONE, fields: ["Rank"] })).rejects.toThrow("names no column");
});

test("a job from elsewhere takes its description from a file", async () => {
  const box = await sandbox();
  const add = async (content: string) =>
    (
      await box.run(
        "jobs",
        "add",
        "--title",
        "Cook",
        "--company",
        "Acme",
        "--description-file",
        box.file("a.txt", content),
      )
    ).json;
  expect((await add(" \n")).error.code).toBe("INVALID_INPUT");
  const { id } = (await add("We cook.\n\nYou too.")).job;
  expect((await box.run("jobs", "show", id)).json.job.description).toBe("We cook.\n\nYou too.");
});

test("a column of priorities sorts from high to low", async () => {
  const { agent, take } = freshHome();
  await take("Company,Role,Priority\nA,Cook,low\nB,Cook,High\nC,Cook,later\nD,Cook,medium\n");
  expect((await agent.listTrackedJobs({ sort: "priority" })).jobs.map((job) => job.company).join("")).toBe("BDAC");
});

test("passing a job that was applied to says that its stage is taken back", async () => {
  const box = await sandbox();
  await box.run("jobs", "mark", ONE, THREE, "applied");
  const { stdout } = await box.start(["jobs", "mark", ONE, TWO, "passed"]).done;
  expect(stdout.replace(/\s+/g, " ").match(/takes back its stage, applied, .*? mark it withdrawn/g)).toHaveLength(1);
  expect((await box.run("jobs", "mark", THREE, "considering")).json.takenBack).toBe("applied");
});

test("a note takes no room from the titles in the list", async () => {
  const box = await sandbox();
  const [title, note] = ["Principal Security Engineer", "The recruiter will call back after the holidays."];
  await box.run("jobs", "import", box.file("jobs.csv", `Company,Role,Notes\nFernway Logistics,${title},${note}\n`));
  const { screen } = await box.terminal(["jobs", "list"], 80).done;
  expect(screen).toMatch(new RegExp(`${title} +Fernway Logistics\\s+note: ${note}`));
});
