import type { Contact } from "../records/people/contacts.ts";
import { type TrackedJob, urlOf } from "../records/tracker/job-row.ts";
import type { Repost } from "../records/tracker/reposts.ts";
import { statusWord } from "../records/tracker/statuses.ts";
import { dayOf } from "../system/local-time.ts";
import { joined } from "../text/phrases.ts";
import type { Layout } from "./layout.ts";

const INDENT = 10;
const MAX_CONTACTS = 3;

/** What is needed to decide on one job, under a rule that says how far the user has got. */
export function drawJobCard(
  job: TrackedJob,
  { place, contacts, repostOf }: { place: string; contacts: Contact[]; repostOf?: Repost },
  layout: Layout,
): string {
  const { bold, dim } = layout.colours;
  const { location, workType = "", easyApply, hiringTeam = [], fields = {} } = job;
  const people = contacts.slice(0, MAX_CONTACTS).map(({ name, position }) => joined(name, position));
  if (contacts.length > MAX_CONTACTS) people.push(`and ${contacts.length - MAX_CONTACTS} more`);
  const lines = (texts: string[]): string[] => texts.flatMap((text) => layout.paragraphs(text, INDENT));
  const facts = layout.fields(
    [
      ["Company", job.company],
      ["Where", joined(location, !location?.includes(workType) && workType) || undefined],
      ["Pay", job.pay],
      ["Apply", easyApply === undefined ? undefined : easyApply ? "Easy Apply" : "not by Easy Apply"],
      ["Hiring", lines(hiringTeam.map(({ name, degree, headline }) => joined(name, degree, headline)))],
      ["Contacts", lines(people)],
      ["Yours", lines(Object.entries(fields).map((field) => field.join(": ")))],
      ["Note", lines(job.notes.slice(-1).map(({ text }) => text))],
      ["Found", joined(dayOf(job.firstSeen), repostOf && `repost of ${repostOf.id} (${statusWord(repostOf)})`)],
      ["Link", urlOf(job) ?? job.id],
    ],
    INDENT,
  );
  const rule = dim(`── ${place} `.padEnd(Math.min(layout.width, 80), "─"));
  return [rule, bold(layout.sentence(job.title ?? `Job ${job.id}`)), facts].join("\n");
}
