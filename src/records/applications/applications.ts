import { type Action, isOpen } from "../../actions/action.ts";
import { resultOf } from "../../actions/result.ts";
import type { Question } from "../../agent/form.ts";
import { AppError } from "../../errors.ts";
import { type Application, applicationSchema } from "../../linkedin/applying/application.ts";
import { jobUrl } from "../../linkedin/urls.ts";
import { say, step } from "../../text/advice.ts";
import type { Records } from "../records.ts";
import { type TrackedJob, urlOf } from "../tracker/job-row.ts";
import { type ApplicationState, moveJob } from "../tracker/statuses.ts";
import { decidingActions, isApplying, mayBeSent, stateOf } from "./application-state.ts";

export interface ApplicationSummary {
  jobId: string;
  url: string;
  title?: string;
  company?: string;
  state: ApplicationState;
  updatedAt: string;
  /** The action that the state comes from. */
  actionId?: string;
}

export interface ApplicationRecord
  extends ApplicationSummary,
    Partial<Pick<Application, "fields" | "cvFile" | "coverLetterFile" | "alsoShown">> {
  readyToSubmit: boolean;
  submittedAt?: string;
  questions?: Question[];
  applyUrl?: string;
  reason?: AppError;
}

/** What no action can tell is noted in the tracker: that the site shows it as applied to, is external, or was given up. */
function recordOf(job: TrackedJob, deciding: Action | undefined): ApplicationRecord {
  const { id: jobId, title, company, application: note } = job;
  const isBeyondNotes = deciding && mayBeSent(stateOf(deciding));
  const noted =
    job.status === "submitted"
      ? { state: "SUBMITTED" as const, at: job.statusAt }
      : note && note.at >= (deciding?.createdAt ?? "")
        ? note
        : undefined;
  const action = isBeyondNotes || !noted ? deciding : undefined;
  const state = action ? stateOf(action) : (noted?.state ?? "DISCOVERED");
  const form = action?.intent.verb === "submit" ? action : undefined;
  const isOurs = state !== "SUBMITTED" || form?.status === "COMPLETED";
  const { fields, cvFile, coverLetterFile, alsoShown } =
    (isOurs && applicationSchema.safeParse(form?.intent.details).data) || {};
  return {
    jobId,
    url: urlOf(job) ?? "",
    title,
    company,
    state,
    updatedAt: action?.updatedAt ?? noted?.at ?? job.firstSeen,
    actionId: action?.id,
    readyToSubmit: state === "READY_TO_SUBMIT" || state === "CONFIRMED",
    submittedAt: state === "SUBMITTED" ? action?.marker?.at : undefined,
    fields,
    cvFile,
    coverLetterFile,
    alsoShown,
    questions: action?.questions,
    applyUrl: state === "EXTERNAL" ? note?.link : undefined,
    reason: action && resultOf(action).error,
  };
}

/** The latest first. Jobs that were only seen are left out, unless they are what is asked for. */
export async function listApplications(
  { book, tracker }: Records,
  wanted: ApplicationState | undefined,
): Promise<ApplicationSummary[]> {
  const deciding = decidingActions((await book.read()).actions);
  return [...(await tracker.read()).jobs.values()]
    .map((job) => recordOf(job, deciding.get(job.id)))
    .filter(({ state }) => (wanted ? state === wanted : state !== "DISCOVERED"))
    .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt))
    .map(({ jobId, url, title, company, state, updatedAt, actionId }) => ({
      jobId,
      url,
      title,
      company,
      state,
      updatedAt,
      actionId,
    }));
}

export async function findApplication({ book, tracker }: Records, id: string): Promise<ApplicationRecord> {
  const job = (await tracker.read()).jobs.get(id);
  if (job) return recordOf(job, decidingActions((await book.read()).actions).get(id));
  throw new AppError(
    "NOT_FOUND",
    `There is no application for job ${id}.`,
    say`Start one with ${step("jobs apply", id)}.`,
  );
}

/** Cancels what waits for the job, except the action `kept`. */
export function cancelApplying({ book }: Records, id: string, kept?: string): Promise<void> {
  return book.change(({ actions, move }) => {
    const waiting = actions.filter(
      (action) => isApplying(action) && isOpen(action) && action.subject.url === jobUrl(id),
    );
    for (const action of waiting) if (action.id !== kept) move(action, "CANCELLED");
  });
}

export async function abandonApplication(services: Records, id: string): Promise<ApplicationRecord> {
  const checkState = async (): Promise<void> => {
    const { state, actionId } = await findApplication(services, id);
    if (!mayBeSent(state)) return;
    throw new AppError(
      "WRONG_STATE",
      `The application for job ${id} is ${state}, so it cannot be abandoned.`,
      state === "SUBMITTED"
        ? "A submitted application is final."
        : say`Settle it: ${step("actions check", actionId ?? "<id>")}.`,
    );
  };
  await checkState();
  await cancelApplying(services, id);
  await checkState();
  await services.tracker.change(({ rowOf, now }) => {
    const row = Object.assign(rowOf({ id }), { application: { state: "ABANDONED" as const, at: now } });
    if (["preparing", "ready_to_submit", "failed"].includes(row.status)) moveJob(row, "considering", now);
  });
  return findApplication(services, id);
}
