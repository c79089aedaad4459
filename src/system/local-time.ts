// People are shown the time on their own clock. What is stored, and JSON, stay in UTC.

export const DAY_MS = 86_400_000;

export const two = (number: number): string => String(number).padStart(2, "0");

/** Such as `2026-03-09`. A day that is given stays as it is, since it belongs to no time zone. */
export function dayOf(moment: Date | string): string {
  if (typeof moment === "string" && !moment.includes("T")) return moment;
  const date = new Date(moment);
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

/** The day that is `days` after today on the calendar. */
export function daysFromNow(days: number): string {
  const now = new Date();
  return dayOf(new Date(now.getFullYear(), now.getMonth(), now.getDate() + days));
}

/** Such as `14:30`. */
export function clockOf(date: Date): string {
  return `${two(date.getHours())}:${two(date.getMinutes())}`;
}

/** A day, and perhaps a time on it. */
export interface When {
  date: string;
  time?: string;
}

/** Such as `Mon 2026-03-09 14:30`. The weekday shows at a glance whether the words were taken as they were meant. */
export function spelledOut({ date, time }: When): string {
  const weekday = new Date(date).toLocaleDateString("en", { weekday: "short", timeZone: "UTC" });
  return [weekday, date, time].filter(Boolean).join(" ");
}

/** Such as "2026-03-09 14:05", for a table. */
export function localMinute(moment: string | number): string {
  const date = new Date(moment);
  return `${dayOf(date)} ${clockOf(date)}`;
}

/** Such as "2026-03-09 at 14:05 CET", for a sentence. */
export function localTime(moment: string | number): string {
  const parts = new Intl.DateTimeFormat("en-GB", { timeZoneName: "short" }).formatToParts(new Date(moment));
  return `${localMinute(moment).replace(" ", " at ")} ${parts.find(({ type }) => type === "timeZoneName")?.value}`;
}
