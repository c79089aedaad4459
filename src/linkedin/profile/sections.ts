import { fold, linesOf, textOf } from "../../page/page-text.ts";
import {
  blockAround,
  childNodes,
  closest,
  commonAncestor,
  contains,
  controlsIn,
  find,
  findAll,
  nodesIn,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import {
  isLongText,
  isNewTopCard,
  isProfileCard,
  isSectionCard,
  isSectionEntry,
  marksSection,
  type SectionName,
} from "../attributes.ts";
import { degreeIn } from "../people/degree.ts";
import { isAside, isHeading, liesAside, mainOf, plainTitle } from "../reading/regions.ts";
import { stretchOf, upTo } from "../reading/stretch.ts";
import { profileLink } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { type Entry, isTrimming, readEntries } from "./entries.ts";
import { type Role, readRoles, readSchooling, type Schooling, type Understood } from "./history.ts";
import { readTopCard } from "./top-card.ts";

export interface Sections {
  about?: string;
  experience?: Role[];
  education?: Schooling[];
  skills?: string[];
}

/** One section. `isWhole` is false where something in it was not understood, and so is left out. */
export type Section = Sections & { isWhole: boolean };

/** In the order of the page. */
export const SECTION_NAMES = ["about", "experience", "education", "skills"] as const satisfies SectionName[];

export const isWithinEntry = (node: PageNode): unknown =>
  closest(node, (above) => above.role === "listitem" || isSectionEntry(above) || isLongText(above));

const rankOf = ({ tag }: PageNode): number => Number(/^h(\d)$/.exec(tag)?.[1] ?? 2);

function leadsToDetails(href: string | undefined, name: SectionName): boolean {
  return profileLink(href)?.subpage.replace(/\/$/, "") === `details/${name}`;
}

/** What says that the section starts here: a card, an anchor or a heading. */
function marksOf(page: Snapshot, name: SectionName): PageNode[] {
  // A section's own page is titled "Experience | Ada Byron | LinkedIn", which gives the heading in any language.
  const [first, ...rest] = plainTitle(page).split(" | ");
  const pageName = leadsToDetails(page.url, name) && rest.length > 1 ? first : undefined;
  const isTitle = (node: PageNode): boolean => says(name, textOf(node)) || fold(textOf(node)) === pageName;
  const marks = findAll(page.root, (node) => marksSection(node, name) || (isHeading(node) && isTitle(node))).filter(
    (mark) => !liesAside(mark) && !isWithinEntry(mark),
  );
  return marks.length === 0 && leadsToDetails(page.url, name) ? openingHeading(page) : marks;
}

/** A section's own page opens with its heading, in any language, over a list. An error page and a profile do not. */
function openingHeading(page: Snapshot): PageNode[] {
  const [opening] = linesOf(mainOf(page), (node) => isTrimming(node) || isAside(node));
  const heading = closest(opening?.node, isHeading);
  const section = closest(heading, ({ tag }) => tag === "section");
  const isKnown = [...SECTION_NAMES, "otherSection" as const].some((term) => heading && says(term, textOf(heading)));
  const hasList = section && find(section, ({ role }) => role === "listitem");
  return heading && hasList && !isKnown && !readTopCard(page) ? [heading] : [];
}

/** Where the next section begins, if that is within `holder`. */
function endOf(holder: PageNode, title: PageNode, name: SectionName): PageNode | undefined {
  const nodes = nodesIn(holder);
  const startsSection = (node: PageNode): unknown =>
    isHeading(node)
      ? holder.role === "main" ||
        rankOf(node) <= rankOf(title) ||
        closest(node, (above) => above === holder || above.tag === "section") !== holder
      : isProfileCard(node) && !isSectionCard(node, name);
  return nodes
    .slice(nodes.indexOf(title) + 1)
    .find((node) => startsSection(node) && !contains(title, node) && !isWithinEntry(node) && !liesAside(node));
}

function sectionAt(page: Snapshot, mark: PageNode, name: SectionName): PageNode | undefined {
  const isOwnPage = leadsToDetails(page.url, name);
  const isCard = !isHeading(mark) && (isSectionCard(mark, name) || find(mark, isHeading));
  const outer = isCard ? mark : closest(mark, ({ tag, role }) => tag === "section" || role === "main");
  if (!outer) return undefined;
  const nodes = nodesIn(outer);
  const [opening] = linesOf(outer, isTrimming);
  // On a section's own page the new layout's title is a paragraph.
  const title =
    nodes.slice(nodes.indexOf(mark)).find((node) => isHeading(node) && !isWithinEntry(node)) ??
    (isOwnPage && opening && !isWithinEntry(opening.node) ? blockAround(opening.node) : undefined);
  if (!title) return isCard ? stretchOf(outer, undefined, undefined, isAside) : undefined;
  const holder = closest(title, (node) => node === outer || node.tag === "section") ?? outer;
  const end = endOf(holder, title, name);
  // Nothing says where such a section ends, so what follows could be anybody's.
  if (holder.role === "main" && !end && !isOwnPage) return undefined;
  return stretchOf(holder, title, end, isAside);
}

/** The new layout's page of skills has no title and no card, but it marks each entry. */
function markedEntries(page: Snapshot): PageNode | undefined {
  const entries = findAll(mainOf(page), (node) => isSectionEntry(node) && !liesAside(node));
  const holder = commonAncestor(entries.flatMap(({ parent }) => parent ?? []));
  return holder && !find(page.root, isNewTopCard) ? stretchOf(holder, undefined, undefined, isAside) : undefined;
}

/** A copy of what lies between the section's title and the next section. None while it holds no text. */
export function findSection(page: Snapshot, name: SectionName): PageNode | undefined {
  return (
    marksOf(page, name)
      .map((mark) => sectionAt(page, mark, name))
      .find((section) => section && linesOf(section).length > 0) ??
    (leadsToDetails(page.url, name) ? markedEntries(page) : undefined)
  );
}

/** Whether the page shows that the person has no such section. One that is merely missing may have failed to load. */
export function lacksSection(page: Snapshot, name: SectionName): boolean {
  const marks = marksOf(page, name);
  if (marks.some((mark) => !isSectionCard(mark, name) || linesOf(mark).length > 0)) return false;
  // The new layout loads its cards in batches, and keeps an empty one for each section that the person lacks.
  const batch = marks[0]?.parent;
  const isBatchLoaded =
    batch && !find(batch, isNewTopCard) && childNodes(batch).some((card) => isProfileCard(card) && textOf(card));
  return (
    Boolean(isBatchLoaded) || SECTION_NAMES.slice(SECTION_NAMES.indexOf(name) + 1).some((it) => findSection(page, it))
  );
}

/** Whether the section links to a page with all of its entries. */
export function hasMore(section: PageNode, name: SectionName): boolean {
  return controlsIn(section).some(({ attrs }) => leadsToDetails(attrs?.href, name));
}

/** In place of a section that one's own profile lacks, the site shows a made-up entry and asks for a real one. */
function isInvitationToAdd(section: PageNode): boolean {
  const asks = controlsIn(section).some((control) => says("addSection", textOf(control)));
  return asks && !find(section, isWithinEntry);
}

/** A suggested person is known by their degree, or by the link to their profile. */
function isPerson({ head }: Entry): boolean {
  const link = closest(head[0]?.node, ({ role }) => role === "link");
  return (
    profileLink(link?.attrs?.href)?.subpage === "" ||
    // A bare number after the dot is a count of endorsements.
    head.slice(0, 2).some(({ text }) => /[·•] ?\d\D/.test(text) && degreeIn(text))
  );
}

function readAbout(section: PageNode): string | undefined {
  const body = find(section, isLongText) ?? section;
  const isList = ({ role }: PageNode): boolean => role === "list";
  const lines = linesOf(body, (node) => isHeading(node) || isTrimming(node) || (body === section && isList(node)));
  const texts = lines.map(({ text }) => text);
  return upTo(texts, (text) => body === section && says("topSkills", text)).join("\n") || undefined;
}

function readSkill({ head }: Entry): Understood<string> {
  return { values: head.slice(0, 1).map(({ text }) => text), isWhole: head.length > 0 };
}

export function readSection(section: PageNode, name: SectionName): Section {
  if (isInvitationToAdd(section)) return { isWhole: true };
  if (name === "about") {
    const about = readAbout(section);
    return { about, isWhole: about !== undefined };
  }
  const entries = readEntries(section);
  const readAll = <T>(read: (entry: Entry) => Understood<T>): { values?: T[]; isWhole: boolean } => {
    const all = entries.map((entry) => (isPerson(entry) ? { values: [], isWhole: false } : read(entry)));
    const values = all.flatMap((one) => one.values);
    return values.length > 0 ? { values, isWhole: all.every((one) => one.isWhole) } : { isWhole: false };
  };
  if (name === "experience") {
    const { values, isWhole } = readAll((entry) => readRoles(entry));
    return { experience: values, isWhole };
  }
  if (name === "education") {
    const { values, isWhole } = readAll(readSchooling);
    return { education: values, isWhole };
  }
  const { values, isWhole } = readAll(readSkill);
  return { skills: values && [...new Set(values)], isWhole };
}
