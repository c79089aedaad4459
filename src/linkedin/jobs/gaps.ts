import { linesOf, textOf } from "../../page/page-text.ts";
import type { PageNode } from "../../page/snapshot.ts";
import { partsOf } from "../../text/phrases.ts";
import { foreignLanguage, knowsLanguage } from "../vocabulary/index.ts";
import { formOf, type Part } from "../words/gap.ts";
import type { JobList } from "./list.ts";
import { bracketOf, MAX_PAY_LENGTH, workTypeOf } from "./terms.ts";

const FEW_ROWS = 2;
const MAX_BADGE_LENGTH = 30;

/** The texts that may be an age or pay. One of each form is enough. */
export function numberedLabels(texts: string[]): string[] {
  const numbered = texts.filter((text) => /\d/.test(text) && text.length <= MAX_PAY_LENGTH);
  return [...new Map(numbered.map((text) => [formOf(text), text])).values()];
}

/** The labels that a list's rows carry beside their own facts. In English a badge counts only where rows share it. */
export function rowLabels({ jobs, nodes = [] }: JobList, language: string): Part[] {
  const least = foreignLanguage(language) ? 1 : FEW_ROWS;
  const shared = (labels: string[]): string[] =>
    [...new Set(labels)].filter((label) => labels.filter((other) => other === label).length >= least);
  // A word that was learned on a job's page is a work type, and does not yet say which.
  const places = jobs.flatMap(({ location, workType }) => (workTypeOf(workType) ? [] : (bracketOf(location) ?? [])));
  const facts = jobs.flatMap(({ title, company, location, posted, pay }) => [title, company, location, posted, pay]);
  const labelsIn = (row: PageNode): string[] =>
    linesOf(row, (node) => node !== row && (node.role === "button" || node.copy === "spoken"))
      .flatMap(({ text }) => partsOf(text))
      .filter((text) => !facts.includes(text));
  const rows = nodes.map((row) => ({ text: textOf(row), labels: labelsIn(row) }));
  const labels = rows.flatMap((row) => row.labels);
  const badges = labels.filter((text) => text.length < MAX_BADGE_LENGTH && !/\d/.test(text));
  // Many rows have neither an age nor pay, and have other numbers. So in a known language something else must be amiss too.
  const undated = rows.filter(({ text }) => !jobs.some(({ posted }) => posted && text.includes(posted)));
  const lacksAges = undated.length >= FEW_ROWS && undated.every((row) => numberedLabels(row.labels).length > 0);
  const isChanged = !knowsLanguage(language) || lacksAges || places.length >= FEW_ROWS;
  return [
    { terms: ["remote", "hybrid", "onSite"], shown: [...new Set(places)] },
    { terms: jobs.some(({ easyApply }) => easyApply) ? [] : ["easyApply"], shown: shared(badges) },
    { terms: isChanged ? ["age", "pay"] : [], shown: numberedLabels(labels) },
  ];
}
