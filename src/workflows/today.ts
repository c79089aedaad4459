import { isOpen } from "../actions/action.ts";
import { hashOf } from "../approval/hash.ts";
import { AppError, isPageFailure } from "../errors.ts";
import type { JobRow } from "../linkedin/jobs/row.ts";
import { searchJobs } from "../linkedin/jobs/search-jobs.ts";
import { readInbox } from "../linkedin/messaging/read-inbox.ts";
import type { ReadContext } from "../linkedin/reading/read-page.ts";
import { kindOf } from "../linkedin/tasks/index.ts";
import { type FollowUp, listFollowUps } from "../records/people/followups.ts";
import { type ListedInbox, noteRows } from "../records/people/inbox-refs.ts";
import type { Records, RecordsWithSite } from "../records/records.ts";
import { isHidden } from "../records/tracker/hiding.ts";
import { stageOf } from "../records/tracker/job-row.ts";
import { type JobReminder, remindersOfAll } from "../records/tracker/reminders.ts";
import type { SavedSearch } from "../records/tracker/saved-searches.ts";
import { STAGES, type Stage } from "../records/tracker/statuses.ts";
import { dayOf } from "../system/local-time.ts";
import { type FoundJob, noteRow, noteSearchKind, withContactCounts } from "./find-jobs.ts";

const MAX_RESULTS = 25;
const FOLLOW_UP_DAYS = 7;

export type Due = (JobReminder & { kind: "reminder" }) | (Omit<FollowUp, "kind"> & { kind: "followup"; of: string });

interface Lists {
  newJobs: (FoundJob & { search: string })[];
  unread: ListedInbox["conversations"];
  due: Due[];
  /** Writes that wait for a confirmation, or to be run or settled. */
  waiting: { actionId: string; status: string; kind: string; noun: string; subject: { name: string; url: string } }[];
}

export interface Today extends Lists {
  stages: Record<Stage, number>;
  /** How many of each list were left out. A job that was left out is still new next time. */
  more: Record<keyof Lists, number>;
  /** Whether the site has, or may have, unread conversations beyond those that were read. */
  unreadHasMore: boolean;
  /** The searches that were read, with the filters that the site dropped. */
  searches: { name: string; dropped: string[]; appliedHere?: string[] }[];
  /** The parts that were not read: `search` with its `name`, or `inbox`. */
  failed: { part: "search" | "inbox"; name?: string; error: ReturnType<AppError["toJSON"]> }[];
  /** Set where the site has said stop. */
  error?: AppError;
}

type FromSite = Pick<Today, "unread" | "unreadHasMore" | "searches" | "failed" | "error"> & {
  found: (JobRow & { search: string })[][];
};

/** One visit, with one page for each part. A page that fails costs only its part, and anything worse ends the visit. */
async function readSite(
  services: RecordsWithSite,
  saved: SavedSearch[],
  isWanted: (job: JobRow) => boolean,
): Promise<FromSite> {
  const { read, links } = services;
  const site: FromSite = { found: [], unread: [], unreadHasMore: false, searches: [], failed: [] };
  const left = [
    ...saved.map(({ name, ...query }) => ({
      part: "search" as const,
      name,
      async run(context: ReadContext): Promise<void> {
        const once = { max: MAX_RESULTS, pages: 1, hasNewSearch: (await links.read()).hasNewSearch };
        const { rows, filters, isNewSearch } = await searchJobs(context, { ...query, ...once }, isWanted);
        await noteSearchKind(services, isNewSearch);
        site.found.push(rows.filter(isWanted).map((row) => ({ ...row, search: name })));
        site.searches.push({ name, dropped: filters.dropped, appliedHere: filters.appliedHere });
      },
    })),
    {
      part: "inbox" as const,
      name: undefined,
      async run(context: ReadContext): Promise<void> {
        const inbox = await readInbox(context, { max: MAX_RESULTS, unread: true });
        site.unread = (await noteRows(links, inbox)).conversations;
        site.unreadHasMore = inbox.hasMore;
      },
    },
  ];
  const fail = (parts: typeof left, error: AppError): void => {
    site.failed.push(...parts.map(({ part, name }) => ({ part, name, error: error.toJSON() })));
  };
  try {
    await read("auto", async (context) => {
      for (let next = left[0]; next; left.shift(), next = left[0]) {
        await next.run(context).catch((error: unknown) => {
          if (!isPageFailure(error) && !(error instanceof AppError && error.code === "PAGE_TOO_LARGE")) throw error;
          fail(left.slice(0, 1), error);
        });
      }
    });
  } catch (error) {
    if (!(error instanceof AppError) || error.code === "INTERRUPTED") throw error;
    fail(left, error);
    site.error = error;
  }
  return site;
}

