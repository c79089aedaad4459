import { clockOf, dayOf, type When } from "../../system/local-time.ts";

// People write EST for New York's clock in July too, so a zone's name stands for a place, not for an offset.

/** A name that is listed twice can mean either place. */
const NAMES_BY_ZONE: Record<string, string> = {
  UTC: "z utc gmt",
  "Europe/London": "gmt bst",
  "Europe/Dublin": "ist",
  "Europe/Lisbon": "wet west",
  "Europe/Berlin": "cet cest mez mesz",
  "Europe/Athens": "eet eest",
  "Europe/Moscow": "msk",
  "America/New_York": "et est edt eastern",
  "America/Chicago": "ct cst cdt central",
  "America/Denver": "mt mst mdt mountain",
  "America/Phoenix": "mst",
  "America/Los_Angeles": "pt pst pdt pacific",
  "America/Anchorage": "akst akdt",
  "America/Sao_Paulo": "brt",
  "Pacific/Honolulu": "hst",
  "Pacific/Auckland": "nzst nzdt",
  "Africa/Johannesburg": "sast",
  "Africa/Lagos": "wat",
  "Asia/Calcutta": "ist",
  "Asia/Jerusalem": "ist idt",
  "Asia/Shanghai": "cst",
  "Asia/Hong_Kong": "hkt",
  "Asia/Singapore": "sgt",
  "Asia/Seoul": "kst",
  "Asia/Tokyo": "jst",
  "Australia/Sydney": "aet aest aedt",
  "Australia/Brisbane": "aest",
  "Australia/Perth": "awst",
};
const OFFSET = /^(?:utc|gmt)? ?([+-])(1[0-4]|0?\d)(?::?([0-5]\d))?$/;
const NAMES = Object.values(NAMES_BY_ZONE).join(" ").replaceAll(" ", "|");

/** A zone as it stands after a time, such as `Z`, `+01:00`, `EST` or `(GMT+1)`. The first group is what `onLocalClock` takes. */
export const ZONE = String.raw`\(?((?:utc|gmt) ?[+-]\d\d?(?::?\d\d)?|[+-]\d\d:?\d\d|${NAMES})(?: time)?\)?`;

const formats = new Map<string, Intl.DateTimeFormat>();

function minutesIn(offset: string): number {
  const [, sign, hours, minutes = 0] = OFFSET.exec(offset) ?? [];
  return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
}

function offsetMs(timeZone: string, moment: number): number {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  formats.set(timeZone, format);
  const offset = format.formatToParts(moment).find(({ type }) => type === "timeZoneName")?.value ?? "";
  return (minutesIn(offset.toLowerCase()) || 0) * 60_000;
}

function zonesNamed(name: string): string[] {
  const zones = Object.keys(NAMES_BY_ZONE).filter((zone) => NAMES_BY_ZONE[zone]?.split(" ").includes(name));
  const own = zones.length > 1 ? Intl.DateTimeFormat().resolvedOptions().timeZone : "";
  // In Chicago, CST is not China's. But in a London summer GMT is said of either clock.
  return zones.includes(own) && name !== "gmt" ? [own] : zones;
}

/** Every time on the user's own clock that a time in `zone` can be. None if there is no such zone. */
export function onLocalClock({ date, time }: Required<When>, zone: string): Required<When>[] {
  const [name, asUtc] = [zone.toLowerCase(), Date.parse(`${date}T${time}Z`)];
  const moments = OFFSET.test(name)
    ? [asUtc - minutesIn(name) * 60_000]
    : zonesNamed(name).map((place) => asUtc - offsetMs(place, asUtc - offsetMs(place, asUtc)));
  return [...new Set(moments)].map((at) => ({ date: dayOf(new Date(at)), time: clockOf(new Date(at)) }));
}
