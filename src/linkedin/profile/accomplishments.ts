import { textsOf } from "../../agent/extraction/index.ts";
import type { Line } from "../../page/page-text.ts";
import { spelledNameIn } from "../people/names.ts";
import type { Take } from "../reading/reader.ts";
import { says, type Term } from "../vocabulary/index.ts";
import { datesAt, isDateRange } from "./entries.ts";
import type { EntryKind } from "./entry-list.ts";
import { isShortFact } from "./history.ts";

// What the lines of an entry mean, in the sections that most profiles lack.

export interface Certification {
  name: string;
  issuer?: string;
  /** The page's own line, such as "Issued May 2024 · Expires May 2027". */
  dates?: string;
  credentialId?: string;
  description?: string;
}

export interface Project {
  name: string;
  dates?: string;
  /** A company or a school. */
  associatedWith?: string;
  description?: string;
}

export interface Volunteering {
  role: string;
  organization?: string;
  dates?: string;
  cause?: string;
  description?: string;
}

export interface Language {
  name: string;
  proficiency?: string;
}

/** A year that is no part of an id. */
const YEAR = /(?<![\w-])(19|20)\d\d(?![\dA-Z-])/;

const withoutLabel = (term: Term, text: string | undefined): string | undefined =>
  text && (spelledNameIn(term, text) ?? text);

/** The value on the first line that has the label of `term`, and the other lines. */
function takeLabelled(term: Term, lines: Line[], take: Take): [string | undefined, Line[]] {
  const found = lines.find(({ text }) => !text.includes("\n") && says(term, text));
  return [withoutLabel(term, take.text(found)), lines.filter((line) => line !== found)];
}

/** Dates further down are those of another entry, which was not told apart from this one. */
const hasDates = (lines: Line[]): boolean => lines.some(({ text }) => isDateRange(text));

const MAX_DATES_LENGTH = 40;

/** Where the dates stand among the first facts, or -1. In unknown words they are the last short one that has a year. */
function datesAmong(facts: Line[]): number {
  const at = datesAt(facts);
  return at >= 0
    ? at
    : facts.findLastIndex(({ text }, index) => index > 0 && text.length <= MAX_DATES_LENGTH && YEAR.test(text));
}

export const certifications: EntryKind<Certification> = {
  read({ node, head: [name, ...others], below }, take) {
    const [credentialId, facts] = takeLabelled("credentialId", others, take);
    const issuer = facts[0] && !says("issued", facts[0].text) ? facts.shift() : undefined;
    const dates = facts[0] && YEAR.test(facts[0].text) ? facts.shift() : undefined;
    if (!name || facts.some(({ text }) => says("issued", text))) return undefined;
    take.field("certification", node);
    return {
      name: take.text(name) ?? "",
      issuer: take.text(issuer),
      dates: take.text(dates),
      credentialId,
      description: take.passage([...facts, ...below]),
    };
  },
  description: "each entry in this list of licences and certifications",
  fields: { name: "line", issuer: "line", dates: "line", credentialId: "line", description: "text" },
  fromModel(values) {
    const { name = "", credentialId, ...rest } = textsOf(values);
    return { name, ...rest, credentialId: withoutLabel("credentialId", credentialId) };
  },
};

export const projects: EntryKind<Project> = {
  read({ node, head, below }, take) {
    const [name, ...facts] = head;
    const dates = datesAmong(head.slice(0, 2)) === 1 ? facts.shift() : undefined;
    if (!name || hasDates(facts)) return undefined;
    const [associatedWith, rest] = takeLabelled("associatedWith", [...facts, ...below], take);
    // Only pictures of people stand under this label.
    const [, text] = takeLabelled("contributors", rest, take);
    take.field("project", node);
    return { name: take.text(name) ?? "", dates: take.text(dates), associatedWith, description: take.passage(text) };
  },
  description: "each project in this list",
  fields: { name: "line", dates: "line", associatedWith: "line", description: "text" },
  fromModel(values) {
    const { name = "", associatedWith, ...rest } = textsOf(values);
    return { name, ...rest, associatedWith: withoutLabel("associatedWith", associatedWith) };
  },
};

export const volunteering: EntryKind<Volunteering> = {
  read({ node, head, below }, take) {
    const [role, ...facts] = head;
    const at = datesAmong(head.slice(0, 3));
    const organization = at === 1 ? undefined : facts.shift();
    const dates = at > 0 ? facts.shift() : undefined;
    if (!role || hasDates(facts)) return undefined;
    const cause = facts[0] && isShortFact(facts[0]) ? facts.shift() : undefined;
    take.field("volunteering", node);
    return {
      role: take.text(role) ?? "",
      organization: take.text(organization),
      dates: take.text(dates),
      cause: take.text(cause),
      description: take.passage([...facts, ...below]),
    };
  },
  description: "each role in this list of volunteering",
  fields: { role: "line", organization: "line", dates: "line", cause: "line", description: "text" },
  fromModel: (values) => ({ ...textsOf(values), role: values.role?.text ?? "" }),
};

export const languages: EntryKind<Language> = {
  read({ node, head: [name, proficiency, other] }, take) {
    if (!name || other) return undefined;
    take.field("language", node);
    return { name: take.text(name) ?? "", proficiency: take.text(proficiency) };
  },
  description: "each language in this list",
  fields: { name: "line", proficiency: "line" },
  fromModel: (values) => ({ ...textsOf(values), name: values.name?.text ?? "" }),
};
