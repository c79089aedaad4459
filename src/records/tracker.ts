import { z } from "zod";
import type { Action } from "../actions/action.ts";
import type { ActionBook } from "../actions/book.ts";
import { jobIdOf } from "../linkedin/urls.ts";
import { type StateFolder, StoredDocument } from "../store/document.ts";
import { copyOf } from "../store/json-values.ts";
import { decidingActions, isApplying, stateOf } from "./application-state.ts";
import { type ApplicationState, JOB_STATUSES, type JobStatus, moveJob } from "./statuses.ts";

const time = z.iso.datetime();

const rowSchema = z.object({
  id: z.string(),
  title: z.string().optional(),
  company: z.string().optional(),
  location: z.string().optional(),
  status: z.enum(JOB_STATUSES),
  /** Actions up to this time have had their effect on the status. */
  statusAt: time,
  firstSeen: time,
  lastSeen: time,
  timesSeen: z.number(),
  views: z.number(),
  notes: z.array(z.string()),
  /** What became of applying, where no action tells it. */
  application: z.object({ state: z.enum(["EXTERNAL", "ABANDONED"]), at: time, link: z.string().optional() }).optional(),
});

const trackerSchema = z.object({
  version: z.literal(1),
  jobs: z.array(rowSchema),
  hidden: z.object({ companies: z.array(z.string()), titleWords: z.array(z.string()) }),
});

type TrackerData = z.infer<typeof trackerSchema>;
export type TrackedJob = z.infer<typeof rowSchema>;
export type Hidden = TrackerData["hidden"];
export type Sighting = Pick<TrackedJob, "id" | "title" | "company" | "location">;

/** The tracker while it is open. */
export interface Rows {
  jobs: Map<string, TrackedJob>;
  hidden: Hidden;
  now: string;
  /** The job's row, made if there is none. */
  rowOf: (job: Sighting) => TrackedJob;
}

/** One row for each job that was ever seen. Statuses follow the stored actions, so a crash cannot part the two. */
export class Tracker {
  private readonly document: StoredDocument<TrackerData>;
  private readonly book: ActionBook;

  constructor(folder: StateFolder, book: ActionBook) {
    const empty = (): TrackerData => ({ version: 1, jobs: [], hidden: { companies: [], titleWords: [] } });
    this.document = new StoredDocument(folder, { file: "jobs.json", schema: trackerSchema, empty });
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
  return { jobs, hidden: data.hidden, now, rowOf: (job) => rowOf(job) };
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
