import { AppError } from "../../errors.ts";
import type { Settings } from "../../settings/config.ts";
import { localTime } from "../../system/local-time.ts";
import { counted } from "../../text/phrases.ts";

const DAY_MS = 24 * 3_600_000;

const CAPS = [
  { name: "pageLoadsPerDay", setting: "PAGE_LOADS_PER_DAY_LIMIT", noun: "page load", kind: "pages" },
  { name: "profilesPerDay", setting: "PROFILES_PER_DAY_LIMIT", noun: "profile", kind: "profiles" },
] as const;

export type LoadKind = (typeof CAPS)[number]["kind"];

/** When pages were loaded, in milliseconds. Times are all that is kept, so nobody is named. */
export type Loads = Partial<Record<LoadKind, number[]>>;

export interface ReadAllowance {
  name: (typeof CAPS)[number]["name"];
  /** The limit in words. */
  what: string;
  limit: number;
  used: number;
  left: number;
}

/** The latest first. A time far ahead came from a wrong clock, and must not hold the cap shut until then. */
function ofLastDay(times: number[] = []): number[] {
  return times.filter((time) => Math.abs(Date.now() - time) < DAY_MS).sort((a, b) => b - a);
}

export function readAllowances(loads: Loads, settings: Settings): ReadAllowance[] {
  return CAPS.map(({ name, setting, noun, kind }) => {
    const [limit, used] = [settings[setting], ofLastDay(loads[kind]).length];
    return { name, what: `${counted(limit, noun)} a day`, limit, used, left: Math.max(0, limit - used) };
  });
}

/** Throws unless one more load of each of these kinds is allowed. */
export function checkReadCaps(loads: Loads, kinds: LoadKind[], settings: Settings): void {
  for (const { setting, noun, kind } of CAPS.filter((cap) => kinds.includes(cap.kind))) {
    const [limit, times] = [settings[setting], ofLastDay(loads[kind])];
    if (times.length < limit) continue;
    const oldest = times[limit - 1];
    const wait = oldest === undefined ? "" : `Try again after ${localTime(oldest + DAY_MS)}. `;
    throw new AppError(
      "LIMIT_REACHED",
      `Your limit of ${counted(limit, noun)} a day is reached.`,
      `${wait}The limit is the setting ${setting}.`,
    );
  }
}

export function withLoad(loads: Loads, kinds: LoadKind[]): Loads {
  const timesOf = (kind: LoadKind): number[] => [
    ...(kinds.includes(kind) ? [Date.now()] : []),
    ...ofLastDay(loads[kind]),
  ];
  return { pages: timesOf("pages"), profiles: timesOf("profiles") };
}
