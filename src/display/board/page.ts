import Handlebars from "handlebars";
import type { Board, Card } from "../../records/stats/board.ts";
import type { JobStats } from "../../records/stats/job-stats.ts";
import { webLinkOf } from "../../records/tracker/job-refs.ts";
import { urlOf } from "../../records/tracker/job-row.ts";
import { isStage } from "../../records/tracker/statuses.ts";
import { localTime } from "../../system/local-time.ts";
import { readPackageFile } from "../../system/package-file.ts";
import { capitalised, counted, joined } from "../../text/phrases.ts";
import { visible } from "../../text/visible.ts";
import { notInWeeks, percent } from "../job-stats.ts";

/** The stages at which an application is over. They share the board's last track, with smaller cards. */
const ENDINGS = ["accepted", "rejected", "withdrawn"];
const FIRST_CARDS = 5;
const FIRST_ENDED_CARDS = 3;
const BATCH = 100;

const formatOf = (parts: Intl.DateTimeFormatOptions): ((day: string) => string) => {
  const format = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC", ...parts });
  return (day) => format.format(new Date(day)).replace(",", "");
};
const shortDay = formatOf({});
const dayOfWeek = formatOf({ weekday: "short" });
const wholeDay = formatOf({ weekday: "short", year: "numeric" });

const number = (count: number): string => count.toLocaleString("en");
const lineOf = (text: string | undefined): string => visible(text?.replace(/\s+/g, " ").trim() ?? "");

function cardView({ job, status, days, isAtLeast, reminder, people, morePeople }: Card, today: string): object {
  return {
    id: job.id,
    title: lineOf(job.title) || `Job ${job.id}`,
    // An export that was imported may have been edited.
    url: webLinkOf(urlOf(job) ?? ""),
    company: lineOf(job.company),
    terms: lineOf(joined(job.location, !job.location?.includes(job.workType ?? "") && job.workType, job.pay)),
    status: isStage(status) || status === "considering" ? undefined : status.replaceAll("_", " "),
    days:
      days === undefined || (isAtLeast && days === 0) ? undefined : isAtLeast ? `${days}+ days` : counted(days, "day"),
    reminder: reminder && {
      when: [(reminder.date.slice(0, 4) === today.slice(0, 4) ? dayOfWeek : wholeDay)(reminder.date), reminder.time]
        .filter(Boolean)
        .join(", "),
      text: lineOf(reminder.text) || "Follow up",
      due: reminder.date < today ? "Overdue" : reminder.date === today && "Due",
    },
    people: people.map(({ name, role }) => ({ name: lineOf(name), role })),
    morePeople,
  };
}

function chartsView(stats: JobStats): object {
  const { funnel, answered, daysToAnswer, weeks } = stats;
  const share = (part: number, whole: number): string => (part === 0 ? 0 : (100 * part) / whole).toFixed(1);
  const most = Math.max(...weeks.map(({ applications }) => applications));
  return {
    figures: [
      {
        label: "Applications",
        value: number(funnel.applied),
        note: `${number(weeks.at(-1)?.applications ?? 0)} this week`,
      },
      { label: "Response rate", value: percent(answered, funnel.applied), note: `${number(answered)} answered` },
      {
        label: "Days to an answer",
        value: daysToAnswer?.median ?? "–",
        note: daysToAnswer ? `median of ${counted(daysToAnswer.count, "answer")}` : "not known yet",
      },
      { label: "Waiting", value: number(stats.waiting), note: "for a first answer" },
    ],
    funnel: Object.entries(funnel).map(([stage, count]) => ({
      stage,
      name: capitalised(stage),
      count: number(count),
      percent: percent(count, funnel.applied),
      width: count > 0 && share(count, funnel.applied),
    })),
    weeks: weeks.map((week) => ({
      ...week,
      label: shortDay(week.start),
      summary: `Week of ${wholeDay(week.start)}: ${counted(week.applications, "application")}, ${week.answered} answered`,
      height: share(week.applications, most),
      answeredHeight: share(week.answered, week.applications),
    })),
    since: weeks[0] && wholeDay(weeks[0].start),
    notInWeeks: notInWeeks(stats),
  };
}

/** One HTML file with no script. The templates escape every value, so a job's or a person's words are never markup. */
export function drawBoard({ today, stats, columns, undecided }: Board, isPractice: boolean): string {
  const file = (name: string): string => readPackageFile(`src/display/board/web/${name}`);
  const compile = (name: string): HandlebarsTemplateDelegate =>
    Handlebars.compile(file(`${name}.hbs`).replace(/^ +/gm, ""));
  const views = columns.map(({ stage, cards }) => {
    const isEnding = ENDINGS.includes(stage);
    const all = cards.map((card) => cardView(card, today));
    const shown = isEnding ? FIRST_ENDED_CARDS : FIRST_CARDS;
    const more = all.length - shown;
    const rest = Array.from({ length: Math.ceil(more / BATCH) }, (_, at) =>
      all.slice(shown + at * BATCH, shown + (at + 1) * BATCH),
    );
    return {
      stage,
      isEnding,
      name: capitalised(stage),
      count: number(all.length),
      first: all.slice(0, shown),
      rest,
      more: number(more),
    };
  });
  const context = {
    style: file("board.css"),
    madeAt: localTime(Date.now()),
    isPractice,
    charts: stats.funnel.applied > 0 && chartsView(stats),
    columns: views,
    open: views.filter(({ isEnding }) => !isEnding),
    ended: views.filter(({ isEnding }) => isEnding),
    notShown: joined(
      undecided > 0 && `${number(undecided)} seen and not decided on`,
      stats.passed > 0 && `${number(stats.passed)} passed over`,
    ),
  };
  const partials = { charts: compile("charts"), column: compile("column"), card: compile("card") };
  return compile("board")(context, { partials });
}
