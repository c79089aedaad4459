import type { Values, Wanted } from "../../agent/extraction/index.ts";
import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  asListControl,
  type Control,
  childNodes,
  closest,
  contains,
  findAll,
  isControl,
  isDialog,
  type ListControl,
  nodesIn,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isNextPage, isSideRail } from "../attributes.ts";
import { isLabelled, knowsWord, says, type Term } from "../vocabulary/index.ts";
import { announcedCount } from "./counts.ts";
import type { Reader, Take } from "./reader.ts";
import { isHeading, mainOf } from "./regions.ts";
import { looksSuggested } from "./suggestions.ts";

/** What is particular to one list of the site. Its count, its pager and its word for "none" are read alike for all. */
export interface ListKind<Row, Extra = undefined> {
  about: string;
  /** The page's main content, unless this is given. */
  region?: (page: Snapshot) => PageNode | undefined;
  /** Whatever may be a row. Neighbours of the same shape are added, so a row that has lost its marks is not missed. */
  items(region: PageNode, page: Snapshot): PageNode[];
  /** Undefined where it cannot be read. An advert or the like is skipped with `take.skip(item, …)`. */
  row(item: PageNode, take: Take, page: Snapshot): Row | undefined;
  /** By which a row is known as the list scrolls. One that is unread has only its `item`, and one from a model no item. */
  key(this: void, row: Row | undefined, item: PageNode | undefined): string | undefined;
  /** The site's word for an empty list. Rows under it are suggestions. */
  none?: Term;
  /** A heading under which a short list goes on with suggestions. */
  suggestions?: Term;
  /** The control under the rows: `next` replaces them, and any other adds to them. */
  pager: Term;
  /** A list with this many rows may go on, even if its pager is not drawn. */
  pageSize?: number;
  /** How many rows the page announces, where a number above the list may count something else. */
  total?(frame: Frame, page: Snapshot): number | undefined;
  /** A page with fewer rows than this may be replaced by one with others a moment later. */
  provisionalBelow?: number;
  /** Marks a pane beside the list, whose links, words and pagers are not the list's. */
  isBeside?(node: PageNode): unknown;
  /** Reads what else the page says of the list, such as its tabs. */
  around?(frame: Frame, take: Take, page: Snapshot, rows: Row[]): Extra;
  /** Whether a list without rows is empty, though the page has neither the word for that nor a count of 0. */
  isEmpty?(frame: Frame, extra: Extra): boolean;
  /** It has a scroll bar of its own, and draws only the rows that are in view. */
  scrollsItself?: boolean;
  /** How a model is asked for the rows of a list that has no known form. */
  forModel?: Wanted<string> & {
    link: (href: string) => string | undefined;
    row(values: Values<string>): Row | undefined;
  };
}

/** The parts of a list's page. */
export interface Frame {
  region: PageNode;
  items: PageNode[];
  /** What stands outside the items, before the first and after the last. */
  above: { lines: Line[]; controls: Control[] };
  below: { lines: Line[]; controls: Control[] };
}

export interface Entry<Row> {
  key: string;
  /** Undefined where the row could not be read, or is not drawn yet. */
  row?: Row;
}

/** What one snapshot shows of a list. */
export interface List<Row, Extra = undefined> {
  rows: Row[];
  entries: (Entry<Row> & { node: PageNode })[];
  /** How many rows it has, with those of other kinds and without adverts. */
  places: number;
  /** How many rows it says that there are on all pages. */
  total?: number;
  /** The pager, or whether there is more without one to click. Undefined where the page does not tell. */
  more?: ListControl | boolean;
  extra: Extra;
}

export type ListReader<Row, Extra = undefined> = Reader<List<Row, Extra>> & { kind: ListKind<Row, Extra> };

const SUGGESTED = "suggestions under an empty list may have been taken for its rows";

/** A plain box says nothing of what it is, so it has no shape. */
function shapeOf({ tag, role, attrs }: PageNode): string | undefined {
  return role || attrs ? [tag, role, ...Object.keys(attrs ?? {}).sort()].join() : undefined;
}

