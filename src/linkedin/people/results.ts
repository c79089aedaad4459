import { type Line, linesOf } from "../../page/page-text.ts";
import {
  asListControl,
  blockAround,
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  isDialog,
  type ListControl,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isNextPage, isSideRail } from "../attributes.ts";
import { isChat } from "../reading/dialogs.ts";
import { mainOf } from "../reading/regions.ts";
import { profileUrl } from "../urls.ts";
import { isLabelled, says } from "../vocabulary/index.ts";
import { type Degree, degreeIn, degreeOfBadge, withoutDegree } from "./degree.ts";
import { readNameRow } from "./name-row.ts";
import { linkedKey } from "./names.ts";

export interface PersonResult {
  name: string;
  url: string;
  headline?: string;
  location?: string;
  degree?: Degree;
}

export interface ResultsPage {
  results: PersonResult[];
  hasNext: boolean;
  /** What stands beside each result's name. */
  badges?: Line[][];
  /** How many results the page says that there are on all pages. */
  total?: number;
  /** How many of its rows name nobody. */
  anonymous?: number;
  /** The control that leads to the next page, where it is drawn. */
  next?: ListControl;
  /** The site's notice that the account has used up its searches, and is shown only a few results. */
  limit?: string;
}

/** A row's own link comes at its head. Links further down are mutual connections. */
const MAX_LINES_BEFORE_NAME = 1;
/** A line such as "About 4,200 results". */
const COUNT = /^\D{0,20}(\d[\d.,\s]*)\+?\s*(r[eé]sult\p{L}*|Ergebnisse?|[条个]结果)$/iu;

function readRow(row: PageNode): { person: PersonResult; badges: Line[] } | "anonymous" | undefined {
  const lines = linesOf(row, (node) => node.role === "button" || node.copy === "spoken");
  const head = lines.slice(0, MAX_LINES_BEFORE_NAME + 1);
  if (head.some(({ text }) => says("anonymous", withoutDegree(text)))) return "anonymous";
  const key = head.map(linkedKey).find(Boolean);
  const linked = head.filter((line) => key && linkedKey(line) === key);
  const hasDegree = (line: Line): unknown =>
    degreeIn(line.text) ?? degreeIn(lines[lines.indexOf(line) + 1]?.text ?? "");
  const nameLine = linked.find((line) => withoutDegree(line.text) && hasDegree(line)) ?? linked[0];
  if (!key || !nameLine) return undefined;

  const { name, badges, below } = readNameRow(nameLine, lines.slice(lines.indexOf(nameLine) + 1));
  // What follows the headline and the location is a summary or an action: it has a link of its own, or a lead-in.
  const isFact = (line: Line | undefined): line is Line => {
    const block = blockAround(line?.node);
    const link = closest(line?.node, ({ role }) => role === "link");
    if (!line || !block || (link && linkedKey(line) !== key)) return false;
    return !/^\p{L}+:/u.test(line.text) || !find(block, ({ tag }) => tag === "strong");
  };
  const [headline, location] = below;
  const person = {
    name: name.replace(/\s*•.*$/, ""),
    url: profileUrl(key),
    headline: isFact(headline) ? headline.text : undefined,
    location: isFact(headline) && isFact(location) ? location.text : undefined,
    degree: badges.map(degreeOfBadge).find(Boolean),
  };
  return { person, badges };
}

/** None where the page shows neither results nor that there are none. */
export function readPeopleResults(page: Snapshot): ResultsPage | undefined {
  const content = mainOf(page);
  const isAside = (node: PageNode): boolean => isSideRail(node) || isDialog(node) || node.role === "navigation";
  const items = findAll(content, ({ role }) => role === "listitem").filter((item) => !closest(item, isAside));
  // The notice can be a row of the list. In a person's row such words are their own.
  const limit = linesOf(page.root, (node) => isSideRail(node) || (isDialog(node) && isChat(node))).find(
    ({ text, node }) => says("searchLimit", text) && !items.some((item) => contains(item, node) && readRow(item)),
  )?.text;
  // An empty search still suggests people, who are no results.
  const outsideRows = linesOf(content, (node) => isAside(node) || node.role === "listitem");
  if (outsideRows.some(({ text }) => says("noResults", text))) return { results: [], hasNext: false, limit };
  const rows = items
    .filter((item) => !closest(item.parent, ({ role }) => role === "listitem"))
    .flatMap((item) => readRow(item) ?? []);
  if (rows.length === 0) return limit ? { results: [], hasNext: false, limit } : undefined;
  const next = controlsIn(content).find(
    (control) => !control.disabled && (isNextPage(control) || isLabelled("next", control)),
  );
  // The pager is often drawn only once it is scrolled to, so a full page may have a next one without showing it.
  const hasPager = controlsIn(content).some(
    (control) => isLabelled("next", control) || /^page \d+$/i.test(control.name),
  );
  const count = outsideRows.map(({ text }) => COUNT.exec(text)?.[1]).find(Boolean);
  // A hidden member's row has no link, and only a known word tells it from an advert. Either fills the page.
  const lists = new Set(items.filter(readRow).map(({ parent }) => parent));
  const places = Math.max(rows.length, items.filter(({ parent }) => lists.has(parent)).length);
  const named = rows.filter((row) => row !== "anonymous");
  return {
    total: count ? Number(count.replace(/\D/g, "")) : undefined,
    anonymous: rows.length - named.length,
    results: named.map(({ person }) => person),
    badges: named.map(({ badges }) => badges),
    next: next && asListControl(next),
    limit,
    hasNext: next !== undefined || (!hasPager && places >= 10),
  };
}
