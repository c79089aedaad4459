import type { Action } from "../../actions/action.ts";
import { dayOf } from "../../system/local-time.ts";
import { type Contact, contactsByCompany } from "../people/contacts.ts";
import { FORGOTTEN } from "../people/traces.ts";
import type { Records } from "../records.ts";
import { statusWordOf, type TrackedJob } from "../tracker/job-row.ts";
import { type OpenReminder, openReminders } from "../tracker/reminders.ts";
import { isStage, STAGES, type StatusWord } from "../tracker/statuses.ts";
import { daysBetween, type JobStats, statsOf } from "./job-stats.ts";
import { type JobHistory, knownDay, readHistories } from "./stage-history.ts";

const COLUMNS = ["considering", ...STAGES] as const;
/** Jobs that were only seen, or were passed over, have no card. */
const NOT_ON_BOARD: StatusWord[] = ["discovered", "viewed", "passed"];
const CHART_WEEKS = 104;
const MAX_PEOPLE = 3;

export interface CardPerson {
  name: string;
  /** Such as "hiring team, you wrote". */
  role: string;
}

export interface Card {
  job: TrackedJob;
  status: StatusWord;
  /** How long it has stood there, if that is known. */
  days?: number;
  /** `days` is a lower bound: the site showed the application, but not its day. */
  isAtLeast: boolean;
  reminder?: OpenReminder;
  /** The first few of the hiring team, of those who were written to for the job, and of the contacts at the company. */
  people: CardPerson[];
  morePeople: number;
}

export interface Board {
  today: string;
  stats: JobStats;
  columns: { stage: (typeof COLUMNS)[number]; cards: Card[] }[];
  /** How many jobs were seen and not decided on. */
  undecided: number;
}

function dayOfArrival({ job, stages }: JobHistory, today: string): string | undefined {
  const stage = stages.at(-1)?.stage;
  if (!stage) return knownDay(job.reached?.[job.status], today);
  return stages[stages.findLastIndex((earlier) => earlier.stage !== stage) + 1]?.day;
}

function peopleOf(
  job: TrackedJob,
  sent: Map<string, Action>,
  contacts: Contact[],
): Pick<Card, "people" | "morePeople"> {
  const roles = new Map((job.hiringTeam ?? []).map(({ name }) => [name, "hiring team"]));
  for (const name of new Set(job.actionIds?.flatMap((id) => sent.get(id)?.subject.name ?? [])))
    roles.set(name, roles.has(name) ? "hiring team, you wrote" : "you wrote");
  roles.delete(FORGOTTEN);
  const others = roles.size > 0 ? contacts.filter(({ name }) => !roles.has(name)) : contacts;
  const people = [
    ...[...roles].map(([name, role]) => ({ name, role })),
    ...others.slice(0, MAX_PEOPLE).map(({ name }) => ({ name, role: "contact" })),
  ].slice(0, MAX_PEOPLE);
  return { people, morePeople: roles.size + others.length - people.length };
}

/** The next reminder first, and then the latest to arrive. */
function byUrgency(a: Card, b: Card): number {
  const dueOf = ({ reminder }: Card): string => (reminder ? `${reminder.date} ${reminder.time ?? ""}` : "~");
  const ageOf = ({ days }: Card): number => days ?? Number.MAX_SAFE_INTEGER;
  return Number(dueOf(a) > dueOf(b)) - Number(dueOf(a) < dueOf(b)) || ageOf(a) - ageOf(b);
}

export async function readBoard(records: Records): Promise<Board> {
  const today = dayOf(new Date());
  const histories = await readHistories(records, today);
  const completed = (await records.book.read()).actions.filter(({ status }) => status === "COMPLETED");
  const sent = new Map(completed.map((action) => [action.id, action]));
  const contactsAt = contactsByCompany(await records.contacts.list());
  const cards = histories.flatMap((history): Card[] => {
    const { job } = history;
    const status = statusWordOf(job);
    const [reminder] = openReminders(job);
    // A reminder shows that a job matters, even if it was never marked.
    if (NOT_ON_BOARD.includes(status) && (!reminder || status === "passed")) return [];
    const arrival = dayOfArrival(history, today);
    const since = arrival ?? (history.stages.length === 1 ? knownDay(job.reached?.submitted, today) : undefined);
    const days = since ? daysBetween(since, today) : undefined;
    return [{ job, status, days, isAtLeast: !arrival, reminder, ...peopleOf(job, sent, contactsAt(job.company)) }];
  });
  cards.sort(byUrgency);
  const stats = statsOf(histories, today, CHART_WEEKS);
  const columns = COLUMNS.map((stage) => ({
    stage,
    cards: cards.filter(({ status }) => (isStage(status) ? status : "considering") === stage),
  }));
  return { today, stats, columns, undecided: histories.length - cards.length - stats.passed };
}
