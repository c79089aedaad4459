import { passageOf } from "../../agent/extraction/lines.ts";
import { linesOf } from "../../page/page-text.ts";
import { find, type PageNode } from "../../page/snapshot.ts";
import { isLongText } from "../attributes.ts";
import type { Take } from "../reading/reader.ts";
import { isHeading } from "../reading/regions.ts";
import { upTo } from "../reading/stretch.ts";
import { says, type Term } from "../vocabulary/index.ts";
import { certifications, languages, projects, volunteering } from "./accomplishments.ts";
import { isOutsideEntryText } from "./entries.ts";
import { type Content, listOf } from "./entry-list.ts";
import { roles, schools } from "./history.ts";

export interface SectionKind<Value = unknown> {
  /** The term of its heading. */
  term: Term;
  /** The id of its classic anchor, the end of its new card's key, and the last part of the address behind "Show all". */
  marks: { anchor: string; card: string; details?: string };
  /** Whether "Show all" is followed, at the cost of a page load. Otherwise a section that has it is incomplete. */
  opensDetails?: boolean;
  /** Most profiles lack it, so its absence is no sign that the page has changed. */
  isUncommon?: boolean;
  content: Content<Value>;
}

/** The sections of a profile, in the order of the page. Each key is a field of the result. */
const TABLE = {
  about: {
    term: "about",
    marks: { anchor: "about", card: "About" },
    content: {
      read: readAbout,
      byModel: async (_model, lines) => ({ value: passageOf(lines), isWhole: lines.length > 0 }),
    },
  },
  experience: {
    term: "experience",
    marks: { anchor: "experience", card: "Experience", details: "experience" },
    opensDetails: true,
    content: listOf(roles),
  },
  education: {
    term: "education",
    marks: { anchor: "education", card: "Education", details: "education" },
    opensDetails: true,
    content: listOf(schools),
  },
  certifications: {
    term: "certifications",
    marks: { anchor: "licenses_and_certifications", card: "Certification", details: "certifications" },
    isUncommon: true,
    content: listOf(certifications),
  },
  projects: {
    term: "projects",
    marks: { anchor: "projects", card: "Projects", details: "projects" },
    isUncommon: true,
    content: listOf(projects),
  },
  volunteering: {
    term: "volunteering",
    marks: { anchor: "volunteering_experience", card: "VolunteerExperience", details: "volunteering-experiences" },
    isUncommon: true,
    content: listOf(volunteering),
  },
  skills: {
    term: "skills",
    marks: { anchor: "skills", card: "Skills", details: "skills" },
    opensDetails: true,
    content: listOf({
      read: ({ head }, take) => take.text(head[0]),
      description: "each skill in this list. `notes` are the lines under it, such as endorsements",
      fields: { skill: "line", notes: "text" },
      // A line that links to a profile names a person.
      fromModel: ({ skill }) => (skill?.first.link ? undefined : skill?.text),
    }),
  },
  languages: {
    term: "languages",
    marks: { anchor: "languages", card: "Language", details: "languages" },
    isUncommon: true,
    content: listOf(languages),
  },
} satisfies Record<string, SectionKind>;

export type SectionName = keyof typeof TABLE;
export type Sections = { [Name in SectionName]?: NonNullable<ReturnType<(typeof TABLE)[Name]["content"]["read"]>> };

export const SECTIONS: Record<SectionName, SectionKind> = TABLE;
export const SECTION_NAMES = Object.keys(TABLE) as SectionName[];

export function sectionsAfter(name: SectionName): SectionName[] {
  return SECTION_NAMES.slice(SECTION_NAMES.indexOf(name) + 1);
}

function readAbout(section: PageNode, take: Take): string | undefined {
  const body = find(section, isLongText) ?? section;
  const isList = ({ role }: PageNode): boolean => role === "list";
  const lines = linesOf(
    body,
    (node) => isHeading(node) || isOutsideEntryText(node) || (body === section && isList(node)),
  );
  return take.passage(upTo(lines, ({ text }) => body === section && says("topSkills", text)));
}
