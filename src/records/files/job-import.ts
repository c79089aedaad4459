import { canonicalJson } from "../../approval/hash.ts";
import { fold } from "../../page/page-text.ts";
import { dayOf } from "../../system/local-time.ts";
import { capitalised } from "../../text/phrases.ts";
import { keyOfAdded, pageOf } from "../tracker/job-refs.ts";
import { isOnSite, type StageEntry, stageOf, type TrackedJob } from "../tracker/job-row.ts";
import { isSameReminder } from "../tracker/reminders.ts";
import { moveJob, STAGES, type Stage } from "../tracker/statuses.ts";
import type { Rows, Tracker } from "../tracker/tracker.ts";
import { jobsInTable, type SheetJob, type SheetJobs } from "./job-cells.ts";
import { idsOfRows } from "./job-matching.ts";
import { JOB_TABLE } from "./job-table.ts";
import type { DateOrder } from "./tables/date-orders.ts";
import type { Grid, Remark } from "./tables/row.ts";
import { readTable, type TableOptions } from "./tables/table.ts";

export interface JobImport extends Omit<SheetJobs, "jobs">, Pick<Grid, "aboveHeader" | "sheetsNotRead"> {
  added: number;
  updated: number;
  unchanged: number;
  dryRun: boolean;
}

/** What a row says that the tracker has otherwise. */
type Difference = [what: string, value: string];

const rankOf = (stage: Stage | undefined): number => (stage ? STAGES.indexOf(stage) : -1);

/** A stage only moves on, so that an old sheet cannot undo what has happened since. */
function mergeStages(row: TrackedJob, { stages }: SheetJob): Difference[] {
  if (stages.length === 0) return [];
  const own = (row.stages ??= []);
  if (own.every((entry, at) => canonicalJson(entry) === canonicalJson(stages[at]))) row.stages = stages;
  return (row.stages === stages ? [] : stages).flatMap(({ stage, at }): Difference[] => {
    const like = own.filter((entry) => entry.stage === stage);
    const isThatDay = (entry: StageEntry): boolean => Boolean(entry.at && at && dayOf(entry.at) === dayOf(at));
    const twin = like.find(isThatDay) ?? like.find((entry) => !entry.at || !at);
    if (twin) twin.at ??= at;
    else if (rankOf(stage) > rankOf(stageOf(row))) own.push({ stage, at });
    else if (stage === "applied" && like.length === 0) own.unshift({ stage, at });
    else if (stage) return [[stage, at ? dayOf(at) : "no day"]];
    return [];
  });
}

function mergeFacts(row: TrackedJob, job: SheetJob, now: string): Difference[] {
  const differences: Difference[] = [];
  const compare = (what: string, value: string | undefined, stored: string | undefined): void => {
    if (value && value !== stored && !fold(stored ?? "").includes(fold(value))) differences.push([what, value]);
  };
  for (const fact of ["title", "company", "location", "pay", "workType"] as const)
    compare(fact, job[fact], (row[fact] ??= job[fact]));
  if (job.easyApply !== undefined)
    compare("Easy Apply", String(job.easyApply), String((row.easyApply ??= job.easyApply)));
  row.hiringTeam ??= job.hiringTeam;
  for (const { name, url } of job.hiringTeam ?? [])
    if (!row.hiringTeam?.some((hirer) => hirer.url === url)) differences.push(["hiring team", `${name} ${url}`]);
  const stored = new Map(Object.entries(row.fields ?? {}));
  for (const [name, value] of Object.entries(job.fields ?? {})) {
    if (!stored.has(name)) (row.fields ??= {})[name] = value;
    else if (stored.get(name) !== value) differences.push([name, value]);
  }
  if (job.link && !isOnSite(row.id) && pageOf((row.link ??= job.link)) !== pageOf(job.link))
    differences.push(["link", job.link]);
  const { text, at = job.history?.lastSeen ?? now } = job.description ?? {};
  if (text !== undefined) compare("description", text, (row.description ??= { text, at }).text);
  return differences;
}

