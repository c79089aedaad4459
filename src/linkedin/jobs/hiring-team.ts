import { type Line, linesOf } from "../../page/page-text.ts";
import { closest, contains, find, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { partsOf } from "../../text/phrases.ts";
import { isJobDescription } from "../attributes.ts";
import { type Degree, degreeOfBadge, isBadgeLine } from "../people/degree.ts";
import { type NameRow, readNameRow } from "../people/name-row.ts";
import { linkedKey } from "../people/names.ts";
import { isAside, isHeading, mainOf } from "../reading/regions.ts";
import { jobIdOf, profileUrl } from "../urls.ts";
import { says } from "../vocabulary/index.ts";

export interface Hirer {
  name: string;
  url: string;
  headline?: string;
  degree?: Degree;
  /** Set on the one who posted the job. */
  isPoster?: true;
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
