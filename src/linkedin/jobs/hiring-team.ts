import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import { childNodes, closest, contains, controlsIn, find, type PageNode } from "../../page/snapshot.ts";
import { partsOf } from "../../text/phrases.ts";
import { isJobDescription } from "../attributes.ts";
import { type Degree, isBadgeLine, takeDegree } from "../people/degree.ts";
import { type NameRow, readNameRow } from "../people/name-row.ts";
import { keyOfLink, linkedKey } from "../people/names.ts";
import type { Need, Take } from "../reading/reader.ts";
import { isAside, isHeading, liesAside } from "../reading/regions.ts";
import { jobIdOf, profileUrl } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { MAX_SHORT_LINE } from "../words/gap.ts";

export interface Hirer {
  name: string;
  url: string;
  headline?: string;
  degree?: Degree;
  /** Set on the one who posted the job. */
  isPoster?: true;
}

/** The lines of each person under a title, by their key. */
function peopleUnder(content: PageNode, isTitle: (text: string) => boolean): [key: string, lines: Line[]][] {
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

/** The headings, and the short lines beside them that stand over people: the site also draws a title as a plain paragraph. */
function titlesAround(headings: PageNode[]): string[] {
  const hasPeople = (part: PageNode | undefined): unknown => part && controlsIn(part).some(keyOfLink);
  const plain = headings
    .map(({ parent }) => (parent ? childNodes(parent) : []))
    .flatMap((parts) => parts.filter((part, at) => controlsIn(part).length === 0 && hasPeople(parts[at + 1])));
  return [...new Set([...headings, ...plain].map((part) => textOf(part)))].filter(
    (text) => text.length < MAX_SHORT_LINE,
  );
}

/** None where the page has no such section. */
export function readHiringTeam(content: PageNode, headings: PageNode[], take: Take, need: Need): Hirer[] | undefined {
  const isMark = ({ text }: Line): boolean => partsOf(text).some((part) => says("jobPoster", part));
  /** What follows a headline may mark who posted the job. */
  const missMark = ({ below }: NameRow): void => {
    const among = below.slice(1).flatMap(({ text }) => partsOf(text).filter((part) => part.length < MAX_SHORT_LINE));
    take.miss({ terms: ["jobPoster"], need, kind: "line", among });
  };
  const team = peopleUnder(content, (text) => says("hiringTeam", text)).flatMap(([key, lines]): Hirer | [] => {
    const card = cardOf(lines);
    if (!card) return [];
    const isPoster = take.text(lines.slice(1).find(isMark)) ? true : undefined;
    if (!isPoster) missMark(card);
    take.text(lines[0]);
    const headline = take.text(card.below.find((line) => !isMark(line)));
    return { name: card.name, url: profileUrl(key), headline, degree: takeDegree(card.badges, take), isPoster };
  });
  if (team.length > 0) return team;
  if (!controlsIn(content).some((link) => keyOfLink(link) && !liesAside(link))) return undefined;
  const titles = titlesAround(headings);
  take.miss({ terms: ["hiringTeam"], need, kind: "line", among: titles });
  // A model is asked once for a page, so the words under a title that is not known are asked for together with it.
  const people = titles.flatMap((title) => peopleUnder(content, (text) => text === title));
  for (const card of people.flatMap(([, lines]) => cardOf(lines) ?? [])) {
    if (!card.below.some(isMark)) missMark(card);
    takeDegree(card.badges, take, need);
  }
  return undefined;
}
