import type { Line } from "../../page/page-text.ts";
import { blockAround, closest, commonAncestor, contains } from "../../page/snapshot.ts";
import { says } from "../vocabulary/index.ts";
import { datesAt, type Entry, isDateRange, isLengthOfTime, yearsIn } from "./entries.ts";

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

/** What an entry gave, and whether that is all that it says. */
export interface Understood<T> {
  values: T[];
  isWhole: boolean;
}

/** What a company says once for all the roles under it. */
type Group = Pick<Role, "company" | "employmentType" | "location">;

const MAX_PLACE_LENGTH = 120;
/** Such as "Grade: A" and "Activities and societies: Chess", in any language. */
const LABELLED = /^\p{L}[\p{L} ]{1,40}[:：]/u;

const NOT_UNDERSTOOD = { values: [], isWhole: false };

function textOfLines(lines: Line[]): string | undefined {
  return lines.map(({ text }) => text).join("\n") || undefined;
}

function isPlace(line: Line): boolean {
  const isSentence =
    !closest(line.node, ({ copy, role }) => copy === "seen" || role === "link") && /\p{Ll}{4}[.!?]$/u.test(line.text);
  return line.text.length <= MAX_PLACE_LENGTH && !line.text.includes("\n") && !isSentence && !LABELLED.test(line.text);
}

function readGroup({ head, parts }: Entry): Understood<Role> {
  const [company, ...rest] = head.map(({ text }) => text);
  // In any words, a number in the line under the company is the length of time. Further down it may be in a place.
  const isLength = (text: string): boolean =>
    isLengthOfTime(text) || (/\p{Nd}/u.test(text) && !!rest[0]?.includes(text));
  const lengthAt = rest.findIndex((text) => text.split(" · ").some(isLength));
  const [employmentType] = rest
    .slice(0, lengthAt + 1)
    .flatMap((text) => text.split(" · "))
    .filter((text) => !isLength(text));
  // Without the length of time, nothing tells a type from a place.
  const location = lengthAt < 0 ? undefined : rest[lengthAt + 1];
  const roles = parts.map((part) => readRoles(part, { company, employmentType, location }));
  return {
    values: roles.flatMap(({ values }) => values),
    isWhole: roles.every(({ isWhole }) => isWhole) && (lengthAt >= 0 || rest.length === 0),
  };
}

/** From "Acme · Full-time". Either can be missing, and a company's name can hold the dot too. */
export function employer(text: string | undefined): Group {
  if (text === undefined) return {};
  const cut = text.lastIndexOf(" · ");
  if (cut > 0) return { company: text.slice(0, cut), employmentType: text.slice(cut + 3) };
  return says("employmentType", text) ? { employmentType: text } : { company: text };
}

export function readRoles(entry: Entry, group?: Group): Understood<Role> {
  if (entry.parts.length > 0) return readGroup(entry);
  const { head, below } = entry;
  const at = datesAt(head);
  const [title, second] = (at < 0 ? head : head.slice(0, at)).map(({ text }) => text);
  const after = at < 0 ? head.slice(2) : head.slice(at + 1);
  // A second range is a second role, and a bare length of time heads a group whose roles were not found. Where no dates
  // were found, any line with a year may hold them.
  const isSeveral =
    at < 0 ? [...after, ...below].some(({ text }) => yearsIn(text)) : after.some(({ text }) => isDateRange(text));
  if (!title || isSeveral || (at < 0 && second?.split(" · ").some(isLengthOfTime))) return NOT_UNDERSTOOD;
  // A place lies with the other facts, and so does a description that has no box of its own. The site's notes lie further out.
  const box = at < 0 ? undefined : commonAncestor(head.slice(0, at + 1).map(({ node }) => node));
  const beside = after.filter(({ node }) => box && contains(box, node));
  const place = beside[0] && isPlace(beside[0]) ? beside[0] : undefined;
  const description = textOfLines([...beside.filter((line) => line !== place), ...below]);
  const { company, employmentType } = group
    ? { company: group.company, employmentType: second ?? group.employmentType }
    : employer(second);
  const location = place?.text ?? group?.location;
  const role = { title, company, employmentType, dates: head[at]?.text, location, description };
  // Beside a description, a line that is left over is one of the site's notes. Without one, it may be the description.
  const isLeftOver = after.length > beside.length && (at < 0 || !description);
  return { values: [role], isWhole: at < 3 && !isLeftOver };
}

export function readSchooling({ head, below }: Entry): Understood<Schooling> {
  const [school, second] = head;
  const at = datesAt(head);
  if (!school || head.filter(({ text }) => isDateRange(text)).length > 1) return NOT_UNDERSTOOD;
  // Without dates to end the facts, they end with the link around them, or at a line with a label.
  const link = closest(blockAround(school.node)?.parent, ({ role }) => role === "link");
  const isDegree = at < 0 ? second && (link ? contains(link, second.node) : !LABELLED.test(second.text)) : at > 1;
  const notes = head.slice(at < 0 ? (isDegree ? 2 : 1) : at + 1);
  const degree = isDegree ? second?.text : undefined;
  return {
    values: [{ school: school.text, degree, dates: head[at]?.text, description: textOfLines([...notes, ...below]) }],
    isWhole: at < 3,
  };
}
