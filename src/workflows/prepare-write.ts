import { isOpen } from "../actions/action.ts";
import { prepareAction, type WriteRequest } from "../actions/prepare.ts";
import type { WriteResult } from "../actions/result.ts";
import { reviewAction } from "../actions/review.ts";
import type { Services } from "../actions/services.ts";
import { reasonOf } from "../errors.ts";
import { applicationSchema, hashOfMaterials } from "../linkedin/applying/application.ts";
import { ExternalApplication } from "../linkedin/applying/form-place.ts";
import { jobIdOf } from "../linkedin/urls.ts";
import type { Snapshot } from "../page/snapshot.ts";
import { decidingActions, isApplying, stateOf } from "../records/applications/application-state.ts";
import { cancelApplying } from "../records/applications/applications.ts";
import type { Records } from "../records/records.ts";
import { resolveJob } from "../records/tracker/job-refs.ts";
import { keepPosting, type Posting, postingOn } from "../records/tracker/postings.ts";
import { moveJob } from "../records/tracker/statuses.ts";

/** Prepares any write. With `job`, it goes into that job's timeline, which is no part of the action or its hash. */
export async function prepareWrite(
  services: Services & Records,
  { job, ...request }: WriteRequest & { job?: string },
): Promise<WriteResult> {
  const { tracker, log } = services;
  const id = job === undefined ? await jobOfAction(services, request.replaces) : await resolveJob(tracker, job);
  let posting: Posting | undefined;
  const onLastPage = (page: Snapshot): void => {
    posting = postingOn(page, request.intent.subject);
  };
  const result = await (isApplying(request) ? prepareApplication : prepareAction)(services, {
    ...request,
    onLastPage,
  }).finally(() =>
    request.dryRun ? undefined : keepPosting(tracker, posting).catch((error) => log.debug(reasonOf(error))),
  );
  const { actionId } = result;
  if (!id || !actionId) return result;
  await tracker
    .change(({ rowOf }) => {
      const row = rowOf({ id });
      row.actionIds = [...new Set([...(row.actionIds ?? []), actionId])];
    })
    // The action is stored, and must not seem to have failed.
    .catch((error) => log.warn(`It was not noted for job ${id}. ${reasonOf(error)}`));
  return result;
}

async function jobOfAction({ book, tracker }: Records, actionId: string | undefined): Promise<string | undefined> {
  if (actionId === undefined) return undefined;
  const { id } = await book.find(actionId);
  return [...(await tracker.read()).jobs.values()].find(({ actionIds }) => actionIds?.includes(id))?.id;
}

/** Prepares whichever of the two actions comes next. A job has only one that waits, so the last word counts. */
async function prepareApplication(services: Services & Records, request: WriteRequest): Promise<WriteResult> {
  const { book, tracker, log } = services;
  const { intent, dryRun } = request;
  const id = jobIdOf(intent.subject) ?? "";
  const latest = decidingActions((await book.read()).actions).get(id);
  if (latest && stateOf(latest) === "SUBMITTED")
    return {
      status: "ALREADY_DONE",
      intent,
      subject: latest.subject,
      evidence: `it is submitted (action ${latest.id})`,
    };
  // The site knows nothing of an application that was made elsewhere, such as on the company's own pages.
  const row = (await tracker.read()).jobs.get(id);
  const stage = row?.stages?.at(-1)?.stage;
  if (stage) log.warn(`You have marked this job as ${stage}. If you have applied already, this would apply again.`);
  const isFilled =
    applicationSchema.safeParse(latest?.intent.details).data?.madeFrom === hashOfMaterials(intent.details);
  if (latest && isOpen(latest) && isFilled && !dryRun && !request.replaces) return reviewAction(services, latest.id);
  try {
    const result = await prepareAction(services, request);
    if (dryRun) return result;
    await cancelApplying(services, id, result.actionId);
    if (result.status !== "ALREADY_DONE") return result;
    const { name: title, description: company } = result.subject;
    await tracker.change(({ rowOf, now }) => moveJob(rowOf({ id, title, company }), "submitted", now));
    return result;
  } catch (error) {
    if (error instanceof ExternalApplication && !dryRun) {
      await tracker.change(({ rowOf, now }) => {
        rowOf({ id, ...error.job }).application = { state: "EXTERNAL", at: now, link: error.link };
      });
    }
    throw error;
  }
}
