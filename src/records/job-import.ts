import { copyOf, isSameJson } from "../store/json-values.ts";
import type { Remark } from "./csv-rows.ts";
import { idForAdded, keyOfAdded, mayBeSamePlace } from "./job-refs.ts";
import { isOnSite, stageOf, type TrackedJob } from "./job-row.ts";
import { isSameReminder } from "./reminders.ts";
import type { DateOrder } from "./sheet-dates.ts";
import { readSheet } from "./sheet-file.ts";
import { jobsInSheet, type SheetJob, type SheetJobs } from "./sheet-jobs.ts";
import { moveJob, STAGES } from "./statuses.ts";
import type { Rows, Tracker } from "./tracker.ts";

export interface JobImport extends Omit<SheetJobs, "jobs"> {
  added: number;
  updated: number;
  unchanged: number;
  sheetsNotRead: string[];
  dryRun: boolean;
}

/** A stage only moves on, so that an old sheet cannot undo what has happened since. Says what was not taken. */
function mergeStages(row: TrackedJob, { stages }: SheetJob): string | undefined {
  const [current, last] = [stageOf(row), stages.at(-1)?.stage];
  if (!row.stages?.length && stages.length > 0) row.stages = stages;
  else if (!last || last === current) return undefined;
  else if (current ? STAGES.indexOf(last) < STAGES.indexOf(current) : row.stages?.some(({ stage }) => stage === last))
    return `it says ${last}, and the tracker's ${current ?? row.status} was kept`;
  else row.stages?.push(...stages.slice(-1));
  return undefined;
}

function merge(row: TrackedJob, job: SheetJob, now: string): string | undefined {
  row.title ??= job.title;
  row.company ??= job.company;
  row.location ??= job.location;
  row.link ??= job.link;
  if (job.description) row.description ??= { text: job.description, at: job.lastSeen ?? now };
  if (job.status && job.status !== row.status && row.status === "discovered") {
    moveJob(row, job.status, now);
    // The sheet does not say when.
    delete row.reached?.[job.status];
  }
  const known = `\n${row.notes.map(({ text }) => text.replace(/\r\n?/g, "\n")).join("\n")}\n`;
  row.notes.push(...job.notes.filter(({ text }) => !known.includes(`\n${text}\n`)));
  for (const reminder of job.reminders)
    if (!row.reminders?.some((other) => isSameReminder(other, reminder))) (row.reminders ??= []).push(reminder);
  return mergeStages(row, job);
}

/** Adds the jobs to the open tracker. Nothing that it holds is replaced, and a second time changes nothing. */
function mergeJobs(
  { jobs, rowOf, now }: Rows,
  found: SheetJob[],
): Pick<JobImport, "added" | "updated" | "unchanged" | "problems"> {
  const outcome = { added: 0, updated: 0, unchanged: 0, problems: [] as Remark[] };
  const added = new Map<string, string[]>();
  const noteAdded = (key: string, id: string): void => {
    if (!isOnSite(id) && !added.get(key)?.includes(id)) added.set(key, [...(added.get(key) ?? []), id]);
  };
  for (const job of jobs.values()) noteAdded(keyOfAdded(job), job.id);
  const byName = new Map<string, string[]>();
  for (const { id, title, company } of jobs.values()) {
    const key = keyOfAdded({ title, company });
    if (title && company) byName.set(key, [...(byName.get(key) ?? []), id]);
  }
  const lines = new Map<string, number>();
  for (const job of found) {
    const key = keyOfAdded(job);
    // A row without a link is the one tracked job of that title and company, unless it is somewhere else.
    const isHere = (id: string): boolean => mayBeSamePlace(job.location, jobs.get(id)?.location);
    const namesakes = (job.link ? [] : (byName.get(key) ?? [])).filter(isHere);
    const own = added.get(key)?.find((id) => job.link || isHere(id));
    const known = own ?? (namesakes.length === 1 ? namesakes[0] : undefined);
    const id = job.id ?? known ?? idForAdded(key, (taken) => jobs.has(taken));
    noteAdded(key, id);
    const before = copyOf(jobs.get(id));
    const row = rowOf({ id });
    const { firstSeen = now, lastSeen = now, timesSeen = 0, views = 0, line } = job;
    if (!before) Object.assign(row, { firstSeen, lastSeen, timesSeen, views });
    const twin = lines.get(id);
    for (const reason of [twin && `it is the job of line ${twin}, and was merged with it`, merge(row, job, now)])
      if (reason) outcome.problems.push({ line, reason });
    if (twin) continue;
    lines.set(id, line);
    outcome[before ? (isSameJson(before, row) ? "unchanged" : "updated") : "added"]++;
  }
  return outcome;
}

export async function importJobs(
  tracker: Tracker,
  path: string,
  {
    dateOrder,
    dryRun = false,
    ...options
  }: { dateOrder?: DateOrder; sheet?: string; encoding?: string; dryRun?: boolean },
): Promise<JobImport> {
  const sheet = await readSheet(path, options);
  const { jobs, ...read } = jobsInSheet(sheet, path, dateOrder);
  const merged = dryRun ? mergeJobs(await tracker.read(), jobs) : await tracker.change((rows) => mergeJobs(rows, jobs));
  const problems = [...read.problems, ...merged.problems].sort((a, b) => a.line - b.line);
  return { ...merged, ...read, problems, sheetsNotRead: sheet.sheetsNotRead, dryRun };
}
