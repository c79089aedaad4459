import type { Snapshot } from "../../agent/snapshot.ts";
import type { Party, Scene } from "../../agent/types.ts";
import { checkStillAtJob } from "../job.ts";
import { parseJob } from "../pasted-links.ts";
import { type JobCard, readJobCard } from "../readers/job-card.ts";
import { jobIdOf, jobUrl } from "../urls.ts";

// What the tasks that start on a job's page have in common.

const cards = new WeakMap<Snapshot, JobCard | undefined>();

export function parseJobUrl(input: string): string {
  return jobUrl(parseJob(input));
}

/** The job that `url` names, once its card is there. */
export function identifyJob(page: Snapshot, url: string): Party | undefined {
  checkStillAtJob(page, jobIdOf(url) ?? "");
  const facts = readJobCard(page)?.facts;
  return facts && { name: facts.title, url, aliases: [url], description: facts.company };
}

/** The card on show, if it is the subject's. */
export function jobCardOf({ page, subject }: Pick<Scene, "page" | "subject">): JobCard | undefined {
  if (!cards.has(page)) cards.set(page, readJobCard(page));
  const card = cards.get(page);
  return card?.facts.url === subject.url ? card : undefined;
}
