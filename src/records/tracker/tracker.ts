import * as z from "zod";
import type { Action } from "../../actions/action.ts";
import type { ActionBook } from "../../actions/book.ts";
import { jobIdOf } from "../../linkedin/urls.ts";
import { type StateFolder, StoredDocument } from "../../store/document.ts";
import { decidingActions, isApplying, stateOf } from "../applications/application-state.ts";
import { firstRowSchema, rowSchema, type TrackedJob, upgradeRow } from "./job-row.ts";
import { type ApplicationState, type JobStatus, moveJob } from "./statuses.ts";

const trackerSchema = z.object({
  version: z.literal(3),
  jobs: z.array(rowSchema),
  hidden: z.object({ companies: z.array(z.string()), titleWords: z.array(z.string()) }),
});

type TrackerData = z.infer<typeof trackerSchema>;

export type Hidden = TrackerData["hidden"];
export type Sighting = Pick<TrackedJob, "id" | "title" | "company" | "location">;

const firstTrackerSchema = trackerSchema.extend({ version: z.literal(1), jobs: z.array(firstRowSchema) });

/** An earlier release would drop what it does not know of a row, so each addition has a format that it refuses. */
function upgrade(data: unknown): unknown {
  // Format 3 only adds to a row: the terms, the hiring team, the user's own columns and the stage `accepted`.
  if (typeof data === "object" && data && "version" in data && data.version === 2) return { ...data, version: 3 };
  if (!z.validate(firstTrackerSchema, data)) return data;
  const first = data as z.infer<typeof firstTrackerSchema>;
  return { ...first, version: 3, jobs: first.jobs.map(upgradeRow) };
}

/** The tracker while it is open. */
export interface Rows {
  jobs: Map<string, TrackedJob>;
  hidden: Hidden;
  now: string;
  /** The job's row, made if there is none. */
  rowOf: (job: Sighting) => TrackedJob;
  remove: (id: string) => void;
}

/** One row for each job that was ever seen. Statuses follow the stored actions, so a crash cannot part the two. */
export class Tracker {
  private readonly document: StoredDocument<TrackerData>;
  private readonly book: ActionBook;

  constructor(folder: StateFolder, book: ActionBook) {
    const empty = (): TrackerData => ({ version: 3, jobs: [], hidden: { companies: [], titleWords: [] } });
    this.document = new StoredDocument(folder, { file: "jobs.json", schema: trackerSchema, empty, upgrade });
    this.book = book;
  }

  async read(): Promise<Rows> {
    return open(copyOf(await this.document.read()), (await this.book.read()).actions);
  }

  async change<T>(change: (rows: Rows) => T): Promise<T> {
    const { actions } = await this.book.read();
    return this.document.update((data) => change(open(data, actions)));
  }
}

/** A deep copy that shares its texts. `structuredClone` copies them too, which doubles a large tracker with each read. */
function copyOf<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy: T = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}

function open(data: TrackerData, actions: Action[]): Rows {
  const jobs = new Map(data.jobs.map((job) => [job.id, job]));
  const now = new Date().toISOString();
  const rowOf = ({ id, title, company, location }: Sighting, at = now): TrackedJob => {
    let row = jobs.get(id);
    if (!row) {
      row = { id, status: "discovered", statusAt: at, firstSeen: at, lastSeen: at, timesSeen: 0, views: 0, notes: [] };
      jobs.set(id, row);
      data.jobs.push(row);
    }
    return Object.assign(row, {
      title: title ?? row.title,
      company: company ?? row.company,
      location: location ?? row.location,
    });
  };
  const saving = actions.filter((action) => action.subject.url.includes("/jobs/view/") && !isApplying(action));
  const about = [...saving, ...decidingActions(actions).values()];
  for (const action of about.sort((a, b) => a.updatedAt.localeCompare(b.updatedAt))) {
    const { subject, createdAt, updatedAt } = action;
    const id = jobIdOf(subject.url) ?? "";
    const row = jobs.get(id) ?? rowOf({ id }, createdAt);
    row.title ??= subject.name;
    row.company ??= subject.description;
    const isNews =
      row.status === "discovered" ||
      updatedAt >= row.statusAt ||
      (isApplying(action) && stateOf(action) === "SUBMITTED");
    for (const status of isNews ? statusesAfter(action, row.status) : []) moveJob(row, status, updatedAt);
  }
  const remove = (id: string): void => {
    jobs.delete(id);
    data.jobs = [...jobs.values()];
  };
  return { jobs, hidden: data.hidden, now, rowOf: (job) => rowOf(job), remove };
}

const READY: JobStatus[] = ["preparing", "ready_to_submit"];

const WHEN_APPLYING: Record<ApplicationState, JobStatus[]> = {
  DISCOVERED: [],
  EXTERNAL: [],
  PREPARING: ["preparing"],
  NEEDS_USER_INPUT: ["preparing"],
  READY_TO_SUBMIT: READY,
  CONFIRMED: READY,
  SUBMITTING: READY,
  SUBMISSION_UNCERTAIN: READY,
  SUBMITTED: ["submitted"],
  FAILED: ["preparing", "failed"],
  ABANDONED: ["considering"],
};

/** The statuses through which an action takes its job. */
function statusesAfter(action: Action, current: JobStatus): JobStatus[] {
  if (isApplying(action)) return WHEN_APPLYING[stateOf(action)];
  if (action.status !== "COMPLETED") return [];
  if (action.intent.verb === "save") return ["saved"];
  return current === "saved" || current === "discovered" ? ["viewed"] : [];
}
