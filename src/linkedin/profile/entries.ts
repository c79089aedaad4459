import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import { childNodes, closest, commonAncestor, contains, find, findAll, type PageNode } from "../../page/snapshot.ts";
import { isLongText, isSectionEntry } from "../attributes.ts";
import type { Take } from "../reading/reader.ts";
import { stretchOf, upTo } from "../reading/stretch.ts";
import { outboundUrl, profileLink } from "../urls.ts";
import { says } from "../vocabulary/index.ts";

// Splits a section of a profile into its entries, without saying what their lines mean.

export interface Entry {
  node: PageNode;
  /** The entry's own facts, such as a title, a company and dates. */
  head: Line[];
  /** The member's own words, below the facts. */
  below: Line[];
  /** The roles under one company. */
  parts: Entry[];
  /** The site's own lines: a logo's stand-in, and the skills that were used. */
  furniture: Line[];
}

/** What follows a year in some languages, as in "2023 г.", "2023. márc.", "2023 m. kov.", "2023ko mar." and "2023年3月". */
const AFTER_YEAR = String.raw`(?:(?:\.| \p{Ll}{1,5}\.|\p{Ll}{1,3}\.?)(?: \p{Ll}{1,10}\.?){0,2}| ?[年년][\d 月월]*)`;
const YEAR = String.raw`^(\S+ ){0,3}(\d\d?[./])?(19|20)\d\d${AFTER_YEAR}?`;
const DATES = new RegExp(String.raw`${YEAR}(\s*([-–·]|$))`, "u");
const DATE_RANGE = new RegExp(String.raw`${YEAR}\s*[-–]`, "u");
const LENGTH_OF_TIME = /^(\d\d? \p{L}{1,10}\.?|\d\d?[年个個]\S*)(,? (\p{L}{1,3} )?\d\d? ?\p{L}{1,10}\.?)?$/u;
const MAX_DATES_LENGTH = 30;
const EDIT_FORM = /^(add-edit|edit|details\/[^/]+\/edit)\//;

const isList = (node: PageNode): boolean => node.tag === "ul" || node.role === "list";
const isItem = (node: PageNode): boolean => node.role === "listitem" || isSectionEntry(node);
const subpageOf = ({ attrs }: PageNode): string => profileLink(attrs?.href)?.subpage ?? "";

export const isDateRange = (text: string): boolean => DATE_RANGE.test(text);

/** Such as "4 yrs 3 mos", which a company that groups roles has in place of dates. */
export const isLengthOfTime = (text: string): boolean => LENGTH_OF_TIME.test(text);

/** A school year such as "2019/2020" counts as one year. */
export const yearsIn = (text: string): number => text.match(/(?<!\d|\d{4}\/)(19|20)\d\d(?!\d)/g)?.length ?? 0;

/** In any words, a role's dates have a year, and then how long it lasted. */
function hasYearAndLength(text: string): boolean {
  const [period = "", length = ""] = text.split(" · ");
  return yearsIn(period) > 0 && /\d/.test(length) && !text.includes("\n");
}

/** Where the dates stand among an entry's facts, or -1. A company can be called "Expo 2020", so the surer forms come first. */
export function datesAt(head: Line[]): number {
  const facts = head.slice(0, 4).map(({ text }, at) => (at > 0 ? text : ""));
  // A line with a label, such as a grade, can end in a year too.
  const bare = facts.map((text) => (/[:：]/.test(text) ? "" : text));
  const places = [
    facts.findIndex(isDateRange),
    facts.findIndex(hasYearAndLength),
    bare.findLastIndex((text) => DATES.test(text)),
    bare.findIndex((text) => text.length <= MAX_DATES_LENGTH && yearsIn(text) === 2),
  ];
  return places.find((at) => at >= 0) ?? -1;
}

/** A link to a file or another site, which stands apart with its caption. One within a sentence is part of it. */
function isAttachment(node: PageNode): boolean {
  if (!outboundUrl(node.attrs?.href) && !/^overlay\/.*(media|treasury)/.test(subpageOf(node))) return false;
  const isInSentence = node.parent?.children.some((child) => typeof child === "string" && child.trim());
  return !isInSentence && !closest(node, (above) => isLongText(above) || above.copy === "seen") && !holdsFacts(node);
}

/** The classic layout puts a certification's facts inside the link to its credential. */
function holdsFacts(link: PageNode): boolean {
  const item = closest(link, isItem);
  const first = item?.tag === "li" && !closest(item.parent, isItem) ? linesOf(item)[0] : undefined;
  return first !== undefined && contains(link, first.node) && find(link, ({ copy }) => copy === "seen") !== undefined;
}

/** What is no part of an entry: controls, attachments, and links to overlays and sub-pages such as "Show all". */
export function isOutsideEntryText(node: PageNode): boolean {
  if (["button", "tablist", "navigation", "radio"].includes(node.role ?? "") || isAttachment(node)) return true;
  // A caption can lie beside its link, in a row of their own.
  if (node.role === "listitem" && closest(node.parent, isItem) && find(node, isAttachment))
    return !find(node, isList) && datesAt(linesOf(node)) < 0;
  // On one's own profile the facts lie inside the link that edits them. A pencil's link has a bare word at most.
  if (EDIT_FORM.test(subpageOf(node)))
    return !find(node, (inner) => inner !== node && (inner.block ?? inner.copy === "seen") && textOf(inner));
  // An older page has a skill's own name in the link to its endorsers. The lines about them lie in a list below.
  const item = closest(node, isItem);
  if (subpageOf(node).includes("endorsers") && item?.tag === "li" && !closest(item.parent, isItem)) return false;
  return node.attrs?.href?.includes("/skill-assessments") === true || /^(overlay|details)/.test(subpageOf(node));
}

