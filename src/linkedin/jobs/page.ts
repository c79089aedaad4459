import { extractFacts, textsOf } from "../../agent/extraction/index.ts";
import { textOf } from "../../page/page-text.ts";
import { findAll, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { partsOf } from "../../text/phrases.ts";
import { linesForModel } from "../reading/page-lines.ts";
import { type Need, type Reader, type Take, valueOn } from "../reading/reader.ts";
import { isHeading, liesAside, mainOf } from "../reading/regions.ts";
import { jobIdOf, jobUrl } from "../urls.ts";
import { foreignLanguage, knowsLanguage, knowsWord, says, type Term } from "../vocabulary/index.ts";
import { withLexicon } from "../vocabulary/lexicon.ts";
import { type JobCard, readJobCard } from "./card.ts";
import { isDescriptionHeading, jobDescription } from "./description.ts";
import { type Hirer, readHiringTeam } from "./hiring-team.ts";
import { mayBeAgeOrPay } from "./terms.ts";

export interface JobPage extends JobCard {
  hiringTeam?: Hirer[];
}

/** Whether only a learned word says that the job is closed. */
export function isClosedByLearnedWord({ closedNotice }: JobCard): boolean {
  return closedNotice !== undefined && !withLexicon({ words: [] }, () => says("jobClosed", closedNotice));
}

function readJobPage(content: PageNode, take: Take, page: Snapshot): JobPage | undefined {
  const card = readJobCard(content, take, page);
  if (!card) return undefined;
  const { facts, top, closedNotice } = card;
  const missButton = (terms: Term[], need: Need): void =>
    take.miss({ terms, need, kind: "control", among: top.buttons });
  const missLine = (term: Term, need: Need, among: string[]): void =>
    take.miss({ terms: [term], need, kind: "line", among });

  const isUntold = facts.closed === undefined && !closedNotice;
  if (isUntold) {
    missButton(["easyApply", "externalApply"], "likely");
    missLine("jobClosed", "needed", top.lines);
    missLine("applied", "likely", top.lines);
  }
  // A wrong word for "closed" shows only beside an Apply control, so that is still looked for.
  if (isUntold || (facts.closed && isClosedByLearnedWord(card)))
    missButton(["anyApply"], isUntold ? "needed" : "likely");
  const lacksSave = !card.save && (foreignLanguage(page.language) !== undefined || !facts.closed);
  if (lacksSave) missButton(["saveJob", "savedJob"], "likely");
  const headings = findAll(content, (node) => isHeading(node) && node.tag !== "h1" && !liesAside(node));
  const lacksText = valueOn(jobDescription, page) === undefined && !headings.some(isDescriptionHeading);
  const titles = headings.map((heading) => textOf(heading));
  if (lacksText) missLine("aboutJob", knowsWord("aboutJob", page.language) ? "likely" : "needed", titles);

  // Most jobs have no hiring team and no pay, so in English their words are missed only where others on the page are new too.
  const isChanged = isUntold || lacksSave || lacksText;
  const labels = [...top.lines, ...top.buttons.map((button) => textOf(button))].flatMap(partsOf);
  if (!facts.pay && (isChanged || !knowsLanguage(page.language)))
    missLine("pay", "likely", labels.filter(mayBeAgeOrPay));
  return { ...card, hiringTeam: readHiringTeam(content, headings, take, isChanged ? "likely" : "possible") };
}

/** All of a job's page but its description. */
export const jobPage: Reader<JobPage> = {
  about: "a job's page",
  region: mainOf,
  read: readJobPage,
  async byModel(model, page) {
    const { values } = await extractFacts(model, linesForModel(page), {
      description: "the job whose page this is, and none of the other jobs",
      fields: { title: "line", company: "line", location: "line" },
      needed: ["title"],
    });
    const [id, { title, company, location }] = [jobIdOf(page.url), textsOf(values)];
    if (!id || !title) return undefined;
    // Whether it is open, saved or applied to is never the model's to say.
    const known = valueOn(jobPage, page);
    const facts = { ...known?.facts, id, url: jobUrl(id), title, company, location };
    return { lines: [], buttons: [], top: { buttons: [], lines: [] }, ...known, facts };
  },
};
