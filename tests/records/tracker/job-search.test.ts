import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { remindersToIcs } from "../../../src/records/tracker/calendar.ts";
import { ROOT } from "../../support/commands/command.ts";
import { sandbox } from "../../support/fixtures.ts";
import { offline } from "./job-search.setup.ts";

test("a calendar gets whole days as days, times as instants, and texts as texts", () => {
  const text = `a;b,c\rEND:VEVENT\n\u001b${"é🙂".repeat(40)}`;
  const reminders = [
    { number: 1, date: "2027-03-09", text },
    { number: 2, date: "2027-03-10", time: "14:30" },
  ];
  const lines = remindersToIcs([{ id: "4000000001", url: "", title: "Cook\nBEGIN:VEVENT", reminders }]).split("\r\n");
  const inUtc = (date: Date) => date.toISOString().replace(/[-:]|\.000/g, "");
  const instant = inUtc(new Date(2027, 2, 10, 14, 30));
  expect(lines.filter((line) => /^(DTSTART|(BEGIN|END):VEVENT)/.test(line))).toEqual(
    ["DTSTART;VALUE=DATE:20270309", `DTSTART:${instant}`].flatMap((start) => ["BEGIN:VEVENT", start, "END:VEVENT"]),
  );
  expect(lines.filter((line) => Buffer.byteLength(line) > 75 || /\p{Cc}/u.test(line))).toEqual([]);
  expect(lines).toContain("DTEND;VALUE=DATE:20270310");
  expect(lines.filter((line) => line.startsWith("TRIGGER"))).toEqual([
    `TRIGGER;VALUE=DATE-TIME:${inUtc(new Date(2027, 2, 9, 9))}`,
    "TRIGGER:-PT15M",
  ]);
  expect(lines).toContain("SUMMARY:a\\;b\\,c: Cook<U+000A>BEGIN:VEVENT");
});

test("the first release's tracker opens whole, and is stored in format 3 by the first change", async () => {
  const box = await sandbox();
  cpSync(join(ROOT, "fixtures/state-v1-job-search"), box.stateDir, { recursive: true });
  const stored = () => JSON.parse(readFileSync(join(box.stateDir, "jobs.json"), "utf8"));
  const first = stored();
  const { jobs } = (await box.run("jobs", "list")).json;
  expect(stored()).toEqual(first);
  await box.run("jobs", "hide");
  expect((await box.run("jobs", "list")).json.jobs).toEqual(jobs);
  expect(stored()).toMatchObject({ version: 3, hidden: first.hidden });
  expect(stored().jobs.slice(0, first.jobs.length)).toMatchObject(
    first.jobs.map(({ status: _status, statusAt: _at, ...row }) => ({
      ...row,
      notes: row.notes.map((text) => ({ text })),
    })),
  );
});

test("format 2 is stored as format 3 by the first change, with every row as it was", async () => {
  const box = await sandbox();
  cpSync(join(ROOT, "fixtures/state-v2"), box.stateDir, { recursive: true });
  const stored = () => JSON.parse(readFileSync(join(box.stateDir, "jobs.json"), "utf8"));
  const second = stored();
  await box.run("jobs", "hide");
  expect([second.version, stored()]).toEqual([2, { ...second, version: 3 }]);
});

test("the sample of format 3 opens whole, and `forget` reaches a hiring team and an own column", async () => {
  const box = await sandbox();
  cpSync(join(ROOT, "fixtures/state-v4"), box.stateDir, { recursive: true });
  expect(await offline(box, "4000000004")).toMatchObject({
    stage: "accepted",
    pay: "€44K/yr - €64K/yr",
    easyApply: true,
    hiringTeam: [{ name: "Oscar Thale", isPoster: true }, { name: "Ana Ribeiro" }],
    fields: { Recruiter: "Oscar Thale" },
  });
  expect((await box.send("forget", "oscar-thale")).json.erased).toMatchObject({ hiringTeams: 1, fields: 1 });
  expect(readFileSync(join(box.stateDir, "jobs.json"), "utf8")).not.toMatch(/thale|Talent Partner/i);
  expect(await offline(box, "4000000004")).toMatchObject({
    hiringTeam: [{ name: "Ana Ribeiro" }],
    fields: { Recruiter: "(forgotten)" },
  });
});

test("the sample of format 2 opens whole, and `forget` reaches all of it", async () => {
  const box = await sandbox();
  cpSync(join(ROOT, "fixtures/state-v2"), box.stateDir, { recursive: true });
  const { stage, reminders, description, timeline } = await offline(box, "4000000001");
  expect({ stage, reminders, description }).toMatchObject({
    stage: "interviewing",
    reminders: [{ time: "15:00" }],
    description: expect.any(String),
  });
  expect(timeline).toContainEqual(expect.objectContaining({ event: "message", outcome: "sent" }));
  expect((await box.run("searches", "list")).json.searches).toHaveLength(2);

  expect((await box.send("forget", "dev-raman")).json.erased).toMatchObject({
    actions: 1,
    notes: 1,
    reminders: 1,
    descriptions: 1,
    jobs: 1,
    searches: 1,
  });
  const files = readdirSync(box.stateDir).filter((name) => name.includes(".json"));
  expect(files.map((name) => readFileSync(join(box.stateDir, name), "utf8")).join()).not.toMatch(/raman/i);
  expect((await offline(box, "4000000001")).timeline).toHaveLength(timeline.length);
});
