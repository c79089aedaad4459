import { DAY_MS, dayOf } from "../../system/local-time.ts";
import type { Records } from "../records.ts";
import { statusWordOf } from "../tracker/job-row.ts";
import type { Stage } from "../tracker/statuses.ts";
import { type JobHistory, readHistories, type StageDay } from "./stage-history.ts";

/** Each of these implies the ones before it. */
const FUNNEL = ["applied", "interviewing", "offer", "accepted"] as const satisfies Stage[];
/** Ten years, so that one mistyped year does not make a list of thousands. */
const MAX_WEEKS = 520;

export interface Week {
  /** Its Monday, in local time. */
  start: string;
  applications: number;
  /** How many of that week's applications have had an answer since. */
  answered: number;
}

export interface JobStats {
  /** How many jobs ever reached each stage. One that was skipped counts as reached. */
  funnel: Record<(typeof FUNNEL)[number], number>;
  /** The applications that reached an interview, an offer or a refusal. */
  answered: number;
  /** From 0 to 1, and 0 where there are no applications. */
  responseRate: number;
  /** From applying to the first answer, over the `count` applications of which both days are known. */
  daysToAnswer?: { median: number; count: number };
  /** How many applications are at `applied`, `rejected` and `withdrawn` now. */
  waiting: number;
  rejected: number;
  withdrawn: number;
  /** Jobs that the user passed over. They are no applications. */
  passed: number;
  /** From the first application to this week, the oldest first, with the empty ones. */
  weeks: Week[];
  /** The applications that are in no week: their day is not known, or is before the first week that is given. */
  undated: number;
  earlier: number;
}

// A day without a time is parsed as UTC, where every day is as long as the next.
export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;
const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

function answerIn(stages: StageDay[]): StageDay | undefined {
  return stages.find(({ stage }) => stage !== "applied" && stage !== "withdrawn");
}

function daysToAnswer(applications: StageDay[][]): JobStats["daysToAnswer"] {
  const days = applications
    .flatMap((stages) => {
      const [from, to] = [stages[0]?.day, answerIn(stages)?.day];
      return from && to && from <= to ? daysBetween(from, to) : [];
    })
    .sort((a, b) => a - b);
  const [low, high] = [days[(days.length - 1) >> 1], days[days.length >> 1]];
  return low === undefined || high === undefined ? undefined : { median: (low + high) / 2, count: days.length };
}

function byWeek(
  applications: StageDay[][],
  today: string,
  maxWeeks: number,
): Pick<JobStats, "weeks" | "undated" | "earlier"> {
  const sunday = addDays(today, (7 - new Date(today).getUTCDay()) % 7);
  const latestFirst: Week[] = [];
  const outside = { undated: 0, earlier: 0 };
  for (const stages of applications) {
    const day = stages[0]?.day;
    const weeksAgo = day ? Math.floor(daysBetween(day, sunday) / 7) : -1;
    while (latestFirst.length <= Math.min(weeksAgo, maxWeeks - 1))
      latestFirst.push({ start: addDays(sunday, -6 - 7 * latestFirst.length), applications: 0, answered: 0 });
    const week = latestFirst[weeksAgo];
    if (!week) outside[weeksAgo < 0 ? "undated" : "earlier"]++;
    else {
      week.applications++;
      if (answerIn(stages)) week.answered++;
    }
  }
  return { weeks: latestFirst.reverse(), ...outside };
}

/** Each job counts once, wherever it was applied to. */
export function statsOf(histories: JobHistory[], today: string, maxWeeks = MAX_WEEKS): JobStats {
  const applications = histories.map(({ stages }) => stages).filter(({ length }) => length > 0);
  const reached = (first: number): number => {
    const enough: Stage[] = FUNNEL.slice(first);
    return applications.filter((stages) => stages.some(({ stage }) => enough.includes(stage))).length;
  };
  const words = histories.map(({ job }) => statusWordOf(job));
  const now = (wanted: (typeof words)[number]): number => words.filter((word) => word === wanted).length;
  const answered = applications.filter(answerIn).length;
  return {
    funnel: Object.fromEntries(FUNNEL.map((stage, at) => [stage, reached(at)])) as JobStats["funnel"],
    answered,
    responseRate: answered / Math.max(applications.length, 1),
    daysToAnswer: daysToAnswer(applications),
    waiting: now("applied"),
    rejected: now("rejected"),
    withdrawn: now("withdrawn"),
    passed: now("passed"),
    ...byWeek(applications, today, maxWeeks),
  };
}

export async function readStats(records: Records, maxWeeks?: number): Promise<JobStats> {
  const today = dayOf(new Date());
  return statsOf(await readHistories(records, today), today, maxWeeks);
}