/** Takes the first of each list, then the second of each, so that no list crowds out the others. */
function inTurns<T>(lists: T[][]): T[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, at) => lists.flatMap((list) => list.slice(at, at + 1))).flat();
}

function keyOfRow({ id, title, company, location }: JobRow): string {
  return id ?? hashOf([title, company, location].map((fact) => fact ?? ""));
}

async function readLocal(records: Records): Promise<Pick<Today, "due" | "waiting" | "stages">> {
  const jobs = [...(await records.tracker.read()).jobs.values()];
  const today = dayOf(new Date());
  const reminders = remindersOfAll(jobs)
    .map((reminder) => ({ kind: "reminder" as const, ...reminder }))
    .filter(({ date }) => date <= today)
    // Today's come first, so that a pile of old ones cannot push an interview off the screen.
    .sort((a, b) => b.date.localeCompare(a.date));
  const followUps = (await listFollowUps(records, FOLLOW_UP_DAYS)).reverse();
  const waiting = (await records.book.read()).actions
    .filter((action) => isOpen(action) || action.status === "OUTCOME_UNKNOWN")
    .map(({ id, status, intent: { verb }, subject: { name, url } }) => ({
      actionId: id,
      status,
      kind: verb,
      noun: kindOf(verb).noun,
      subject: { name, url },
    }));
  const stages = jobs.map(stageOf);
  const counts = STAGES.map((stage) => [stage, stages.filter((reached) => reached === stage).length]);
  return {
    due: [...reminders, ...followUps.map((row) => ({ ...row, kind: "followup" as const, of: row.kind }))],
    waiting,
    stages: Object.fromEntries(counts),
  };
}

/** With `rows`, the lists and the remarks on them share that many rows. Only the jobs that are listed count as seen. */
export async function readToday(services: RecordsWithSite, rows?: number): Promise<Today> {
  const { tracker, searches: book } = services;
  const [{ jobs, hidden }, { searches: saved, listedRows }] = await Promise.all([tracker.read(), book.read()]);
  const isWanted = (job: JobRow): boolean =>
    !isHidden(job, hidden) && !(job.id ? jobs.has(job.id) : listedRows.includes(keyOfRow(job)));
  const { found, unread, ...site } = await readSite(services, saved, isWanted);
  const { due, waiting, stages } = await readLocal(services);
  const fresh = inTurns(found).filter(
    (job, at, all) => all.findIndex((other) => keyOfRow(other) === keyOfRow(job)) === at,
  );

  const counts = {
    newJobs: Math.min(fresh.length, MAX_RESULTS),
    unread: unread.length,
    due: due.length,
    waiting: waiting.length,
  };
  const remarks = site.failed.length + Number(site.searches.some(({ dropped }) => dropped.length > 0));
  const places = inTurns(Object.entries(counts).map(([list, count]) => Array<string>(count).fill(list)));
  const given = places.slice(0, rows && rows - remarks);
  const cut = <T>(list: keyof Lists, all: T[]): T[] => all.slice(0, given.filter((name) => name === list).length);
  const shown = cut("newJobs", fresh);
  const lists = { unread: cut("unread", unread), due: cut("due", due), waiting: cut("waiting", waiting) };
  const newJobs =
    shown.length > 0
      ? await tracker.change((open) => shown.map((job) => ({ ...noteRow(open, job), search: job.search })))
      : [];
  await book.noteListed(shown.filter(({ id }) => !id).map(keyOfRow));
  const more = {
    newJobs: fresh.length - shown.length,
    unread: unread.length - lists.unread.length,
    due: due.length - lists.due.length,
    waiting: waiting.length - lists.waiting.length,
  };
  return { newJobs: await withContactCounts(services, newJobs), ...lists, stages, more, ...site };
}
