import { fold, type Line, linesOf, textOf } from "../../page/page-text.ts";
import { type Control, closest, contains, controlsIn, linkAround, type PageNode } from "../../page/snapshot.ts";
import { endsWithMark, partsOf, withoutMarks } from "../../text/phrases.ts";
import { isLongText } from "../attributes.ts";
import { degreeIn, withoutDegree } from "../people/degree.ts";
import { nameInLink, readNameRow } from "../people/name-row.ts";
import { isSameName, spelledNameIn } from "../people/names.ts";
import {
  type Author,
  type AuthoredText,
  authorUrlOf,
  type Body,
  isButtonFor,
  isNotText,
  longTextOf,
} from "../reading/authored-text.ts";
import type { Take } from "../reading/reader.ts";
import { isHeading, liesAside } from "../reading/regions.ts";
import { upTo } from "../reading/stretch.ts";
import { says, type Term } from "../vocabulary/index.ts";

// The lines above a post's or a comment's text: who wrote it, and when.

export interface Heading {
  author: Author;
  age?: string;
  /** The lines that give the name and the age. */
  sources: Line[];
  /** The lines before the name, and those after the heading. */
  above: Line[];
  below: Line[];
  /** Where the heading's last line is. */
  end: PageNode;
}

/** From the name to the age: the degree, pronouns, badges, the headline, a link to a website. */
const MAX_HEADING_LINES = 7;
/** An age in a language whose words are not known, such as "3 sem • Editado •". */
const ANY_AGE = /^(?:\p{L}+\.? ){0,2}\d{1,2} ?\p{L}{1,9}\.?(?: \p{L}+)? ?[•·]/u;
const MAX_AGE_LENGTH = 40;

/** The person or company whose link a line starts in. */
function linkedAuthor(line: Line): Required<Author> | undefined {
  const link = longTextOf(line) ? undefined : linkAround(line.node);
  const url = authorUrlOf(link);
  const [first, ...others] = link && url ? linesOf(link, isNotText) : [];
  if (!link || !url || first?.node !== line.node) return undefined;
  // A badge such as "Author" runs on after the name, in an element of its own. A link with only a name has no badge.
  const hasBadges = line.node.tag === "span" && (others.length > 0 || closest(line.node, isHeading));
  const [whole, start] = [nameInLink(link, isNotText), textOf(line.node)];
  const name = hasBadges && whole.startsWith(start) ? start : whole;
  return name ? { name, url } : undefined;
}

function ageIn(line: Line): string | undefined {
  if (longTextOf(line) || line.text.length > 120) return undefined;
  const parts = line.text.split(/[•·]|\(.*?\)/).map((part) => withoutMarks(part.trim()));
  if (line.node.tag === "time") return parts[0];
  const known = parts.find((part) => part.length < 20 && says("postAge", part));
  const isSetApart = line.node.copy === "seen" || /[•·]$/.test(line.text);
  return known ?? (isSetApart && ANY_AGE.test(line.text) && !degreeIn(line.text) ? parts[0] : undefined);
}

/** The lines of the box that holds the name with a photo or a menu. None if the text may lie in that box too. */
function bylineOf(near: Line[]): Line[] {
  const [first] = near;
  const box = closest(first?.node, (node) => controlsIn(node).some((control) => !textOf(control)));
  const lines = box ? linesOf(box, isNotText) : [];
  // Beside a name there is at most Follow. Under a text there are more buttons.
  const buttons = box ? controlsIn(box).filter((control) => control.role === "button" && textOf(control)) : [];
  const isByline = lines[0]?.node === first?.node && lines.length <= near.length && buttons.length < 2;
  return isByline && !lines.some(longTextOf) ? near.slice(0, lines.length) : [];
}

/** In any words, the age ends the byline. It has a mark after it, or else a number and a headline above it. */
function ageByPlace(byline: Line[]): { line: Line; age: string } | undefined {
  const [first, ...after] = byline.filter(({ text }) => withoutMarks(text) && !says("edited", text));
  const below = first ? readNameRow(first, after).below : [];
  const line = below.at(-1);
  if (!line) return undefined;
  // Without styles, the longer form for screen readers runs on in the line.
  const text = line.node.copy === "seen" ? textOf(line.node) : line.text;
  const isAge = endsWithMark(text) || (below.length > 1 && /\p{Nd}/u.test(text));
  return isAge && text.length <= MAX_AGE_LENGTH ? { line, age: withoutMarks(partsOf(text)[0] ?? "") } : undefined;
}

