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
import {
  type Degree,
  degreeIn,
  degreeOfBadge,
  isBadgeLine,
  mayBeDegree,
  takeDegree,
  withoutDegree,
} from "../people/degree.ts";
import { rowAround, runsOn } from "../people/name-row.ts";
import { type Reader, valueOn } from "../reading/reader.ts";
import { isHeading, plainTitle } from "../reading/regions.ts";
import { upTo } from "../reading/stretch.ts";
import { addressedBy, isMemberId, MEMBER_ID, profileLink, profileUrl, siteLink } from "../urls.ts";
import { isLabelled, knowsWord, says } from "../vocabulary/index.ts";
import { type CardControl, type ConnectionState, readCardControls, stateByControls } from "./card-controls.ts";
import { type MutualConnections, readMutualConnections } from "./mutual-connections.ts";

export interface CardFacts {
  person: Party;
  headline?: string;
  location?: string;
  degree?: Degree;
  state: ConnectionState;
  /** Left out where the top card shows none. */
  mutualConnections?: MutualConnections;
  /** Whether the card shows this account that they are. Left out where only a model could read the card. */
  openToWork?: boolean;
}

export interface TopCard extends CardFacts {
  node: PageNode;
  /** What stands beside the name. */
  badges: Line[];
  /** The owner's controls in the card, and in their More menu if that is open. */
  controls: CardControl[];
}

const ACTIONS = ["more", "connect", "message", "pending", "editProfile"] as const;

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

/** The badges end where the headline begins: after the name's row, after the degree, and after what has a badge's form. */
function badgesOf(card: PageNode, heading: PageNode, after: Line[], location: Line | undefined): Line[] {
  const top = after.slice(0, 3);
  const sureAt = top.findIndex(({ text }) => degreeIn(text) && isBadgeLine(text));
  // "2nd level" and "2nd shift" look alike. On a card with no other degree it is one, if a headline follows it.
  const isDegree = ({ text }: Line, at: number): boolean =>
    /^[123]/.test(text) && withoutDegree(`• ${text}`) === "" && mayBeHeadline(after[at + 1], location);
  const degreeAt = sureAt >= 0 ? sureAt : top.findIndex(isDegree);
  const placed = Math.max(degreeAt + 1, countBesideName(card, heading, after, location));
  const badges = [...after.slice(0, placed), ...upTo(after.slice(placed), ({ text }) => !isBadgeLine(text))];
  return badges.map((line, at) => (at === degreeAt && sureAt < 0 ? { ...line, text: `• ${line.text}` } : line));
}

/** The new layout keeps a false degree beside the true one. */
function trueBadges(badges: Line[]): Line[] {
  const unwrapped = badges.filter(({ node }) => !isWrappedBadge(blockAround(node) ?? node));
  return unwrapped.some((badge) => mayBeDegree(badge) || degreeIn(badge.text)) ? unwrapped : badges;
}

function stateOf(page: Snapshot, controls: CardControl[], degree: Degree | undefined): ConnectionState {
  if (siteLink(page.url)?.searchParams.get("isSelfProfile") === "true") return "self";
  return stateByControls(controls) ?? (degree ? (degree === "1st" ? "connected" : "not_connected") : "unknown");
}

/** People also write "Open to work" as their headline or their company, so only the lines `below` those count. */
function showsOpenToWork(card: PageNode, below: Line[]): boolean {
  const isSign = ({ attrs }: PageNode): unknown =>
    profileLink(attrs?.href)?.subpage.startsWith("opportunities/job-opportunities/details");
  const isNotice = ({ text, node }: Line): boolean =>
    says("openToWork", text) && !closest(node, ({ role }) => role === "button");
  return find(card, isSign) !== undefined || below.some(isNotice);
}

function openMenus({ root }: Snapshot): PageNode[] {
  return findAll(root, (node) => node.role === "menu" || node.attrs?.popover !== undefined).filter(
    (menu) => !closest(menu, isOutsideContent) && !find(menu, isDialog),
  );
}

export const topCard: Reader<TopCard> = {
  about: "the profile",
  region: (page) => findCard(page)?.node,
  read(node, take, page) {
    const heading = findCard(page)?.heading ?? node;
    const { slug, id } = readKeys(page, node, heading);
    const aliases = [slug, id].flatMap((key) => (key ? [profileUrl(key)] : []));
    const [url] = aliases;
    if (!url) return undefined;
    const title = take.text(heading) ?? "";
    const owner = { name: withoutDegree(title), url, aliases };
    take.names(owner.name);

    const lines = linesOf(node);
    const place = readLocation(node, heading);
    const afterName = lines.slice(lines.findLastIndex((line) => contains(heading, line.node)) + 1);
    const beside = badgesOf(node, heading, afterName, place);
    const next = afterName[beside.length];
    if (!mayBeHeadline(next, place)) take.notRead("headline");
    if (!place) take.notRead("location");
    const headline = mayBeHeadline(next, place) && next.text !== "--" ? take.text(next) : undefined;
    const badges = trueBadges(beside);
    const [told, rival] = new Set(badges.flatMap((badge) => degreeOfBadge(badge) ?? []));
    const degree = (rival ? undefined : told) ?? degreeIn(title);

    const inCard = readCardControls([node], owner);
    const isOpen = inCard.some(({ act, control }) => act === "more" && control.attrs?.["aria-expanded"] === "true");
    const controls = isOpen ? readCardControls([node, ...openMenus(page)], owner) : inCard;
    const state = stateOf(page, controls, degree);
    if (state !== "self") takeDegree(badges, take);
    const mutualConnections = state === "self" ? undefined : readMutualConnections(node, take);
    const person = { ...owner, description: joined(degree, headline) || undefined };
    const factsEnd = Math.max(
      beside.length,
      afterName.findIndex((line) => line.node === place?.node),
    );
    // In a language whose notice is not known, its absence cannot be told.
    const openToWork =
      showsOpenToWork(node, afterName.slice(factsEnd + 1)) ||
      (knowsWord("openToWork", page.language) ? false : undefined);
    const location = take.text(place);
    return { node, person, headline, location, degree, badges, state, mutualConnections, openToWork, controls };
  },
};

/** `ourMenu` says that More has been clicked, for pages whose button does not say so itself. */
export function readTopCard(page: Snapshot, ourMenu = false): TopCard | undefined {
  const card = valueOn(topCard, page);
  if (!card || !ourMenu) return card;
  const controls = readCardControls([card.node, ...openMenus(page)], card.person);
  return { ...card, controls, state: stateOf(page, controls, card.degree) };
}
