import type { Party } from "../../agent/task.ts";
import { escapeForPattern, linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  isControl,
  isEditor,
  type PageNode,
} from "../../page/snapshot.ts";
import { messageIdOf } from "../attributes.ts";
import { degreeIn } from "../people/degree.ts";
import { isKeyOf, isPartOfName, isSameName, keyOfLink, spelledNameIn } from "../people/names.ts";
import { isAside, isHeading } from "../reading/regions.ts";
import { upTo } from "../reading/stretch.ts";
import { companyUrlOf, profileUrl } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import type { Author } from "./byline.ts";
import { headerLinksIn, type Message } from "./conversation.ts";

export interface Participant {
  name: string;
  /** None where the page names them without a link. */
  url?: string;
}

export interface Header {
  /** Without the account itself. */
  participants: Participant[];
  /** Whether the header names everybody. If not, those who wrote are listed, and there may be others. */
  isComplete: boolean;
  /** Its own words, where it says more than its links do. */
  words?: string;
  /** Whether it shows that there are more people than it links to. */
  hasOthers: boolean;
}

const MAX_HEADER_LINES = 3;

/** What `region` shows above its messages or its editor, without lists, such as the inbox beside it. */
function partsAbove(region: PageNode): PageNode[] {
  const isListed = (node: PageNode): boolean => node !== region && (node.role === "list" || isAside(node));
  const parts = findAll(region, (node) => node !== region);
  const isEnd = (node: PageNode): unknown => (messageIdOf(node) ?? isEditor(node)) && !closest(node, isAsideIn(region));
  return upTo(parts, isEnd).filter((node) => closest(node, (above) => above === region || isListed(above)) === region);
}

function isAsideIn(region: PageNode): (node: PageNode) => boolean {
  return (node) => node !== region && contains(region, node) && isAside(node);
}

/** The heading above a conversation. The page's own headings, over the inbox, are not it. */
export function titleIn(region: PageNode): PageNode | undefined {
  const titles = partsAbove(region).filter((node) => {
    const text = isHeading(node) || node.tag === "dt" ? textOf(node) : "";
    return text && !says("chat", text) && !says("conversations", text);
  });
  return titles.find((title) => closest(title, ({ tag }) => tag === "header")) ?? titles[0];
}

/** The title, and the few lines under it. */
function linesFrom(title: PageNode, region: PageNode): string[] {
  const above = new Set(partsAbove(region));
  const isApart = (node: PageNode): boolean =>
    !above.has(node) ||
    node.copy === "spoken" ||
    node.tag === "form" ||
    (isControl(node) && node.role !== "link" && !contains(node, title) && !contains(title, node));
  const lines = linesOf(region, isApart);
  const start = lines.findIndex(({ node }) => contains(title, node));
  const shown = start < 0 ? [] : lines.slice(start).map(({ text }) => text);
  return shown.filter((text) => !says("presence", text)).slice(0, MAX_HEADER_LINES);
}

/** The items of "Ana, Ben, and you". The `known` names stay whole, since one may hold a comma. */
function splitNames(list: string, known: string[]): string[] {
  const whole = known.toSorted((a, b) => b.length - a.length).map(escapeForPattern);
  const words = list.match(
    new RegExp([...whole.map((name) => `${name}(?=[,\\s]|$)`), ",", "[^\\s,]+"].join("|"), "gu"),
  );
  const names: string[][] = [[]];
  for (const word of words ?? []) {
    if (word === "," || says("and", word)) names.push([]);
    else names.at(-1)?.push(word);
  }
  const isCredential = (name: string): boolean => /^\p{Lu}\p{Ll}?(\.|\p{Lu})\S*$/u.test(name) && name.length <= 6;
  return names.map((name) => name.join(" ")).filter((name) => name && (known.includes(name) || !isCredential(name)));
}

function linkedPeople(links: Control[]): Participant[] {
  const names = new Map<string, string>();
  for (const link of links) {
    const heading = find(link, (node) => isHeading(node) && !closest(node, isAsideIn(link)));
    const shown = heading
      ? textOf(heading)
      : linesOf(link, (node) => node.copy === "spoken" || isAside(node)).find(({ text }) => !says("presence", text))
          ?.text;
    const url = profileUrl(keyOfLink(link));
    if (shown || !names.has(url)) names.set(url, shown ?? link.name);
  }
  return [...names].map(([url, name]) => ({ name, url }));
}

function writersOf(messages: Message[], account: Party): Participant[] {
  const isOther = ({ key, name = "" }: Author): boolean =>
    key ? !isKeyOf(account, key) : !isSameName(name, account.name);
  const writers = messages.flatMap(({ author }) =>
    author?.name && isOther(author) ? { name: author.name, url: author.key && profileUrl(author.key) } : [],
  );
  return [...new Map(writers.map((writer) => [writer.url ?? writer.name, writer])).values()];
}

