import { DAY_MS, dayOf, type When } from "../../../system/local-time.ts";
import { onLocalClock, ZONE } from "../../tracker/time-zones.ts";
import {
  DATE_ORDERS,
  type DateOrder,
  datesByOrder,
  likelyOrders,
  MAX_YEARS_AWAY,
  readingsOf,
  type Tense,
} from "./date-orders.ts";

const MAX_LENGTH = 80;
/** The only dates whose parts could be in another order. */
const SHORT_FIRST = /^\d\d?[\s./-]+\d\d?[\s./-]+\d{2,4}\b/;
const CLOCK = /[,t ]+(\d\d?):(\d\d)(?::\d\d(?:\.\d+)?)?(?:\s*([ap])\.?m\b\.?|\s*(?:uhr|h)$)?/i;
const ZONE_ALONE = new RegExp(String.raw`^\s*${ZONE}$`, "i");
const DAYS_FROM_1900_TO_1904 = 1462;

/** How a sheet writes its dates. */
export interface DateStyle {
  order?: DateOrder;
  is1904?: boolean;
}

export interface DateCell {
  when?: When;
  /** Whether the cell says no more than `when`. */
  isWhole: boolean;
  problem?: string;
  /** The orders that could be meant, where they give different dates. */
  orders?: DateOrder[];
}

/** Without the weekday, and the endings of 1st and 2nd. */
function bareDate(cell: string): string {
  return cell
    .slice(0, MAX_LENGTH * 2)
    .normalize("NFKC")
    .replace(/^'|^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]?\s+|(?<=\d)(st|nd|rd|th)\b|\bat\s/gi, "")
    .trim();
}

/** The one order in which every date of the sheet can be read, if there is only one. */
export function orderShownBy(cells: [cell: string, tense: Tense][]): DateOrder | undefined {
  let possible = DATE_ORDERS;
  for (const [cell, tense] of cells) {
    const orders = likelyOrders(SHORT_FIRST.exec(bareDate(cell))?.[0] ?? "", tense);
    if (orders.length > 0) possible = possible.filter((order) => orders.includes(order));
  }
  return possible.length === 1 ? possible[0] : undefined;
}

function readDay(text: string, { order }: DateStyle, tense: Tense): Omit<DateCell, "isWhole"> & { date?: string } {
  const dates = datesByOrder(text);
  const isOrdered = order !== undefined && /^\d\d?\W/.test(text) && (SHORT_FIRST.test(text) || order === "ymd");
  if (isOrdered && dates[order]) return { date: dates[order] };
  const [date, ...others] = readingsOf(text, tense);
  if (others.length > 0)
    return { problem: `is ambiguous (${[date, ...others].join(" or ")})`, orders: likelyOrders(text, tense) };
  const isOutOfOrder = isOrdered && date && SHORT_FIRST.test(text);
  return { date, problem: isOutOfOrder ? `is not in the order ${order}, so it was read as ${date}` : undefined };
}

/** The time on the user's clock. A time that is in doubt is left out. */
function withTime(date: string, [clock, hours = "", minutes, half]: RegExpExecArray, rest: string): DateCell {
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  const time = `${String(hour).padStart(2, "0")}:${minutes}`;
  const without = (cause: string): DateCell => ({
    when: { date },
    isWhole: false,
    problem: `${cause}, so only its day was read`,
  });
  if (time === "00:00") return { when: { date }, isWhole: !rest || /^z$/i.test(rest) };
  if (!/^([01]\d|2[0-3]):[0-5]\d$/.test(time)) return without("has no time of day");
  // Outside an ISO time, "9:30-10:30" is a range.
  const isRange = !/^t/i.test(clock) && /^(-|\s*[–—→]|\s*(-|to) )/.test(rest);
  if (!half && (/^[1-6]$/.test(hours) || (isRange && hour < 8 && /pm/i.test(rest)))) return without("may be am or pm");
  const zone = ZONE_ALONE.exec(
    isRange ? (/ \(?[a-z].*$/i.exec(rest.replace(/ ?([ap]m|to)\b/gi, ""))?.[0] ?? "") : rest,
  )?.[1];
  if (!zone) return rest && !isRange ? without("has more after its time") : { when: { date, time }, isWhole: !rest };
  const [when, other] = onLocalClock({ date, time }, zone);
  return when && !other ? { when, isWhole: !isRange } : without("has a time zone that may be either of two");
}

/** A date that could be either of two is not read, unless the sheet's order decides. */
export function readDateCell(cell: string, style: DateStyle, tense: Tense, now = new Date()): DateCell {
  const whole = bareDate(cell);
  // Notion writes a range as two dates with an arrow between them.
  const text = whole.replace(/\s*→.*/s, "");
  const clock = CLOCK.exec(text);
  const day = text.slice(0, clock?.index);
  const serial = style.is1904 && /^\d{5}$/.test(day) ? String(Number(day) + DAYS_FROM_1900_TO_1904) : day;
  const { date, problem, orders } = cell.length > MAX_LENGTH ? {} : readDay(serial, style, tense);
  if (!date) return { isWhole: false, problem: problem ?? "is not a date with a year", orders };
  // Where the sheet was written, it may be tomorrow already.
  if (tense === "past" && date > dayOf(new Date(now.getTime() + DAY_MS)))
    return { isWhole: false, problem: `is still to come (${date})` };
  if (Math.abs(Number(date.slice(0, 4)) - now.getFullYear()) > MAX_YEARS_AWAY)
    return { isWhole: false, problem: `is too far from today (${date})` };
  const read = clock
    ? withTime(date, clock, text.slice(clock.index + clock[0].length))
    : { when: { date }, isWhole: true };
  return { ...read, isWhole: read.isWhole && text === whole && !problem, problem: problem ?? read.problem };
}
