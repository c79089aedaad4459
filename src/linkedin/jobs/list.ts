import { linesOf, textOf } from "../../page/page-text.ts";
import {
  asListControl,
  type Control,
  closest,
  contains,
  controlsIn,
  find,
  isControl,
  type ListControl,
  nodesIn,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isJobDescription, isJobResults, jobIdOfRow } from "../attributes.ts";
import { isHeading, liesAside, mainOf, nextControlsIn } from "../reading/regions.ts";
import { jobIdOf, jobUrl } from "../urls.ts";
import { isLabelled, says, type Term } from "../vocabulary/index.ts";
import { type JobTerms, readTerms } from "./terms.ts";

export interface JobRow extends JobTerms {
  /** Both are left out where the site gives a row no id. */
  id?: string;
  url?: string;
  title: string;
  company?: string;
  location?: string;
}

export interface ListedJob extends JobRow {
  /** The id, or else the row's words. */
  key: string;
}

export function withoutKey({ key: _key, ...job }: ListedJob): JobRow {
  return job;
}

export interface JobList {
  jobs: ListedJob[];
  /** The keys of all rows in order, those that are not drawn yet too. */
  slots: string[];
  /** The rows without an id, by their keys. A click on one opens its job beside the list. */
  unmarked?: Map<string, ListControl>;
  nodes?: PageNode[];
  /** Something in the list, by which it can be scrolled. */
  anchor?: PageNode;
  next?: ListControl;
  /** Whether the page says that there are more pages; unknown where it has no pager. */
  hasNext?: boolean;
  /** How many jobs there are on all pages, where the page says so. */
  total?: number;
}

interface Row {
  key: string;
  id?: string;
  node: PageNode;
}

const SAVED_PAGE = 10;

const isBadge = (text: string): boolean => /^\(?(verified( job)?|with verification|promoted)\)?$/i.test(text);

function readRow({ key, id, node }: Row, language = ""): ListedJob | undefined {
  const isTrimming = (part: PageNode): boolean => part !== node && (part.role === "button" || part.copy === "spoken");
  const titleLink = controlsIn(node).find((link) => id && jobIdOf(link.attrs?.href) === id && textOf(link));
  const all = linesOf(node, isTrimming).filter(({ text }) => !isBadge(text) && /[\p{L}\p{N}]/u.test(text));
  const titleAt = all.findIndex((line) => titleLink && contains(titleLink, line.node));
  const lines = all.slice(Math.max(0, titleAt));
  const [first, ...rest] = lines.map(({ text }) => text.replaceAll("\n", " "));
  if (!first) return undefined;
  const shown = closest(lines[0]?.node, ({ copy }) => copy === "seen");
  const title = (shown ? textOf(shown) : first).replace(/\s*(\(Verified job\)|,? with verification)$/, "");
  // The title can come twice, for the eye and for screen readers, with nothing to say so.
  const copies = rest[0] === title && rest.length > 2 ? 1 : 0;
  const [second, third] = rest.slice(copies);
  const cut = second?.lastIndexOf(" · ") ?? -1;
  const [company, location] = cut > 0 ? [second?.slice(0, cut), second?.slice(cut + 3)] : [second, third];
  const below = lines.slice(copies + (cut > 0 ? 2 : 3));
  return { key, id, url: id && jobUrl(id), title, company, location, ...readTerms(location, below, language) };
}

/** Where rows have no mark of their own, a row is the most around a job's link that holds no other job's. */
function rowsByLink(content: PageNode): Row[] {
  const links = controlsIn(content).filter((link) => jobIdOf(link.attrs?.href) && !liesAside(link));
  return links.flatMap((link) => {
    const id = jobIdOf(link.attrs?.href) ?? "";
    const isRow = (node: PageNode): boolean => node.role === "listitem" || linesOf(node).length > 1;
    const node = closest(link, (above) => above === content || isRow(above));
    const isShared = node && links.some((other) => jobIdOf(other.attrs?.href) !== id && contains(node, other));
    return node && node !== content && !isShared ? [{ key: id, id, node }] : [];
  });
}

/** In any words, a job's Dismiss is the one control in its card: a button without text whose label has the job's title. */
function holdsDismissLookalike(card: Control): boolean {
  const [, inner, other] = controlsIn(card);
  const job = inner?.role === "button" && !other && !textOf(inner) ? readRow({ key: "", node: card }) : undefined;
  return job?.location !== undefined && inner?.name.includes(job.title) === true;
}

