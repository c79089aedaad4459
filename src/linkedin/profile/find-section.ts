import { fold, linesOf, textOf } from "../../page/page-text.ts";
import {
  blockAround,
  childNodes,
  closest,
  commonAncestor,
  contains,
  find,
  findAll,
  nodesIn,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import {
  isCardBatch,
  isLongText,
  isNewTopCard,
  isProfileCard,
  isSectionAnchor,
  isSectionCard,
  isSectionEntry,
} from "../attributes.ts";
import { isAside, isHeading, liesAside, mainOf, plainTitle } from "../reading/regions.ts";
import { stretchOf } from "../reading/stretch.ts";
import { profileLink } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { isOutsideEntryText } from "./entries.ts";
import { SECTION_NAMES, SECTIONS, type SectionName, sectionsAfter } from "./sections.ts";
import { readTopCard } from "./top-card.ts";

/** `body` is a copy of what lies between the title and the next section. */
export interface SectionPlace {
  title?: PageNode;
  body: PageNode;
}

export const isWithinEntry = (node: PageNode): unknown =>
  closest(node, (above) => above.role === "listitem" || isSectionEntry(above) || isLongText(above));

const rankOf = ({ tag }: PageNode): number => Number(/^h(\d)$/.exec(tag)?.[1] ?? 2);

const isSection = ({ tag }: PageNode): boolean => tag === "section";
const isCardOf = (node: PageNode, name: SectionName): boolean => isSectionCard(node, SECTIONS[name].marks.card);

export function leadsToDetails(href: string | undefined, name: SectionName): boolean {
  return profileLink(href)?.subpage.replace(/\/$/, "") === `details/${SECTIONS[name].marks.details}`;
}

/** Whether a heading is that of one of `names`. */
export function isTitleOf(heading: PageNode, names: SectionName[]): boolean {
  return names.some((name) => says(SECTIONS[name].term, textOf(heading)));
}

export function isKnownTitle(heading: PageNode): boolean {
  return isTitleOf(heading, SECTION_NAMES) || says("otherSection", textOf(heading));
}

/** The headings that may open a section. */
export function headingsOn(page: Snapshot): PageNode[] {
  const card = readTopCard(page)?.node;
  return findAll(mainOf(page), isHeading).filter(
    (node) => node.tag !== "h1" && !liesAside(node) && !isWithinEntry(node) && !(card && contains(card, node)),
  );
}

/** Whether a section may stand under a heading in unknown words. On a page that marks its sections, none is missed so. */
export function mayHideSection(page: Snapshot): boolean {
  const isMarked = SECTION_NAMES.some((name) => !marksOf(page, name).every(isHeading));
  return !isMarked && !headingsOn(page).every(isKnownTitle);
}

/** The element of the section that `title` opens. One that only wraps the title gives way to the one around it. */
function holderOf(title: PageNode, card?: PageNode): PageNode | undefined {
  const isHolder = (node: PageNode): boolean => node === card || isSection(node) || node.role === "main";
  const inner = closest(title, isHolder);
  if (!inner || inner === card || linesOf(inner, (node) => node === title || isOutsideEntryText(node)).length > 0)
    return inner;
  const outer = closest(inner.parent, isHolder);
  return outer && outer.role !== "main" && find(outer, isHeading) === title ? outer : inner;
}

/** What says that the section starts here: a card, an anchor or a heading. */
function marksOf(page: Snapshot, name: SectionName): PageNode[] {
  // A section's own page is titled "Experience | Ada Byron | LinkedIn", which gives the heading in any language.
  const [first, ...rest] = plainTitle(page).split(" | ");
  const pageName = leadsToDetails(page.url, name) && rest.length > 1 ? first : undefined;
  const isTitle = (node: PageNode): boolean => isTitleOf(node, [name]) || fold(textOf(node)) === pageName;
  const isMark = (node: PageNode): boolean =>
    isSectionAnchor(node, SECTIONS[name].marks.anchor) || isCardOf(node, name) || (isHeading(node) && isTitle(node));
  const marks = findAll(page.root, isMark).filter((mark) => !liesAside(mark) && !isWithinEntry(mark));
  return marks.length === 0 && leadsToDetails(page.url, name) ? openingHeading(page) : marks;
}

/** A section's own page opens with its heading, in any language, over a list. An error page and a profile do not. */
function openingHeading(page: Snapshot): PageNode[] {
  const [opening] = linesOf(mainOf(page), (node) => isOutsideEntryText(node) || isAside(node));
  const heading = closest(opening?.node, isHeading);
  const section = heading && holderOf(heading);
  const hasList = section && isSection(section) && find(section, ({ role }) => role === "listitem");
  return heading && hasList && !isKnownTitle(heading) && !readTopCard(page) ? [heading] : [];
}

/** Where the next section begins, if that is within `holder`. */
function endOf(holder: PageNode, title: PageNode, name: SectionName): PageNode | undefined {
  const nodes = nodesIn(holder);
  const startsSection = (node: PageNode): unknown =>
    isHeading(node)
      ? holder.role === "main" ||
        rankOf(node) <= rankOf(title) ||
        closest(node, (above) => above === holder || above.tag === "section") !== holder
      : isProfileCard(node) && !isCardOf(node, name);
  return nodes
    .slice(nodes.indexOf(title) + 1)
    .find((node) => startsSection(node) && !contains(title, node) && !isWithinEntry(node) && !liesAside(node));
}

function sectionAt(page: Snapshot, mark: PageNode, name: SectionName): SectionPlace | undefined {
  const isOwnPage = leadsToDetails(page.url, name);
  const isCard = !isHeading(mark) && (isCardOf(mark, name) || find(mark, isHeading));
  const outer = isCard ? mark : closest(mark, ({ tag, role }) => tag === "section" || role === "main");
  if (!outer) return undefined;
  const nodes = nodesIn(outer);
  const [opening] = linesOf(outer, isOutsideEntryText);
  // On a section's own page the new layout's title is a paragraph.
  const title =
    nodes.slice(nodes.indexOf(mark)).find((node) => isHeading(node) && !isWithinEntry(node)) ??
    (isOwnPage && opening && !isWithinEntry(opening.node) ? blockAround(opening.node) : undefined);
  if (!title) return isCard ? { body: stretchOf(outer, undefined, undefined, isAside) } : undefined;
  const holder = holderOf(title, isCard ? mark : undefined) ?? outer;
  const end = endOf(holder, title, name);
  // Nothing says where such a section ends, so what follows could be anybody's.
  if (holder.role === "main" && !end && !isOwnPage) return undefined;
  return { title, body: stretchOf(holder, title, end, isAside) };
}

/** The new layout's page of skills has no title and no card, but it marks each entry. */
function markedEntries(page: Snapshot): SectionPlace | undefined {
  const entries = findAll(mainOf(page), (node) => isSectionEntry(node) && !liesAside(node));
  const holder = commonAncestor(entries.flatMap(({ parent }) => parent ?? []));
  return holder && !find(page.root, isNewTopCard)
    ? { body: stretchOf(holder, undefined, undefined, isAside) }
    : undefined;
}

/** None while the section holds no text. */
export function findSection(page: Snapshot, name: SectionName): SectionPlace | undefined {
  return (
    marksOf(page, name)
      .map((mark) => sectionAt(page, mark, name))
      .find((section) => section && linesOf(section.body).length > 0) ??
    (leadsToDetails(page.url, name) ? markedEntries(page) : undefined)
  );
}

/** Whether the page shows that the person has no such section. One that is merely missing may have failed to load. */
export function lacksSection(page: Snapshot, name: SectionName): boolean {
  const marks = marksOf(page, name);
  if (marks.some((mark) => !isCardOf(mark, name) || linesOf(mark).length > 0)) return false;
  // The new layout loads its cards in batches, and keeps an empty one for each section that the person lacks.
  const batch = marks[0]?.parent;
  const isBatchLoaded =
    batch && !find(batch, isNewTopCard) && childNodes(batch).some((card) => isProfileCard(card) && textOf(card));
  if (isBatchLoaded) return true;
  if (!SECTIONS[name].isUncommon) return sectionsAfter(name).some((it) => findSection(page, it));
  // Often no section follows an uncommon one, so any list shows that the lower part of the page has come.
  const hasList = sectionsAfter("about").some((it) => findSection(page, it));
  const isAwaited =
    marks.length === 0 && find(page.root, (node) => isCardBatch(node) && !find(node, isProfileCard) && !textOf(node));
  return hasList && !isAwaited && !mayHideSection(page);
}
