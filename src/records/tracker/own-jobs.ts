import { AppError } from "../../errors.ts";
import { jobIdOf } from "../../linkedin/urls.ts";
import { fold } from "../../page/page-text.ts";
import { flag, say } from "../../text/advice.ts";
import type { Records } from "../records.ts";
import {
  idForAdded,
  isAddedId,
  jobsAt,
  keyOfAdded,
  mayBeSamePlace,
  notTracked,
  siteIdIn,
  webLinkOf,
} from "./job-refs.ts";
import { isFieldName, type TrackedJob } from "./job-row.ts";
import { type ListedJob, listed } from "./job-updates.ts";
import { moveJob } from "./statuses.ts";
import type { Tracker } from "./tracker.ts";

// The rows that the user adds and removes themselves.

const MAX_DESCRIPTION_LENGTH = 100_000;

export interface AddedJob {
  job: ListedJob;
  /** False if the tracker had it, and only the facts that were given may have changed. */
  added: boolean;
  /** Other jobs with the same link. */
  sameLink: string[];
}

function parseField(given: string): [name: string, value: string] {
  const [, name = "", value = ""] = /^(.*?) ?= ?(.*)$/.exec(given.replace(/[\s\0]+/g, " ").toWellFormed()) ?? [];
  if (isFieldName(name)) return [name, value];
  const hint = 'Give a title and a value, such as "Priority=high", or "Priority=" to empty it.';
  throw new AppError("INVALID_INPUT", `${JSON.stringify(given)} names no column.`, hint);
}

/** A title that any job has in another letter case is that column. An empty value removes the field. */
function setField(row: TrackedJob, jobs: TrackedJob[], [given, value]: [string, string]): void {
  const titles = [row, ...jobs].flatMap(({ fields = {} }) => Object.keys(fields));
  const name = titles.find((title) => fold(title) === fold(given)) ?? given;
  const filled = Object.entries({ ...row.fields, [name]: value }).filter(([, text]) => text);
  row.fields = filled.length > 0 ? Object.fromEntries(filled) : undefined;
}

function checkDescription(text: string | undefined): void {
  if (text === undefined || (text.trim() && text.length <= MAX_DESCRIPTION_LENGTH)) return;
  const cause = `A description must have 1 to ${MAX_DESCRIPTION_LENGTH} characters.`;
  throw new AppError("INVALID_INPUT", cause, "Give the posting's text alone.");
}

/** `input` is a link, or the id of a job whose facts are to be corrected. The link is never opened. */
export function addJob(
  tracker: Tracker,
  input: string | undefined,
  given: { title?: string; company?: string; location?: string; description?: string; fields?: string[] },
): Promise<AddedJob> {
  const { description, fields: settings = [], ...facts } = given;
  checkDescription(description);
  const fields = settings.map(parseField);
  const named = input && (isAddedId(input) ? input : siteIdIn(input));
  const link = input === undefined || named ? undefined : webLinkOf(input);
  if (input !== undefined && !named && !link) {
    throw new AppError(
      "INVALID_INPUT",
      `${JSON.stringify(input.slice(0, 200))} is not a web link, or holds a password.`,
      "Give the posting's link, such as https://jobs.example.com/42, or leave the link out.",
    );
  }
  return tracker.change(({ jobs, rowOf, now }) => {
    if (named && isAddedId(named) && !jobs.has(named)) throw notTracked(named);
    if (!named && !(facts.title && facts.company))
      throw new AppError(
        "INVALID_INPUT",
        "A job from elsewhere needs its title and company.",
        say`Add ${flag("--title")} and ${flag("--company")}.`,
      );
    const key = keyOfAdded({ link, ...facts });
    const twin = [...jobs.values()].find(
      (job) => isAddedId(job.id) && keyOfAdded(job) === key && mayBeSamePlace(facts.location, job.location),
    );
    const id = named || (twin?.id ?? idForAdded(key, (taken) => jobs.has(taken)));
    const added = !jobs.has(id);
    const sameLink = link ? jobsAt(jobs, link).flatMap((job) => (job.id === id ? [] : job.id)) : [];
    const row = rowOf({ id, ...facts });
    row.link ??= link;
    if (description) row.description = { text: description, at: now };
    for (const field of fields) setField(row, [...jobs.values()], field);
    if (row.status === "discovered") moveJob(row, "considering", now);
    return { job: listed(row), added, sameLink };
  });
}

/** Erases a row with its notes and reminders. */
export async function removeJob({ book, tracker }: Records, id: string): Promise<ListedJob> {
  const action = (await book.read()).actions.find(({ subject }) => jobIdOf(subject.url) === id);
  return tracker.change(({ jobs, remove }) => {
    const row = jobs.get(id);
    if (!row) throw notTracked(id);
    if (action) {
      throw new AppError(
        "WRONG_STATE",
        `Job ${id} stays in the tracker, because action ${action.id} is about it.`,
        "Mark it passed or withdrawn.",
      );
    }
    remove(id);
    return listed(row);
  });
}
