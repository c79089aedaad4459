import { extractFacts, textsOf } from "../../agent/extraction/index.ts";
import { between } from "../../agent/extraction/pointers.ts";
import type { Model } from "../../model/types.ts";
import { closest, isClickable, type Snapshot } from "../../page/snapshot.ts";
import { withoutDegree } from "../people/degree.ts";
import { linesForModel, profilePath } from "../reading/page-lines.ts";
import { isHeading } from "../reading/regions.ts";
import { profileLink, profileUrl } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import type { SectionResult } from "./entry-list.ts";
import { SECTIONS, type SectionName } from "./sections.ts";
import { type CardFacts, readTopCard } from "./top-card.ts";

export async function cardByModel(model: Model, page: Snapshot): Promise<CardFacts | undefined> {
  const { values } = await extractFacts(model, linesForModel(page), {
    description: "the person whose profile this is",
    fields: { name: "line", headline: "line", location: "line" },
    needed: ["name"],
  });
  const { name, headline, location } = textsOf(values);
  const known = readTopCard(page);
  const key = profileLink(page.url)?.key;
  const url = known?.person.url ?? (key && key !== "me" ? profileUrl(key) : undefined);
  if (!name || !url) return undefined;
  // The state is never the model's to say.
  return { state: "unknown", ...known, person: { name: withoutDegree(name), url, aliases: [url] }, headline, location };
}

/** Has the model find where each of these sections lies, and then read the entries of each. */
export async function sectionsByModel(
  model: Model,
  page: Snapshot,
  names: SectionName[],
): Promise<Partial<Record<SectionName, SectionResult>>> {
  const lines = linesForModel(page, (href) => (profileLink(href)?.subpage === "" ? profilePath(href) : undefined));
  const { values, cut } = await extractFacts(model, lines, {
    description: "the lines of each of these sections of the person's profile, from below its heading to its end",
    fields: Object.fromEntries(names.map((name) => [name, "text" as const])),
  });
  const sections: Partial<Record<SectionName, SectionResult>> = {};
  for (const name of names) {
    const found = values[name];
    if (!found) continue;
    const own = between(lines, found.first, found.last);
    const isTangled = names.some((other) => other !== name && own.some((line) => line === values[other]?.first));
    if (isTangled) continue;
    const { term, marks, content } = SECTIONS[name];
    // A list's first entry can start with a heading too.
    const isTitled = says(term, found.first.text) || (!marks.details && closest(found.first.node, isHeading));
    const section = await content.byModel(model, own.slice(isTitled ? 1 : 0));
    // A control at the end of a list, such as "Show all 12", may stand for entries that are not on show.
    const after = lines[found.last.number];
    const offersMore = marks.details && (found.last.isLabel || closest(after?.node, isClickable) !== undefined);
    sections[name] = { ...section, isWhole: section.isWhole && !offersMore && !cut.includes(name) };
  }
  return sections;
}
