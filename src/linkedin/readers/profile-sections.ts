import { type Line, linesOf, textOf } from "../../agent/page-text.ts";
import {
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  isDialog,
  type PageNode,
  type Snapshot,
} from "../../agent/snapshot.ts";
import { isLongText, isSectionEntry, isSideRail, marksSection, type SectionName } from "../attributes.ts";
import { profileLink } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { isHeading } from "./regions.ts";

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

export interface Sections {
  about?: string;
  experience?: Role[];
  education?: Schooling[];
  skills?: string[];
}

/** In the order of the page. */
export const SECTION_NAMES = ["about", "experience", "education", "skills"] as const satisfies SectionName[];

const DATES = /^(\S+ ){0,3}(19|20)\d\d(年\S*)?(\s*([-–·]|$))/;

const isList = (node: PageNode): boolean => node.tag === "ul" || node.role === "list";

/** Controls, and links to overlays and sub-pages: skills lists, attachments and "Show all". */
function isTrimming(node: PageNode): boolean {
  return (
    node.role === "button" ||
    node.role === "tablist" ||
    node.attrs?.href?.includes("/skill-assessments") === true ||
    /^(overlay|details|edit|add-edit)/.test(profileLink(node.attrs?.href)?.subpage ?? "")
  );
}

export function findSection(page: Snapshot, name: SectionName): PageNode | undefined {
  const isMark = (node: PageNode): boolean => marksSection(node, name) || (isHeading(node) && says(name, textOf(node)));
  return findAll(page.root, isMark)
    .filter((mark) => !closest(mark, (node) => isSideRail(node) || isDialog(node) || node.role === "listitem"))
    .map((mark) =>
      !isHeading(mark) && find(mark, isHeading)
        ? mark
        : closest(mark, ({ tag, role }) => tag === "section" || role === "main"),
    )
    .find((section) => section && linesOf(section, isHeading).length > 0);
}

/** Whether the section links to a page with all of its entries. */
export function hasMore(section: PageNode, name: SectionName): boolean {
  return controlsIn(section).some(
    ({ attrs }) => profileLink(attrs?.href)?.subpage.replace(/\/$/, "") === `details/${name}`,
  );
}

interface Entry {
  /** The entry's own facts. */
  head: string[];
  description?: string;
  /** The roles under one company. */
  parts: Entry[];
}

function toEntry(lines: Line[], node: PageNode, parts: Entry[] = []): Entry {
  const isBelow = ({ node: holder }: Line): boolean => {
    const nearest = closest(
      holder,
      (above) => above === node || isLongText(above) || (isList(above) && !isSectionEntry(above)),
    );
    return nearest !== node;
  };
  const description =
    lines
      .filter(isBelow)
      .map(({ text }) => text)
      .join("\n") || undefined;
  const head = lines.filter((line) => !isBelow(line));
  // A logo's stand-in repeats the entry's first fact, for screen readers.
  const hasLogoText =
    head[0]?.text === head[1]?.text &&
    !closest(head[0]?.node, ({ copy }) => copy === "seen") &&
    head[1]?.node.copy === "seen";
  return { head: head.slice(hasLogoText ? 1 : 0).map(({ text }) => text), description, parts };
}

function itemsIn(root: PageNode): PageNode[] {
  const isItem = (node: PageNode): boolean => node !== root && (node.role === "listitem" || isSectionEntry(node));
  return findAll(root, isItem).filter((item) => closest(item.parent, (node) => node === root || isItem(node)) === root);
}

function readItem(item: PageNode): Entry {
  const skip = (node: PageNode): boolean => isTrimming(node) || node.copy === "spoken";
  const parts = itemsIn(item)
    .map(readItem)
    .filter(({ head }) => head.slice(1, 3).some((line) => DATES.test(line)));
  return toEntry(linesOf(item, skip), item, parts);
}

/** Entries are list items, or else lie between rules. */
function readEntries(section: PageNode): Entry[] {
  const items = itemsIn(section).filter((item) => !closest(item, isSideRail));
  const title = find(section, isHeading);
  const lines = linesOf(section, (node) => node === title || isTrimming(node) || isSideRail(node));
  const inItems = lines.filter(({ node }) => items.some((item) => contains(item, node)));
  if (inItems.length * 2 > lines.length) return items.map(readItem).filter(({ head }) => head.length > 0);
  const order = new Map(findAll(section, () => true).map((node, at) => [node, at]));
  const rules = findAll(section, ({ tag }) => tag === "hr").map((rule) => order.get(rule) ?? 0);
  const groups: Line[][] = [];
  for (const line of lines) (groups[rules.filter((at) => at < (order.get(line.node) ?? 0)).length] ??= []).push(line);
  return groups.filter(Boolean).map((group) => toEntry(group, section));
}

function aroundDates(head: string[]): { before: string[]; dates?: string; after: string[] } {
  const at = head.findIndex((line, index) => index > 0 && DATES.test(line));
  return at < 0
    ? { before: head, after: [] }
    : { before: head.slice(0, at), dates: head[at], after: head.slice(at + 1) };
}

function toRoles({ head, description, parts }: Entry, group?: string): Role[] {
  const { before, dates, after } = aroundDates(head);
  const [title = "", second] = before;
  if (parts.length > 0 && !dates) return parts.flatMap((part) => toRoles(part, title));
  const [company, employmentType] = group ? [group, second] : (second?.split(" · ") ?? []);
  return [{ title, company, employmentType, dates, location: after[0], description }];
}

function toSchooling({ head, description }: Entry): Schooling {
  const { before, dates } = aroundDates(head);
  return { school: before[0] ?? "", degree: before[1], dates, description };
}

export function readSection(section: PageNode, name: SectionName): Sections {
  if (name === "about") {
    const body = find(section, isLongText) ?? section;
    const lines = linesOf(body, (node) => isHeading(node) || isTrimming(node) || (body === section && isList(node)));
    return { about: lines.map(({ text }) => text).join("\n") || undefined };
  }
  const entries = readEntries(section).filter(({ head }) => head.length > 0);
  if (entries.length === 0) return {};
  if (name === "experience") return { experience: entries.flatMap((entry) => toRoles(entry)) };
  if (name === "education") return { education: entries.map(toSchooling) };
  return { skills: [...new Set(entries.flatMap(({ head }) => head.slice(0, 1)))] };
}