function ownLines(root: PageNode): Line[] {
  return linesOf(root, (node) => isOutsideEntryText(node) || node.copy === "spoken");
}

/** The site's own line "Skills: …". A member's line that starts so is not in bold. */
function listsSkills({ text, node }: Line, isBelow: boolean): boolean {
  return text.includes(":") && says("skills", text.slice(0, text.indexOf(":"))) && (!isBelow || node.tag === "strong");
}

function itemsIn(root: PageNode, test: (node: PageNode) => boolean = isItem): PageNode[] {
  return childNodes(root).flatMap((child) =>
    isOutsideEntryText(child) ? [] : test(child) ? [child] : itemsIn(child, test),
  );
}

/** The dated entries under `node`, at any depth: a list can lie in an item that only wraps it. */
function partsIn(node: PageNode): Entry[] {
  return itemsIn(node).flatMap((item) => {
    const entry = readEntry(item);
    return datesAt(entry.head) >= 0 && !closest(item, isLongText) ? [entry] : partsIn(item);
  });
}

function readEntry(node: PageNode): Entry {
  const isBelow = (line: Line): boolean =>
    closest(line.node, (above) => above === node || isLongText(above) || (isList(above) && !isSectionEntry(above))) !==
    node;
  const all = ownLines(node);
  const lines = all.filter((line) => !listsSkills(line, isBelow(line)));
  const facts = lines.filter((line) => !isBelow(line));
  // A logo's stand-in repeats the entry's first fact, for screen readers.
  const hasLogoText =
    facts[0]?.text === facts[1]?.text &&
    !closest(facts[0]?.node, ({ copy }) => copy === "seen") &&
    facts[1]?.node.copy === "seen";
  const head = facts.slice(hasLogoText ? 1 : 0);
  const parts = head.length > 0 && datesAt(head) < 0 ? partsIn(node) : [];
  const below = lines.filter((line) => isBelow(line) && !parts.some((part) => contains(part.node, line.node)));
  const furniture = all.filter((line) => !lines.includes(line) || (hasLogoText && line === facts[0]));
  return { node, head, below, parts, furniture };
}

/** Rules between the roles of one company, or within a member's text, do not end the entry. */
function betweenRules(body: PageNode): PageNode[] {
  const rules = findAll(body, (node) => node.tag === "hr" && !closest(node, (it) => isList(it) || isLongText(it)));
  return [undefined, ...rules]
    .map((rule, at) => stretchOf(body, rule, rules[at]))
    .filter((stretch) => ownLines(stretch).length > 0);
}

/** The blocks that lie side by side, if each starts as an entry does. Otherwise they are the pieces of one entry. */
function sideBySide(body: PageNode, lines: Line[]): PageNode[] {
  const holder = commonAncestor(lines.map(({ node }) => node)) ?? body;
  const blocks = childNodes(holder).filter((child) => lines.some(({ node }) => contains(child, node)));
  const isWhole = (block: PageNode): boolean => {
    const { head } = readEntry(block);
    const isLinked = find(block, (node) => EDIT_FORM.test(subpageOf(node)));
    return !isList(block) && head.length > (isLinked ? 0 : 1) && !DATES.test(head[0]?.text ?? "");
  };
  return blocks.length > 1 && blocks.every(isWhole) ? blocks : [body];
}

/** Entries are marked as such, or are list items, or lie between rules, or side by side. `stray` lines lie in none. */
export function entriesIn(body: PageNode): { entries: Entry[]; stray: Line[] } {
  const lines = ownLines(body);
  const found = (nodes: PageNode[], outside: Line[] = []): ReturnType<typeof entriesIn> => ({
    entries: nodes.map(readEntry).filter(({ head, below }) => head.length + below.length > 0),
    // Above the first entry stand the site's notices.
    stray: lines.slice(upTo(lines, (line) => !outside.includes(line)).length).filter((line) => outside.includes(line)),
  });
  const linesOutside = (items: PageNode[]): Line[] =>
    lines.filter(({ node }) => !items.some((item) => contains(item, node)));
  const keyed = itemsIn(body, isSectionEntry);
  if (keyed.length > 0 && linesOutside(keyed).length * 2 < lines.length) return found(keyed, linesOutside(keyed));
  // Where the facts lie outside the list, it holds only an entry's roles or its text.
  const items = itemsIn(body);
  const outside = linesOutside(items);
  const hasFactsOutside =
    datesAt(outside) >= 0 || outside.some(({ text }, at) => at > 0 && text.split(" · ").some(isLengthOfTime));
  if (outside.length * 2 <= lines.length && items.length > 0 && !hasFactsOutside) return found(items, outside);
  const ruled = betweenRules(body);
  return found(ruled.length > 1 ? ruled : sideBySide(body, lines));
}

/** The rows of all `entries`. One that `read` does not understand is an unread row. */
export function takeEntries<Row>(entries: Entry[], take: Take, read: (entry: Entry) => Row | Row[] | undefined): Row[] {
  return entries.flatMap((entry) => {
    for (const line of entry.furniture) take.skip(line, "furniture");
    return take.rows([entry.node], () => read(entry))[0]?.row ?? [];
  });
}
