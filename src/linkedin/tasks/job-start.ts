import type { Snapshot } from "../../agent/snapshot.ts";
import type { Party, Scene } from "../../agent/types.ts";
import { AppError } from "../../errors.ts";
import { checkStillAtJob } from "../job.ts";
import { parseJob } from "../pasted-links.ts";
import { type JobCard, readJobCard } from "../readers/job-card.ts";
import { jobIdOf, jobUrl } from "../urls.ts";
import { foreignLanguage } from "../vocabulary/index.ts";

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

/** For a control that must be known by its words, because a wrong guess would do something else. */
export function unreadControl(what: string, { page }: Pick<Scene, "page">): AppError {
  const language = foreignLanguage(page.language);
  return language
    ? new AppError(
        "NO_PLAN",
        `The account's language is ${language}, in which this version does not know the ${what}. Nothing was sent.`,
        "Do it by hand, or set LinkedIn's language to English.",
      )
    : new AppError(
        "LINKEDIN_CHANGED",
        `The page has no ${what} that this version knows. Nothing was sent.`,
        "Do it by hand, and report this with the output of --verbose.",
      );
}
