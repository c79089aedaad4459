export const JOB_STATUSES = [
  "discovered",
  "viewed",
  "considering",
  "saved",
  "rejected",
  "preparing",
  "ready_to_submit",
  "submitted",
  "failed",
] as const;
export type JobStatus = (typeof JOB_STATUSES)[number];

/** The statuses that the user sets. The rest follow from what happens. */
export const MARKS = ["viewed", "considering", "rejected"] as const satisfies JobStatus[];
export type Mark = (typeof MARKS)[number];

/** Where an application stands, by the user's word. In the order in which they can follow each other. */
export const STAGES = ["applied", "interviewing", "offer", "accepted", "rejected", "withdrawn"] as const;
export type Stage = (typeof STAGES)[number];

export function isStage(word: string): word is Stage {
  return STAGES.some((stage) => stage === word);
}

/** Where a job stands, in the one word that people read and filter by. The status `rejected` is `passed` here. */
export const STATUS_WORDS = [
  "discovered",
  "viewed",
  "considering",
  "saved",
  "passed",
  "preparing",
  "ready_to_submit",
  "failed",
  ...STAGES,
] as const;
export type StatusWord = (typeof STATUS_WORDS)[number];

/** The stage if there is one, and else the status. For a stored row, see `statusWordOf`. */
export function statusWord({ status, stage }: { status: JobStatus; stage?: Stage }): StatusWord {
  return stage ?? (status === "submitted" ? "applied" : status === "rejected" ? "passed" : status);
}

/** What the tracker's list can be sorted by, beside the user's own columns. */
export const SORT_KEYS = [
  "seen",
  "added",
  "applied",
  "status",
  "title",
  "company",
  "location",
  "pay",
  "reminder",
] as const;

const UNDECIDED: JobStatus[] = [...MARKS, "saved", "preparing", "submitted"];

const NEXT: Record<JobStatus, JobStatus[]> = {
  discovered: UNDECIDED,
  viewed: UNDECIDED,
  considering: UNDECIDED,
  saved: UNDECIDED,
  rejected: UNDECIDED,
  preparing: ["considering", "rejected", "ready_to_submit", "submitted", "failed"],
  ready_to_submit: ["considering", "rejected", "preparing", "submitted", "failed"],
  failed: ["considering", "rejected", "preparing", "ready_to_submit", "submitted"],
  submitted: [],
};

/** The only way in which a job's status moves on. Says whether it now has `status`. */
export function moveJob(
  job: { status: JobStatus; statusAt: string; reached?: Partial<Record<JobStatus, string>> },
  status: JobStatus,
  at: string,
): boolean {
  if (job.status !== status && !NEXT[job.status].includes(status)) return false;
  Object.assign(job, { status, statusAt: at, reached: { [status]: at, ...job.reached } });
  return true;
}

export const APPLICATION_STATES = [
  "DISCOVERED",
  "PREPARING",
  "NEEDS_USER_INPUT",
  "READY_TO_SUBMIT",
  "CONFIRMED",
  "SUBMITTING",
  "SUBMITTED",
  "FAILED",
  "SUBMISSION_UNCERTAIN",
  "EXTERNAL",
  "ABANDONED",
] as const;
export type ApplicationState = (typeof APPLICATION_STATES)[number];

/** For each kind of follow-up, the command that would show an answer, and its flags. */
export const LOOKS_FOR_ANSWER = {
  invitation: ["profile", "--brief"],
  message: ["thread"],
  application: ["jobs show"],
} as const;