function withNeighbours(region: PageNode, items: PageNode[]): PageNode[] {
  const found = new Set(items);
  const shapes = new Set(items.map(shapeOf).filter(Boolean));
  for (const node of [...new Set(items.map(({ parent }) => parent))].flatMap((it) => (it ? childNodes(it) : [])))
    if (shapes.has(shapeOf(node)) && !items.some((item) => contains(node, item)) && textOf(node, isControl))
      found.add(node);
  return findAll(region, (node) => found.has(node));
}

function frameOf(region: PageNode, items: PageNode[], elsewhere: PageNode[]): Frame {
  const isApart = (node: PageNode): boolean => items.includes(node) || elsewhere.includes(node);
  const nodes = nodesIn(region);
  const [first, last] = [items[0], items.at(-1)].map((item) => (item ? nodes.indexOf(item) : nodes.length));
  const sideOf = (part: PageNode[]): Frame["above"] => {
    const within = new Set(part);
    return {
      lines: linesOf(region, isApart).filter(({ node }) => within.has(node)),
      controls: part.filter(isControl).filter((control) => !closest(control, isApart)),
    };
  };
  return { region, items, above: sideOf(nodes.slice(0, first)), below: sideOf(nodes.slice(last)) };
}

/** Whether the list goes on. A button in unknown words is never clicked, and is taken to lead on where a pager would stand. */
function readPager(term: Term, { items, below }: Frame, take: Take, isWordKnown: boolean): List<unknown>["more"] {
  const isPager = (control: Control): boolean => isLabelled(term, control) || (term === "next" && isNextPage(control));
  const known = below.controls.filter((control) => isPager(control) && (term === "next" || control.role === "button"));
  // Further down, a carousel has a Next of its own.
  const nearest = closest(items.at(-1), (node) => known.some((pager) => contains(node, pager)));
  const pager = known.find((control) => nearest && contains(nearest, control) && !control.disabled);
  if (known.length > 0) return pager ? asListControl(pager) : false;

  const buttons = below.controls.filter(({ role, disabled }) => role === "button" && !disabled);
  const lastNumber = below.controls.findLast((control) => /^\d+$/.test(textOf(control)));
  const afterNumbers = lastNumber && below.controls[below.controls.indexOf(lastNumber) + 1];
  const firstBelow = closest(below.lines[0]?.node, isControl);
  const likely = buttons.find((button) => button === (lastNumber ? afterNumbers : firstBelow));
  const isInDoubt = likely !== undefined || (buttons.length > 0 && !isWordKnown);
  take.miss({ terms: [term], need: isInDoubt ? "needed" : "possible", kind: "control", among: buttons });
  return likely ? true : lastNumber ? false : (isInDoubt && term !== "next") || undefined;
}

