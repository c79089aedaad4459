import type { Party } from "../../agent/task.ts";
import { fold, type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  blockAround,
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  isControl,
  isDialog,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { joined, startsWithMark } from "../../text/phrases.ts";
import { isClassicTopCard, isNewTopCard, isSideRail, isWrappedBadge, memberIdOfCard } from "../attributes.ts";
import { type Degree, degreeIn, degreeOfBadge, isBadgeLine, mayBeDegree, withoutDegree } from "../people/degree.ts";
import { rowAround, runsOn } from "../people/name-row.ts";
import { isHeading, plainTitle } from "../reading/regions.ts";
import { addressedBy, isMemberId, MEMBER_ID, profileLink, profileUrl, siteLink } from "../urls.ts";
import { isLabelled, says } from "../vocabulary/index.ts";
import { type CardControl, type ConnectionState, readCardControls, stateByControls } from "./card-controls.ts";

export interface TopCard {
  node: PageNode;
  person: Party;
  headline?: string;
  location?: string;
  /** The facts that every profile has, and that were not found. */
  notRead: ("headline" | "location")[];
  degree?: Degree;
  /** What stands beside the name. */
  badges: Line[];
  state: ConnectionState;
  /** The owner's controls in the card, and in their More menu if that is open. */
  controls: CardControl[];
}

const ACTIONS = ["more", "connect", "message", "pending", "editProfile"] as const;

const isMenu = (node: PageNode): boolean => node.role === "menu";

function isOutsideContent(node: PageNode): boolean {
  return isDialog(node) || isSideRail(node) || ["toolbar", "navigation", "banner"].includes(node.role ?? "");
}

function holdsAction(node: PageNode, isTitled: boolean): boolean {
  return controlsIn(node).some(
    (control) =>
      !find(control, isHeading) &&
      (ACTIONS.some((term) => isLabelled(term, control)) ||
        (isTitled && control.role === "button" && control.attrs?.["aria-expanded"])),
  );
}

/** By the layouts' marks; failing those, by climbing from the heading that the title starts with to the actions. */
function findCard(page: Snapshot): { node: PageNode; heading: PageNode } | undefined {
  const { root } = page;
  const headings = findAll(root, isHeading).filter(
    (heading) => textOf(heading) && !closest(heading, (node) => node.tag !== "header" && isOutsideContent(node)),
  );
  for (const heading of headings) {
    const node =
      closest(heading, isNewTopCard) ?? (heading.tag === "h1" ? closest(heading, isClassicTopCard) : undefined);
    if (node) return { node, heading };
  }
  const titleName = plainTitle(page);
  // A section's own page is titled "Experience | Ada Byron | LinkedIn", and has a heading with buttons beside it too.
  if (profileLink(page.url)?.subpage.startsWith("details/") && titleName.split(" | ").length > 2) return undefined;
  const inMain = headings.filter((heading) => closest(heading, (node) => node.role === "main"));
  const named = [...inMain, ...headings].filter((heading) => titleName.startsWith(`${fold(textOf(heading))} `));
  for (const heading of [...named, ...inMain.filter(({ tag }) => tag === "h1")]) {
    const node = closest(heading, (above) => holdsAction(above, named.includes(heading)));
    const isOneCard = node && node !== root && node.role !== "main" && !find(node, isSideRail);
    if (isOneCard && find(node, isHeading) === heading) return { node, heading };
  }
  return undefined;
}

/** The slug and the member id, from the card's own marks and links wherever they can be had there. */
function readKeys(page: Snapshot, card: PageNode, heading: PageNode): { slug?: string; id?: string } {
  const hrefs = controlsIn(card).flatMap(({ attrs }) => attrs?.href ?? []);
  const ownLinks = [
    closest(heading, (node) => node.role === "link")?.attrs?.href,
    ...hrefs.filter((href) => /^(overlay\/contact-info|edit\/)/.test(profileLink(href)?.subpage ?? "")),
    page.url,
  ];
  const keys = ownLinks.flatMap((href) => profileLink(href)?.key ?? []).filter((key) => key !== "me");
  const slug = keys.find((key) => !isMemberId(key));
  const idIn = (href: string | undefined, names: string[]): string[] =>
    names.flatMap((name) => MEMBER_ID.exec(siteLink(href)?.searchParams.get(name) ?? "")?.[0] ?? []);
  const id =
    memberIdOfCard(card) ??
    hrefs.flatMap((href) => (/[?&]body=/.test(href) ? [] : (addressedBy(href) ?? []))).find(isMemberId) ??
    hrefs.flatMap((href) => idIn(href, ["facetConnectionOf", "connectionOf"]))[0] ??
    controlsIn(page.root)
      .filter(({ attrs }) => slug && attrs?.href?.includes("rofileUrn=") && profileLink(attrs.href)?.key === slug)
      .flatMap(({ attrs }) => idIn(attrs?.href, ["profileUrn", "miniProfileUrn"]))[0] ??
    keys.find(isMemberId);
  return { slug, id };
}

/** It often leads to "#". Then it is known by its words, or in any language as the lone link after a lone dot. */
function findContactLink(card: PageNode): PageNode | undefined {
  const links = controlsIn(card);
  const lines = linesOf(card);
  const isAfterDot = (link: PageNode): boolean =>
    lines.some(({ node }, at) => contains(link, node) && lines[at - 1]?.text === "·");
  return (
    links.find(({ attrs }) => profileLink(attrs?.href)?.subpage.startsWith("overlay/contact-info")) ??
    links.find((link) => says("contactInfo", textOf(link))) ??
    links.find((link) => link.attrs?.href === "#" && !/\d/.test(textOf(link)) && isAfterDot(link))
  );
}

/** The text beside the Contact info link. */
function readLocation(card: PageNode, heading: PageNode): Line | undefined {
  const contact = findContactLink(card);
  const linesBeside = (node: PageNode): Line[] =>
    linesOf(node, (child) => child === contact).filter(({ text }) => /\p{L}/u.test(text));
  const row = closest(contact?.parent, (node) => linesBeside(node).length > 0);
  const [line, second] = row && !contains(row, heading) ? linesBeside(row) : [];
  return line && !second ? { ...line, text: line.text.replace(/\s*[·•]$/, "") } : undefined;
}

/** How many of the lines after the name share its row: pronouns, which can be any words, and badges. */
function countBesideName(card: PageNode, heading: PageNode, after: Line[], location: Line | undefined): number {
  const { row, inRow } = rowAround(heading, after);
  const below = after[inRow.length];
  // Without a headline under it, the row may be that of the name and the headline.
  if (!row || !mayBeHeadline(below, location) || (location && contains(row, location.node))) return 0;
  // The classic layout runs them on in the name's line. The new one has the row, the headline and the place as siblings.
  const isOneLine = inRow.every(
    (line) => runsOn(line, row) || startsWithMark(line.text) || closest(line.node, isControl),
  );
  const isStacked =
    isNewTopCard(card) &&
    blockAround(below.node)?.parent === row.parent &&
    blockAround(location?.node)?.parent?.parent === row.parent;
  return isOneLine || isStacked ? inRow.length : 0;
}

function mayBeHeadline(line: Line | undefined, location: Line | undefined): line is Line {
  if (!line || line.node === location?.node) return false;
  return !closest(line.node, (node) => isControl(node) || node.role === "listitem");
}

/** "2nd level" and "2nd shift" look alike. On a card with no other degree it is one, if a headline follows it. */
function withWordedDegree(afterName: Line[], location: Line | undefined): Line[] {
  const top = afterName.slice(0, 3);
  if (top.some(({ text }) => degreeIn(text) && isBadgeLine(text))) return afterName;
  const at = top.findIndex(({ text }) => /^[123]/.test(text) && withoutDegree(`• ${text}`) === "");
  const below = at < 0 ? undefined : afterName[at + 1];
  if (!below || below.node === location?.node || closest(below.node, isControl)) return afterName;
  return afterName.map((line, index) => (index === at ? { ...line, text: `• ${line.text}` } : line));
}

/** The new layout keeps a false degree beside the true one. */
function trueBadges(badges: Line[]): Line[] {
  const unwrapped = badges.filter(({ node }) => !isWrappedBadge(blockAround(node) ?? node));
  return unwrapped.some((badge) => mayBeDegree(badge) || degreeIn(badge.text)) ? unwrapped : badges;
}

function readDegree(badges: Line[]): Degree | undefined {
  const degrees = new Set(badges.flatMap((badge) => degreeOfBadge(badge) ?? []));
  return degrees.size === 1 ? [...degrees][0] : undefined;
}

/** `ourMenu` says that More has been clicked, for pages whose button does not say so itself. */
export function readTopCard(page: Snapshot, ourMenu = false): TopCard | undefined {
  const found = findCard(page);
  if (!found) return undefined;
  const { node, heading } = found;
  const { slug, id } = readKeys(page, node, heading);
  const aliases = [slug, id].flatMap((key) => (key ? [profileUrl(key)] : []));
  const [url] = aliases;
  if (!url) return undefined;
  const owner = { name: withoutDegree(textOf(heading)), url, aliases };

  const lines = linesOf(node);
  const location = readLocation(node, heading);
  const afterName = withWordedDegree(
    lines.slice(lines.findLastIndex((line) => contains(heading, line.node)) + 1),
    location,
  );
  // Pronouns and badges, in any words, come before the degree.
  const degreeAt = afterName.slice(0, 3).findIndex(({ text }) => degreeIn(text) && isBadgeLine(text));
  const besideName = countBesideName(node, heading, afterName, location);
  const next = afterName.find(({ text }, at) => at > degreeAt && at >= besideName && !isBadgeLine(text));
  const isHeadline = mayBeHeadline(next, location);
  const headline = isHeadline && next.text !== "--" ? next.text : undefined;
  const badges = trueBadges(afterName.slice(0, next && afterName.indexOf(next)));
  const degree = readDegree(badges) ?? degreeIn(textOf(heading));

  const inCard = readCardControls([node], owner);
  const isOpen =
    ourMenu || inCard.some(({ act, control }) => act === "more" && control.attrs?.["aria-expanded"] === "true");
  const menus = isOpen
    ? findAll(page.root, (menu) => isMenu(menu) || menu.attrs?.popover !== undefined).filter(
        (menu) => !closest(menu, isOutsideContent) && !find(menu, isDialog),
      )
    : [];
  const controls = menus.length > 0 ? readCardControls([node, ...menus], owner) : inCard;
  const isSelf = siteLink(page.url)?.searchParams.get("isSelfProfile") === "true";
  const byDegree = degree === undefined ? "unknown" : degree === "1st" ? "connected" : "not_connected";
  const state = isSelf ? "self" : (stateByControls(controls) ?? byDegree);
  const description = joined(degree, headline) || undefined;
  const notRead = [...(isHeadline ? [] : ["headline" as const]), ...(location ? [] : ["location" as const])];
  return {
    node,
    person: { ...owner, description },
    headline,
    location: location?.text,
    notRead,
    degree,
    badges,
    state,
    controls,
  };
}
