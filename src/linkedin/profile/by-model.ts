import { extractFacts, extractRows, type Rows, textsOf, type Values } from "../../agent/extraction/index.ts";
import { type PageLine, passageOf } from "../../agent/extraction/lines.ts";
import { between, type Found } from "../../agent/extraction/pointers.ts";
import type { Model } from "../../model/types.ts";
import { closest, isClickable, type Snapshot } from "../../page/snapshot.ts";
import { partsOf } from "../../text/phrases.ts";
import type { SectionName } from "../attributes.ts";
import { linesForModel, profilePath } from "../reading/page-lines.ts";
import { isHeading } from "../reading/regions.ts";
import { profileLink } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { isLengthOfTime } from "./entries.ts";
import { employer } from "./history.ts";
import type { Section } from "./sections.ts";

/** Whether the model has taken only a part of a line, as "Acme" of "Acme · Full-time", and given the rest no place. */
function leavesPartOut(row: Values<string>): boolean {
  const facts = Object.values(row).filter((found) => found !== undefined);
  return facts.some(({ first }) => {
    const taken = facts.filter((fact) => fact.first === first).map(({ text }) => text);
    const isTaken = (part: string): boolean => taken.some((text) => text.includes(part) || part.includes(text));
    return partsOf(first.text).some((part) => !isTaken(part) && !isLengthOfTime(part));
  });
}

/** A list is whole only if each of its lines has found a place. */
function isUnderstood({ rows, isWhole, left }: Rows<string>): boolean {
  const isSpare = ({ text, isLabel }: PageLine): boolean => isLabel || text.split(" · ").some(isLengthOfTime);
  return isWhole && rows.length > 0 && left.every(isSpare);
}

/** A model may leave out the length of time after a role's dates, which the reader by structure keeps. */
function withLength(dates: Found | undefined): string | undefined {
  const [range, length = ""] = partsOf(dates?.first.text ?? "");
  return range === dates?.text && isLengthOfTime(length) ? dates?.first.text : dates?.text;
}

const listed = <T>(values: T[]): T[] | undefined => (values.length > 0 ? values : undefined);

const READERS: Record<SectionName, (model: Model, lines: PageLine[]) => Promise<Section>> = {
  async about(_model, lines) {
    const about = passageOf(lines);
    return { about, isWhole: about !== undefined };
  },
  async experience(model, lines) {
    const found = await extractRows(model, lines, {
      description: "each role in this list of work experience. Several roles can stand under one company's line",
      fields: {
        title: "line",
        company: "shared",
        employmentType: "shared",
        dates: "line",
        location: "shared",
        description: "text",
      },
    });
    const roles = found.rows.map((row) => {
      const { title = "", company, employmentType, ...rest } = textsOf(row);
      const both = employer(company);
      const type = employmentType?.split(" · ").find((part) => part !== both.company && !isLengthOfTime(part));
      return {
        title,
        company: both.company,
        employmentType: both.employmentType ?? type,
        ...rest,
        dates: withLength(row.dates),
      };
    });
    return { experience: listed(roles), isWhole: isUnderstood(found) && !found.rows.some(leavesPartOut) };
  },
  async education(model, lines) {
    const found = await extractRows(model, lines, {
      description: "each entry in this list of education",
      fields: { school: "line", degree: "line", dates: "line", description: "text" },
    });
    const schools = found.rows.map(textsOf).map(({ school = "", ...rest }) => ({ school, ...rest }));
    return { education: listed(schools), isWhole: isUnderstood(found) };
  },
  async skills(model, lines) {
    const found = await extractRows(model, lines, {
      description: "each skill in this list. `notes` are the lines under it, such as endorsements",
      fields: { skill: "line", notes: "text" },
    });
    // A line that links to a profile names a person.
    const skills = found.rows.flatMap(({ skill }) => (skill && !skill.first.link ? skill.text : []));
    return {
      skills: listed([...new Set(skills)]),
      isWhole: isUnderstood(found) && skills.length === found.rows.length,
    };
  },
};

/** Has the model find where each of these sections lies, and then read the entries of each. */
export async function sectionsByModel(
  model: Model,
  page: Snapshot,
  names: SectionName[],
): Promise<Partial<Record<SectionName, Section>>> {
  const lines = linesForModel(page, (href) => (profileLink(href)?.subpage === "" ? profilePath(href) : undefined));
  const { values, cut } = await extractFacts(model, lines, {
    description: "the lines of each of these sections of the person's profile, from below its heading to its end",
    fields: Object.fromEntries(names.map((name) => [name, "text" as const])),
  });
  const sections: Partial<Record<SectionName, Section>> = {};
  for (const name of names) {
    const found = values[name];
    if (!found) continue;
    const own = between(lines, found.first, found.last);
    const isTangled = names.some((other) => other !== name && own.some((line) => line === values[other]?.first));
    if (isTangled) continue;
    const isTitled = says(name, found.first.text) || (name === "about" && closest(found.first.node, isHeading));
    const section = await READERS[name](model, own.slice(isTitled ? 1 : 0));
    // A control at the end of a list, such as "Show all 12", may stand for entries that are not on show.
    const after = lines[found.last.number];
    const offersMore = name !== "about" && (found.last.isLabel || closest(after?.node, isClickable) !== undefined);
    sections[name] = { ...section, isWhole: section.isWhole && !offersMore && !cut.includes(name) };
  }
  return sections;
}