function readList<Row, Extra>(
  kind: ListKind<Row, Extra>,
  region: PageNode,
  take: Take,
  page: Snapshot,
): List<Row, Extra> | undefined {
  const isOutside = (node: PageNode): boolean => node !== region && (isSideRail(node) || isDialog(node));
  // A list can have spacers, and its button for more, as items. A row that is yet to be drawn has its key.
  const isRow = (item: PageNode): unknown =>
    kind.key(undefined, item) ?? (linesOf(item).length > 1 || textOf(item, ({ role }) => role === "button"));
  const found = kind
    .items(region, page)
    .filter((item) => isRow(item) && !closest(item, (node) => isOutside(node) && contains(region, node)));
  const all = withNeighbours(region, found);
  const paneAround = (mark: PageNode): PageNode =>
    (all.length > 0 && closest(mark, ({ parent }) => all.some((item) => parent && contains(parent, item)))) || mark;
  const elsewhere = [
    ...findAll(region, isOutside),
    ...findAll(region, (node) => kind.isBeside?.(node)).map(paneAround),
  ];
  for (const node of elsewhere) take.skip(node, "furniture");

  const notices = linesOf(region, (node) => all.includes(node) || elsewhere.includes(node));
  const end =
    notices.find(({ text }) => kind.none && says(kind.none, text)) ??
    notices.find(({ text, node }) => kind.suggestions && says(kind.suggestions, text) && closest(node, isHeading));
  const order = nodesIn(region);
  const adverts = all.filter((item) => end && order.indexOf(item) > order.indexOf(end.node));
  take.text(end);
  for (const item of adverts) take.skip(item, "advert");
  const skip: Take["skip"] = (source, why) => {
    if (why !== "otherRow") adverts.push(...all.filter((item) => item === source));
    take.skip(source, why);
  };
  const listed = all.filter((item) => !adverts.includes(item));
  const entries = take
    .rows(listed, (item) => kind.row(item, { ...take, skip }, page))
    .map(({ node, row }) => ({ node, row, key: kind.key(row, node) ?? textOf(node) }));
  const items = listed.filter((item) => !adverts.includes(item));
  const frame = frameOf(region, items, [...elsewhere, ...adverts]);
  const rows = entries.flatMap(({ row }) => (row === undefined ? [] : [row]));
  const total = kind.total ? kind.total(frame, page) : announcedCount(frame.above, items.length);
  const extra = kind.around?.(frame, take, page, rows) as Extra;
  const isEmpty = entries.length === 0 && (end !== undefined || total === 0 || kind.isEmpty?.(frame, extra) === true);
  // Where the count is met, a button further down is no reason to doubt that.
  const isWordKnown = knowsWord(kind.pager, page.language) || (total !== undefined && total <= items.length);
  const more = items.length > 0 ? readPager(kind.pager, frame, take, isWordKnown) : false;
  if (kind.none && !end && !isEmpty) {
    // A line with a number is a count. Learned with any number in its place, it would match a full list too.
    const among = [...frame.above.lines, ...frame.below.lines.filter(({ node }) => closest(node, isHeading))].filter(
      ({ text, node }) => !/\d/.test(text) && !closest(node, isControl),
    );
    const terms = kind.suggestions ? [kind.none, kind.suggestions] : [kind.none];
    const isSuspect = !more && looksSuggested(frame, page);
    const need = entries.length === 0 || total === 0 ? "needed" : isSuspect ? "likely" : "possible";
    const hasNotice = among.some(({ node }) => !closest(node, ({ tag }) => tag === "h1"));
    const isUntold = hasNotice && rows.length > 0 && total === undefined && !knowsWord(kind.none, page.language);
    take.miss({ terms, need, kind: "line", among, doubt: isSuspect || isUntold ? SUGGESTED : undefined });
  }
  if (total === 0 && rows.length > 0) return take.refuse("contradicted", "the page counts no rows, and shows some");
  if (rows.length === 0 && !isEmpty) return undefined;
  take.more(more ?? (total === undefined && items.length >= (kind.pageSize ?? Infinity)));
  take.count(total, items.length);
  return { rows, entries, places: items.length, total, more, extra };
}

export function listReader<Row, Extra = undefined>(kind: ListKind<Row, Extra>): ListReader<Row, Extra> {
  return {
    kind,
    about: kind.about,
    region: kind.region ?? mainOf,
    read: (region, take, page) => readList(kind, region, take, page),
  };
}

/** The items of each list in which some item passes `test`, without those inside another item or in a menu. */
export function itemsOfListsWith(region: PageNode, test: (item: PageNode) => unknown): PageNode[] {
  const isNested = ({ role }: PageNode): boolean => role === "listitem" || role === "navigation" || role === "toolbar";
  const items = findAll(region, (node) => node.role === "listitem" && !closest(node.parent, isNested));
  const listOf = (item: PageNode): PageNode | undefined => closest(item, ({ role }) => role === "list") ?? item.parent;
  const lists = new Set(items.filter(test).map(listOf));
  return items.filter((item) => lists.has(listOf(item)));
}
