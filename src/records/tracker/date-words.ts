import type { ParsedComponents } from "chrono-node";
import { casual } from "chrono-node/en";
import { AppError } from "../../errors.ts";
import { clockOf, DAY_MS, dayOf, spelledOut, type When } from "../../system/local-time.ts";
import { monthNamed } from "../../text/months.ts";
import { MAX_YEARS_AWAY, readingsOf } from "../files/tables/date-orders.ts";
import { onLocalClock, ZONE } from "./time-zones.ts";

const MAX_LENGTH = 100;
const EXAMPLES = "Give a date such as 2027-03-09, or words such as today, friday, 9 march or in 2 weeks.";
const NUMERIC_DATE =
  /(?<![\d:./-])(?:\d{4}[./]\d\d?[./]\d\d?|\d\d?([./-])\d\d?(?:\1(\d{4}|\d\d))?)\.?(?![\d:./-]|\s*[ap]m)/i;
const ZONE_AFTER_TIME = new RegExp(String.raw`(?<=\d:\d\d(?:\.\d+)?|\d ?[ap]\.?m\.?|noon) ?${ZONE}(?![\w:])`, "i");
const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const MONTHS = new RegExp(
  String.raw`\b(?:(\d{1,3}) ?|(an?|next|last|${NUMBER_WORDS.join("|")}) )(months?|mos?|mths?|(?<=\d ?)mon|quarters?|qtr|years?|yrs?|y)\b`,
  "gi",
);
const VAGUE =
  /\b(few|several|couple|some|about|around|within|weekend|weekday)\b|\bhalf(?! an hour)|\d ?m\b|\.\d+ ?(month|year|week|day)/i;

function daysFrom(date: Date, days: number): Date {
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days, 12);
}

/** The days that a weekday's name can mean. "Next friday", said on a Monday, is either of two. */
function weekdayReadings(text: string, weekday: number, now: Date, step: 1 | -1): Date[] {
  const sign = /\b(last|past)\b/i.test(text) ? -1 : /\bnext\b/i.test(text) ? 1 : step;
  const distance = (sign * (weekday - now.getDay()) + 7) % 7;
  const inThisWeek = ((weekday + 6) % 7) - ((now.getDay() + 6) % 7);
  if (/\bweek\b/i.test(text)) return [daysFrom(now, inThisWeek + (/\bthis\b/i.test(text) ? 0 : 7 * sign))];
  if (/\bthis\b/i.test(text)) return [daysFrom(now, sign * distance)];
  // Whoever means today says so.
  const nearest = sign * (distance || 7);
  const isQualified = /\b(next|last)\b/i.test(text);
  return [...new Set([nearest, isQualified ? inThisWeek + 7 * sign : nearest])].map((days) => daysFrom(now, days));
}

/** The days that digits can mean. Without a year, each is the nearest such day in the direction of `step`. */
function numericReadings([digits, mark, year]: RegExpExecArray, now: Date, step: 1 | -1): string[] {
  const tense = step === 1 ? "future" : "past";
  if (!mark || year) return readingsOf(digits, tense, now);
  const inYear = (offset: number): string[] => readingsOf(`${digits}${mark}${now.getFullYear() + offset}`, tense, now);
  const days = [...inYear(0), ...inYear(step)].filter((day) => step * day.localeCompare(dayOf(now)) >= 0);
  return days.filter((day, at) => days.findIndex((other) => other.slice(5) === day.slice(5)) === at);
}

/** Counts months and years as days. The library would run on from 31 February into March. */
function withMonthsAsDays(text: string, now: Date): string {
  const sign = /\b(ago|before|earlier|last|past)\b|^-/i.test(text) ? -1 : 1;
  let [months, counted] = [0, 0];
  const spans = [...text.matchAll(MONTHS)];
  for (const [, digits, word = "", unit = ""] of spans) {
    const count = Number(digits ?? (NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || 1));
    months += sign * count * (/^y/i.test(unit) ? 12 : /^q/i.test(unit) ? 3 : 1);
  }
  const [year, month] = [now.getFullYear(), now.getMonth() + months];
  const day = Math.min(now.getDate(), new Date(year, month + 1, 0).getDate());
  const days = Math.abs(Date.UTC(year, month, day) - Date.parse(dayOf(now))) / DAY_MS;
  const moreDays = /(\d+) ?days?\b/i.exec(text);
  // Of two counts of days the library keeps only the last.
  const rest = spans.length > 0 && moreDays ? text.replace(moreDays[0], "") : text;
  return rest
    .replace(MONTHS, (_, __, word = "") => {
      if (counted++ > 0) return "";
      const span = `${days + Number(moreDays?.[1] ?? 0)} days`;
      return /next/i.test(word) ? `in ${span}` : /last/i.test(word) ? `${span} ago` : span;
    })
    .replace(/(,|\band\b)? *(?= ago|$)/i, "");
}

/** "In 2 hours" and "now" are on the clock already. So is 09:15, but not the 4 of "in 2 days at 4". */
function isUnclearHour(text: string, found: ParsedComponents): boolean {
  const hour = found.get("hour") ?? 0;
  const isClock = /\b(0\d|1[01]):\d\d|\dT\d|\d ?[ap]\.?m\b|\b(noon|midday|morning)\b/i.test(text);
  return found.isCertain("hour") && hour >= 1 && hour < 12 && !isClock && !isCountedFromNow(text);
}

function isCountedFromNow(text: string): boolean {
  return /^(right )?now$|(\d|\b)(h|hrs?|hours?|mins?|minutes?)\b/i.test(text) && !/\bat\b|@/i.test(text);
}

