import { linesOf, textOf } from "../../page/page-text.ts";
import {
  asListControl,
  closest,
  contains,
  find,
  findAll,
  isSpot,
  type ListControl,
  nodesIn,
  type PageNode,
  type Snapshot,
  type Spot,
} from "../../page/snapshot.ts";
import { messageIdOf } from "../attributes.ts";
import { hasLine } from "../reading/dialogs.ts";
import { isHeading, liesAside, mainOf } from "../reading/regions.ts";
import { says } from "../vocabulary/index.ts";

export interface InboxRow {
  /** The other participants, as the row names them. */
  name: string;
  time?: string;
  preview?: string;
  unread: boolean;
}

export interface ListedRow extends InboxRow {
  spot: ListControl<Spot>;
  isAdvert: boolean;
  /** How many rows above it have the very same words. */
  twin?: number;
}

const isTime = ({ tag }: PageNode): boolean => tag === "time";
const isCount = (text: string): boolean => /^\d+\+?$/.test(text);

function readRow(spot: ListControl<Spot>): ListedRow | undefined {
  const [heading, time] = [find(spot, isHeading), find(spot, isTime)];
  const isExtra = (node: PageNode): boolean =>
    node === heading || isTime(node) || node.role === "menu" || node.tag === "label";
  // The list's last item is its "Load more" button, under whatever name.
  if (!heading && !time && linesOf(spot).length === 1 && !textOf(spot, ({ role }) => role === "button"))
    return undefined;
  const lines = linesOf(spot, isExtra);
  const name = heading ? textOf(heading) : lines.shift()?.text;
  const isBadge = (text: string): boolean => isCount(text) || says("unread", text);
  const paragraphs = lines.filter(({ node }) => closest(node, ({ tag }) => tag === "p"));
  const preview =
    paragraphs.find(({ text }) => !/^\d+ |^\w+$/.test(text)) ??
    paragraphs.find(({ text }) => !isBadge(text)) ??
    lines.find(({ node, text }) => !isBadge(text) && node.copy !== "spoken" && !says("presence", text));
  const isAdvert = find(spot, (node) => node.tag !== "p" && says("sponsored", textOf(node))) !== undefined;
  const unread =
    lines.some((line) => line !== preview && isBadge(line.text)) ||
    find(spot, ({ attrs }) => says("unread", attrs?.["aria-label"] ?? "")) !== undefined;
  return name ? { name, time: time && textOf(time), preview: preview?.text, unread, spot, isAdvert } : undefined;
}

/** The rows of the list of conversations. None if the page shows no such list, not even an empty one. */
export function readInboxRows(page: Snapshot): ListedRow[] | undefined {
  const main = mainOf(page);
  const lists = findAll(main, (node) => node.role === "list" && !liesAside(node) && !find(node, messageIdOf));
  const named = lists.find(({ attrs }) => says("conversations", attrs?.["aria-label"] ?? ""));
  const list = named ?? lists.find((node) => find(node, isHeading) ?? find(node, isTime));
  const items = list
    ? findAll(list, isSpot)
        .filter((item) => closest(item.parent, ({ role }) => role === "list") === list)
        .map(asListControl)
    : [];
  const rows = items.flatMap((item) => readRow(item) ?? []);
  for (const [at, row] of rows.entries())
    row.twin = rows
      .slice(0, at)
      .filter(({ name, time, preview }) => name === row.name && time === row.time && preview === row.preview).length;
  return rows.length > 0 || named || hasLine(main, "noConversations") ? rows : undefined;
}

/** Whether a button follows the last row in its list. Whatever its words, it may bring more. */
export function endsInButton(rows: ListedRow[]): boolean {
  const last = rows.at(-1)?.spot;
  const list = closest(last?.parent, ({ role }) => role === "list");
  if (!last || !list) return false;
  const nodes = nodesIn(list);
  return nodes
    .slice(nodes.indexOf(last))
    .some((node) => node.role === "button" && textOf(node) !== "" && !contains(last, node));
}
