import { fold, type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  asListControl,
  closest,
  commonAncestor,
  controlsIn,
  find,
  findAll,
  isControl,
  isSpot,
  type ListControl,
  type PageNode,
  type Snapshot,
  type Spot,
} from "../../page/snapshot.ts";
import { messageIdOf } from "../attributes.ts";
import { type ListReader, listReader } from "../reading/list.ts";
import type { Miss, Take } from "../reading/reader.ts";
import { isAside, isHeading, liesAside, mainOf } from "../reading/regions.ts";
import { siteLink, threadIdOf } from "../urls.ts";
import { foreignLanguage, isLabelled, knowsWord, says } from "../vocabulary/index.ts";

export interface InboxRow {
  /** The other participants, as the row names them. */
  name: string;
  time?: string;
  preview?: string;
  unread: boolean;
}

export interface ListedRow extends InboxRow {
  /** Rows have no ids, so this is their words, and how many rows above have the very same. */
  key: string;
  spot: ListControl<Spot>;
  isAdvert: boolean;
}

const MAX_MARK_LENGTH = 40;
const MAX_EMPTY_LINES = 8;

export const isTime = ({ tag }: PageNode): boolean => tag === "time";
export const isMessaging = (url: string | undefined): boolean =>
  siteLink(url)?.pathname.startsWith("/messaging") ?? false;
export const wordsIn = (text: string): string[] => fold(text).match(/[\p{L}\p{M}]{2,}/gu) ?? [];

const isList = ({ role }: PageNode): boolean => role === "list";
const isTool = ({ role, tag }: PageNode): boolean => role === "menu" || tag === "label";
const isBadge = (text: string): boolean => /^\d+\+?$/.test(text) || says("unread", text);

/** The items of the list of conversations, whether or not they can be read. */
export function inboxItems(root: PageNode): Spot[] {
  const lists = findAll(root, (node) => isList(node) && !liesAside(node) && !find(node, messageIdOf));
  const list =
    lists.find(({ attrs }) => says("conversations", attrs?.["aria-label"] ?? "")) ??
    lists.find((node) => find(node, isHeading) ?? find(node, isTime));
  return list ? findAll(list, isSpot).filter((item) => closest(item.parent, isList) === list) : [];
}

/** The list alone, since the counts and buttons around it belong to its filters and to the open conversation. */
function regionOf(page: Snapshot): PageNode | undefined {
  if (!isMessaging(page.url)) return undefined;
  const main = mainOf(page);
  const shown = inboxItems(main).find((item) => textOf(item));
  const list = closest(shown, isList);
  const pagers = controlsIn(main).filter(
    (control) => isLabelled("loadMore", control) && !liesAside(control) && !closest(control, messageIdOf),
  );
  return list ? commonAncestor([list, ...pagers.slice(0, 1)]) : main;
}

function partsOf(item: PageNode): { name?: PageNode | Line; time?: PageNode; preview?: Line; marks: Line[] } {
  const [heading, time] = [find(item, isHeading), find(item, isTime)];
  const lines = linesOf(item, (node) => node === heading || isTime(node) || isTool(node));
  const name = heading ?? (time || lines.length > 1 ? lines.shift() : undefined);
  const paragraphs = lines.filter(({ node }) => closest(node, ({ tag }) => tag === "p"));
  const preview =
    paragraphs.find(({ text }) => !/^\d+ |^\w+$/.test(text)) ??
    paragraphs.find(({ text }) => !isBadge(text)) ??
    lines.find(({ node, text }) => !isBadge(text) && node.copy !== "spoken" && !says("presence", text));
  return { name, time, preview, marks: lines.filter((line) => line !== preview) };
}

