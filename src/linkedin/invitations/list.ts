import { linesOf, textOf } from "../../page/page-text.ts";
import {
  asListControl,
  type Control,
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  isClickable,
  isControl,
  type ListControl,
  nodesIn,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isLongText } from "../attributes.ts";
import { isBadgeLine, withoutDegree } from "../people/degree.ts";
import { nameInLink, readNameRow } from "../people/name-row.ts";
import { isPartOfName, isSameName, keyOfLink } from "../people/names.ts";
import { hasLine } from "../reading/dialogs.ts";
import { isHeading, liesAside, mainOf } from "../reading/regions.ts";
import { upTo } from "../reading/stretch.ts";
import { INVITATIONS_URL, invitedBy, profileUrl, siteLink } from "../urls.ts";
import { foreignLanguage, isLabelled, nameIn, says } from "../vocabulary/index.ts";

export interface Invitation {
  name: string;
  url: string;
  headline?: string;
  age?: string;
  note?: string;
}

export interface InvitationRow extends Invitation {
  /** The person's link, and the row's Accept or Withdraw if its words are known. */
  link: Control;
  answer?: Control;
  ignore?: Control;
}

export interface InvitationList {
  rows: InvitationRow[];
  /** The links of the people in rows that could not be read. */
  unread: string[];
  /** The control that shows the received invitations which the site has sorted out. */
  otherTab?: ListControl;
  /** How many rows of any kind it shows, and how many the page says that it has. */
  shown: number;
  total?: number;
  /** Whether a tab in unknown words may hold such invitations. */
  hasUnknownTab: boolean;
}

/** An invitation to follow a page, or to an event, has an Accept too, and often the link of the person who sent it. */
function leadsToPage({ attrs }: Control): boolean {
  return /^\/(company|school|showcase|newsletters|events|groups)\//.test(siteLink(attrs?.href)?.pathname ?? "");
}

/** A link that acts, such as Withdraw. In any language it leads back to the invitations. */
export function staysInManager({ attrs }: PageNode): boolean {
  return siteLink(attrs?.href)?.pathname.startsWith(new URL(INVITATIONS_URL).pathname) ?? false;
}

function readRow(item: PageNode, knowsWords: boolean): InvitationRow | undefined {
  const longText = find(item, isLongText);
  const controls = controlsIn(item).filter((control) => !longText || !contains(longText, control));
  const [first] = controls.filter(keyOfLink);
  const links = controls.filter((control) => first && keyOfLink(control) === keyOfLink(first));
  const term = (["accept", "withdraw"] as const).find((word) => controls.some((control) => isLabelled(word, control)));
  const answer = term && controls.find((control) => isClickable(control) && isLabelled(term, control));
  // In a sent row only the photo is a link.
  const link =
    links.find((control) => control !== answer && textOf(control)) ?? links.find((control) => control !== answer);
  const isSuggestion = controls.some((control) => invitedBy(control.attrs?.href) ?? isLabelled("connect", control));
  if (!link || isSuggestion || controls.some(leadsToPage) || (knowsWords && !answer)) return undefined;

  const isAct = (node: PageNode): boolean =>
    node === longText || node === answer || node.role === "button" || staysInManager(node);
  const lines = linesOf(item, isAct).filter(({ text }) => !isBadgeLine(text));
  const named = term && answer && nameIn(term, answer.name);
  const namedAt = lines.findIndex(({ text }) => named && isSameName(withoutDegree(text), named));
  const linkedAt = lines.findIndex(({ node }) => contains(link, node));
  const nameAt = namedAt >= 0 ? namedAt : Math.max(linkedAt, 0);
  const nameLine = lines[nameAt];
  if (!nameLine) return undefined;
  const row = readNameRow(nameLine, lines.slice(nameAt + 1));
  const name = nameAt === linkedAt && namedAt < 0 ? nameInLink(link) : row.name;
  const isTheirs = !named || isPartOfName(named, name) || isPartOfName(name, named);
  // Without words in the link, only the row's control can confirm that a line is the name, and only one link whose it is.
  const isDoubtful =
    !isTheirs ||
    controls.some(
      (other) => keyOfLink(other) && !links.includes(other) && other.ref < (answer?.ref ?? 0) && !textOf(other),
    );
  if (!name || (linkedAt < 0 && isDoubtful)) return undefined;
  const rest = row.below.map(({ text }) => text);
  // A headline can end as an age does: "Left banking 10 years ago". The age is the shorter of the two.
  const isAge = (text: string | undefined): text is string => says("age", text ?? "");
  const [top, below] = rest;
  const ageAt = isAge(top) && isAge(below) && below.length < top.length ? 1 : rest.findIndex(isAge);
  const note = longText
    ? linesOf(longText, ({ role }) => role === "button").map(({ text }) => text)
    : rest.slice(ageAt < 0 ? rest.length : ageAt + 1);
  return {
    name,
    url: profileUrl(keyOfLink(link)),
    headline: ageAt === 0 ? undefined : rest[0],
    age: rest[ageAt],
    note: note.join("\n") || undefined,
    link,
    answer: isTheirs ? answer : undefined,
    ignore: isTheirs ? controls.find((control) => isClickable(control) && isLabelled("ignore", control)) : undefined,
  };
}

