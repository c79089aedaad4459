import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  nodesIn,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { capitalised, partsOf } from "../../text/phrases.ts";
import { isJobDescription } from "../attributes.ts";
import { isAside, isHeading, liesAside, mainOf } from "../reading/regions.ts";
import { jobIdOf, ORIGIN, profileUrl, siteLink } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { type Degree, degreeOfBadge, isBadgeLine } from "./degree.ts";
import { type NameRow, readNameRow } from "./name-row.ts";
import { linkedKey, spelledNameIn } from "./names.ts";

// Who could put in a word: a job's hiring team, the connections shared with a person, and a company's people.

export interface Hirer {
  name: string;
  url: string;
  headline?: string;
  degree?: Degree;
  /** Set on the one who posted the job. */
  isPoster?: true;
}

export interface MutualConnections {
  /** The page's own line. It names two at most, and often by their first names. */
  text: string;
  names: string[];
  /** Left out where the line was not understood. */
  count?: number;
  /** The site's search that lists them all. */
  url: string;
}

/** The lines of each person under a title, by their key. */
function peopleUnder(page: Snapshot, isTitle: (text: string) => boolean): [key: string, lines: Line[]][] {
  const content = mainOf(page);
  const isSkipped = (node: PageNode): boolean => isAside(node) || node.role === "button" || node.copy === "spoken";
  const lines = linesOf(content, isSkipped);
  const start = lines.findIndex(({ text, node }) => isTitle(text) && !closest(node, isJobDescription));
  const first = lines.slice(start + 1).find(linkedKey);
  const section = first && closest(lines[start]?.node, (node) => contains(node, first.node));
  if (!section || section === content || find(section, isJobDescription)) return [];
  const people = new Map<string, Line[]>();
  let own: Line[] | undefined;
  for (const line of lines.slice(start + 1)) {
    const key = linkedKey(line);
    const isNextSection = closest(line.node, (node) => (isHeading(node) && !key) || jobIdOf(node.attrs?.href));
    if (isNextSection || !contains(section, line.node)) break;
    // A line such as "Ben is a mutual connection" links to somebody who does not hire.
    if (says("mutualConnections", line.text)) continue;
    if (key) own = people.get(key) ?? people.set(key, []).get(key);
    own?.push(line);
  }
  return [...people];
}

/** A person's lines, without the site's button. */
function cardOf([first, ...rest]: Line[]): NameRow | undefined {
  const after = rest.filter(({ text }) => !says("message", text) && text !== first?.text);
  const row = first && readNameRow(first, after);
  if (!row) return undefined;
  const late = row.below.filter(({ text }) => isBadgeLine(text));
  return { ...row, badges: [...row.badges, ...late], below: row.below.filter((line) => !late.includes(line)) };
}

/** The people under each of `titles`. What follows a headline may mark who posted the job. */
export function peopleUnderTitles(page: Snapshot, titles: string[]): NameRow[] {
  return titles
    .flatMap((title) => peopleUnder(page, (text) => text === title))
    .flatMap(([, lines]) => cardOf(lines) ?? []);
}

/** None where the page has no such section. */
export function readHiringTeam(page: Snapshot): Hirer[] | undefined {
  const isMark = ({ text }: Line): boolean => partsOf(text).some((part) => says("jobPoster", part));
  const team = peopleUnder(page, (text) => says("hiringTeam", text)).flatMap(([key, lines]): Hirer | [] => {
    const card = cardOf(lines);
    if (!card) return [];
    return {
      name: card.name,
      url: profileUrl(key),
      headline: card.below.find((line) => !isMark(line))?.text,
      degree: card.badges.map(degreeOfBadge).find(Boolean),
      isPoster: lines.slice(1).some(isMark) || undefined,
    };
  });
  return team.length > 0 ? team : undefined;
}

/** The values of a facet in a link to a search for people. The classic layout puts "facet" before its name. */
function facetOf(href: string | undefined, name: string): string[] {
  const link = siteLink(href);
  const query = link?.pathname.startsWith("/search/results/people") ? link.searchParams : undefined;
  const classic = `facet${capitalised(name)}`;
  return (query?.get(name) ?? query?.get(classic))?.match(/[\w-]+/g) ?? [];
}

function namesIn(list: string): string[] {
  const marked = list.split(" ").map((word) => (says("and", word) ? "," : word));
  return marked
    .join(" ")
    .split(",")
    .flatMap((name) => name.trim() || []);
}

/** From a top card. "500+ connections" links to such a search too, but not to one among the account's own alone. */
export function readMutualConnections(card: PageNode): MutualConnections | undefined {
  const link = controlsIn(card).find((control) => {
    const [href, text] = [control.attrs?.href, textOf(control)];
    const isShared = says("mutualConnections", text) || facetOf(href, "network").join() === "F";
    return facetOf(href, "connectionOf").length > 0 && /\p{L}{2}/u.test(text) && isShared;
  });
  const address = siteLink(link?.attrs?.href);
  if (!link || !address) return undefined;
  const text = textOf(link);
  const bold = findAll(link, ({ tag }) => tag === "strong").map((node) => textOf(node));
  const shown = [...new Set(bold)].filter((name) => !/\d/.test(name));
  const names = shown.length > 0 ? shown : namesIn(spelledNameIn("mutualConnections", text) ?? "");
  const others = /\d[\d.,]*/.exec(names.reduce((rest, name) => rest.replace(name, ""), text))?.[0].replace(/\D/g, "");
  const isCounted = names.length > 0 || (says("mutualConnections", text) && /^\d/.test(text));
  const count = isCounted ? names.length + Number(others ?? 0) : undefined;
  return { text, names, count, url: ORIGIN + address.pathname + address.search };
}

/** The ids by which the site's search knows the company whose page this is. One with subsidiaries has several. */
export function readCompanyIds(page: Snapshot): string[] | undefined {
  const content = mainOf(page);
  const nodes = nodesIn(content);
  const [title, next] = nodes.filter((node) => isHeading(node) && !liesAside(node));
  const links = controlsIn(content).filter(
    (link) => !liesAside(link) && !closest(link, ({ tag }) => tag === "article"),
  );
  const idsOf = ({ attrs }: PageNode): string[] =>
    facetOf(attrs?.href, "currentCompany").filter((id) => /^\d+$/.test(id));
  const found = links.filter((link) => idsOf(link).length > 0);
  // Further down, a page can link to other companies' people, so a link there counts only if all of them agree.
  const onTop = found.find((link) => title && next && nodes.indexOf(link) < nodes.indexOf(next));
  const [first] = found;
  if (onTop) return idsOf(onTop);
  return first && found.every((link) => idsOf(link).join() === idsOf(first).join()) ? idsOf(first) : undefined;
}
