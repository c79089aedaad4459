import { hashOf } from "../approval/hash.ts";
import { AppError, isPageFailure } from "../errors.ts";
import { countInvitations } from "../linkedin/invitations/read-invitations.ts";
import type { JobRow } from "../linkedin/jobs/row.ts";
import { readUnanswered } from "../linkedin/messaging/read-unanswered.ts";
import { isSameName } from "../linkedin/people/names.ts";
import type { ReadContext } from "../linkedin/reading/read-page.ts";
import type { FollowUp } from "../records/people/followups.ts";
import { type ListedInbox, noteRows } from "../records/people/inbox-refs.ts";
import type { RecordsWithSite } from "../records/records.ts";
import { isHidden } from "../records/tracker/hiding.ts";
import type { SavedSearch } from "../records/tracker/saved-searches.ts";
import { type Agenda, readAgenda } from "./agenda.ts";
import { type FoundJob, jobSearcher, noteRow, noteSearchKind, withContactCounts } from "./find-jobs.ts";

const MAX_RESULTS = 25;

type Conversation = ListedInbox["conversations"][number];
export type DueFollowUp = Omit<FollowUp, "kind"> & { kind: "followup" | "application"; of: FollowUp["kind"] };

export interface Lists extends Pick<Agenda, "upcoming" | "waiting"> {
  newJobs: (FoundJob & { search: string })[];
  unread: Conversation[];
  /** The conversations in which the other side wrote last, read or not. */
  awaitingReply: Conversation[];
  due: (Agenda["reminders"][number] | DueFollowUp)[];
}

/** What shares the rows. `due` is `reminders` and `followUps`, and `read` is what `awaitingReply` adds to `unread`. */
export type Section = "reminders" | "upcoming" | "unread" | "read" | "waiting" | "followUps" | "newJobs";

export interface Today extends Lists, Pick<Agenda, "stages"> {
  /** How many invitations wait. Left out if they were not read. */
  invitations?: number;
  /** How many of each list were left out. A job that was left out is still new next time. */
  more: Record<keyof Lists, number>;
  /** The same for each section of the screen. */
  left: Record<Section, number>;
  /** Whether the site has, or may have, more than those that were read. */
  unreadHasMore: boolean;
  awaitingReplyHasMore: boolean;
  invitationsHasMore: boolean;
  /** How many conversations do not show who wrote last. They are not in `awaitingReply`. */
  lastWriterUnknown: number;
  /** The searches that were read, with the filters that the site dropped. */
  searches: { name: string; dropped: string[]; appliedHere?: string[] }[];
  /** The parts that were not read. A search has its `name`. */
  failed: { part: "search" | "inbox" | "invitations"; name?: string; error: ReturnType<AppError["toJSON"]> }[];
  /** Set where the site has said stop. */
  error?: AppError;
}

type FromSite = Omit<Today, Exclude<keyof Lists, "unread" | "awaitingReply"> | "stages" | "more" | "left"> & {
  found: (JobRow & { search: string })[][];
  /** The names that only one conversation has, where that awaits a reply. */
  haveWritten: string[];
};