/** The new layout's cards, where they have neither a link nor an id. Each is a button that holds the job's Dismiss. */
function rowsByWords(content: PageNode, known: Row[]): Row[] {
  const isCard = (node: Control): unknown =>
    node.role === "button" &&
    (controlsIn(node).some((inner) => inner !== node && isLabelled("dismissJob", inner)) ||
      (closest(node, isJobResults) && controlsIn(node).length > 1) ||
      (known.length === 0 && holdsDismissLookalike(node)));
  const cards = controlsIn(content).filter(
    (node) =>
      isCard(node) && !liesAside(node) && !known.some((row) => contains(row.node, node) || contains(node, row.node)),
  );
  const seen: string[] = [];
  return cards.flatMap((node) => {
    const job = readRow({ key: "", node });
    if (!job?.company) return [];
    const words = [job.title, job.company, job.location].join("\n");
    seen.push(words);
    return [{ key: `${words}\n${seen.filter((other) => other === words).length}`, node }];
  });
}

export type JobListKind = "search" | "saved";

/** A list of search results, or of saved jobs. None where the page shows neither jobs nor that there are none. */
export function readJobList(page: Snapshot, kind: JobListKind): JobList | undefined {
  const content = mainOf(page);
  const nodes = nodesIn(content);
  const marked = nodes.flatMap((node) => {
    const id = jobIdOfRow(node);
    return id && !liesAside(node) ? [{ key: id, id, node }] : [];
  });
  // Beside search results lies a pane with one job's details, whose title is a link too.
  const withId =
    marked.length > 0
      ? marked
      : rowsByLink(content).filter(
          ({ node }) => kind === "saved" || (node.role === "listitem" && !closest(node, isJobDescription)),
        );
  const unmarked = kind === "search" ? rowsByWords(content, withId) : [];
  // Beside cards, a row that is known only by its link is one of the pane's suggestions.
  const found = (unmarked.length > 0 ? [...marked, ...unmarked] : withId).sort(
    (a, b) => nodes.indexOf(a.node) - nodes.indexOf(b.node),
  );
  const isInRow = (node: PageNode): boolean => found.some((row) => contains(row.node, node));
  const saying = (term: Term, test: (node: PageNode) => unknown): PageNode | undefined =>
    linesOf(content).find(
      ({ text, node }) => says(term, text) && test(node) && !isInRow(node) && !closest(node, isJobDescription),
    )?.node;
  // An empty list is followed by suggestions, and so can a short one be.
  const end =
    saying(kind === "search" ? "noResults" : "noSavedJobs", () => true) ??
    saying("suggestedJobs", (node) => closest(node, isHeading) && !liesAside(node));
  const listed = found.filter(({ node }) => !end || nodes.indexOf(node) < nodes.indexOf(end));
  const rows = listed.filter(({ key }, at) => listed.findIndex((row) => row.key === key) === at);
  if (rows.length === 0) return end && { jobs: [], slots: [], hasNext: false };
  const jobs = rows.flatMap((row) => readRow(row, page.language) ?? []);
  if (jobs.length === 0) return undefined;

  const last = rows.at(-1)?.node ?? content;
  // The nearest pager: the pane beside the list has carousels with a Next of their own.
  const around = closest(last, (node) => node === content || nextControlsIn(node).length > 0) ?? content;
  const pagers = find(around, isJobDescription) ? [] : nextControlsIn(around);
  const next = pagers.find(({ disabled }) => !disabled);
  // Saved jobs may have no count, so a button in unknown words under a full page is taken to lead on.
  const leadsOn = (node: PageNode): boolean =>
    node.role === "button" && !liesAside(node) && !contains(last, node) && /\p{L}/u.test(textOf(node));
  const mayGoOn = kind === "saved" && rows.length >= SAVED_PAGE && nodes.slice(nodes.indexOf(last)).some(leadsOn);
  return {
    jobs,
    slots: rows.map(({ key }) => key),
    unmarked: new Map(
      rows.flatMap(({ key, id, node }) => (!id && isControl(node) ? [[key, asListControl(node)]] : [])),
    ),
    nodes: rows.map(({ node }) => node),
    anchor: find(last, (node) => isControl(node) || node.spot !== undefined),
    next: next && asListControl(next),
    hasNext: pagers.length > 0 ? next !== undefined : mayGoOn || undefined,
    total: totalAbove(content, rows[0]?.node),
  };
}

/** From a line such as "1,204 results" or the tab "Saved · 13", in any language. */
function totalAbove(content: PageNode, firstRow: PageNode | undefined): number | undefined {
  const lines = linesOf(content);
  const rowAt = lines.findIndex(({ node }) => firstRow && contains(firstRow, node));
  const above = lines.slice(0, Math.max(0, rowAt));
  const counts = above.flatMap(
    ({ text }) => /^(\d[\d.,\s]*) \p{L}+$|^\p{L}+ · (\d+)/u.exec(text)?.slice(1).find(Boolean) ?? [],
  );
  return counts[0] === undefined ? undefined : Number(counts[0].replace(/\D/g, ""));
}
