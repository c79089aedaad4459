// People are shown the time on their own clock. What is stored, and JSON, stay in UTC.

/** Such as "2026-03-09 14:05", for a table. */
export function localMinute(moment: string | number): string {
  const date = new Date(moment);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace("T", " ");
}

/** Such as "2026-03-09 at 14:05 CET", for a sentence. */
export function localTime(moment: string | number): string {
  const parts = new Intl.DateTimeFormat("en-GB", { timeZoneName: "short" }).formatToParts(new Date(moment));
  return `${localMinute(moment).replace(" ", " at ")} ${parts.find(({ type }) => type === "timeZoneName")?.value}`;
}
