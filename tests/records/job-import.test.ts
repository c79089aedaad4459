import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { createAgent } from "../../src/index.ts";
import { clockOf, dayOf } from "../../src/local-time.ts";
import { readDateCell } from "../../src/records/sheet-dates.ts";
import { ROOT } from "../support/command.ts";

const SAMPLE = join(ROOT, "fixtures/spreadsheets/applications.csv");

function fresh() {
  const home = mkdtempSync(join(tmpdir(), "linkedin-import-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const agent = createAgent({ env: { LINKEDIN_AGENT_HOME: home } });
  const take = (content: string | Buffer, options = {}) => {
    writeFileSync(join(home, "sheet"), content);
    return agent.importJobs({ file: join(home, "sheet"), ...options });
  };
  return { agent, take, jobs: async () => (await agent.exportJobs()).jobs };
}

const csv = readFileSync(SAMPLE, "utf8");
const dated = (form: string) => csv.replace(/(\d{4})-(\d\d)-(\d\d)/g, form);

test.each([
  ["plain CSV", csv],
  ["Excel's CSV, with a BOM and the month first", `\ufeff${dated("$2/$3/$1").replaceAll("\n", "\r\n")}`],
  [
    "a German Excel's, under a title",
    Buffer.from(`Bewerbungen;;\n\n${dated("$3.$2.$1").replace(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/g, ";")}`),
  ],
  ["Notion's", csv.replace("Company", "Name").replace(/2026-11-(\d\d)/g, '"November $1, 2026"')],
  ["a workbook", readFileSync(SAMPLE.replace(/csv$/, "xlsx"))],
])("%s is read whole, and a second time changes nothing", async (_name, content) => {
  const { take, jobs } = fresh();
  expect(await take(content)).toMatchObject({ added: 4, skipped: [], problems: [], notedColumns: ["Salary"] });
  expect(await jobs()).toMatchObject([
    {
      id: "4000000001",
      stages: [{ stage: "applied", at: "2026-11-03" }],
      reminders: [{ date: "2026-11-17" }],
      notes: ["Referred by Dev", "Salary: 60,000"],
    },
    {
      company: "Müller & Söhne",
      title: "Analyst, Risk",
      stages: [{ stage: "applied", at: "2026-11-20" }, { stage: "interviewing" }],
      notes: ['Asked about "SQL"', "Status: Phone screen"],
    },
    { title: "Platform Engineer", url: "", stage: "rejected", reminders: undefined },
    { url: "https://tidewater.example/careers", status: "considering", stage: undefined },
  ]);
  expect(await take(content)).toMatchObject({ added: 0, updated: 0, unchanged: 4 });
});

test("a date that could be either of two stops the import, until the order is given", async () => {
  const { take, jobs } = fresh();
  const sheet = "Company,Role,Applied\nAcme,Cook,03/04/2026\n";
  await expect(take(sheet)).rejects.toThrow("line 2: the date 03/04/2026 is ambiguous (2026-04-03 or 2026-03-04)");
  expect(await take(sheet, { dateOrder: "dmy", dryRun: true })).toMatchObject({ added: 1 });
  expect(await jobs()).toEqual([]);
  await take(sheet, { dateOrder: "mdy" });
  expect(await jobs()).toMatchObject([{ stages: [{ stage: "applied", at: "2026-03-04" }] }]);
});

test.each([
  ["2026-03-04T23:30:00Z", "2026-03-04T23:30Z"],
  ["2026-03-04T23:30:00-05:00", "2026-03-05T04:30Z"],
  ["March 4, 2026 9:30 PM (GMT+5:30)", "2026-03-04T16:00Z"],
  ["March 4, 2026 9:30 PM", "2026-03-04T21:30"],
  ["March 4, 2026 9:30-10:30", "2026-03-04T09:30"],
])("the time %s is kept as the moment that it names", (cell, moment) => {
  const date = new Date(moment);
  expect(readDateCell(cell, undefined, "line 2")).toEqual({ date: dayOf(date), time: clockOf(date) });
});

test("a job added without a link is another job if it is in another place", async () => {
  const { agent, jobs } = fresh();
  for (const location of ["Porto", "Lisbon", "Lisbon, Portugal"])
    await agent.addJob({ title: "Cook", company: "Acme", location });
  expect((await jobs()).map(({ location }) => String(location)).sort()).toEqual(["Lisbon, Portugal", "Porto"]);
});

test("what is not understood is named and kept, and an old sheet does not take a stage back", async () => {
  const { agent, take, jobs } = fresh();
  const sheet =
    "Company,Role,Status,URL,Date applied\nA,Cook,Declined,see mail,soon\nB,Chef,Applied,,\n,,Offer,,\nC,Baker,No offer,,\nD,Host,Not applied,,\nTotal: 4,,,,\n";
  expect(await take(sheet)).toMatchObject({
    skipped: [{ line: 4 }, { line: 7 }],
    problems: [{ line: 2 }, { line: 2 }, { line: 2 }],
  });
  const [cook, chef, ...others] = await jobs();
  expect(cook).toMatchObject({ stage: undefined, notes: ["Status: Declined", "URL: see mail", "Date applied: soon"] });
  expect(others.map(({ stage }) => stage)).toEqual(["rejected", undefined]);
  await agent.markJob({ url: chef!.id, status: "offer" });
  expect((await take(sheet)).problems).toContainEqual({
    line: 3,
    reason: "it says applied, and the tracker's offer was kept",
  });
  await expect(take("First Name,Last Name\nAna,Lee\n")).rejects.toThrow("no header that names a job");
  await expect(take('{"version":1}')).rejects.toThrow("not the JSON");
  await expect(take("PK\x03\x04 cut short")).rejects.toThrow("workbook");
});

test.each(["csv", "json"] as const)("the %s export comes back as it was, whatever its texts", async (format) => {
  const piece = fc.constantFrom("=1+1", "'", "'=x", " ", "\n", '"', ",", ";", "é🙂", "-", "word", "@a");
  const texts = fc.sample(
    fc.array(piece, { minLength: 1, maxLength: 6 }).map((parts) => parts.join("")),
    { seed: 15, numRuns: 40 },
  );
  const [from, to] = [fresh(), fresh()];
  await from.take(csv);
  for (const [at, text] of texts.filter((one) => one.trim()).entries())
    await from.agent.noteJob({ url: `400000000${at % 9}`, text });
  await from.agent.remindJob({ url: "4000000001", when: "2030-01-05 14:00", text: "Call,\nthen write" });
  await from.agent.markJob({ url: "4000000002", status: "rejected" });
  await from.agent.markJob({ url: "4000000001", status: "offer" });
  const { file } = await from.agent.exportJobs({ format });
  expect(await to.take(file)).toMatchObject({ skipped: [], problems: [] });
  expect(await to.jobs()).toEqual(await from.jobs());
  expect(await from.take(file)).toMatchObject({ added: 0, updated: 0 });
});

test("columns that the user has added to the export are not lost", async () => {
  const [from, to] = [fresh(), fresh()];
  await from.agent.addJob({ title: "Cook", company: "Acme" });
  const [header, row] = (await from.agent.exportJobs()).file.split("\r\n");
  await to.take(
    `${header},Outcome,Date applied,Interview date,Next step\n${row},Went well,2026-11-03,2050-01-05,Call\n`,
  );
  expect(await to.jobs()).toMatchObject([
    {
      notes: ["Outcome: Went well", "Date applied: 2026-11-03", "Next step: Call"],
      reminders: [{ date: "2050-01-05", text: "Interview" }],
    },
  ]);
});

test("a job from elsewhere has its own link among the applications", async () => {
  const { agent, take } = fresh();
  await take("Company,Role,Link\nAcme,Cook,https://jobs.example.com/42\n");
  expect((await agent.listApplications({ state: "DISCOVERED" })).applications).toMatchObject([
    { url: "https://jobs.example.com/42" },
  ]);
});

test("rows without a link that differ in their place are two jobs, each with its own stage", async () => {
  const { take, jobs } = fresh();
  const sheet = "Company,Role,Location,Status\nAcme,Cook,Porto,Interviewing\nAcme,Cook,Lisbon,Rejected\n";
  expect(await take(sheet)).toMatchObject({ added: 2, problems: [] });
  expect(await jobs()).toMatchObject([
    { location: "Porto", stage: "interviewing" },
    { location: "Lisbon", stage: "rejected" },
  ]);
  expect(await take(sheet)).toMatchObject({ added: 0, updated: 0, unchanged: 2 });
});
