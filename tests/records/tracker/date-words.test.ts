import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { AppError } from "../../../src/errors.ts";
import { parseWhen } from "../../../src/records/tracker/date-words.ts";
import { dayOf } from "../../../src/system/local-time.ts";
import { freshHome } from "../../support/fresh-home.ts";

const MONDAY = new Date(2027, 2, 8, 16, 30);
const said = (words: string, direction: "future" | "past" = "future") =>
  Object.values(parseWhen(words, direction, MONDAY)).join(" ");

test.each([
  ["today", "2027-03-08"],
  ["Tomorrow", "2027-03-09"],
  ["yesterday", "2027-03-07"],
  ["friday", "2027-03-12"],
  ["on Fri", "2027-03-12"],
  ["this friday", "2027-03-12"],
  ["monday", "2027-03-15"],
  ["next monday", "2027-03-15"],
  ["friday next week", "2027-03-19"],
  ["in 2 weeks", "2027-03-22"],
  ["in a month", "2027-04-08"],
  ["next week", "2027-03-15"],
  ["3 days", "2027-03-11"],
  ["in 2 hours", "2027-03-08 18:30"],
  ["friday 3pm", "2027-03-12 15:00"],
  ["friday 10.30am", "2027-03-12 10:30"],
  ["tomorrow at 09:15", "2027-03-09 09:15"],
  ["2027-04-03", "2027-04-03"],
  ["2027-04-03T14:00", "2027-04-03 14:00"],
  ["2020-01-31", "2020-01-31"],
  ["2027/04/03", "2027-04-03"],
  ["25/04/2027", "2027-04-25"],
  ["4/25/27 2pm", "2027-04-25 14:00"],
  ["25.04.2027", "2027-04-25"],
  ["25/1", "2028-01-25"],
  ["4/4", "2027-04-04"],
  ["3 April", "2027-04-03"],
  ["8 March", "2027-03-08"],
  ["Jan 5th", "2028-01-05"],
  ["Friday 12 March", "2027-03-12"],
])("%s is %s", (words, day) => expect(said(words)).toBe(day));

test.each([
  ["friday", "2027-03-05"],
  ["2 weeks ago", "2027-02-22"],
  ["3 April", "2026-04-03"],
  ["25/12", "2026-12-25"],
])("%s, of what has happened, is %s", (words, day) => expect(said(words, "past")).toBe(day));

test.each([
  ["03/04/2027", "ambiguous: it may be Thu 2027-03-04 or Sat 2027-04-03"],
  ["5.6.27", "ambiguous: it may be Thu 2027-05-06 or Sat 2027-06-05"],
  ["5/6", "ambiguous"],
  ["next friday", "ambiguous: it may be Fri 2027-03-12 or Fri 2027-03-19"],
  ["april", "ambiguous: it names no day"],
  ["tomorrow at 3", "am or pm"],
  ["in 2 days at 4", "am or pm"],
  ["9 march 10", "may be the year 2010, an hour"],
  ["9 march 10 3pm", "may be the year 2010"],
  ["27/03/09", "Fri 2009-03-27 or Tue 2027-03-09"],
  ["friday 19", "a day or an hour"],
  ["friday midnight", "23:59 or"],
  ["friday 09:00-10:00", "range"],
  ["9 july 3pm NPT", "time zone"],
  ["in a few days", "vague"],
  ["a month after 31 january", "not a date"],
  ["Thursday 12 March", "that date is Fri 2027-03-12"],
  ["monday to friday", "range"],
  ["monday or tuesday", "not a date"],
  ["not friday", "not a date"],
  ["2027-13-01", "not a date"],
  ["2027-02-30", "not a date"],
  ["30 February", "not a date"],
  ["soon", "not a date"],
  ["", "not a date"],
  ["in 900 years", "too far"],
])("%j is refused by name", (words, cause) => {
  expect(() => said(words)).toThrow(cause);
  expect(() => said(words)).toThrow(JSON.stringify(words));
});

test("a weekday is within the next seven days, on any day and at any hour", () => {
  const names = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
  const moments = fc.date({ min: new Date(2026, 0), max: new Date(2029, 0), noInvalidDate: true });
  fc.assert(
    fc.property(moments, fc.nat(6), (now, weekday) => {
      const date = new Date(parseWhen(names[weekday]!, "future", now).date);
      expect(date.getUTCDay()).toBe(weekday);
      expect([1, 2, 3, 4, 5, 6, 7]).toContain((date.getTime() - Date.parse(dayOf(now))) / 86_400_000);
      expect(parseWhen("today", "future", now)).toEqual({ date: dayOf(now) });
    }),
    { seed: 15 },
  );
});

test("any words give a real day or a refusal", () => {
  const word = fc.constantFrom(..."in next last 2 31 99999 weeks friday feb 3pm at / - . 2027 13/13 ago".split(" "));
  fc.assert(
    fc.property(fc.array(word, { maxLength: 5 }), (words) => {
      let day: string;
      try {
        day = parseWhen(words.join(" "), "future", MONDAY).date;
      } catch (error) {
        if (error instanceof AppError) return;
        throw error;
      }
      expect(new Date(day).toISOString().slice(0, 10)).toBe(day);
    }),
    { seed: 15, numRuns: 500 },
  );
});

test.each([
  ["in 2 months", "future", "2027-02-28"],
  ["in two months at 4pm", "future", "2027-02-28"],
  ["in 1 year 2 months", "future", "2028-02-29"],
  ["in 2 quarters", "future", "2027-06-30"],
  ["last month", "past", "2026-11-30"],
  ["10 months ago", "past", "2026-02-28"],
] as const)("on 31 December, %s stays in its month", (words, direction, date) => {
  expect(parseWhen(words, direction, new Date(2026, 11, 31, 10)).date).toBe(date);
});

test("a zone's name is its place's clock on that day, and one of two places is refused with both times", () => {
  vi.stubEnv("TZ", "America/New_York");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(["3pm EST", "3pm PST", "15:00 CET", "3pm UTC+2"].map((time) => said(`9 july ${time}`))).toEqual(
    ["15:00", "18:00", "09:00", "09:00"].map((time) => `2027-07-09 ${time}`),
  );
  expect(said("friday 11pm PST")).toBe("2027-03-13 02:00");
  expect(() => said("9 july 3pm CST")).toThrow("Fri 2027-07-09 16:00 or Fri 2027-07-09 03:00");
});

test("a stage cannot be dated before the application, an earlier one can be filled in, and the reply has the day", async () => {
  const { agent, jobs } = freshHome();
  const mark = (status, on) => agent.markJob({ url: "4000000001", status, on });
  expect(await mark("applied", "2026-11-04")).toMatchObject({ date: "2026-11-04" });
  await expect(mark("interviewing", "2026-11-03")).rejects.toThrow(
    "Tue 2026-11-03 is before job 4000000001 was marked applied, on Wed 2026-11-04",
  );
  await mark("offer", "2026-11-20");
  await mark("applied", "2026-11-02");
  expect(await mark("interviewing", "2026-11-03")).toMatchObject({ date: "2026-11-03", job: { stage: "offer" } });
  expect((await jobs())[0]?.stages?.map(({ at }) => at)).toEqual(["2026-11-02", "2026-11-03", "2026-11-20"]);
  expect(await agent.noteJob({ url: "4000000001", text: "Met", on: "2026-11-03" })).toMatchObject({
    date: "2026-11-03",
  });
  expect(await agent.markJob({ url: "4000000002", status: "viewed", on: "2026-11-03" })).toMatchObject({
    date: "2026-11-03",
  });
});