/** Says what was not taken. */
function merge(row: TrackedJob, job: SheetJob, now: string): string[] {
  const { status } = job;
  if (status && status !== row.status && ["discovered", "viewed"].includes(row.status)) {
    const reached = row.reached?.[status];
    // The sheet does not say when.
    if (moveJob(row, status, now) && !reached) delete row.reached?.[status];
  }
  const differences = [...mergeFacts(row, job, now), ...mergeStages(row, job)];
  const lines = (text: string): string => `\n${text.replace(/\r\n?/g, "\n")}\n`;
  const known = `${row.notes.map(({ text }) => lines(text).slice(0, -1)).join("")}\n`;
  const isKnown = ({ text, at }: SheetJob["notes"][number]): boolean =>
    at ? row.notes.some((note) => note.at === at && lines(note.text) === lines(text)) : known.includes(lines(text));
  const notes = [...job.notes, ...differences.map(([what, value]) => ({ text: `${capitalised(what)}: ${value}` }))];
  row.notes = [...row.notes, ...(row.notes.length === 0 ? notes : notes.filter((note) => !isKnown(note)))];
  const reminders = job.reminders.filter((one) => !row.reminders?.some((other) => isSameReminder(other, one)));
  if (reminders.length > 0) row.reminders = [...(row.reminders ?? []), ...reminders];
  const said = [job.stages.at(-1)?.stage, status === "discovered" ? undefined : status];
  const kept = [stageOf(row) ?? row.status, row.status];
  return [
    ...differences.map(
      ([what, value]) =>
        `the tracker has another ${what === "applied" ? "day of applying" : what}, so ${JSON.stringify(value.slice(0, 60))} was kept as a note`,
    ),
    ...said.flatMap((word, at) =>
      word && word !== kept[at] ? `it says ${word}, and the tracker's ${kept[at]} was kept` : [],
    ),
  ];
}

/** Adds the jobs to the open tracker. Nothing that it holds is replaced, and a second time changes nothing. */
function mergeJobs(
  { jobs, rowOf, now }: Rows,
  found: SheetJob[],
): Pick<JobImport, "added" | "updated" | "unchanged" | "problems"> {
  const outcome = { added: 0, updated: 0, unchanged: 0, problems: [] as Remark[] };
  const ids = idsOfRows(jobs, found);
  const nameOf = ({ title, company }: SheetJob | TrackedJob): string => keyOfAdded({ title, company });
  const matched = new Set(ids.values());
  const namesakes = new Map(
    [...jobs.values()].flatMap((job) => (job.title && !matched.has(job.id) ? [[nameOf(job), job.id]] : [])),
  );
  for (const job of found) {
    const id = ids.get(job) ?? "";
    const before = jobs.has(id) && canonicalJson(jobs.get(id));
    const row = rowOf({ id });
    const reasons: string[] = [];
    if (!before && job.history) {
      const history = Object.entries({ ...job.history, status: job.status }).filter(([, value]) => value !== undefined);
      Object.assign(row, Object.fromEntries(history));
    }
    const like = before ? undefined : job.id && job.id !== id ? job.id : namesakes.get(nameOf(job));
    if (like) reasons.push(`it is like job ${like} but not the same, so it is a job of its own, ${id}`);
    for (const reason of [...reasons, ...merge(row, job, now)]) outcome.problems.push({ line: job.line, reason });
    outcome[before ? (before === canonicalJson(row) ? "unchanged" : "updated") : "added"]++;
  }
  return outcome;
}

export async function importJobs(
  tracker: Tracker,
  path: string,
  { dateOrder, dryRun = false, ...options }: TableOptions & { dateOrder?: DateOrder; dryRun?: boolean },
): Promise<JobImport> {
  const table = await readTable(path, JOB_TABLE, options);
  const { jobs, ...read } = jobsInTable(table, dateOrder);
  const merged = dryRun ? mergeJobs(await tracker.read(), jobs) : await tracker.change((rows) => mergeJobs(rows, jobs));
  const problems = [...read.problems, ...merged.problems].sort((a, b) => a.line - b.line);
  return { ...merged, ...read, problems, aboveHeader: table.aboveHeader, sheetsNotRead: table.sheetsNotRead, dryRun };
}
