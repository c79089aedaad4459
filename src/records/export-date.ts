import { DAY_MS } from "../local-time.ts";

const LANGUAGES = ["en", "de", "fr", "es", "pt", "it", "nl"];
/** Day 0 of a spreadsheet's serial dates. */
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);

let months: Map<string, number> | undefined;

/** A spreadsheet writes the month in its own language. */
function monthNamed(word: string): number | undefined {
  months ??= new Map([
    ...LANGUAGES.flatMap((language) =>
      (["short", "long"] as const).flatMap((month) => {
        const format = new Intl.DateTimeFormat(language, { month, timeZone: "UTC" });
        const nameOf = (at: number): string =>
          format
            .format(Date.UTC(2024, at, 1))
            .toLowerCase()
            .replace(".", "");
        return Array.from({ length: 12 }, (_, at): [string, number] => [nameOf(at), at + 1]);
      }),
    ),
    ["mrz", 3],
    ["sept", 9],
  ]);
  return months.get(word);
}

function isoDate(year: string, month: number | undefined, day: string): string[] {
  if (!/^(\d\d|\d{4})$/.test(year) || !/^\d\d?$/.test(day) || month === undefined) return [];
  // LinkedIn has no connection from before 2003.
  const date = new Date(Date.UTC(Number(year.padStart(4, "20")), month - 1, Number(day)));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === Number(day) ? [date.toISOString().slice(0, 10)] : [];
}

/** Every date that `text` can mean, as `2024-03-03`: none if it is no date, and two if day and month could be either. */
export function readingsOf(text: string): string[] {
  const date = text
    .toLowerCase()
    .replace(/[,t ]+\d\d?:\d\d.{0,16}$/, "")
    .trim();
  if (/^[3-6]\d{4}$/.test(date)) return [new Date(SERIAL_EPOCH + Number(date) * DAY_MS).toISOString().slice(0, 10)];
  const [first = "", second = "", third = "", more] = date.split(/[\s,./-]+/).filter((part) => part && part !== "de");
  if (more !== undefined) return [];
  const month = (part: string): number | undefined => (/^\d\d?$/.test(part) ? Number(part) : monthNamed(part));
  if (/^\d{4}$/.test(first)) return isoDate(first, month(second), third);
  return [...new Set([...isoDate(third, month(second), first), ...isoDate(third, month(first), second)])];
}
