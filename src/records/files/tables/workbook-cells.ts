import { two } from "../../../system/local-time.ts";

// A workbook stores a date as a number, and only the cell's format tells that it is one.

export type Format = "date" | "time" | "percent" | undefined;

/** Day 0, by whether the workbook counts from 1904. */
const EPOCHS = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)] as const;
const LAST_DAY = 2_900_000;
/** The formats that a workbook names only by their number. Those from 27 on are of East Asia and Thailand. */
const BUILT_IN: [from: number, to: number, format: Format][] = [
  [9, 10, "percent"],
  [14, 17, "date"],
  [18, 21, "time"],
  [22, 22, "date"],
  [27, 31, "date"],
  [32, 33, "time"],
  [34, 36, "date"],
  [45, 47, "time"],
  [50, 58, "date"],
  [71, 81, "date"],
];

export function formatOf(id: number, code: string | undefined): Format {
  if (code === undefined) return BUILT_IN.find(([from, to]) => id >= from && id <= to)?.[2];
  const symbols = code.slice(0, 255).replace(/"[^"]*"|[\\_*].|\[[^\]]*\]|general/gi, "");
  if (/[dy]|mmm/i.test(symbols)) return "date";
  if (/[hs]/i.test(symbols)) return "time";
  return symbols.includes("%") ? "percent" : undefined;
}

/** A workbook's dates belong to no zone, so they are counted in UTC. */
export function numberText(value: string, format: Format, is1904: boolean): string {
  const number = Number(value);
  if (!Number.isFinite(number) || (!format && /^-?(\d+|[\d.]{1,15})$/.test(value))) return value;
  // A spreadsheet shows 15 digits, and stores 0.1 with 17.
  if (format === "percent") return `${Number((number * 100).toPrecision(15))}%`;
  if (!format || number < 0 || number > LAST_DAY) return String(Number(number.toPrecision(15)));
  // 15:00 may be stored as a hair less.
  const minutes = Math.floor(number * 1440 + 1 / 120);
  const time = `${two(Math.floor(minutes / 60) % 24)}:${two(minutes % 60)}`;
  if (number < 1) return time;
  // Not `toISOString`, which would be most of the time that a sheet full of dates takes.
  const day = new Date(EPOCHS[is1904 ? 1 : 0] + minutes * 60_000);
  const date = `${day.getUTCFullYear()}-${two(day.getUTCMonth() + 1)}-${two(day.getUTCDate())}`;
  return time === "00:00" ? date : `${date} ${time}`;
}

/** `_x000D_` is how a workbook writes a character that XML cannot hold. */
export function storedText(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
