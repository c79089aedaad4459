import { AppError } from "../../errors.ts";
import { fold, passesFilter } from "../../page/page-text.ts";
import { dayOf } from "../../system/local-time.ts";
import { companyFilter } from "./company-names.ts";
import { stageOf, statusWordOf, type TrackedJob } from "./job-row.ts";
import { type ListedJob, listed } from "./job-updates.ts";
import { openReminders } from "./reminders.ts";
import { type SORT_KEYS, STATUS_WORDS, type Stage, type StatusWord } from "./statuses.ts";
import type { Tracker } from "./tracker.ts";

/** The titles under which a sheet gives the pay. */
const PAY_COLUMN = /^(pay|salary|compensation)\b/i;
/** An amount for an hour, a day or a month is compared as that of a year's full-time work. */
const TIMES_A_YEAR: [period: RegExp, times: number][] = [
  [/(\/ ?|\b(per|an) )(h|hr|hour|std)\b|hourly/i, 2080],
  [/(\/ ?|\b(per|a) )day\b|daily/i, 260],
  [/(\/ ?|\b(per|a) )(mo|month|monat|mes|mês|mois|mese)\b|monthly/i, 12],
];

/** The usual words of a column such as Priority, which the alphabet would put in the wrong order. */
const RANKS = ["highest", "very high", "high", "medium", "low", "very low", "lowest"];

export interface JobFilter {
  /** `submitted` is every application that was made on the site, at any stage. */
  status?: StatusWord | "submitted";
  stage?: Stage;
  company?: string;
  /** Looked for in the title, the company, the location, the notes, the user's own columns and the hiring team. */
  text?: string;
}

/** A job without a value comes last in either direction. */
interface Order {
  valueOf: (job: TrackedJob) => string | number | undefined;
  isDescending?: boolean;
}

/** The first amount in a text such as "€45K/yr - €55K/yr" or "60,000". Currencies are not converted. */
function amountIn(text: string): number | undefined {
  const plain = text.replace(/(?<=\d)[.,'\s](?=\d{3}(?!\d))/g, "");
  const [, digits, thousands] = /(\d+(?:[.,]\d+)?)((?: ?[-–] ?\D?[\d.,]+)? ?k\b)?/i.exec(plain) ?? [];
  const times = TIMES_A_YEAR.find(([period]) => period.test(text))?.[1] ?? 1;
  const amount = Number(digits?.replace(",", "."));
  return digits === undefined ? undefined : amount * (thousands && amount < 1000 ? 1000 : 1) * times;
}

function payOf({ pay, fields = {} }: TrackedJob): number | undefined {
  return amountIn(pay ?? Object.entries(fields).find(([name]) => PAY_COLUMN.test(name))?.[1] ?? "");
}

function appliedOn({ stages, reached }: TrackedJob): number | undefined {
  const at = stages?.findLast(({ stage }) => stage === "applied")?.at ?? reached?.submitted;
  return at === undefined ? undefined : Date.parse(dayOf(at));
}

const ORDERS: Record<(typeof SORT_KEYS)[number], Order> = {
  seen: { valueOf: ({ lastSeen }) => Date.parse(lastSeen), isDescending: true },
  added: { valueOf: ({ firstSeen }) => Date.parse(firstSeen), isDescending: true },
  applied: { valueOf: (job) => stageOf(job) && appliedOn(job), isDescending: true },
  status: { valueOf: (job) => STATUS_WORDS.indexOf(statusWordOf(job)) },
  title: { valueOf: ({ title }) => title },
  company: { valueOf: ({ company }) => company },
  location: { valueOf: ({ location }) => location },
  pay: { valueOf: payOf, isDescending: true },
  reminder: { valueOf: (job) => openReminders(job).map(({ date, time = "" }) => `${date} ${time}`)[0] },
};

function orderNamed(name: string, jobs: TrackedJob[]): Order {
  const known = Object.entries(ORDERS).find(([key]) => key === fold(name))?.[1];
  if (known) return known;
  const own = [...new Set(jobs.flatMap(({ fields = {} }) => Object.keys(fields)))];
  const titles = own.filter((title) => fold(title) === fold(name));
  if (titles.length === 0)
    throw new AppError(
      "INVALID_INPUT",
      `Jobs cannot be sorted by ${JSON.stringify(name)}.`,
      `Give one of: ${[...Object.keys(ORDERS), ...own].join(", ")}.`,
    );
  return {
    valueOf({ fields = {} }) {
      const cell = Object.entries(fields).find(([title]) => titles.includes(title))?.[1];
      if (cell && RANKS.includes(fold(cell))) return RANKS.indexOf(fold(cell));
      return cell && /^\p{Sc}? ?\d[\d.,' ]*k? ?\p{Sc}?$/iu.test(cell) ? amountIn(cell) : cell;
    },
  };
}

function sorted(jobs: TrackedJob[], { valueOf, isDescending = false }: Order, reverse = false): TrackedJob[] {
  const sign = isDescending === reverse ? 1 : -1;
  let collator: Intl.Collator | undefined;
  const compare = (a: string | number, b: string | number): number => {
    if (typeof a === "number") return typeof b === "number" ? a - b : -1;
    return typeof b === "number" ? 1 : (collator ??= new Intl.Collator(undefined, { numeric: true })).compare(a, b);
  };
  return jobs
    .map((job) => ({ job, value: valueOf(job) }))
    .sort(({ value: a }, { value: b }) =>
      a === undefined || b === undefined ? Number(a === undefined) - Number(b === undefined) : sign * compare(a, b),
    )
    .map(({ job }) => job);
}

function textsOf({
  title,
  company,
  location,
  notes,
  fields = {},
  hiringTeam = [],
}: TrackedJob): (string | undefined)[] {
  const own = Object.entries(fields).map(([name, value]) => `${name}: ${value}`);
  return [title, company, location, ...notes.map(({ text }) => text), ...own, ...hiringTeam.map(({ name }) => name)];
}

/** The most recently seen first, unless `sort` names another order or one of the user's own columns. */
export async function filterJobs(
  tracker: Tracker,
  { status, stage, company, text, sort = "seen", reverse }: JobFilter & { sort?: string; reverse?: boolean },
): Promise<TrackedJob[]> {
  const isAtCompany = companyFilter(company);
  const all = [...(await tracker.read()).jobs.values()];
  const order = orderNamed(sort, all);
  const jobs = all.filter(
    (job) =>
      (!status || status === (status === "submitted" ? job.status : statusWordOf(job))) &&
      (!stage || stage === stageOf(job)) &&
      isAtCompany(job.company) &&
      (!text || passesFilter(textsOf(job), text)),
  );
  return sorted(order === ORDERS.seen ? jobs : sorted(jobs, ORDERS.seen), order, reverse);
}

export async function listJobs(...query: Parameters<typeof filterJobs>): Promise<ListedJob[]> {
  return (await filterJobs(...query)).map(listed);
}
