import { textsOf } from "../../agent/extraction/index.ts";
import type { Line } from "../../page/page-text.ts";
import {
  blockAround,
  closest,
  commonAncestor,
  contains,
  find,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { partsOf } from "../../text/phrases.ts";
import type { Take } from "../reading/reader.ts";
import { siteLink } from "../urls.ts";
import { foreignLanguage, says } from "../vocabulary/index.ts";
import { datesAt, type Entry, isDateRange, isLengthOfTime, takeEntries, yearsIn } from "./entries.ts";
import type { EntryKind } from "./entry-list.ts";

// What the lines of an entry mean, in Experience and in Education.

export interface Role {
  title: string;
  company?: string;
  employmentType?: string;
  dates?: string;
  location?: string;
  description?: string;
}

export interface Schooling {
  school: string;
  degree?: string;
  dates?: string;
  description?: string;
}

/** What a company says once for all the roles under it. */
type Group = Partial<Record<"company" | "employmentType" | "location", Line>>;

const MAX_FACT_LENGTH = 120;
/** Such as "Grade: A" and "Activities and societies: Chess", in any language. */
const LABELLED = /^\p{L}[\p{L} ]{1,40}[:：]/u;

/** Such as a place or a cause, as against a description. */
export function isShortFact(line: Line): boolean {
  const isSentence =
    !closest(line.node, ({ copy, role }) => copy === "seen" || role === "link") && /\p{Ll}{4}[.!?]$/u.test(line.text);
  return line.text.length <= MAX_FACT_LENGTH && !line.text.includes("\n") && !isSentence && !LABELLED.test(line.text);
}

function readGroup({ head: [company, ...rest], below, parts }: Entry, take: Take, page: Snapshot): Role[] {
  // In any words, a number in the line under the company is the length of time. Further down it may be in a place.
  const isLength = (text: string): boolean =>
    isLengthOfTime(text) || (/\p{Nd}/u.test(text) && !!rest[0]?.text.includes(text));
  const lengthAt = rest.findIndex(({ text }) => text.split(" · ").some(isLength));
  const [employmentType] = rest
    .slice(0, lengthAt + 1)
    .flatMap((line) => line.text.split(" · ").map((text) => ({ ...line, text })))
    .filter(({ text }) => !isLength(text));
  // Without the length of time, nothing tells a type from a place.
  const [location, extra] = lengthAt < 0 ? [undefined, rest[0]] : rest.slice(lengthAt + 1);
  if (extra || below.length > 0) take.notRead("company");
  return takeEntries(parts, take, (part) => readRole(part, take, page, { company, employmentType, location }));
}

/** From "Acme · Full-time". Either can be missing, and a company's name can hold the dot too. */
function employer(text: string | undefined): Pick<Role, "company" | "employmentType"> {
  if (text === undefined) return {};
  const cut = text.lastIndexOf(" · ");
  if (cut > 0) return { company: text.slice(0, cut), employmentType: text.slice(cut + 3) };
  return says("employmentType", text) ? { employmentType: text } : { company: text };
}

/**
 * A role can give a company alone or a type alone, and only in English is every type known. In another language a lone
 * text is the company where the entry's logo says so: by its name, or by its link to a company or to a search for one.
 */
function mayBeType(text: string, entry: PageNode, { language }: Snapshot): boolean {
  const showsCompany = ({ role, name, attrs }: PageNode): unknown =>
    /^\/(company|school|showcase|search)\//.test(siteLink(attrs?.href)?.pathname ?? "") ||
    (role === "img" ? name : attrs?.["aria-label"])?.includes(text);
  return (
    Boolean(language && foreignLanguage(language)) && employer(text).company === text && !find(entry, showsCompany)
  );
}

function readRole(entry: Entry, take: Take, page: Snapshot, group?: Group): Role | Role[] | undefined {
  if (entry.parts.length > 0) return readGroup(entry, take, page);
  const { node, head, below } = entry;
  const at = datesAt(head);
  const [title, second] = at < 0 ? head : head.slice(0, at);
  const after = at < 0 ? head.slice(2) : head.slice(at + 1);
  // A second range is a second role, and a bare length of time heads a group whose roles were not found. Where no dates
  // were found, any line with a year may hold them.
  const isSeveral =
    at < 0 ? [...after, ...below].some(({ text }) => yearsIn(text)) : after.some(({ text }) => isDateRange(text));
  if (!title || isSeveral || (at < 0 && second?.text.split(" · ").some(isLengthOfTime))) return undefined;
  // A place lies with the other facts, and so does a description that has no box of its own. The site's notes lie further out.
  const box = at < 0 ? undefined : commonAncestor(head.slice(0, at + 1).map((line) => line.node));
  const beside = after.filter((line) => box && contains(box, line.node));
  const place = beside[0] && isShortFact(beside[0]) ? beside[0] : undefined;
  const description = take.passage([...beside.filter((line) => line !== place), ...below]);
  // Beside a description, a line that is left over is one of the site's notes. Without one, it may be the description.
  take.field("role", description && box ? box : node);
  const { company, employmentType } = group
    ? { company: take.text(group.company), employmentType: take.text(second ?? group.employmentType) }
    : employer(second && mayBeType(second.text, node, page) ? undefined : take.text(second));
  const [dates, location] = [take.text(head[at]), take.text(place ?? group?.location)];
  return { title: take.text(title) ?? "", company, employmentType, dates, location, description };
}

export const roles: EntryKind<Role> = {
  read: readRole,
  description: "each role in this list of work experience. Several roles can stand under one company's line",
  fields: {
    title: "line",
    company: "shared",
    employmentType: "shared",
    dates: "line",
    location: "shared",
    description: "text",
  },
  fromModel(values) {
    const { title = "", company, employmentType, ...rest } = textsOf(values);
    const both = employer(company);
    const type = employmentType?.split(" · ").find((part) => part !== both.company && !isLengthOfTime(part));
    // A model may leave out the length of time after the dates.
    const line = values.dates?.first.text ?? "";
    const [range, length = ""] = partsOf(line);
    const dates = range === rest.dates && isLengthOfTime(length) ? line : rest.dates;
    return { title, company: both.company, employmentType: both.employmentType ?? type, ...rest, dates };
  },
};

export const schools: EntryKind<Schooling> = {
  read({ node, head, below }, take) {
    const [school, second] = head;
    const at = datesAt(head);
    if (!school || head.filter(({ text }) => isDateRange(text)).length > 1) return undefined;
    // Without dates to end the facts, they end with the link around them, or at a line with a label.
    const link = closest(blockAround(school.node)?.parent, ({ role }) => role === "link");
    const isDegree = at < 0 ? second && (link ? contains(link, second.node) : !LABELLED.test(second.text)) : at > 1;
    const notes = head.slice(at < 0 ? (isDegree ? 2 : 1) : at + 1);
    take.field("school", node);
    return {
      school: take.text(school) ?? "",
      degree: isDegree ? take.text(second) : undefined,
      dates: take.text(head[at]),
      description: take.passage([...notes, ...below]),
    };
  },
  description: "each entry in this list of education",
  fields: { school: "line", degree: "line", dates: "line", description: "text" },
  fromModel: (values) => ({ ...textsOf(values), school: values.school?.text ?? "" }),
};
