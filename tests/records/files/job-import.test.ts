import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readDateCell } from "../../../src/records/files/tables/date-cells.ts";
import { clockOf, dayOf } from "../../../src/system/local-time.ts";
import { ROOT } from "../../support/commands/command.ts";
import { freshHome } from "../../support/fresh-home.ts";

const SAMPLE = join(ROOT, "fixtures/spreadsheets/applications.csv");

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
  const { take, jobs } = freshHome();
  expect(await take(content)).toMatchObject({ added: 4, skipped: [], problems: [], ownColumns: ["Salary"] });
  expect(await jobs()).toMatchObject([
    {
      id: "4000000001",
      stages: [{ stage: "applied", at: "2026-11-03" }],
      reminders: [{ date: "2026-11-17" }],
      notes: ["Referred by Dev"],
      fields: { Salary: "60,000" },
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
  const { take, jobs } = freshHome();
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
  ["July 9, 2026 3:00 PM EST", "2026-07-09T19:00Z"],
  ["July 9, 2026 3:00 PM - 4:00 PM PST", "2026-07-09T22:00Z"],
  ["March 4, 2026 9:30-10:30", "2026-03-04T09:30"],
])("the time %s is kept as the moment that it names", (cell, moment) => {
  const date = new Date(moment);
  expect(readDateCell(cell, {}, "any").when).toEqual({ date: dayOf(date), time: clockOf(date) });
});

test("a job added without a link is another job if it is in another place", async () => {
  const { agent, jobs } = freshHome();
  for (const location of ["Porto", "Lisbon", "Lisbon, Portugal"])
    await agent.addJob({ title: "Cook", company: "Acme", location });
  expect((await jobs()).map(({ location }) => String(location)).sort()).toEqual(["Lisbon, Portugal", "Porto"]);
});

test("what is not understood is named and kept, and an old sheet does not take a stage back", async () => {
  const { agent, take, jobs } = freshHome();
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

test("columns that the user has added to the export are not lost", async () => {
  const [from, to] = [freshHome(), freshHome()];
  await from.agent.addJob({ title: "Cook", company: "Acme" });
  const [header, row] = (await from.agent.exportJobs()).file.split("\r\n");
  await to.take(
    `${header},Outcome,Date applied,Interview date,Next step\n${row},Went well,2026-11-03,2050-01-05,Call\n`,
  );
  expect(await to.jobs()).toMatchObject([
    {
      notes: ["Next step: Call"],
      fields: { Outcome: "Went well", "Date applied": "2026-11-03" },
      reminders: [{ date: "2050-01-05", text: "Interview" }],
    },
  ]);
});

test("a job from elsewhere has its own link among the applications", async () => {
  const { agent, take } = freshHome();
  await take("Company,Role,Link\nAcme,Cook,https://jobs.example.com/42\n");
  expect((await agent.listApplications({ state: "DISCOVERED" })).applications).toMatchObject([
    { url: "https://jobs.example.com/42" },
  ]);
});

test("rows without a link that differ in their place are two jobs, each with its own stage", async () => {
  const { take, jobs } = freshHome();
  const sheet = "Company,Role,Location,Status\nAcme,Cook,Porto,Interviewing\nAcme,Cook,Lisbon,Rejected\n";
  expect(await take(sheet)).toMatchObject({ added: 2, problems: [] });
  expect(await jobs()).toMatchObject([
    { location: "Porto", stage: "interviewing" },
    { location: "Lisbon", stage: "rejected" },
  ]);
  expect(await take(sheet)).toMatchObject({ added: 0, updated: 0, unchanged: 2 });
});

test.each([
  ["company", "Company,Role,Link", "Acme,Cook,https://board.example", "Globex,Cook,board.example"],
  ["day of applying", "Company,Role,Status,Applied", "Acme,Cook,Rejected,2026-03-02", "Acme,Cook,Interview,2026-12-14"],
  [
    "day of applying to one posting",
    "Link,Applied",
    "linkedin.com/jobs/view/4000000001,2026-03-02",
    "linkedin.com/jobs/view/4000000001,2026-12-14",
  ],
  ["place", "Company,Role,Link,Location", "Acme,Cook,acme.example,York", "Acme,Cook,acme.example,New York"],
  ["Job ID", "Company,Role,Job ID", "Acme,Cook,R-1", "Acme,Cook,R-2"],
  ["reference in the link", "Company,Role,Link", "Acme,Cook,acme.example/?ref=1", "Acme,Cook,acme.example/?ref=2"],
])("rows that differ in their %s are two jobs, in one sheet or in two", async (_name, header, first, second) => {
  const [once, twice] = [freshHome(), freshHome()];
  expect(await once.take([header, first, second].join("\n"))).toMatchObject({ added: 2, skipped: [] });
  await twice.take([header, first].join("\n"));
  expect(await twice.take([header, second].join("\n"))).toMatchObject({ added: 1 });
  for (const { take } of [once, twice])
    expect(await take([header, second, first].join("\n"))).toMatchObject({ added: 0, unchanged: 2 });
});

test("a second application has its own day and stage, and a later sheet moves the right one on", async () => {
  const { take, jobs } = freshHome();
  const sheet = (status: string) =>
    `Company,Role,Status,Applied\nAcme,Cook,${status},2026-12-14\nAcme,Cook,Rejected,2026-03-02\nacme,Cook,,2026-12-14\n`;
  expect(await take(sheet("Applied"))).toMatchObject({
    added: 2,
    problems: [{ line: 4, reason: "it is the job of line 2, and was merged with it" }],
  });
  expect(await take(sheet("Offer"))).toMatchObject({ added: 0, updated: 1, unchanged: 1 });
  expect((await jobs()).map(({ stages }) => stages)).toEqual([
    [{ stage: "applied", at: "2026-12-14" }, { stage: "offer" }],
    [{ stage: "applied", at: "2026-03-02" }, { stage: "rejected" }],
  ]);
});

test("two companies' jobs that are added with a job board's link stay apart", async () => {
  const { agent, jobs } = freshHome();
  for (const company of ["Acme", "Globex"]) await agent.addJob({ url: "board.example", title: "Cook", company });
  expect(await jobs()).toHaveLength(2);
});

test("what a row says otherwise of a tracked job is kept as a note, and named", async () => {
  const { agent, take, jobs } = freshHome();
  await agent.addJob({ url: "4000000001", title: "Cook", company: "Acme" });
  await agent.markJob({ url: "4000000001", status: "applied", on: "2026-11-03" });
  const { problems } = await take("Link,Title,Applied\nlinkedin.com/jobs/view/4000000001,Chef,2026-11-04\n");
  expect(problems).toHaveLength(2);
  expect(await jobs()).toMatchObject([{ title: "Cook", notes: ["Title: Chef", "Applied: 2026-11-04"] }]);
});

test("a text of several lines is one cell whatever its commas, and stray quotes do not swallow a row", async () => {
  const { take, jobs } = freshHome();
  const description = "We use Go, Rust, SQL.\nWe offer health, dental, lunch.";
  const header = "Company,Role,Description\n";
  expect(await take(`${header}Acme,Cook,"${description}"\n\nGlobex,,\n`)).toMatchObject({
    added: 2,
    problems: [{ line: 5 }],
  });
  expect((await jobs())[0]).toMatchObject({ description });
  for (const rows of ['A,"Cook,x\nB,Chef",y', 'A,"Cook,x\nB,Chef,y"', 'A,Cook,"x\nB,Chef,"y"'])
    await expect(take(`${header}\n${rows}\n`)).rejects.toThrow("line 3: a quote opens here and closes on line 4");
  expect((await take(`${header}A,Cook,"\nB,Chef,"\n`)).problems[0]?.reason).toContain("goes on to line 3");
});

test("a year of two digits is refused with each meaning, until the order is given or the sheet shows it", async () => {
  const { take, jobs } = freshHome();
  const year = new Date().getFullYear() - 1;
  const sheet = `Company,Role,Applied\nA,Cook,${year % 100}/11/03\nB,Cook,${year % 100}/12/14\n`;
  await expect(take(sheet)).rejects.toThrow(`(2003-11-${year % 100} or ${year}-11-03)`);
  expect(
    await take(`${sheet}C,Cook,${year % 100}/02/30\nD,Cook,03/11/${year % 100}`, { dateOrder: "ymd", dryRun: true }),
  ).toMatchObject({ problems: [{ line: 4 }] });
  await take(sheet, { dateOrder: "ymd" });
  expect((await jobs()).map(({ stages }) => stages?.[0]?.at)).toEqual([`${year}-11-03`, `${year}-12-14`]);
  expect(await take("Company,Role,Applied\nC,Cook,03.11.25\nD,Cook,20.11.25")).toMatchObject({ dateOrder: "dmy" });
});

test.each([
  ["Applied", "2062-11-03", "is still to come"],
  ["Applied", "1926-11-03", "too far"],
  ["Follow-up date", "2206-11-03", "too far"],
  ["Interview date", "2040-11-03 3:00", "may be am or pm"],
  ["Interview date", "2040-11-03 15:00 NPT", "has more after its time"],
  ["Outcome", "No", "no stage that is known"],
  ["Status", "Offer?", "no stage that is known"],
  ["Status", "Interview ❌", "no stage that is known"],
])("%s: %s is not believed, but kept and named", async (title, cell, reason) => {
  const { take, jobs } = freshHome();
  expect((await take(`Company,Role,${title}\nAcme,Cook,${cell}\n`)).problems).toEqual([
    { line: 2, reason: expect.stringContaining(reason) },
  ]);
  const [job] = await jobs();
  expect(job).toMatchObject({ stage: undefined, notes: [`${title}: ${cell}`] });
  expect(job?.reminders?.[0]?.time).toBeUndefined();
});

test("an outcome ends an application, and a heading is no job", async () => {
  const { take, jobs } = freshHome();
  const outcomes = ["Denied", "Position filled", "Not moving forward", "❌ Rejected"];
  const headings = ["November", "März 2026", "Week 3", "Q4 2026", "2026-11-01", "Applied"];
  const rows = [...headings, ...outcomes.map((outcome, at) => `Firm ${at},Cook,Applied,${outcome}`)];
  const { skipped, problems } = await take(["Company,Role,Status,Outcome", ...rows].join("\n"));
  expect([skipped.map(({ cells }) => cells[0]), problems]).toEqual([headings, []]);
  expect((await jobs()).map(({ stage }) => stage)).toEqual(outcomes.map(() => "rejected"));
  await expect(take("Company,Role\nAcme,Cook\nRole,Company\nChef,Globex\n")).rejects.toThrow("another table");
});

test("the site's Saved Jobs.csv gives saved jobs", async () => {
  const { take, jobs } = freshHome();
  await take(
    'Saved Date,Job Url,Job Title,Company Name\n"11/3/26, 9:15 AM",http://www.linkedin.com/jobs/view/4000000001,Cook,Acme\n',
  );
  expect(await jobs()).toMatchObject([{ id: "4000000001", status: "saved", notes: ["Saved Date: 11/3/26, 9:15 AM"] }]);
});

test("an export's reminder may have a line that starts with a date, and an edited cell is taken as it is", async () => {
  const [from, to] = [freshHome(), freshHome()];
  const text = "Call\n2027-01-05 is their last day";
  await from.agent.remindJob({ url: "4000000001", when: "2030-01-05", text });
  await from.agent.noteJob({ url: "4000000001", text: "Old\r\nwords" });
  await to.take((await from.agent.exportJobs()).file.replace("Old\nwords", "New\nwords").replace("Call", "Ring"));
  expect(await to.jobs()).toMatchObject([
    { notes: ["New\nwords"], reminders: [{ date: "2030-01-05", text: text.replace("Call", "Ring") }] },
  ]);
});

test("a CSV's empty rows at the end do not count, and too many others are refused", async () => {
  const { take } = freshHome();
  const header = "Company,Role,Notes\n";
  expect(await take(`${header}Acme,Cook,\n${",\n".repeat(1_000_000)}`)).toMatchObject({ added: 1 });
  await expect(take(header + "Acme,Cook,\n".repeat(100_001))).rejects.toThrow("more than 100000 rows");
});

test("many like rows keep their own jobs when the sheet is sorted anew and their stages change", async () => {
  const { take, jobs } = freshHome();
  const numbers = Array.from({ length: 60 }, (_, at) => at);
  const sheet = (order: number[], status: (at: number) => string) =>
    ["Company,Role,Status,Notes", ...order.map((at) => `Acme,Cook,${status(at)},Team ${at}`)].join("\n");
  await take(sheet(numbers, () => "Sent"));
  const later = sheet(numbers.toReversed(), (at) => (at % 3 ? "Phone screen" : "Rejected"));
  expect(await take(later)).toMatchObject({ added: 0, updated: 60 });
  expect((await jobs()).map(({ notes, stage }) => [notes.filter((note) => note.startsWith("Team")), stage])).toEqual(
    numbers.map((at) => [[`Team ${at}`], at % 3 ? "interviewing" : "rejected"]),
  );
});

test("a note that ends in a carriage return is known again", async () => {
  const { agent, take } = freshHome();
  await take(
    '[{"id":"4000000001","status":"viewed","firstSeen":"","lastSeen":"","timesSeen":0,"views":0,"notes":["a\\r","b"],"noteDates":[null,null],"mine":"kept"}]',
  );
  const { jobs, file } = await agent.exportJobs();
  expect(jobs).toMatchObject([{ notes: ["a\r", "b"], fields: { mine: "kept" } }]);
  expect(await take(file)).toMatchObject({ unchanged: 1 });
});
