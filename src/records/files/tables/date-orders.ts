import { DAY_MS } from "../../../system/local-time.ts";
import { monthNamed } from "../../../text/months.ts";

/** Day 0 of a spreadsheet's serial dates. */
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);
/** Few write a year of two digits first, so that is one of a date's meanings only if the year is this near. */
const NEAR_YEARS = 5;
export const MAX_YEARS_AWAY = 30;

export type DateOrder = "dmy" | "mdy" | "ymd";
export const DATE_ORDERS: DateOrder[] = ["dmy", "mdy", "ymd"];
/** Whether a date is of what has happened, of what is planned, or of either. */
export type Tense = "past" | "future" | "any";

function isoDate(year: string, month: number | undefined, day: string): string | undefined {
  if (!/^(\d\d|[12]\d{3})$/.test(year) || !/^\d\d?$/.test(day) || month === undefined) return undefined;
  // Nothing that is kept here is from the last century.
  const date = new Date(Date.UTC(Number(year.padStart(4, "20")), month - 1, Number(day)));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === Number(day);
  return exists ? date.toISOString().slice(0, 10) : undefined;
}

/** The date that `text` is in each order, as `2024-03-03`. */
export function datesByOrder(text: string): Partial<Record<DateOrder, string>> {
  const date = text
    .toLowerCase()
    .replace(/[,t ]+\d\d?:\d\d.{0,16}$/, "")
    .trim();
  if (/^[3-6]\d{4}$/.test(date))
    return { ymd: new Date(SERIAL_EPOCH + Number(date) * DAY_MS).toISOString().slice(0, 10) };
  const parts = /^(20\d\d)(\d\d)(\d\d)$/.exec(date)?.slice(1) ?? date.split(/[\s,./年月日-]+/);
  const [first = "", second = "", third = "", more] = parts.filter((part) => part && part !== "de" && part !== "of");
  if (more !== undefined) return {};
  const month = (part: string): number | undefined => (/^\d\d?$/.test(part) ? Number(part) : monthNamed(part));
  return {
    dmy: isoDate(third, month(second), first),
    mdy: isoDate(third, month(first), second),
    ymd: isoDate(first, month(second), third),
  };
}

/** The orders in which a person may have meant `text`. The year alone rules one out, and never the last one. */
export function likelyOrders(text: string, tense: Tense, now = new Date()): DateOrder[] {
  const dates = datesByOrder(text);
  const orders = DATE_ORDERS.filter((order) => dates[order]);
  const yearsAhead = (order: DateOrder): number => Number(dates[order]?.slice(0, 4)) - now.getFullYear();
  const isPossible = (order: DateOrder): boolean => yearsAhead(order) <= (tense === "past" ? 0 : NEAR_YEARS);
  const isNear = (order: DateOrder): boolean =>
    isPossible(order) && yearsAhead(order) >= (tense === "future" ? 0 : -NEAR_YEARS);
  // 25-Nov-26 is how Excel writes a date, with the day first.
  const isExcels = /^\d\d?\W+\p{L}/u.test(text) && Math.abs(yearsAhead("dmy")) <= NEAR_YEARS;
  const likely = orders.filter((order) => (order === "ymd" ? isNear(order) && !isExcels : isPossible(order)));
  if (likely.length > 0) return likely;
  return isExcels ? ["dmy"] : orders;
}

/** Every date that `text` can mean: none if it is no date, and several if its parts could be in another order. */
export function readingsOf(text: string, tense: Tense, now = new Date()): string[] {
  const dates = datesByOrder(text);
  return [...new Set(likelyOrders(text, tense, now).flatMap((order) => dates[order] ?? []))];
}
