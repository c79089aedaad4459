import { flag, say } from "../advice.ts";
import { clockOf, dayOf, type When } from "../local-time.ts";
import { notImported, type Row } from "./csv-rows.ts";
import { readingsOf } from "./export-date.ts";

export type DateOrder = "dmy" | "mdy";

const DIGITS = /^(\d\d?)[\s./-]+(\d\d?)[\s./-]+\d{2,4}\b/;
const CLOCK = /[,t ]+(\d\d?):(\d\d)(?::\d\d(?:\.\d+)?)?\s*(?:([ap])\.?m\.?)?/i;
/** Such as `Z`, `+01:00` or Notion's `(GMT+1)`. A zone's name, such as CST, is ambiguous, and is taken for the user's own. */
const OFFSET = /^\s*\(?(?:z|utc|gmt|(?=[+-]\d\d:?\d\d))(?:([+-])(\d\d?):?(\d\d)?)?\)?$/i;

/** Without the weekday, the endings of 1st and 2nd, and the end of a Notion range. */
function bare(cell: string): string {
  return cell
    .slice(0, 80)
    .normalize("NFKC")
    .replace(/\s*→.*|^'|^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]?\s+|(?<=\d)(st|nd|rd|th)\b|\bat\s/gi, "")
    .trim();
}

/** The order that the dates in `columns` show, where one has a day above 12 and none says otherwise. */
export function orderShownBy(rows: Row[], columns: number[]): DateOrder | undefined {
  const shown = rows
    .flatMap(({ cells }) => columns.map((at) => bare(cells[at] ?? "")))
    .flatMap((cell): DateOrder[] => {
      const [first = 0, second = 0] = DIGITS.exec(cell)?.slice(1).map(Number) ?? [];
      if (first === second || readingsOf(cell).length !== 1) return [];
      return [first > 12 ? "dmy" : "mdy"];
    });
  return new Set(shown).size === 1 ? shown[0] : undefined;
}

/** Nothing if the cell is no date. One that could be either of two stops the import, unless `order` decides. */
export function readDateCell(cell: string, order: DateOrder | undefined, place: string): When | undefined {
  const text = bare(cell);
  const readings = readingsOf(text);
  if (readings.length > 1 && !order) {
    throw notImported(
      `${place}: the date ${text} is ambiguous (${readings.join(" or ")})`,
      say`Add ${flag("--date-order", "dmy")} if the day comes first, or ${flag("--date-order", "mdy")} if the month does.`,
    );
  }
  const date = order === "mdy" ? readings.at(-1) : readings[0];
  const [clock = "", hours, minutes = "", half] = CLOCK.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  const time = `${String(hour).padStart(2, "0")}:${minutes}`;
  if (!date || !/^(?!00:00)([01]\d|2[0-3]):[0-5]\d$/.test(time)) return date ? { date } : undefined;
  const offset = OFFSET.exec(text.slice(text.indexOf(clock) + clock.length));
  // Outside an ISO time, "9:30-10:30" is a range.
  if (!offset || (!/^t/i.test(clock) && offset[0].startsWith("-"))) return { date, time };
  const [, sign = "+", offsetHours = "0", offsetMinutes = "00"] = offset;
  const moment = new Date(`${date}T${time}${sign}${offsetHours.padStart(2, "0")}:${offsetMinutes}`);
  return Number.isNaN(moment.getTime()) ? { date } : { date: dayOf(moment), time: clockOf(moment) };
}
