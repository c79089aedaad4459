import { fold, linesOf, textOf } from "../../page/page-text.ts";
import { closest, findAll, type Snapshot } from "../../page/snapshot.ts";
import { isAside, isHeading, liesAside, mainOf, plainTitle } from "../reading/regions.ts";
import { knowsWord, says } from "../vocabulary/index.ts";

const FACTS = ["website", "industry", "size", "headquarters", "type", "founded", "specialties"] as const;

export const COMPANY_FACTS = ["overview", ...FACTS] as const;

export type CompanyFacts = { name: string; overview?: string } & { [Fact in (typeof FACTS)[number]]?: string };

/** Only a fact under its own heading is read. The top card's unlabelled lines could mean anything. */
export function readCompanyPage(page: Snapshot): CompanyFacts | undefined {
  const content = mainOf(page);
  const title = plainTitle(page);
  const headings = findAll(content, isHeading).filter((node) => textOf(node) && !liesAside(node));
  const heading = headings.find((node) => title.startsWith(fold(textOf(node))));
  if (!heading) return undefined;
  const lines = linesOf(content, (node) => isAside(node) || node.role === "button");
  const isLabel = (at: number): boolean =>
    closest(lines[at]?.node, (node) => isHeading(node) || node.tag === "dt") !== undefined;
  const facts: CompanyFacts = { name: textOf(heading) };
  const start = lines.findIndex(({ text }, at) => isLabel(at) && says("overview", text)) + 1;
  const isFact = (text: string): boolean => FACTS.some((fact) => says(fact, text));
  for (const fact of FACTS) {
    const at = lines.findIndex(
      ({ text }, index) => says(fact, text) && (isLabel(index) || (start > 0 && index >= start)),
    );
    const value = lines[at + 1]?.text;
    if (at >= 0 && value && !isLabel(at + 1) && !isFact(value)) facts[fact] = value;
  }
  const end = lines.findIndex(({ text }, at) => at >= start && (isLabel(at) || isFact(text)));
  const overview = start > 0 && end > start ? lines.slice(start, end) : [];
  return { ...facts, overview: overview.map(({ text }) => text).join("\n") || undefined };
}

/** The missing facts that the page may well have, under titles that are not known. */
export function unreadFacts(page: Snapshot, facts: CompanyFacts): (typeof COMPANY_FACTS)[number][] {
  const missing = COMPANY_FACTS.filter((fact) => !facts[fact]);
  // Every company must give its industry and its size.
  const isReworded = !facts.industry && !facts.size;
  // Nothing says where an overview ends that no fact follows.
  const hasOverview = findAll(mainOf(page), isHeading).some((heading) => says("overview", textOf(heading)));
  return missing.filter(
    (fact) => isReworded || !knowsWord(fact, page.language) || (fact === "overview" && hasOverview),
  );
}
