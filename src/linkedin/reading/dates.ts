import { fold } from "../../page/page-text.ts";
import { monthNamed } from "../../text/months.ts";
import { primaryTag } from "../vocabulary/index.ts";

// Ages and days as the site writes them. `Intl` has the words of every language, so the vocabulary needs none.

const HOURS_IN = { second: 0, minute: 1 / 60, hour: 1, day: 24, week: 168, month: 720, year: 8760 } as const;
/** As in "Applied 2w ago". */
const SHORT_AGES = Object.entries({ s: 0, m: 1 / 60, h: 1, d: 24, w: 168, mo: 720, "yr?": 8760 }).map(
  ([unit, hours]): [RegExp, number] => [new RegExp(`(\\d+)${unit} ago\\b`), hours],
);
const MONTHS = Array.from({ length: 12 }, (_, month) => month);
const WITH_YEAR: Intl.DateTimeFormatOptions[] = [
  { day: "numeric", month: "short", year: "numeric" },
  { day: "numeric", month: "long", year: "numeric" },
  { dateStyle: "medium" },
];
const WITHOUT_YEAR: Intl.DateTimeFormatOptions[] = [
  { day: "numeric", month: "short" },
  { day: "numeric", month: "long" },
];

const agePatterns = new Map<string, [RegExp, number][]>();
const formats = new Map<string, Intl.DateTimeFormat>();

/** A page's stated language can be no valid tag, and its words can be English all the same. */
function localesOf(language: string): string[] {
  const tag = primaryTag(language);
  return [...new Set([/^[a-z]{2,3}$/.test(tag) ? tag : "en", "en"])];
}

function agePatternsOf(locale: string): [RegExp, number][] {
  const format = new Intl.RelativeTimeFormat(locale);
  // These counts bring out each plural form.
  const patterns = Object.entries(HOURS_IN).flatMap(([unit, hours]) =>
    [1, 2, 5].map((count): [RegExp, number] => {
      const words = fold(format.format(-count, unit as keyof typeof HOURS_IN)).replaceAll(".", "\\.");
      return [new RegExp(`${words.replace(/\d ?/, "(\\d+)\\+? ?")}(?!\\p{L})`, "u"), hours];
    }),
  );
  agePatterns.set(locale, patterns);
  return patterns;
}

/** From a text such as "Reposted 2 weeks ago" or "há 3 dias". The site rounds down, so it is at least that old. */
export function hoursAgo(text: string, language: string): number | undefined {
  const folded = fold(text);
  const spelled = localesOf(language).flatMap((tag) => agePatterns.get(tag) ?? agePatternsOf(tag));
  for (const [pattern, hours] of [...spelled, ...SHORT_AGES]) {
    const count = pattern.exec(folded)?.[1];
    if (count) return Number(count) * hours;
  }
  return undefined;
}

/** Without punctuation and leading zeros. A month's name may stand on either side of the day; a month's number may not. */
function plain(text: string): string {
  const parts = fold(text).match(/\d+|[\p{L}\p{M}]+/gu) ?? [];
  const numbers = parts.filter((part) => /\d/.test(part)).map(Number);
  return [...parts.filter((part) => !/\d/.test(part)), ...numbers].join(" ");
}

function written(day: Date, locale: string, options: Intl.DateTimeFormatOptions): string {
  const key = locale + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formats.set(key, format);
  return format.format(day);
}

/** The site may shorten a month otherwise than `Intl` does. Any other word must be a filler, as "de" and "m." are. */
function monthNamedIn(heading: string, language: string): number | undefined {
  const [word, other] = heading.split(" ").filter((part) => /^\D{3}/.test(part) && part !== "del");
  return word && !other ? monthNamed(word, localesOf(language)[0]) : undefined;
}

/** The date, as YYYY-MM-DD, of a heading such as "Today", "Tuesday", "Feb 17" or "10 giu 2024". It is never after `now`. */
export function dateOfDay(heading: string, language: string, now = new Date()): string | undefined {
  const wanted = plain(heading);
  const numbers = (wanted.match(/\d+/g) ?? []).map(Number);
  const year = numbers.find((number) => number > 1900);
  const daysAgo = (days: number): Date => new Date(now.getFullYear(), now.getMonth(), now.getDate() - days);
  const dated = (year ? [year] : [now.getFullYear(), now.getFullYear() - 1]).flatMap((each) =>
    MONTHS.flatMap((month) => numbers.filter((day) => day <= 31).map((day) => new Date(each, month, day))),
  );
  const spellings = localesOf(language).flatMap((locale): [Date, string][] => {
    if (numbers.length > 0)
      return dated.flatMap((day) =>
        (year ? WITH_YEAR : WITHOUT_YEAR).map((options): [Date, string] => [day, written(day, locale, options)]),
      );
    const relative = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
    return [
      ...[0, 1].map((days): [Date, string] => [daysAgo(days), relative.format(-days, "day")]),
      ...[1, 2, 3, 4, 5, 6, 7].flatMap((days) =>
        (["long", "short"] as const).map((weekday): [Date, string] => [
          daysAgo(days),
          written(daysAgo(days), locale, { weekday }),
        ]),
      ),
    ];
  });
  const month = numbers.length === (year ? 2 : 1) ? monthNamedIn(wanted, language) : undefined;
  const day =
    spellings.find(([date, words]) => date <= now && plain(words) === wanted)?.[0] ??
    dated.find((date) => date <= now && date.getMonth() + 1 === month && numbers.includes(date.getDate()));
  return day && new Date(Date.UTC(day.getFullYear(), day.getMonth(), day.getDate())).toISOString().slice(0, 10);
}

/** The date that a line such as "Connected on October 27, 2026" gives, with its year. */
export function dateIn(text: string, language: string): string | undefined {
  if (!/\d{4}/.test(text)) return undefined;
  const isMonth = (word: string): boolean => localesOf(language).some((locale) => monthNamed(word, locale));
  const words = text.split(/[\s,]+/).filter((word) => /\d/.test(word) || isMonth(word));
  return dateOfDay(words.join(" "), language) ?? dateOfDay(words.join(" "), "en");
}
