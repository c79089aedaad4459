import { extractFacts, textsOf } from "../../agent/extraction/index.ts";
import { fold, type Line, linesOf, textOf } from "../../page/page-text.ts";
import { closest, findAll, isControl } from "../../page/snapshot.ts";
import { linesForModel } from "../reading/page-lines.ts";
import type { Reader } from "../reading/reader.ts";
import { isAside, isHeading, liesAside, mainOf, plainTitle } from "../reading/regions.ts";
import { knowsWord, says } from "../vocabulary/index.ts";

const FACTS = ["website", "industry", "size", "headquarters", "type", "founded", "specialties"] as const;
const MAX_TITLE_LENGTH = 40;

type Fact = (typeof FACTS)[number] | "overview";
export type CompanyFacts = { name: string } & Partial<Record<Fact, string>>;

const isTitle = (line: Line | undefined): boolean =>
  closest(line?.node, (node) => isHeading(node) || node.tag === "dt") !== undefined;
const namesFact = ({ text }: Line): boolean => FACTS.some((fact) => says(fact, text));

/** Only a fact under its own title is read. The top card's unlabelled lines could mean anything. */
export const companyPage: Reader<CompanyFacts> = {
  about: "the company's About page",
  region: mainOf,
  read(region, take, page) {
    const headings = findAll(region, isHeading).filter((node) => textOf(node) && !liesAside(node));
    const name = take.text(headings.find((node) => plainTitle(page).startsWith(fold(textOf(node)))));
    if (!name) return undefined;
    take.names(name);
    const facts: CompanyFacts = { name };
    const lines = linesOf(region, (node) => isAside(node) || node.role === "button");
    const start = lines.findIndex((line) => isTitle(line) && says("overview", line.text)) + 1;
    for (const fact of FACTS) {
      // The new layout draws a fact's title as a plain line.
      const at = lines.findIndex(
        (line, index) => says(fact, line.text) && (isTitle(line) || (start > 0 && index >= start)),
      );
      const value = at < 0 ? undefined : lines[at + 1];
      if (!value || isTitle(value) || namesFact(value)) continue;
      take.skip(lines[at], "furniture");
      facts[fact] = take.text(value);
    }
    // Nothing says where an overview ends that no fact follows.
    const end = lines.findIndex((line, at) => at >= start && (isTitle(line) || namesFact(line)));
    facts.overview = take.passage(start > 0 && end > start ? lines.slice(start, end) : []);

    // Every company must give its industry and its size, so a page that has neither is in other words.
    const isReworded = !facts.industry && !facts.size;
    const hasTerms = lines.some(({ node }) => closest(node, ({ tag }) => tag === "dt"));
    const among = lines.filter(
      (line) => isTitle(line) || (!hasTerms && line.text.length < MAX_TITLE_LENGTH && !closest(line.node, isControl)),
    );
    for (const fact of (["overview", ...FACTS] as const).filter((each) => !facts[each])) {
      const isUnread = isReworded || !knowsWord(fact, page.language) || (fact === "overview" && start > 0);
      if (isUnread) take.notRead(fact);
      const isUsual = ["overview", "industry", "size"].includes(fact);
      take.miss({ terms: [fact], need: isUnread ? "needed" : isUsual ? "likely" : "possible", kind: "line", among });
    }
    return facts;
  },
  async byModel(model, page) {
    const { values, cut } = await extractFacts(model, linesForModel(page), {
      description: "the company whose page this is, and none of the other companies",
      fields: {
        name: "line",
        overview: "text",
        website: "line",
        industry: "line",
        size: "line",
        headquarters: "line",
        type: "line",
        founded: "line",
        specialties: "line",
      },
      needed: ["name", "industry", "size"],
    });
    const { name, overview, ...facts } = textsOf(values);
    return name ? { name, ...facts, overview: cut.length > 0 ? undefined : overview } : undefined;
  },
};