function headingAt(lines: Line[], nameAt: number, author: Author): Heading {
  const near = lines.slice(nameAt, nameAt + MAX_HEADING_LINES);
  const known = upTo(near, longTextOf).map(ageIn);
  const placed = known.some(Boolean) ? undefined : ageByPlace(bylineOf(near));
  const ages = near.map((line, at) => (line === placed?.line ? placed.age : known[at]));
  const ageAt = ages.findIndex(Boolean);
  const link = linkAround(near[0]?.node);
  const lastOfLink = near.findLastIndex(({ node }) => link && contains(link, node));
  let bodyAt = nameAt + Math.max(ageAt, lastOfLink, 0) + 1;
  const isMark = (line: Line | undefined): boolean => Boolean(line && !longTextOf(line) && says("edited", line.text));
  while (isMark(lines[bodyAt])) bodyAt++;
  return {
    author,
    age: ages[ageAt],
    sources: near.filter((_line, at) => at === 0 || at === ageAt),
    above: lines.slice(0, nameAt),
    below: lines.slice(bodyAt),
    end: (lines[bodyAt - 1] as Line).node,
  };
}

/** Who wrote it. Other people's links can come first, as in "Ana reposted this", so the menu's label has the last word. */
export function readHeading(lines: Line[], term: Term, menu: Control | undefined): Heading | undefined {
  const named = menu && spelledNameIn(term, menu.name);
  const placed = lines
    .slice(0, MAX_HEADING_LINES)
    .map((line, at) => linkedAuthor(line) && ageByPlace(bylineOf(lines.slice(at, at + MAX_HEADING_LINES)))?.line);
  const firstAge = lines.findIndex((line) => ageIn(line) ?? longTextOf(line) ?? placed.includes(line));
  const top = lines.slice(0, firstAge < 0 ? MAX_HEADING_LINES : firstAge + 1);
  const texts = top.map(({ text }) => text);
  const bannerEnd = texts.findIndex((_text, at) => says("reposted", texts.slice(0, at + 1).join(" ")));
  const linked = top.flatMap((line, at) => {
    const author = at > bannerEnd && linkedAuthor(line);
    return author ? [{ author, at }] : [];
  });
  const theirs = linked.filter(
    ({ author }) => !named || isSameName(author.name, named) || fold(author.name).startsWith(fold(named)),
  );
  // A repost's menu may name the person who reposted it.
  const links = theirs.length === 0 && bannerEnd >= 0 ? linked : theirs;
  // The headline can have a link of its own to the same page.
  const found = links.find(({ author }) => author.url === links.at(-1)?.author.url);
  if (found) {
    // Without styles, the name runs on into its badges.
    const name = named && links === theirs && !isSameName(found.author.name, named) ? named : found.author.name;
    return headingAt(lines, found.at, { ...found.author, name });
  }
  const at = top.findIndex(({ text }) => named && isSameName(withoutDegree(text), named));
  return named && at >= 0 ? headingAt(lines, at, { name: named }) : undefined;
}

/** The heading of a quoted post among the lines that follow a heading. A mention has no age and no text of its own. */
export function findQuote(lines: Line[]): Heading | undefined {
  for (const [at, line] of lines.entries()) {
    const author = linkedAuthor(line);
    if (!author || withoutDegree(line.text).length > (linesOf(linkAround(line.node) ?? line.node)[0]?.text.length ?? 0))
      continue;
    const heading = headingAt(lines, at, author);
    // A company's card ends in a number too, its followers.
    const isDated = heading.age && heading.sources.some((it) => ageIn(it) ?? endsWithMark(it.text));
    if (isDated || lines.slice(at, at + MAX_HEADING_LINES).some(longTextOf)) return heading;
  }
  return undefined;
}

export function takeAuthored({ author, age, sources }: Heading, { text, unsure }: Body, take: Take): AuthoredText {
  for (const line of sources) take.text(line);
  if (unsure.length > 0) take.notRead("text");
  return { author, text: take.passage(text) ?? "", age };
}

/** In any words, a menu is a button without words whose label names an author. */
export function authorMenus(root: PageNode): { names: string[]; menus: Control[] } {
  const controls = controlsIn(root).filter((control) => !liesAside(control) && !closest(control, isLongText));
  const names = [...new Set(controls.filter(authorUrlOf).map((link) => nameInLink(link)))].filter(Boolean);
  const menus = controls.filter(
    (control) => control.role === "button" && !textOf(control) && names.some((name) => control.name.includes(name)),
  );
  return { names, menus };
}

/** Records that what lies in `root` could not be read without the word for its menu. */
export function missMenu(term: Term, root: PageNode, take: Take, isCandidate = (_menu: Control) => true): undefined {
  const { names, menus } = authorMenus(root);
  const among = menus.filter((menu) => isCandidate(menu) && !isButtonFor(menu, "postMenu", "commentMenu"));
  take.names(...names);
  if (among.length > 0 && !menus.some((menu) => isButtonFor(menu, term)))
    take.miss({ terms: [term], need: "needed", kind: "control", among });
  return undefined;
}
