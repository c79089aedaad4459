import { linesOf } from "../../page/page-text.ts";
import { partsOf } from "../../words.ts";
import type { JobList } from "../readers/job-list.ts";
import { bracketOf, workTypeOf } from "../readers/job-terms.ts";
import type { Part } from "./gap.ts";

const MAX_LABEL_LENGTH = 30;

/** The labels that a list's rows carry beside their own facts. A badge counts where at least `least` rows share it. */
export function rowLabels({ jobs, nodes = [] }: JobList, least: number): Part[] {
  const shared = (labels: string[]): string[] =>
    [...new Set(labels)].filter((label) => labels.filter((other) => other === label).length >= least);
  // A word that was learned on a job's page is a work type, and does not yet say which.
  const places = jobs.flatMap(({ location, workType }) => (workTypeOf(workType) ? [] : (bracketOf(location) ?? [])));
  const facts = jobs.flatMap(({ title, company, location, posted }) => [title, company, location, posted]);
  const badges = nodes
    .flatMap((row) => linesOf(row, (node) => node !== row && (node.role === "button" || node.copy === "spoken")))
    .flatMap(({ text }) => partsOf(text))
    .filter((text) => text.length < MAX_LABEL_LENGTH && !/\d/.test(text) && !facts.includes(text));
  return [
    { terms: ["remote", "hybrid", "onSite"], shown: [...new Set(places)] },
    { terms: jobs.some(({ easyApply }) => easyApply) ? [] : ["easyApply"], shown: shared(badges) },
  ];
}
