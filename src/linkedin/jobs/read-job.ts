import { extractFacts } from "../../agent/extraction/index.ts";
import { AppError } from "../../errors.ts";
import type { Model } from "../../model/types.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import type { Log } from "../../system/log.ts";
import { say, step } from "../../text/advice.ts";
import { linesForModel } from "../reading/page-lines.ts";
import { askModel, type ReadContext, readPage } from "../reading/read-page.ts";
import { runReader, valueOn } from "../reading/reader.ts";
import { jobIdOf, jobUrl } from "../urls.ts";
import { JOB_KINDS, type JobCard, type JobFacts } from "./card.ts";
import { jobDescription } from "./description.ts";
import type { Hirer } from "./hiring-team.ts";
import { isClosedByLearnedWord, jobPage } from "./page.ts";

export interface Job extends JobFacts {
  description?: string;
  /** Left out where the page shows none. */
  hiringTeam?: Hirer[];
  incompleteSections: "description"[];
  /** The facts that were not found, though every job has them or the page may give them in unknown words. */
  notRead?: string[];
}

const FACTS_OF_EVERY_JOB = ["company", "location", "closed"] as const;

async function descriptionByModel(model: Model, page: Snapshot): Promise<{ text?: string; isCut: boolean }> {
  const { values, cut } = await extractFacts(model, linesForModel(page), {
    description:
      "all of this job's description, from below its heading to its end, without other jobs or the site's notes",
    fields: { description: "text" },
  });
  return { text: values.description?.text, isCut: cut.length > 0 };
}

/** The site leads the link of a job that has gone to some other page. */
export function checkStillAtJob(page: Snapshot, id: string): void {
  if (jobIdOf(page.url) === id) return;
  throw new AppError(
    "NOT_FOUND",
    `Job ${id} leads to another page, so it is gone.`,
    "Check the link in your own browser.",
  );
}

function warnOfClosedNotice(card: JobCard, log: Log): void {
  const notice = JSON.stringify(card.closedNotice);
  if (card.closedNotice && !card.facts.closed)
    log.warn(`Whether the job is closed is not known: its page says ${notice}, and has an Apply button.`);
  if (isClosedByLearnedWord(card))
    log.warn([
      `Only a learned word, ${notice}, says that the job is closed.`,
      say`If that is wrong, see ${step("words remove")}.`,
    ]);
}

export async function readJob(context: ReadContext, id: string): Promise<Job> {
  const { viewer, log } = context;
  log.progress("Reading the job");
  await viewer.open(jobUrl(id));
  const { value: card } = await readPage(context, {
    ...jobPage,
    region(page) {
      checkStillAtJob(page, id);
      return jobPage.region(page);
    },
  });
  warnOfClosedNotice(card, log);
  const descriptionOn = (page: Snapshot): string | undefined => valueOn(jobDescription, page);
  const early = descriptionOn(await viewer.look());
  if (early === undefined) await viewer.scrollToEnd();
  const known = early ?? (await viewer.until(descriptionOn, viewer.timeoutMs));
  const pointed =
    known === undefined || context.mode === "model"
      ? await askModel(context, async (model) => descriptionByModel(model, await viewer.settled()))
      : undefined;
  const description = pointed ? pointed.text : known;
  // The hiring team arrives with the description.
  const late = runReader(jobPage, await viewer.look());
  const kinds = JOB_KINDS.filter((kind) => !late.value || late.notRead.includes(kind));
  const notRead = [...FACTS_OF_EVERY_JOB, ...kinds].filter((fact) => card.facts[fact] === undefined);
  return {
    ...card.facts,
    description,
    hiringTeam: late.value?.hiringTeam,
    incompleteSections: description === undefined || pointed?.isCut ? ["description"] : [],
    notRead: notRead.length > 0 ? notRead : undefined,
  };
}
