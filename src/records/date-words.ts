import type { ParsedComponents } from "chrono-node";
import { casual } from "chrono-node/en";
import { AppError } from "../errors.ts";
import { clockOf, dayOf, spelledOut, type When } from "../local-time.ts";
import { readingsOf } from "./export-date.ts";

const MAX_LENGTH = 100;
const MAX_YEARS_AWAY = 30;
const EXAMPLES = "Give a date such as 2027-03-09, or words such as today, friday, 9 march or in 2 weeks.";
const NUMERIC_DATE =
  /(?<![\d:./-])(?:\d{4}[./]\d\d?[./]\d\d?|\d\d?([./-])\d\d?(?:\1(\d{4}|\d\d))?)\.?(?![\d:./-]|\s*[ap]m)/i;

function daysFrom(date: Date, days: number): Date {
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days, 12);
}

/** The days that a weekday's name can mean. "Next friday", said on a Monday, is either of two. */
function weekdayReadings(text: string, weekday: number, now: Date, step: 1 | -1): Date[] {
  const way = /\b(last|past)\b/i.test(text) ? -1 : /\bnext\b/i.test(text) ? 1 : step;
  const distance = (way * (weekday - now.getDay()) + 7) % 7;
  const inThisWeek = ((weekday + 6) % 7) - ((now.getDay() + 6) % 7);
  if (/\bweek\b/i.test(text)) return [daysFrom(now, inThisWeek + (/\bthis\b/i.test(text) ? 0 : 7 * way))];
  if (/\bthis\b/i.test(text)) return [daysFrom(now, way * distance)];
  // Whoever means today says so.
  const nearest = way * (distance || 7);
  const isQualified = /\b(next|last)\b/i.test(text);
  return [...new Set([nearest, isQualified ? inThisWeek + 7 * way : nearest])].map((days) => daysFrom(now, days));
}

/** The days that digits can mean. Without a year, each is the nearest such day in the direction of `step`. */
function numericReadings([digits, mark, year]: RegExpExecArray, now: Date, step: 1 | -1): string[] {
  if (!mark || year) return readingsOf(digits);
  const inYear = (offset: number): string[] => readingsOf(`${digits}${mark}${now.getFullYear() + offset}`);
  const days = [...inYear(0), ...inYear(step)].filter((day) => step * day.localeCompare(dayOf(now)) >= 0);
  return days.filter((day, at) => days.findIndex((other) => other.slice(5) === day.slice(5)) === at);
}

function isUnclearHour(text: string, found: ParsedComponents): boolean {
  const hour = found.get("hour") ?? 0;
  const isClock = /\b(0\d|1[01]):\d\d|\b(in|after|ago|now|noon|midday|midnight)\b|\dT\d/i.test(text);
  return found.isCertain("hour") && !found.isCertain("meridiem") && hour >= 1 && hour < 12 && !isClock;
}

/** Reads a date in digits or in English words. What could mean two days, or is only in part a date, is refused. */
export function parseWhen(input: string, direction: "future" | "past", now = new Date()): When {
  const step = direction === "future" ? 1 : -1;
  const refuse = (cause: string, hint = EXAMPLES): never => {
    throw new AppError("INVALID_INPUT", `${JSON.stringify(input.slice(0, MAX_LENGTH))} ${cause}.`, hint);
  };
  const onlyOne = (days: string[]): string => {
    if (days.length < 2) return days[0] ?? refuse("is not a date");
    const named = days.toSorted().map((date) => spelledOut({ date }));
    return refuse(`is ambiguous: it may be ${named.join(" or ")}`, `Give the one that you mean, such as ${days[0]}.`);
  };
  if (input.length > MAX_LENGTH) refuse("is too long for a date");
  let text = input.normalize("NFKC").trim().replace(/\s+/g, " ");
  const digits = NUMERIC_DATE.exec(text);
  if (digits) text = text.replace(digits[0], onlyOne(numericReadings(digits, now, step)));
  const iso = /\d{4}-\d\d?-\d\d?/.exec(text)?.[0];
  // The library would swap the month and the day of 2027-13-01.
  if (iso) text = text.replace(iso, onlyOne(readingsOf(iso)));

  const [found, other] = casual.parse(text, now, { forwardDate: step === 1 });
  if (!found || other || !/^(on|by|the|\W)*$/i.test(text.replace(found.text, ""))) return refuse("is not a date");
  if (found.end) refuse("is a range, not one date");
  const { start } = found;
  const weekday = start.isCertain("weekday") ? start.get("weekday") : null;
  const isCounted = /\b(week|month|year)s?\b/i.test(text);
  if (!start.isCertain("day") && start.isCertain("month") && !isCounted) refuse("is ambiguous: it names no day");
  if (isUnclearHour(text, start)) refuse("is ambiguous: the hour may be am or pm", "Add am or pm, or write 15:00.");

  const moment = start.date();
  const isWeekdayAlone = weekday !== null && !/\d{4}|\d(st|nd|rd|th)\b/.test(text) && !start.isCertain("month");
  if (!start.isCertain("year") && start.isCertain("month")) {
    // The library goes by the hour, and would put today's date into next year once noon has passed.
    const [named, today] = [dayOf(moment).slice(5), dayOf(now).slice(5)];
    if (named === today) moment.setFullYear(now.getFullYear());
    else if (step === -1) moment.setFullYear(now.getFullYear() - Number(named > today));
  }
  const date = isWeekdayAlone ? onlyOne(weekdayReadings(text, weekday, now, step).map(dayOf)) : dayOf(moment);
  if (weekday !== null && !start.isCertain("timezoneOffset") && new Date(date).getUTCDay() !== weekday)
    refuse(`is ambiguous: that date is ${spelledOut({ date })}`, "Leave out the weekday or the date.");
  if (!(Math.abs(moment.getFullYear() - now.getFullYear()) <= MAX_YEARS_AWAY)) refuse("is too far from today");
  if (step === -1 && date > dayOf(now)) refuse(`is still to come (${date})`, "Give today or an earlier day.");
  if (!start.isCertain("hour")) return { date };
  // In another zone, the weekday's time may fall on a neighbouring day here.
  const shift = isWeekdayAlone ? ((moment.getDay() - weekday + 8) % 7) - 1 : 0;
  return { date: dayOf(daysFrom(new Date(`${date}T12:00`), shift)), time: clockOf(moment) };
}