function readRow(item: PageNode, take: Take, above: ListedRow[]): ListedRow | undefined {
  const { marks, ...parts } = partsOf(item);
  const [name, time] = [take.text(parts.name), take.text(parts.time)];
  if (!name || !isSpot(item)) return undefined;
  const preview = parts.preview && take.passage([parts.preview]);
  for (const tool of findAll(item, isTool)) take.skip(tool, "furniture");
  for (const mark of marks)
    if (isBadge(mark.text) || says("presence", mark.text) || says("sponsored", mark.text)) take.skip(mark, "badge");
  const twins = above.filter((row) => row.name === name && row.time === time && row.preview === preview);
  const row = {
    name,
    time,
    preview,
    unread:
      marks.some(({ text }) => isBadge(text)) ||
      find(item, ({ attrs }) => says("unread", attrs?.["aria-label"] ?? "")) !== undefined,
    key: JSON.stringify([name, time, preview, twins.length]),
    spot: asListControl(item),
    isAdvert: find(item, (node) => node.tag !== "p" && says("sponsored", textOf(node))) !== undefined,
  };
  above.push(row);
  return row;
}

/** What a row tells screen readers alone. A mark that shares a word with the row's name or preview is left out. */
function spokenMarks({ spot, name, preview = "", time = "" }: ListedRow): string[] {
  const isContent = (node: PageNode): boolean =>
    isHeading(node) || ["p", "time", "img", "label"].includes(node.tag) || (node !== spot && node.role === "button");
  const own = wordsIn(`${name} ${preview} ${time}`);
  return findAll(spot, (node) => node !== spot && !closest(node, (it) => it !== spot.parent && isContent(it)))
    .map((node) => (node.copy === "spoken" ? textOf(node) : textOf(node) ? "" : (node.attrs?.["aria-label"] ?? "")))
    .filter((mark) => mark && mark.length < MAX_MARK_LENGTH && !says("presence", mark))
    .filter(
      (mark) => !own.some((word) => (word.length > 3 ? fold(mark).includes(word) : wordsIn(mark).includes(word))),
    );
}

/** A count of messages shows that a row is unread in any language, and then the word is not needed. */
function missedUnread(rows: ListedRow[], { language }: Snapshot): Miss | undefined {
  if (!foreignLanguage(language) || knowsWord("unread", language) || rows.some(({ unread }) => unread))
    return undefined;
  const [among, doubt] = [rows.flatMap(spokenMarks), "a conversation that is listed as read may be unread"];
  return among.length > 0 ? { terms: ["unread"], need: "needed", kind: "line", among, doubt } : undefined;
}

/** Only the headings of a page that is nearly bare may be the notice. A list in an unknown form has private lines. */
function missedNotice(main: PageNode, { url }: Snapshot): Miss | undefined {
  const lines = linesOf(main, (node) => isAside(node) || node.role === "button");
  const isOfChat = (node: PageNode): unknown => messageIdOf(node) ?? (isTime(node) || node.role === "listitem");
  const isBare = lines.length <= MAX_EMPTY_LINES && !lines.some(({ text }) => /[\d:]/.test(text));
  if (!isBare || threadIdOf(url) || find(main, isOfChat)) return undefined;
  const among = lines.filter(
    ({ node }) => !closest(node, isControl) && (closest(node, isHeading)?.tag ?? "h1") !== "h1",
  );
  return { terms: ["noConversations"], need: "needed", kind: "line", among };
}

const listAfter = (above: ListedRow[]): ListReader<ListedRow> =>
  listReader({
    about: "the list of conversations",
    region: regionOf,
    items: inboxItems,
    row: (item, take) => readRow(item, take, above),
    key: (row) => row?.key,
    none: "noConversations",
    pager: "loadMore",
    isBeside: messageIdOf,
    scrollsItself: true,
  });

/** The misses that any list records could show a model a name or a preview, so the inbox has two narrow ones instead. */
export const inboxList: ListReader<ListedRow> = {
  ...listAfter([]),
  read(region, take, page) {
    take.names(siteLink(page.url)?.searchParams.get("searchTerm") ?? undefined);
    const list = listAfter([]).read(region, { ...take, miss: () => {} }, page);
    const miss = list ? missedUnread(list.rows, page) : missedNotice(region, page);
    if (miss) take.miss(miss);
    return list;
  },
};
