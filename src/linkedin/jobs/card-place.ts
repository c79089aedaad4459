import { clickOn } from "../../agent/plan.ts";
import type { Party, Place, Seen } from "../../agent/task.ts";
import type { Control, Snapshot } from "../../page/snapshot.ts";
import { parseJob } from "../pasted-links.ts";
import { valueOn } from "../reading/reader.ts";
import { jobIdOf, jobUrl } from "../urls.ts";
import type { JobCard } from "./card.ts";
import { jobPage } from "./page.ts";
import { checkStillAtJob } from "./read-job.ts";

export function parseJobUrl(input: string): string {
  return jobUrl(parseJob(input));
}

/** The job that `url` names, once its card is there. */
export function identifyJob(page: Snapshot, url: string): Party | undefined {
  checkStillAtJob(page, jobIdOf(url) ?? "");
  const facts = valueOn(jobPage, page)?.facts;
  return facts && { name: facts.title, url, aliases: [url], description: facts.company };
}

/** The card on show, if it is the subject's. */
export function jobCardOf({ page, subject }: Pick<Seen, "page" | "subject">): JobCard | undefined {
  const card = valueOn(jobPage, page);
  return card?.facts.url === subject.url ? card : undefined;
}

/** The card of the subject's job, where the only control that may be used is the one that `pick` gives. */
export function jobCard(pick: (card: JobCard) => Control | undefined): Omit<Place, "deadEnd"> {
  const find: Place["find"] = (seen) => {
    const card = jobCardOf(seen);
    const control = card && pick(card);
    return control && { text: [card.facts.title], controls: [control], form: {} };
  };
  return {
    name: "job card",
    find,
    effectOf: (control, seen) => ({ kind: find(seen)?.controls.includes(control) ? "commit" : "otherAct" }),
    recipe: (_seen, { controls }) => ({ now: controls.map(clickOn) }),
  };
}
