import { statusWord } from "../records/tracker/statuses.ts";
import type { TimelineEntry } from "../records/tracker/timeline.ts";
import { dayOf, spelledOut } from "../system/local-time.ts";
import { capitalised, joined } from "../text/phrases.ts";
import type { JobRecord } from "../workflows/job-record.ts";
import type { Layout } from "./layout.ts";

const INDENT = 10;
const DATE_INDENT = 12;

const OUTCOMES = { sent: "", waiting: "not sent yet", unknown: "may not have gone", "not sent": "not sent" };

function entryLines({ event, number, text, to, outcome, actionId }: TimelineEntry, layout: Layout): string[] {
  const doubt = outcome && OUTCOMES[outcome] && ` (${OUTCOMES[outcome]}; action ${actionId})`;
  const head = `${capitalised(event)}${number ? ` ${number}` : ""}${to ? ` to ${to.name}` : ""}${doubt ?? ""}`;
  if (to) return [...layout.wrap(head, DATE_INDENT), ...(text ? layout.quote(text, DATE_INDENT) : [])];
  return layout.paragraphs(text ? `${head}: ${text}` : head, DATE_INDENT);
}

/** The timeline comes last, where a long description cannot push it off the screen. */
export function drawJob(job: JobRecord, layout: Layout): string {
  const { contacts, reminders = [], description, descriptionKeptAt, offline } = job;
  const { dim, bold } = layout.colours;
  const how =
    job.applyType === "easy_apply" ? "Easy Apply" : (job.applyUrl ?? (job.applyType && "on the company's site"));
  const facts = layout.fields(
    [
      ["Job", job.title ?? job.id],
      ["Company", joined(job.company, job.companyUrl) || undefined],
      ["Where", joined(job.location, job.workType, job.employmentType) || undefined],
      ["Pay", job.pay],
      [
        "Posted",
        joined(job.posted, job.repostOf && `repost of ${job.repostOf.id} (${statusWord(job.repostOf)})`) || undefined,
      ],
      ["Apply", joined(job.closed && "closed", job.applied && "you have applied", how) || undefined],
      ["Status", joined(statusWord(job), job.saved && "saved on the site")],
      ["Link", job.url || undefined],
      ["Not read", job.notRead?.join(", ")],
      [
        "Hiring",
        job.hiringTeam?.flatMap(({ name, degree, headline, isPoster, url }) =>
          layout.wrap(joined(name, degree, headline, isPoster && "posted the job", url), INDENT),
        ),
      ],
      ["Contacts", contacts.flatMap(({ name, position, url }) => layout.wrap(joined(name, position, url), INDENT))],
      ["Yours", Object.entries(job.fields ?? {}).flatMap((field) => layout.paragraphs(field.join(": "), INDENT))],
    ],
    INDENT,
  );
  const text = [
    ...(descriptionKeptAt ? [dim(`The description as it was kept on ${dayOf(descriptionKeptAt)}:`)] : []),
    ...layout.paragraphs(description ?? (offline ? "No description is kept." : "The description did not load.")),
  ];
  const timeline = job.timeline.map((entry): [string, string[]] => [
    entry.at ? dayOf(entry.at) : "undated",
    entryLines(entry, layout),
  ]);
  const ahead = reminders.map(({ number, text: what, ...when }): [string, string[]] => [
    `${number}.`,
    layout.paragraphs(joined(spelledOut(when), what), 4),
  ]);
  return [
    facts,
    text.join("\n"),
    `${bold("Timeline")}\n${layout.fields(timeline, DATE_INDENT)}`,
    ...(ahead.length > 0 ? [`${bold("Reminders")}\n${layout.fields(ahead, 4)}`] : []),
  ].join("\n\n");
}
