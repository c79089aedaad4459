import { expect, test } from "vitest";
import { daysFromNow } from "../../../src/system/local-time.ts";
import { sandbox } from "../../support/fixtures.ts";

test("an imported application is a follow-up until it moves on or is dismissed", async () => {
  const box = await sandbox();
  const rows = [
    "Company,Title,Status,Date applied",
    `Acme,Cook,Applied,${daysFromNow(-10)}`,
    `Birch,Baker,Applied,${daysFromNow(-20)}`,
    `Cedar,Chef,Applied,${daysFromNow(-2)}`,
    `Dune,Waiter,Rejected,${daysFromNow(-30)}`,
    "Elm,Porter,Applied,",
  ];
  await box.run("jobs", "import", box.file("jobs.csv", rows.join("\n")));
  const listed = async (...flags: string[]) => (await box.run("followups", ...flags)).json.followups;
  const [birch, acme, ...others] = await listed();
  expect([birch, acme, others]).toMatchObject([
    { kind: "application", company: "Birch", sentAt: daysFromNow(-20), job: { title: "Baker" } },
    { kind: "application", company: "Acme", command: `linkedin jobs show ${acme.job.id}` },
    [],
  ]);
  await box.run("jobs", "mark", birch.job.id, "interviewing");
  expect((await box.run("followups", "--dismiss", acme.job.id)).json.dismissed).toBe(acme.job.id);
  expect((await listed("--days", "0")).map(({ company, sentAt }) => [company, sentAt])).toEqual([
    ["Cedar", daysFromNow(-2)],
    ["Elm", undefined],
  ]);

  const elsewhere = await sandbox();
  await elsewhere.run("jobs", "import", box.file("export.csv", (await box.start(["jobs", "export"]).done).stdout));
  expect((await elsewhere.run("followups")).json.followups).toEqual([]);
});
