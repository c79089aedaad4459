import { nameOf } from "../records/tracker/job-row.ts";
import { dayOf } from "../system/local-time.ts";
import { counted, joined } from "../text/phrases.ts";
import { visible } from "../text/visible.ts";
import type { Due, Today } from "../workflows/today.ts";
import type { Layout } from "./layout.ts";
import { fit, widthOf } from "./text-width.ts";

const COMMANDS: Record<string, string> = {
  PENDING: "confirm",
  CONFIRMED: "actions execute",
  OUTCOME_UNKNOWN: "actions check",
};

function dueCells(due: Due): string[] {
  if (due.kind === "followup")
    return [due.actionId, counted(due.days, "day"), `No answer to your ${due.of}`, due.subject.name];
  const { jobId: id, date, time, text = "Follow up", title, company } = due;
  return [id, date === dayOf(new Date()) ? (time ?? "today") : date, text, company ?? nameOf({ id, title })];
}

/** Every row and remark takes one line, so that all of it fits a screen. */
export function drawToday(today: Today, layout: Layout): string {
  const { newJobs, unread, due, waiting, stages, more, searches, failed } = today;
  const { bold, dim, yellow } = layout.colours;
  const line = (text: string): string => {
    const safe = visible(text.replace(/\s+/g, " "));
    return widthOf(safe) > layout.width ? fit(safe, layout.width) : safe;
  };
  const section = (
    title: string,
    rows: (string | undefined)[][],
    left: number,
    hints: { rest: string; next?: string; none?: string | false },
    wholeColumns = 1,
  ): string[] => {
    if (rows.length + left === 0) return [`${bold(title)}: ${hints.none || "none"}`];
    const count = left > 0 ? `${rows.length} of ${rows.length + left}` : rows.length;
    const hint = left > 0 ? hints.rest : hints.next;
    const columns = (rows[0] ?? []).map((_, at) => (at < wholeColumns ? { whole: "" } : ""));
    const cells = rows.map((row) => ["", ...row.map((cell) => cell?.replace(/\s+/g, " "))]);
    const table = layout
      .table([{ whole: "" }, ...columns], cells)
      .split("\n")
      .slice(1);
    return [`${bold(`${title} (${count})`)}${hint ? dim(`  ${hint}`) : ""}`, ...table];
  };
  const hasFailed = (part: string): boolean => failed.some((failure) => failure.part === part);
  const noSearch = hasFailed("search") ? "not read" : "no search is saved; see `linkedin searches add`";
  const dropped = searches
    .filter((search) => search.dropped.length > 0)
    .map(({ name, dropped: filters, appliedHere = [] }) => {
      const named = filters.map((filter) => (appliedHere.includes(filter) ? `${filter}: applied here` : filter));
      return `${name} (${named.join(", ")})`;
    })
    .join(", ");
  return [
    ...section(
      "New jobs",
      newJobs.map(({ id, title, company, location }) => [id, title, company, location]),
      more.newJobs,
      {
        rest: "the rest stay new: run it again",
        next: "linkedin jobs show <id>",
        none: searches.length === 0 && noSearch,
      },
    ),
    ...section(
      "Unread",
      unread.map(({ ref, name, time, preview }) => [ref, name, time, preview]),
      more.unread,
      {
        rest: "the rest: linkedin inbox --unread",
        next: `linkedin thread <ref>${today.unreadHasMore ? "; the site may have more" : ""}`,
        none: hasFailed("inbox") ? "not read" : today.unreadHasMore && "none in the part of the list that was read",
      },
    ),
    ...section(
      "Due",
      due.map(dueCells),
      more.due,
      {
        rest: "the rest: linkedin jobs reminders, linkedin followups",
        next: joined(
          due.some(({ kind }) => kind === "reminder") && "linkedin jobs done <id>",
          due.some(({ kind }) => kind === "followup") && "linkedin followups",
        ),
      },
      2,
    ),
    ...section(
      "Waiting for you",
      waiting.map(({ actionId, status, noun, subject }) => [
        `linkedin ${COMMANDS[status]} ${actionId}`,
        noun,
        subject.name,
      ]),
      more.waiting,
      { rest: "the rest: linkedin actions list" },
    ),
    `${bold("Stages")}: ${joined(...Object.entries(stages).map(([stage, count]) => `${stage} ${count}`))}`,
    ...(dropped ? [line(`The site dropped filters of ${dropped}.`)] : []),
    ...failed.map(({ name, error }) =>
      yellow(line(`${name === undefined ? "The inbox" : `The search "${name}"`} was not read: ${error.message}`)),
    ),
  ].join("\n");
}