/** Whom the conversation in `region` is with. Who has written only lends a link and a full name to a member. */
export function readHeader(region: PageNode, messages: Message[], account: Party): Header {
  const links = headerLinksIn(region, account).filter((link) => !closest(link, isAsideIn(region)));
  const [linked, writers, title] = [linkedPeople(links), writersOf(messages, account), titleIn(region)];
  const lines = title ? linesFrom(title, region) : [];
  const known = [...linked, ...writers, account].map(({ name }) => name).filter(Boolean);
  const isYou = (name: string): boolean => says("you", name) || isSameName(name, account.name);
  const withoutYou = (names: string[]): string[] => names.filter((_, at) => at !== names.findLastIndex(isYou));
  const isAmong = (people: Participant[], name: string): boolean =>
    people.some((person) => isPartOfName(name, person.name));
  const isCounted = lines.some((line, at) => says("memberCount", line) || looksLikeCount(line, at === 0, known));

  // A control such as "Close your conversation with Ana Lee, Ben Roy, and Sam Okafor" names everybody.
  const [roster] = partsAbove(region)
    .filter(isControl)
    .flatMap((control) => (closest(control, ({ tag }) => tag === "form") ? [] : control))
    .flatMap(({ name }) => spelledNameIn("members", name) ?? [])
    .sort((a, b) => b.length - a.length);
  const lists = lines.map((line) => splitNames(line, known));
  // Under one person's name is their headline, which may end in "and you" too.
  const fitsLinks = (names: string[]): boolean => linked.length === 0 || names.some((name) => isAmong(linked, name));
  const isOfNames = (names: string[], at: number): boolean =>
    (names.length > 1 && says("you", names.at(-1) ?? "") && fitsLinks(names)) ||
    (at === 0 && names.length > 0 && names.every((name) => isAmong([...linked, ...writers], name)));
  const everybody = roster ? splitNames(roster, known) : [];
  // The account is among them, perhaps under another form of its name.
  const addsNobody = linked.length > 0 && everybody.length <= linked.length + 1;
  const stated = [addsNobody ? [] : everybody, ...lists.filter(isOfNames)].map(withoutYou);
  const [members = []] = stated.sort((a, b) => b.length - a.length);
  const isTally = (name: string): boolean => /\d/.test(name) && !known.includes(name);
  const words = [...lines, ...(roster && !lines.includes(roster) ? [roster] : [])].join(" · ") || undefined;

  if (linked.length > 0) {
    const isLinkedTitle = title && links.some((link) => contains(title, link) || contains(link, title));
    // "Ana Lee, Ben and 3 others", where only Ana is a link.
    const beside = isLinkedTitle ? withoutYou(lists[0] ?? []) : [];
    const unlinked = (members.length > linked.length ? members : beside.length > linked.length ? beside : []).filter(
      (name) => !isAmong(linked, name),
    );
    const hasOthers = unlinked.length > 0 || (isCounted && linked.length === 1);
    const isRenamed = title && !isLinkedTitle && !isAmong(linked, textOf(title));
    const named = unlinked.filter((name) => !isTally(name));
    return {
      participants: [...linked, ...named.map((name) => withLink(name, writers))],
      isComplete: !isCounted && named.length === unlinked.length,
      words: hasOthers || isCounted || isRenamed ? words : undefined,
      hasOthers,
    };
  }

  const page = title && (controlsIn(title).at(0) ?? closest(title, isControl));
  const pageUrl = companyUrlOf(page?.attrs?.href);
  if (title && pageUrl)
    return { participants: [{ name: textOf(title), url: pageUrl }], isComplete: true, words, hasOthers: false };
  const named = members.filter((name) => !isTally(name)).map((name) => withLink(name, writers));
  const isComplete =
    named.length > 0 && named.length === members.length && (!isCounted || statesCount(lines, named.length));
  const isNamed = (writer: Participant): boolean => named.includes(writer);
  const participants = [
    ...writers.filter((writer) => isNamed(writer) || !isComplete),
    ...named.filter((person) => !writers.includes(person)),
  ];
  return { participants, isComplete, words, hasOthers: participants.length > 1 || isCounted };
}

/** In any language: a title such as "Ana Lee en 3 anderen", or a line under it such as "4 deelnemers". */
function looksLikeCount(line: string, isTitle: boolean, names: string[]): boolean {
  if (degreeIn(line) || names.includes(line)) return false;
  if (!isTitle) return /^\d{1,2} \p{L}+$/u.test(line);
  return names.some(
    (name) => line.startsWith(name) && /^,? \p{L}+( \p{L}+)? \d{1,2} \p{L}+$/u.test(line.slice(name.length)),
  );
}

/** A count of participants may or may not take in the account. */
function statesCount(lines: string[], others: number): boolean {
  return lines.some((line) => says("memberCount", line) && [others, others + 1].includes(Number.parseInt(line, 10)));
}

/** The writer whom a header's name means, if it can be only one. */
function withLink(name: string, writers: Participant[]): Participant {
  const [writer, rival] = writers.filter((person) => isPartOfName(name, person.name));
  return writer && !rival ? writer : { name };
}
