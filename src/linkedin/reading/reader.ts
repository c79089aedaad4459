import type { Model } from "../../model/types.ts";
import { isLine, type Line, linesOf, type Piece } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  controlsIn,
  isClickable,
  type ListControl,
  originOf,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isLabelled, says, type Term } from "../vocabulary/index.ts";
import { currentLexicon, type Word } from "../vocabulary/lexicon.ts";

/** A pure function of a page. It takes each text through `Take`, so that `runReader` can tell what it has left. */
export interface Reader<T> {
  /** What it reads, for an error and for a model: "the list of invitations". */
  about: string;
  /** Undefined means only that it is not on this page. */
  region(page: Snapshot): PageNode | undefined;
  /** Undefined means the same, unless it comes from `take.refuse`. */
  read(region: PageNode, take: Take, page: Snapshot): T | undefined;
  /** For a page on which the reader finds nothing. */
  byModel?(this: void, model: Model, page: Snapshot): Promise<T | undefined>;
}

/**
 * When a missing word is asked for. `needed`: the read fails or is wrong without it, so even the user is asked. `likely`: a
 * model is asked. `possible`: most pages have no such thing, so only where the language lacks the word or a needed one is missing too.
 */
export type Need = "needed" | "likely" | "possible";

export interface Miss {
  terms: Term[];
  need: Need;
  kind: "control" | "line";
  /** Where its label would be. Of a node or a line, only what is left counts. A string is a part of a line that was taken. */
  among: (PageNode | Line | string)[];
  /** What may be untrue of the result while nobody has looked at those labels. */
  doubt?: string;
}

export interface Take {
  /** All the text, on one line. Undefined where there is none. */
  text(source: PageNode | Line | undefined, omit?: (node: PageNode) => unknown): string | undefined;
  /** The lines as they stand, one under the other. */
  passage(lines: Line[]): string | undefined;
  /** The first button or link with a label of `term`. If there is none, the miss is recorded. */
  control(term: Term, within: PageNode | PageNode[], need?: Need): Control | undefined;
  /** The same for a line. */
  line(term: Term, among: Line[], need?: Need): Line | undefined;
  /** Records a miss that `control` and `line` cannot see, such as a degree in unknown words. */
  miss(miss: Miss): void;
  /** What a row took before it failed is left again, and the row is unread. One that skips its node is no row. */
  rows<Row>(nodes: PageNode[], read: (node: PageNode) => Row | undefined): { node: PageNode; row?: Row }[];
  /** All the text in `container` belongs to `field`. If any is left, other than on a button, the field is `notRead`. */
  field(field: string, container: PageNode): void;
  /** For a fact that the page has, and that was not found. */
  notRead(field: string): void;
  /** For what is known to be no part of the value. An `otherRow` is counted by its list, as a hidden member's is. */
  skip(source: PageNode | Line | undefined, why: "furniture" | "advert" | "badge" | "otherRow"): undefined;
  /** The control that brings more, or true where there is more and nothing may be clicked for it. */
  more(more: ListControl | boolean | undefined): void;
  /** The page says that there are `announced` rows, and shows `shown`. */
  count(announced: number | undefined, shown: number): void;
  /** The names of people, companies and jobs, which are taken out of a label before a model sees it. */
  names(...names: (string | undefined)[]): void;
  /** Ends the read. `reason` completes "… could not be read:". No model is asked to guess in the reader's place. */
  refuse(why: "ambiguous" | "contradicted", reason: string): undefined;
}

export interface Failure {
  why: "absent" | "ambiguous" | "contradicted";
  reason?: string;
}

/** Made by `runReader`, never by a reader. */
export interface Reading<T> {
  /** Just one of these two is set. */
  value?: T;
  failure?: Failure;
  /** The text of the region that was neither taken nor skipped. */
  left: Line[];
  skipped: PageNode[];
  unreadRows: PageNode[];
  notRead: string[];
  more?: ListControl | boolean;
  /** No row and no field has anything left, nothing offers more, and any count is met. */
  isWhole: boolean;
  missed: Miss[];
  names: string[];
  /** Whether a control was taken, or lies in something that was skipped. */
  isUsed: (control: PageNode) => boolean;
}

const hasWords = ({ text }: { text: string }): boolean => /[\p{L}\p{N}]/u.test(text);