/** Reads a date in digits or in English words. What could mean two days or times, or is only in part a date, is refused. */
export function parseWhen(input: string, direction: "future" | "past", now = new Date()): When {
  const step = direction === "future" ? 1 : -1;
  const refuse = (cause: string, hint = EXAMPLES): never => {
    throw new AppError("INVALID_INPUT", `${JSON.stringify(input.slice(0, MAX_LENGTH))} ${cause}.`, hint);
  };
  const onlyOne = (readings: When[]): When => {
    const [first, second] = readings;
    if (!first || !second) return first ?? refuse("is not a date");
    const named = readings.toSorted((a, b) => a.date.localeCompare(b.date)).map(spelledOut);
    const example = Object.values(first).join(" ");
    return refuse(`is ambiguous: it may be ${named.join(" or ")}`, `Give the one that you mean, such as ${example}.`);
  };
  const onlyDay = (days: string[]): string => onlyOne(days.map((date) => ({ date }))).date;
  if (input.length > MAX_LENGTH) refuse("is too long for a date");
  let text = input
    .normalize("NFKC")
    .trim()
    .replace(/\s+/g, " ")
    .replace(/\bfrom today\b/i, "from now");
  if (VAGUE.test(text)) refuse("is too vague for a date");
  const zone = ZONE_AFTER_TIME.exec(text);
  if (zone?.[0].startsWith("-") && !/\dT\d/i.test(text)) refuse("is a range, not one date");
  if (zone) text = text.replace(zone[0], "");
  const digits = NUMERIC_DATE.exec(text);
  if (digits) text = text.replace(digits[0], onlyDay(numericReadings(digits, now, step)));
  const iso = /\d{4}-\d\d?-\d\d?/.exec(text)?.[0];
  // The library would swap the month and the day of 2027-13-01.
  if (iso) text = text.replace(iso, onlyDay(readingsOf(iso, direction, now)));
  // A month's length depends on the day that it is counted from.
  if (text.search(MONTHS) >= 0 && /\b(from|after|before) (?!now)\S|\bof\b/i.test(text.replace(/^after /i, "")))
    refuse("is not a date");
  text = withMonthsAsDays(text, now);

  const [found, other] = casual.parse(text, now, { forwardDate: step === 1 });
  if (!found || other || !/^(on|by|the|\W)*$/i.test(text.replace(found.text, ""))) return refuse("is not a date");
  if (found.end) refuse("is a range, not one date");
  const { start } = found;
  const weekday = start.isCertain("weekday") ? start.get("weekday") : null;
  if (/\b(months?|years?|quarters?)\b|^this week$/i.test(text) || (!start.isCertain("day") && start.isCertain("month")))
    refuse("is ambiguous: it names no day");
  if (isUnclearHour(text, start)) refuse("is ambiguous: the hour may be am or pm", "Add am or pm, or write 15:00.");
  if (start.isCertain("hour") && start.isCertain("timezoneOffset") && !isCountedFromNow(text))
    refuse("has a time zone that is not known", "Give the time with its offset, such as 15:00 UTC+2.");

  const moment = start.date();
  const year = moment.getFullYear();
  const namesMonth = text.split(/[^a-z]+/i).some((word) => monthNamed(word, "en"));
  const hasShortYear = start.isCertain("year") && namesMonth && !/\d{4}|'\d\d/.test(text);
  if (hasShortYear && ((year % 100 < 24 && !start.isCertain("hour")) || step * (year - now.getFullYear()) < 0))
    refuse(
      `is ambiguous: ${year % 100} may be the year ${year}, an hour or a day`,
      "Write the year with four digits, and an hour as 10am or 15:00.",
    );
  if (weekday !== null && start.isCertain("hour") && /^[a-z]+,? \d\d?$/i.test(text))
    refuse("is ambiguous: the number may be a day or an hour", "Write 15 march, or 15:00.");
  const isWeekdayAlone = weekday !== null && !/\d{4}|\d(st|nd|rd|th)\b/.test(text) && !start.isCertain("month");
  if (!start.isCertain("year") && start.isCertain("month")) {
    // The library goes by the hour, and would put today's date into next year once noon has passed.
    const [named, today] = [dayOf(moment).slice(5), dayOf(now).slice(5)];
    if (named === today) moment.setFullYear(now.getFullYear());
    else if (step === -1) moment.setFullYear(now.getFullYear() - Number(named > today));
    if (dayOf(moment).slice(5) !== named) refuse(`is no day of ${moment.getFullYear()}`);
  }
  const date = isWeekdayAlone ? onlyDay(weekdayReadings(text, weekday, now, step).map(dayOf)) : dayOf(moment);
  if (weekday !== null && new Date(date).getUTCDay() !== weekday)
    refuse(`is ambiguous: that date is ${spelledOut({ date })}`, "Leave out the weekday or the date.");
  if (!(Math.abs(year - now.getFullYear()) <= MAX_YEARS_AWAY)) refuse("is too far from today");
  if (step === -1 && date > dayOf(now)) refuse(`is still to come (${date})`, "Give today or an earlier day.");
  if (/midnight/i.test(text)) onlyOne(["23:59", "00:00"].map((time) => ({ date, time })));
  if (!start.isCertain("hour")) return { date };
  // Not the moment's own hour: where the clocks go forward that night, it has been moved.
  const time = clockOf(new Date(2000, 0, 1, start.get("hour") ?? 0, start.get("minute") ?? 0));
  return zone?.[1] ? onlyOne(onLocalClock({ date, time }, zone[1])) : { date, time };
}