/** One visit, with one page for each part. A page that fails costs only its part, and anything worse ends the visit. */
async function readSite(
  services: RecordsWithSite,
  saved: SavedSearch[],
  isWanted: (job: JobRow) => boolean,
): Promise<FromSite> {
  const { read, links } = services;
  const site: FromSite = {
    found: [],
    unread: [],
    awaitingReply: [],
    haveWritten: [],
    unreadHasMore: false,
    awaitingReplyHasMore: false,
    invitationsHasMore: false,
    lastWriterUnknown: 0,
    searches: [],
    failed: [],
  };
  const left = [
    ...saved.map(({ name, ...query }) => ({
      part: "search" as const,
      name,
      async run(context: ReadContext): Promise<void> {
        const once = { max: MAX_RESULTS, pages: 1, hasNewSearch: (await links.read()).hasNewSearch };
        const search = await jobSearcher(services, { ...query, ...once }, isWanted);
        const { rows, filters, isNewSearch } = await search(context);
        await noteSearchKind(services, isNewSearch);
        site.found.push(rows.filter(isWanted).map((row) => ({ ...row, search: name })));
        site.searches.push({ name, dropped: filters.dropped, appliedHere: filters.appliedHere });
      },
    })),
    {
      part: "inbox" as const,
      name: undefined,
      async run(context: ReadContext): Promise<void> {
        const { conversations, hasMore, unclear } = await readUnanswered(context, MAX_RESULTS);
        const rows = conversations.map(({ awaitsReply: _awaits, ...row }) => row);
        const listed = (await noteRows(links, { conversations: rows, hasMore: hasMore.unread })).conversations;
        site.unread = listed.filter(({ unread }) => unread);
        site.awaitingReply = listed.filter((_, at) => conversations[at]?.awaitsReply);
        site.haveWritten = conversations.flatMap(({ name, mark, awaitsReply }) =>
          awaitsReply && mark.namesakes.length === 0 ? name : [],
        );
        site.unreadHasMore = hasMore.unread;
        site.awaitingReplyHasMore = hasMore.awaitingReply;
        site.lastWriterUnknown = unclear;
      },
    },
    {
      part: "invitations" as const,
      name: undefined,
      async run(context: ReadContext): Promise<void> {
        const { count, hasMore } = await countInvitations(context, MAX_RESULTS);
        site.invitations = count;
        site.invitationsHasMore = hasMore;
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
          // A saved search's company can have come to share its name with another.
          if (
            !isPageFailure(error) &&
            !(error instanceof AppError && ["PAGE_TOO_LARGE", "NEEDS_INPUT"].includes(error.code))
          )
            throw error;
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

/** Gives each section a row, then those that are `urgent`, and then the rest in turns. */
function share(
  sizes: Record<Section, number>,
  urgent: Partial<Record<Section, number>>,
  rows: number | undefined,
): Record<Section, number> {
  if (rows === undefined) return sizes;
  const sections = Object.keys(sizes) as Section[];
  const turnOf = (section: Section, at: number): number =>
    at > 0 && at < (urgent[section] ?? 0) ? 1 - 1 / (at + 1) : at;
  const given = sections
    .flatMap((section) =>
      Array.from({ length: Math.min(sizes[section], rows) }, (_, at) => ({ section, turn: turnOf(section, at) })),
    )
    .sort((a, b) => a.turn - b.turn)
    .slice(0, rows);
  return bySection(sizes, (section) => given.filter((row) => row.section === section).length);
}

function bySection(sections: Record<Section, unknown>, count: (section: Section) => number): Record<Section, number> {
  const counts = (Object.keys(sections) as Section[]).map((section) => [section, count(section)]);
  return Object.fromEntries(counts);
}

function asDue(row: FollowUp): DueFollowUp {
  return { ...row, kind: row.kind === "application" ? row.kind : "followup", of: row.kind };
}

/** With `rows`, the lists and the remarks on them share that many rows. Only the jobs that are listed count as seen. */
export async function readToday(services: RecordsWithSite, rows?: number): Promise<Today> {
  const { tracker, searches: book } = services;
  const { searches: saved, listedRows } = await book.read();
  // A large tracker is read once, and only its ids are held while the pages load.
  const { known, hidden, agenda } = await tracker.read().then(async ({ jobs, hidden }) => ({
    known: new Set(jobs.keys()),
    hidden,
    agenda: await readAgenda(services, jobs),
  }));
  const { reminders, upcoming, followUps, waiting, stages, urgent } = agenda;
  const isWanted = (job: JobRow): boolean =>
    !isHidden(job, hidden) && !(job.id ? known.has(job.id) : listedRows.includes(keyOfRow(job)));
  const { found, unread, awaitingReply, haveWritten, ...site } = await readSite(services, saved, isWanted);
  const fresh = inTurns(found).filter(
    (job, at, all) => all.findIndex((other) => keyOfRow(other) === keyOfRow(job)) === at,
  );
  // The inbox may show an answer that the records do not know of yet.
  const isAnswered = ({ kind, subject }: FollowUp): boolean =>
    kind === "message" && haveWritten.some((name) => isSameName(name, subject.name));

  const all = {
    reminders,
    upcoming,
    unread,
    read: awaitingReply.filter((row) => !row.unread),
    waiting,
    followUps: followUps.filter((row) => !isAnswered(row)),
    newJobs: fresh,
  };
  const sizes = { ...bySection(all, (section) => all[section].length), newJobs: Math.min(fresh.length, MAX_RESULTS) };
  const remarks =
    new Set(site.failed.map(({ error }) => error.message)).size +
    Number(site.searches.some(({ dropped }) => dropped.length > 0)) +
    Number(site.lastWriterUnknown > 0);
  const given = share(sizes, urgent, rows && Math.max(rows - remarks, 0));
  const left = bySection(all, (section) => all[section].length - given[section]);

  const shown = fresh.slice(0, given.newJobs);
  const newJobs =
    shown.length > 0
      ? await tracker.change((open) => shown.map((job) => ({ ...noteRow(open, job), search: job.search })))
      : [];
  await book.noteListed(shown.filter(({ id }) => !id).map(keyOfRow));
  const conversations = new Set([...unread.slice(0, given.unread), ...all.read.slice(0, given.read)]);
  const lists = {
    newJobs: await withContactCounts(services, newJobs),
    unread: unread.slice(0, given.unread),
    awaitingReply: awaitingReply.filter((row) => conversations.has(row)),
    due: [...reminders.slice(0, given.reminders), ...all.followUps.slice(0, given.followUps).map(asDue)],
    upcoming: upcoming.slice(0, given.upcoming),
    waiting: waiting.slice(0, given.waiting),
  };
  const more = {
    newJobs: left.newJobs,
    unread: left.unread,
    awaitingReply: awaitingReply.length - lists.awaitingReply.length,
    due: left.reminders + left.followUps,
    upcoming: left.upcoming,
    waiting: left.waiting,
  };
  return { ...lists, stages, more, left, ...site };
}
