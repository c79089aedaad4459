import { nameOf } from "../records/tracker/job-row.ts";
import { daysFromNow, type When } from "../system/local-time.ts";
import { counted } from "../text/phrases.ts";
import type { DueFollowUp, Today } from "../workflows/today.ts";
import { idOfFollowUp } from "./followups.ts";
import type { Layout } from "./layout.ts";

type Cells = (string | undefined)[];
/** What a heading says if rows were left out, if all are shown, and if there are none. */
type Hints = { rest: string; next?: string; none?: string | false };

const NOT_READ = "not read";
const COMMANDS: Record<string, string> = {
  PENDING: "confirm",
  EXPIRED: "confirm",
  NEEDS_INPUT: "confirm",
  CONFIRMED: "actions execute",
  OUTCOME_UNKNOWN: "actions check",
};
const STATES: Record<string, string> = {
  EXPIRED: ", expired",
  NEEDS_INPUT: ", questions",
  OUTCOME_UNKNOWN: ", outcome unknown",
};

/** Such as "tomorrow 09:30" or "Sun 3 Jan". Of a reminder that is overdue, only its date matters. */
function whenOf({ date, time }: When): string {
  if (date < daysFromNow(0)) return date;
  const day =
    { [daysFromNow(0)]: "today", [daysFromNow(1)]: "tomorrow" }[date] ??
    new Date(date).toLocaleDateString("en-GB", { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" });
  return time ? `${day} ${time}` : day;
}

function reminderCells({ jobId: id, text = "Follow up", title, company, ...when }: Today["upcoming"][number]): Cells {
  return [id, whenOf(when), text, company ?? nameOf({ id, title })];
}

function followUpCells(row: DueFollowUp): Cells {
  const { of, subject, company, text, sentAt, days } = row;
  return [idOfFollowUp(row), sentAt ? counted(days, "day") : "undated", subject.name, company, text ? `"${text}"` : of];
}

function conversationCells({ ref, name, time, preview }: Today["unread"][number]): Cells {
  return [ref, name, time, preview];
}

/** The parts that failed for one reason share a line. */
function failureLines(failed: Today["failed"]): string[] {
  return [...new Set(failed.map(({ error }) => error.message))].map((message) => {
    const parts = failed.filter(({ error }) => error.message === message);
    const names = parts.flatMap(({ name }) => name ?? []);
    const searches = names.length > 1 ? [`${names.length} searches`] : names.map((name) => `the search "${name}"`);
    const pages = parts.flatMap(({ part }) => (part === "search" ? [] : part));
    return `Not read: ${[...searches, ...pages].join(", ")}. ${message}`;
  });
}

/** Every row and remark takes one line, so that all of it fits a screen. */
export function drawToday(today: Today, layout: Layout): string {
  const { newJobs, unread, awaitingReply, due, upcoming, waiting, stages, left, searches, failed } = today;
  const { bold, dim, yellow } = layout.colours;
  const section = (title: string, rows: Cells[], omitted: number, hints: Hints, wholeColumns = 1): string[] => {
    if (rows.length + omitted === 0) return [`${bold(title)}: ${hints.none || "none"}`];
    const count = omitted > 0 ? `${rows.length} of ${rows.length + omitted}` : rows.length;
    const hint = omitted > 0 ? hints.rest : hints.next;
    const columns = (rows[0] ?? []).map((_, at) => (at < wholeColumns ? { whole: "" } : ""));
    const cells = rows.map((row) => ["", ...row.map((cell) => cell?.replace(/\s+/g, " "))]);
    const table = layout
      .table([{ whole: "" }, ...columns], cells)
      .split("\n")
      .slice(1);
    return [`${bold(`${title} (${count})`)}${hint ? dim(`  ${hint}`) : ""}`, ...table];
  };
  const hasFailed = (part: string): boolean => failed.some((failure) => failure.part === part);
  const noJobs =
    searches.length > 0
      ? hasFailed("search") && "none in the searches that were read"
      : hasFailed("search")
        ? NOT_READ
        : "no search is saved; see `linkedin searches add`";
  const inboxHints = (rest: string, hasMore: boolean): Hints => ({
    rest: `the rest: linkedin ${rest}`,
    next: `linkedin thread <ref>${hasMore ? "; the site may have more" : ""}`,
    none: hasFailed("inbox") ? NOT_READ : hasMore && "none in the part of the list that was read",
  });
  const { invitations = 0, invitationsHasMore, lastWriterUnknown } = today;
  const noInvitations = hasFailed("invitations")
    ? NOT_READ
    : invitationsHasMore
      ? "none in the part that was read; see `linkedin invitations list`"
      : "none";
  const invited = bold(`Invitations (${invitations}${invitationsHasMore ? " or more" : ""})`);
  const reached = Object.entries(stages).flatMap(([stage, count]) => (count > 0 ? `${count} ${stage}` : []));
  const dropped = searches
    .filter((search) => search.dropped.length > 0)
    .map(({ name, dropped: filters, appliedHere = [] }) => {
      const lost = filters.filter((filter) => !appliedHere.includes(filter));
      return `${name} (${lost.join(", ") || `${filters.join(", ")}: applied here`})`;
    })
    .join(", ");
  return [
    ...section(
      "New jobs",
      newJobs.map(({ id, title, company, location }) => [id, title, company, location]),
      left.newJobs,
      { rest: "the rest stay new: linkedin today --rows 100", next: "linkedin jobs triage", none: noJobs },
    ),
    ...section("Unread", unread.map(conversationCells), left.unread, inboxHints("inbox --unread", today.unreadHasMore)),
    ...section(
      "Read, awaiting your reply",
      awaitingReply.filter((row) => !row.unread).map(conversationCells),
      left.read,
      inboxHints("inbox", today.awaitingReplyHasMore || lastWriterUnknown > 0),
    ),
    invitations > 0 ? `${invited}${dim("  linkedin invitations list")}` : `${bold("Invitations")}: ${noInvitations}`,
    ...section(
      "Due",
      due.flatMap((row) => (row.kind === "reminder" ? [reminderCells(row)] : [])),
      left.reminders,
      { rest: "the rest: linkedin jobs reminders", next: "linkedin jobs done <id>" },
      2,
    ),
    ...section(
      "Upcoming",
      upcoming.map(reminderCells),
      left.upcoming,
      { rest: "the rest: linkedin jobs reminders", none: "nothing in the next seven days" },
      2,
    ),
    ...section(
      "No answer yet",
      due.flatMap((row) => (row.kind === "reminder" ? [] : [followUpCells(row)])),
      left.followUps,
      { rest: "the rest: linkedin followups", next: "linkedin followups" },
      2,
    ),
    ...section(
      "Waiting for you",
      waiting.map(({ actionId, status, noun, subject }) => [
        `linkedin ${COMMANDS[status]} ${actionId}`,
        `${noun}${STATES[status] ?? ""}`,
        subject.name,
      ]),
      left.waiting,
      { rest: "the rest: linkedin actions list" },
    ),
    `${bold("Stages")}: ${layout.sentence(reached.join(", ") || "no application yet", "Stages: ".length)}`,
    ...(dropped ? [layout.line(`The site dropped filters of ${dropped}.`)] : []),
    ...(lastWriterUnknown > 0
      ? [layout.line(`Who wrote last is not known for ${counted(lastWriterUnknown, "conversation")}: linkedin inbox`)]
      : []),
    ...failureLines(failed).map((line) => yellow(layout.line(line))),
  ].join("\n");
}