/** In any words, the received list is split between two tabs above it, each with its count. */
function hasSecondTab(main: PageNode, items: PageNode[]): boolean {
  const [first, second = "", third] = upTo(nodesIn(main), (node) => items.includes(node))
    .filter((node) => isControl(node) && !liesAside(node))
    .map((tab) => textOf(tab))
    .filter((text) => /\d/.test(text));
  return /[1-9]/.test(second) && !third && !says("allTab", first ?? "");
}

/** The count on the tab that is open, or else each that a tab or a heading gives. */
function statedCounts(main: PageNode): number[] {
  const counts = findAll(main, (node) => (isControl(node) || isHeading(node)) && !liesAside(node)).flatMap((node) => {
    const digits = /[(（](\d+)[)）]$/.exec(textOf(node))?.[1];
    const isOpen =
      node.field?.checked ??
      ["aria-current", "aria-selected"].some((mark) => (node.attrs?.[mark] ?? "false") !== "false");
    return digits ? { count: Number(digits), isOpen } : [];
  });
  const open = counts.filter(({ isOpen }) => isOpen);
  return (open.length > 0 ? open : counts).map(({ count }) => count);
}

/** The people in the open list of invitations. None until the page shows such a list, be it an empty one. */
export function readInvitationList(page: Snapshot): InvitationList | undefined {
  if (!page.url.startsWith(INVITATIONS_URL)) return undefined;
  const main = mainOf(page);
  const isItem = ({ role }: PageNode): boolean => role === "listitem";
  const items = findAll(main, (node) => isItem(node) && !liesAside(node) && !closest(node.parent, isItem));
  const read = items.map((item) => readRow(item, !foreignLanguage(page.language)));
  const rows = read.filter((row) => row !== undefined);
  const otherTab = controlsIn(main)
    .map(asListControl)
    .find((control) => isLabelled("otherTab", control) && !rows.some((row) => row.link === control));
  const isAboutInvitations = (node: PageNode): boolean =>
    (isHeading(node) || node.tag === "p") && says("invitations", textOf(node));
  const isEmptyList = (node: PageNode): boolean => node.role === "list" && !liesAside(node) && !find(node, isItem);
  // People whose rows could not be read must not pass for an empty list.
  const isOtherKind = (control: Control): boolean =>
    leadsToPage(control) ||
    invitedBy(control.attrs?.href) !== undefined ||
    (["connect", "follow", "message"] as const).some((term) => isLabelled(term, control));
  const unread = items
    .filter((item, at) => !read[at] && !controlsIn(item).some(isOtherKind))
    .flatMap((item) => controlsIn(item).map(keyOfLink).find(Boolean) ?? [])
    .map(profileUrl);
  // A list that has failed to load has its heading too, so the site must say that there is nobody.
  const counts = statedCounts(main);
  const isToPage = (item: PageNode): boolean =>
    controlsIn(item).some(leadsToPage) && controlsIn(item).some((control) => isLabelled("accept", control));
  const isCountedEmpty = counts[0] === 0 && (find(main, isAboutInvitations) ?? find(main, isEmptyList)) !== undefined;
  const isEmpty = unread.length === 0 && (hasLine(main, "noInvitations") || isCountedEmpty || items.some(isToPage));
  return rows.length > 0 || isEmpty
    ? {
        rows,
        unread,
        otherTab,
        shown: items.length,
        total: counts.length > 0 ? Math.min(...counts) : undefined,
        hasUnknownTab: !otherTab && hasSecondTab(main, items),
      }
    : undefined;
}
