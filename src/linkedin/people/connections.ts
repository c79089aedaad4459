import { type Line, linesOf } from "../../page/page-text.ts";
import {
  closest,
  controlsIn,
  findAll,
  isControl,
  linkAround,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isConnectionCard } from "../attributes.ts";
import { dateIn, hoursAgo } from "../reading/dates.ts";
import { listReader } from "../reading/list.ts";
import { readList } from "../reading/read-list.ts";
import type { ReadContext } from "../reading/read-page.ts";
import type { Take } from "../reading/reader.ts";
import { mainOf } from "../reading/regions.ts";
import { CONNECTIONS_URL, invitedBy, profileUrl } from "../urls.ts";
import { isLabelled, says } from "../vocabulary/index.ts";
import { readNameRow } from "./name-row.ts";
import { keyOfLink } from "./names.ts";

export interface Connection {
  name: string;
  url: string;
  headline?: string;
  /** As YYYY-MM-DD. */
  connectedOn?: string;
  /** The site's own words, where they give no day: "Connected 2 weeks ago". */
  age?: string;
}

const isTime = ({ tag }: PageNode): boolean => tag === "time";
const keysIn = (item: PageNode): string[] => [...new Set(controlsIn(item).map(keyOfLink).filter(Boolean))];

/** The classic layout has "Member’s name" and "Member’s occupation" for screen readers. Without styles, all four make one line. */
function withoutCaptions(line: Line): Line[] {
  const parts = line.pieces.filter(({ text }) => text.trim());
  const [first = [], , third = []] = parts.map(({ text }) => text.trim().split(/\s+/));
  if (parts.length > 4 || first.length < 2 || !linkAround(line.node) || !first.some((word) => third.includes(word)))
    return [line];
  return parts.filter((_, at) => at % 2 === 1).flatMap(({ node }) => linesOf(node));
}

function linesOfRow(item: PageNode): Line[] {
  const lines = linesOf(item, (node) => isTime(node) || (isControl(node) && !keyOfLink(node)));
  return [...lines.flatMap(withoutCaptions), ...findAll(item, isTime).flatMap((time) => linesOf(time))].filter(
    ({ node, text }) => !closest(node, ({ copy }) => copy === "spoken") && !says("presence", text),
  );
}

/** Whether a line says since when they are a connection. A headline can hold a date too, and lies in the link. */
function isSince(line: Line | undefined, language: string): boolean {
  if (!line || linkAround(line.node)) return closest(line?.node, isTime) !== undefined;
  return (closest(line.node, isTime) ?? dateIn(line.text, language) ?? hoursAgo(line.text, language)) !== undefined;
}

/** Suggested people stand on this page too. Without the site's mark, only the line about since when shows a connection. */
function itemsIn(region: PageNode, { language }: Snapshot): PageNode[] {
  const cards = findAll(region, isConnectionCard);
  if (cards.length > 0) return cards;
  const isRow = (node: PageNode | undefined): boolean =>
    !!node && node !== region && keysIn(node).length === 1 && isSince(linesOfRow(node).slice(1).at(-1), language);
  const rowAround = (link: PageNode): PageNode | undefined => {
    const inner = closest(link, (node) => keysIn(node).length > 1 || isRow(node));
    if (!inner || !isRow(inner)) return undefined;
    const size = linesOfRow(inner).length;
    return closest(
      inner,
      ({ role, parent }) => role === "listitem" || !parent || !isRow(parent) || linesOfRow(parent).length > size,
    );
  };
  return [
    ...new Set(
      controlsIn(region)
        .filter(keyOfLink)
        .flatMap((link) => rowAround(link) ?? []),
    ),
  ];
}

function readRow(item: PageNode, take: Take, { language }: Snapshot): Connection | undefined {
  const isStranger = controlsIn(item).some(
    (control) =>
      !keyOfLink(control) &&
      (invitedBy(control.attrs?.href) ?? (isLabelled("connect", control) || isLabelled("pending", control))),
  );
  if (isStranger) return take.skip(item, "advert");
  const [[key, other], [first, ...rest]] = [keysIn(item), linesOfRow(item)];
  if (!key || other || !first) return undefined;
  const { name, below } = readNameRow(first, rest);
  const last = below.at(-1);
  const since = isSince(last, language) || (below.length > 1 && !linkAround(last?.node)) ? below.pop() : undefined;
  if (!name || (!isConnectionCard(item) && !isSince(since, language))) return undefined;
  take.text(first);
  take.names(name);
  const age = take.text(since);
  const connectedOn = age && dateIn(age, language);
  return { name, url: profileUrl(key), headline: take.text(below[0]), ...(connectedOn ? { connectedOn } : { age }) };
}

/** No model reads it: an invitation counts as accepted once its person is in this list. */
export const connectionList = listReader<Connection>({
  about: "the list of connections",
  region: (page) => (page.url.startsWith(CONNECTIONS_URL.slice(0, -1)) ? mainOf(page) : undefined),
  items: itemsIn,
  row: readRow,
  key: (row, item) => row?.url ?? (item && keysIn(item).map(profileUrl)[0]),
  pager: "loadMore",
});

/** The site lists the newest first. */
export async function readConnections(
  context: ReadContext,
  max: number,
): Promise<{ contacts: Connection[]; hasMore: boolean }> {
  context.log.progress("Reading your connections");
  await context.viewer.open(CONNECTIONS_URL);
  const { rows, hasMore } = await readList(context, connectionList, { isEnough: (shown) => shown.length >= max });
  return { contacts: rows.slice(0, max), hasMore: hasMore || rows.length > max };
}
