import { fold } from "../../page/page-text.ts";
import { DAY_MS, dayOf } from "../../system/local-time.ts";
import { type Likeness, matchRows } from "../likeness.ts";
import { idForAdded, mayBeSamePlace, pageOf } from "../tracker/job-refs.ts";
import { isOnSite, type StageEntry, type TrackedJob, urlOf } from "../tracker/job-row.ts";
import type { SheetJob } from "./job-cells.ts";
import { progressIn } from "./job-progress.ts";

// Which tracked job each row of a sheet stands for. No two rows stand for one job.

const MAX_LIKE_JOBS = 20;
/** Two days for applying to one posting that are this close are one application, remembered differently. */
const SLIP_DAYS = 14;
/** The note that an import makes of the employer's own number for a job. */
const REFERENCE = /^(job )?(id|ref|reference|req|requisition)\W*(id|no|number)?\W*: (?=.)/i;

/** What a row and a tracked job are compared by. What is not known is empty. */
interface Facts {
  id: string;
  title: string;
  company: string;
  page: string;
  place: string;
  /** The days of its applications. */
  applied: string[];
  last?: StageEntry;
  reference: string;
  /** With the own columns, and without those that only name a stage, which any job may come to have. */
  notes: string[];
}

/** What two must share, the surest first. Where several jobs do, only the first two lists may take any of them. */
const SHARED_FACTS: Exclude<keyof Facts, "id" | "last">[][] = [
  ["title", "company", "page", "place", "applied", "notes"],
  ["title", "company", "page", "place", "applied", "reference"],
  ["title", "company", "page"],
  ["title", "company", "applied"],
  ["title", "company", "place"],
  ["title", "company"],
  ["page"],
];
const SURE_LIKENESSES = 2;

function factsOf(
  { id = "", title, company, location, stages = [], notes, fields = {} }: SheetJob | TrackedJob,
  link: string | undefined,
): Facts {
  // Earlier releases kept own columns as notes of this form.
  const texts = [...notes.map(({ text }) => text), ...Object.entries(fields).map((field) => field.join(": "))];
  return {
    id,
    title: fold(title ?? ""),
    company: fold(company ?? ""),
    page: link ? pageOf(link) : "",
    place: fold(location ?? ""),
    applied: stages.flatMap(({ stage, at }) => (stage === "applied" && at ? dayOf(at) : [])),
    last: stages.at(-1),
    reference: texts.find((text) => REFERENCE.test(text))?.replace(REFERENCE, "") ?? "",
    notes: texts.filter((text) => !progressIn(text.slice(text.indexOf(":") + 1))).sort(),
  };
}

function isOver({ last }: Facts): boolean {
  return last?.stage === "rejected" || last?.stage === "withdrawn";
}

function isOtherApplication(row: Facts, job: Facts, slipDays: number): boolean {
  const day = row.applied.at(-1);
  if (!day || row.applied.some((one) => job.applied.includes(one))) return false;
  const isNear = (other: string): boolean => Math.abs(Date.parse(day) - Date.parse(other)) <= slipDays * DAY_MS;
  if (job.applied.length > 0 && !job.applied.some(isNear)) return true;
  // An old sheet can say "interviewing" of a job that is over, but not with a day that is new.
  return isOver(job) && (job.last?.at ? dayOf(job.last.at) < day : !isOver(row));
}

function agree(row: Facts, job: Facts): boolean {
  const isSame = (key: "title" | "company" | "page" | "reference"): boolean =>
    !row[key] || !job[key] || row[key] === job[key];
  return (
    isSame("title") &&
    isSame("company") &&
    isSame("page") &&
    isSame("reference") &&
    mayBeSamePlace(row.place, job.place) &&
    !isOtherApplication(row, job, 0)
  );
}

const LIKENESSES = SHARED_FACTS.map(
  (shared, rank): Likeness<Facts> => ({
    shared: (facts) => shared.some((fact) => facts[fact].length > 0) && shared.map((fact) => facts[fact]),
    pick(row, candidates, count) {
      const score = ({ notes, last }: Facts): number =>
        2 * row.notes.filter((note) => notes.includes(note)).length + Number(last?.stage === row.last?.stage);
      const [best, rival] = candidates.filter((job) => agree(row, job)).sort((a, b) => score(b) - score(a));
      if (!best || (rank >= SURE_LIKENESSES && rival && score(rival) === score(best))) return undefined;
      // The job with this row's notes may be among those that were not looked at.
      const isDoubtful = count > MAX_LIKE_JOBS && row.notes.length > 0 && best.notes.length > 0 && score(best) < 2;
      return isDoubtful ? undefined : best;
    },
  }),
);

/** A job that was made from a row has an id that follows from all of that row, and so is found again at once. */
function keysOf(rows: SheetJob[]): Map<SheetJob, string> {
  const counts = new Map<string, number>();
  return new Map(
    rows.map((row) => {
      const key = JSON.stringify({ ...row, line: undefined });
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [row, `${counts.get(key)} ${key}`];
    }),
  );
}

/** The id of each row's job, which is a new one where the tracker has none for it. */
export function idsOfRows(jobs: Map<string, TrackedJob>, rows: SheetJob[]): Map<SheetJob, string> {
  const [ids, taken, keys] = [new Map<SheetJob, string>(), new Set<string>(), keysOf(rows)];
  const give = (row: SheetJob, id: string): void => {
    ids.set(row, id);
    taken.add(id);
  };
  const open = (): SheetJob[] => rows.filter((row) => !ids.has(row));
  for (const row of rows) {
    const id = idForAdded(keys.get(row) ?? "", () => false);
    if (jobs.has(id) && !taken.has(id)) give(row, id);
  }
  const said = new Map(open().map((row) => [row, factsOf(row, row.link)]));
  for (const slipDays of [0, SLIP_DAYS]) {
    for (const [row, facts] of said) {
      if (!row.id || ids.has(row) || taken.has(row.id)) continue;
      const job = jobs.get(row.id);
      const known = job && factsOf(job, urlOf(job));
      // The site's id is the posting, whatever a sheet calls it. Two homes may have given one added id to two jobs.
      const isSameJob =
        !known ||
        row.history?.firstSeen === job?.firstSeen ||
        (isOnSite(row.id) ? !isOtherApplication(facts, known, slipDays) : agree(facts, known));
      if (isSameJob) give(row, row.id);
    }
  }
  const others = open().length === 0 ? [] : [...jobs.values()].filter(({ id }) => !taken.has(id));
  const unmatched = [...said].filter(([row]) => !ids.has(row));
  const tracked = others.map((job) => factsOf(job, urlOf(job)));
  const matches = matchRows(
    unmatched.map(([, facts]) => facts),
    tracked,
    LIKENESSES,
    MAX_LIKE_JOBS,
  );
  for (const [row, facts] of unmatched) {
    const job = matches.get(facts);
    if (job) give(row, job.id);
  }
  for (const row of open())
    give(
      row,
      idForAdded(keys.get(row) ?? "", (id) => jobs.has(id) || taken.has(id)),
    );
  return ids;
}
