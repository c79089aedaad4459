import { extractFacts, textsOf } from "../../agent/extraction/index.ts";
import { AppError } from "../../errors.ts";
import type { Model } from "../../model/types.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import { linesForModel } from "../reading/page-lines.ts";
import { askModel, type ReadContext } from "../reading/read-page.ts";
import { readPage } from "../reading/structure-or-model.ts";
import { jobIdOf, jobUrl } from "../urls.ts";
import { JOB_KINDS, type JobFacts, readJobCard, readJobDescription } from "./card.ts";
import { type Hirer, readHiringTeam } from "./hiring-team.ts";

export interface Job extends JobFacts {
  description?: string;
  /** Left out where the page shows none. */
  hiringTeam?: Hirer[];
  incompleteSections: "description"[];
  /** The facts that were not found, though every job has them or the page may give them in unknown words. */
  notRead?: string[];
}

const FACTS_OF_EVERY_JOB = ["company", "location", "closed"] as const;

type Card = Omit<Job, "incompleteSections">;

async function cardByModel(model: Model, page: Snapshot): Promise<Card | undefined> {
  const { values } = await extractFacts(model, linesForModel(page), {
    description: "the job whose page this is, and none of the other jobs",
    fields: { title: "line", company: "line", location: "line" },
    needed: ["title"],
  });
  const [id, { title, company, location }] = [jobIdOf(page.url), textsOf(values)];
  if (!id || !title) return undefined;
  // Whether it is open, saved or applied to is never the model's to say.
  return { ...readJobCard(page)?.facts, id, url: jobUrl(id), title, company, location };
}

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

export async function readJob(context: ReadContext, id: string): Promise<Job> {
  const { viewer, log } = context;
  log.progress("Reading the job");
  await viewer.open(jobUrl(id));
  const card = await readPage<Card>(context, "The job", {
    structural(page) {
      checkStillAtJob(page, id);
      return readJobCard(page)?.facts;
    },
    byModel: cardByModel,
  });
  const early = readJobDescription(await viewer.look());
  if (early === undefined) await viewer.scrollToEnd();
  const known = early ?? (await viewer.until(readJobDescription, viewer.timeoutMs));
  const pointed =
    known === undefined || context.mode === "model"
      ? await askModel(context, async (model) => descriptionByModel(model, await viewer.settled()))
      : undefined;
  const description = pointed ? pointed.text : known;
  const page = await viewer.look();
  const expected = [...FACTS_OF_EVERY_JOB, ...(readJobCard(page)?.unreadKinds ?? JOB_KINDS)];
  const notRead = expected.filter((fact) => card[fact] === undefined);
  return {
    ...card,
    description,
    hiringTeam: readHiringTeam(page),
    incompleteSections: description === undefined || pointed?.isCut ? ["description"] : [],
    notRead: notRead.length > 0 ? notRead : undefined,
  };
}