function readOnce<T>(reader: Reader<T>, page: Snapshot): Reading<T> {
  const taken: Piece[] = [];
  const [skipped, unreadRows] = [[] as PageNode[], [] as PageNode[]];
  const controls = new Set<PageNode>();
  const fields: { field: string; container?: PageNode }[] = [];
  const told: Pick<Reading<T>, "missed" | "names" | "more" | "failure"> = { missed: [], names: [] };
  let isShort = false;

  const use = (lines: Line[]): string[] => {
    for (const { pieces } of lines) taken.push(...pieces);
    return lines.map(({ text }) => text);
  };
  const take: Take = {
    text: (source, omit) =>
      (source && use(isLine(source) ? [source] : linesOf(source, omit)).join(" "))?.replace(/\n+/g, " ") || undefined,
    passage: (lines) => use(lines).join("\n") || undefined,
    control(term, within, need = "possible") {
      const among = [within].flat();
      const found = among.flatMap(controlsIn).find((control) => isClickable(control) && isLabelled(term, control));
      if (found) controls.add(originOf(found));
      if (found) use(linesOf(found));
      else take.miss({ terms: [term], need, kind: "control", among });
      return found;
    },
    line(term, among, need = "possible") {
      const found = among.find(({ text }) => says(term, text));
      if (found) use([found]);
      else take.miss({ terms: [term], need, kind: "line", among });
      return found;
    },
    miss: (miss) => void told.missed.push(miss),
    rows: (nodes, read) =>
      nodes.flatMap((node) => {
        const [pieces, skips] = [taken.length, skipped.length];
        const row = read(node);
        if (row !== undefined) return { node, row };
        if (skipped.includes(originOf(node))) return [];
        [taken.length, skipped.length] = [pieces, skips];
        unreadRows.push(node);
        return { node };
      }),
    field: (field, container) => void fields.push({ field, container }),
    notRead: (field) => void fields.push({ field }),
    skip(source) {
      if (source && isLine(source)) use([source]);
      else if (source) skipped.push(originOf(source));
    },
    more(more) {
      told.more ||= more;
    },
    count(announced = 0, shown) {
      isShort ||= shown < announced;
    },
    names: (...names) => void told.names.push(...names.filter((name) => name !== undefined)),
    refuse(why, reason) {
      told.failure ??= { why, reason };
      return undefined;
    },
  };

  const region = reader.region(page);
  const found = region && reader.read(region, take, page);
  const value = told.failure ? undefined : found;

  const used = new Map<PageNode, Set<string>>();
  for (const { node, text } of taken)
    used.set(originOf(node), (used.get(originOf(node)) ?? new Set<string>()).add(text));
  const skips = new Set(skipped);
  const isSkipped = (node: PageNode): boolean => skips.has(originOf(node));
  const isLeft = ({ node, text }: Piece): boolean => !used.get(originOf(node))?.has(text);
  const leftIn = (root: PageNode, omit?: (node: PageNode) => boolean): Line[] =>
    closest(root, isSkipped) ? [] : linesOf(root, (node) => isSkipped(node) || omit?.(node), isLeft).filter(hasWords);
  const notRead = fields
    .filter(({ container }) => !container || leftIn(container, ({ role }) => role === "button").length > 0)
    .map(({ field }) => field);
  return {
    ...told,
    value,
    failure: value === undefined ? (told.failure ?? { why: "absent" }) : undefined,
    left: region ? leftIn(region) : [],
    skipped,
    unreadRows,
    notRead: [...new Set(notRead)],
    isWhole: value !== undefined && unreadRows.length === 0 && notRead.length === 0 && !told.more && !isShort,
    isUsed: (control) => controls.has(originOf(control)) || closest(control, isSkipped) !== undefined,
  };
}

/** A task asks several times at each look. A reading holds for as long as the same learned words count. */
const readings = new WeakMap<Snapshot, Map<Reader<unknown>, { words: Word[]; reading: Reading<unknown> }>>();

export function runReader<T>(reader: Reader<T>, page: Snapshot): Reading<T> {
  const { words } = currentLexicon();
  const ofPage = readings.get(page) ?? new Map();
  const known = ofPage.get(reader);
  if (known?.words.length === words.length && words.every((word, at) => word === known.words[at])) return known.reading;
  const reading = readOnce(reader, page);
  readings.set(page, ofPage.set(reader, { words: [...words], reading }));
  return reading;
}

/** For a caller that needs no more than the value. */
export function valueOn<T>(reader: Reader<T>, page: Snapshot): T | undefined {
  return runReader(reader, page).value;
}
